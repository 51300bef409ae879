import re

import numpy as np
import pytest
from PIL import Image

from escapement.paper.deck.sheets import SIZES
from escapement.paper.deck.tabletop import sheets_of


@pytest.mark.parametrize("size", ["standard", "poker"])
def test_cut_as_the_steps_say_each_face_has_its_own_back(shed, tmp_path, size):
    only = ("--only", 12, "--only", 43, "--only", 17, "--only", 31, "--size", size)
    result = shed.run("--tabletop", tmp_path / "t", "--images", tmp_path / "i", "--dpi", 60, *only)
    steps = (tmp_path / "t" / "importing.txt").read_text()
    assert steps in result.output
    *files, columns, rows, number = re.search(
        r"Face (\S+), Back (\S+), Width (\d), Height (\d), Number (\d)", steps
    ).groups()
    columns, rows = int(columns), int(rows)

    def small(image):
        return np.asarray(image.resize((30, 50), Image.Resampling.BOX), int)

    for side, file in zip(("face", "back"), files, strict=True):
        sheet = Image.open(tmp_path / "t" / file)
        wide, tall = sheet.width / columns, sheet.height / rows
        assert sheet.mode == "RGB"
        assert wide / tall == pytest.approx(SIZES[size][0] / SIZES[size][1], abs=0.002)
        cells = [
            small(sheet.crop((x * wide, y * tall, (x + 1) * wide, (y + 1) * tall)))
            for y in range(rows)
            for x in range(columns)
        ]
        singles = {
            label: small(Image.open(tmp_path / "i" / f"{label}-{side}.png"))
            for label in (12, 17, 31, 43)
        }
        found = [
            min(singles, key=lambda label: np.abs(singles[label] - cell).sum())
            for cell in cells[: int(number)]
        ]
        assert found == [12, 17, 31, 43]
        assert not np.ptp(cells[-1], axis=(0, 1)).any()


@pytest.mark.parametrize("size", SIZES)
def test_any_deck_is_shared_among_sheets_that_the_game_takes(size):
    for count in range(1, 200):
        sheets = list(sheets_of(range(count), size))
        assert [card for sheet in sheets for card in sheet.cards] == list(range(count))
        for sheet in sheets:
            assert 2 <= sheet.columns <= 8
            assert 2 <= sheet.rows <= 4096 / (512 * SIZES[size][1] / SIZES[size][0])
            assert min(count, 2) <= len(sheet.cards) < sheet.columns * sheet.rows
