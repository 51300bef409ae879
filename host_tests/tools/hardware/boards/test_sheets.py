"""`escapement wiring`: the picture and the overlay."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.hardware.boards.diagram import draw_wiring
from escapement.hardware.boards.wiring import Wiring

GUIDE_PICTURE = Path(__file__).parents[4] / "docs" / "pictures" / "wiring.svg"
POINTS_PER_MM = 72 / 25.4


def wiring(*arguments):
    return CliRunner().invoke(main, ["wiring", *map(str, arguments)])


def follow_wires(svg):
    """For each drawn wire, the name printed beside the place where it meets the board."""
    root = ElementTree.fromstring(svg)
    names = [
        (int(text.get("x")), int(text.get("y")), text.text)
        for text in root.findall("{*}text")
        if text.get("text-anchor") != "middle"
    ]
    ends = {}
    for wire in root.findall("{*}g[@class='wire']"):
        x, y = map(int, re.findall(r"-?\d+", wire.find("{*}path").get("d"))[:2])
        nearest = min(names, key=lambda name: abs(name[0] - x) + abs(name[1] - y))
        ends[wire.find("{*}title").text] = nearest[2]
    return ends


def test_the_guides_picture_is_the_reference_file_drawn(tmp_path):
    picture = tmp_path / "wiring.svg"
    assert wiring("--board", "reference", "--picture", picture).exit_code == 0
    remedy = "run: escapement wiring --picture docs/pictures/wiring.svg"
    assert picture.read_text("utf-8") == GUIDE_PICTURE.read_text("utf-8"), remedy


def test_drawn_wires_end_at_the_pins_of_the_wiring():
    mine = Wiring(sda=26, scl=27, reset=22, rows=(13, 12, 11, 10), columns=(18, 17, 16), buzzer=2)
    assert follow_wires(draw_wiring(mine)) == {
        "display VCC": "3V3",
        "display SDA": "GP26",
        "display SCL": "GP27",
        "display GND": "GND",
        "display RES": "GP22",
        **{f"keypad {n} (row {n})": f"GP{14 - n}" for n in (1, 2, 3, 4)},
        **{f"keypad {n + 4} (column {n})": f"GP{19 - n}" for n in (1, 2, 3)},
        "buzzer -": "GND",
        "buzzer +, by the resistor": "GP2",
        "batteries +, by switch and diode": "VSYS",
        "batteries -": "GND",
    }


def test_the_list_gives_each_wire_a_header_pin_of_its_own():
    pins = [int(pin) for pin in re.findall(r" pin +(\d+)", wiring().output)]
    assert pins == [36, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 23, 21, 39, 38]


def printed(tmp_path, *arguments):
    overlay = tmp_path / "overlay.pdf"
    assert wiring("--overlay", overlay, *arguments).exit_code == 0
    [page] = pypdfium2.PdfDocument(overlay.read_bytes())
    return page.get_textpage()


def middle(page, character):
    index, _ = page.search(character).get_next()
    left, bottom, right, top = page.get_charbox(index, loose=True)
    return (left + right) / 2 / POINTS_PER_MM, (bottom + top) / 2 / POINTS_PER_MM


@pytest.mark.parametrize(
    ("arguments", "across", "down"),
    [
        ((), 15.5, 17),
        (("--keypad", "3x4", "--paper", "letter"), 20, 17),
        (("--pitch", 17, 18), 17, 18),
    ],
)
def test_the_overlay_is_at_true_size(tmp_path, arguments, across, down):
    page = printed(tmp_path, *arguments)
    (left, top), (right, bottom) = middle(page, "1"), middle(page, "9")
    assert (right - left, top - bottom) == pytest.approx((2 * across, 2 * down), abs=0.05)


def test_the_overlay_calls_keys_by_their_jobs_in_five_languages(tmp_path):
    words = printed(tmp_path).get_text_range().split()
    assert {"Hint", "Indice", "Hinweis", "Pista", "Indizio"} <= set(words)
    assert not {"A", "B", "C", "D"} & set(words)
    assert "Hint" not in printed(tmp_path, "--keypad", "3x4").get_text_range()


@pytest.mark.parametrize(
    "arguments", [("--picture", "w.png"), ("--overlay", "o.pdf", "--pitch", 20, 17)]
)
def test_a_wrong_option_writes_nothing(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert wiring(*arguments).exit_code == 2
    assert not list(tmp_path.iterdir())
