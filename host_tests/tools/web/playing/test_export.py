import base64
import gzip
import io
import json
import re
import subprocess
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

from escapement.adventure.editing.starting import start_adventure
from escapement.adventure.source.reader import read_adventure
from escapement.paper.deck.press import open_press
from escapement.web.playing.export.contents import licences
from escapement.web.playing.export.gallery import DPI
from host_tests.tools.web.playing.sitting import SAMPLES, SHED, export

BOX_ONLY = SAMPLES / "box-only.yaml"


def blocks(page):
    found = re.findall(r'<script type="text/plain" id="([\w.]+)">(.*?)</script>', page.read_text())
    return {name: base64.b64decode(content) for name, content in found}


def contents(page):
    return json.loads(gzip.decompress(blocks(page)["contents"]))


def test_read_as_text_it_spoils_nothing(tutorial_file):
    readable = re.sub(r"[\w+/=]{200,}", "", tutorial_file.read_text())
    for edition in read_adventure("tutorial")[0].editions():
        for card in edition.cards.values():
            secrets = [card.name, card.text, card.solution, *(hint.say for hint in card.hints)]
            assert not [secret for secret in secrets if len(secret) > 7 and secret in readable]
    assert "7294" not in readable


@pytest.mark.parametrize("side", ["face", "back"])
def test_the_layers_of_a_translated_card_make_its_printed_picture(tutorial_file, side):
    names = contents(tutorial_file)["layers"]["tutorial/fr"]["35"][side]
    under, over = (Image.open(io.BytesIO(blocks(tutorial_file)[name])) for name in names)
    french = read_adventure("tutorial")[0].translations["fr"]
    with open_press(french) as press:
        printed = Image.open(io.BytesIO(press.image(french.cards["35"], side, DPI[side])))

    def worst_patch(picture):
        difference = ImageChops.difference(picture.convert("L"), printed.convert("L"))
        return ImageStat.Stat(difference.reduce(8)).extrema[0][1]

    assert worst_patch(Image.alpha_composite(under.convert("RGBA"), over)) < 16
    assert worst_patch(under) > 64


def test_a_built_table_and_box_only_make_a_page_with_no_cards(tmp_path):
    export("tutorial", "--box-only", "-o", tmp_path / "box.HTML")
    assert list(blocks(tmp_path / "box.HTML")) == ["contents"]
    assert "workshop" not in json.dumps(contents(tmp_path / "box.HTML")["room"])
    table = SAMPLES / "released" / "1.0" / "undersong" / "undersong.esc"
    export(table, "-o", tmp_path / "table.html")
    assert "<title>Undersong</title>" in (tmp_path / "table.html").read_text()


def test_a_zip_is_the_source_and_exports_as_that_does(tmp_path):
    export(BOX_ONLY, "-o", tmp_path / "attic.ZIP")
    export(tmp_path / "attic.ZIP", "-o", tmp_path / "zipped.html")
    export(BOX_ONLY, "-o", tmp_path / "plain.html")
    assert (tmp_path / "zipped.html").read_bytes() == (tmp_path / "plain.html").read_bytes()


def test_it_asks_for_a_language_only_if_there_is_a_choice(tutorial_file, tmp_path):
    export(BOX_ONLY, "-o", tmp_path / "attic.html")
    assert contents(tmp_path / "attic.html")["room"]["language"] == "fr"
    assert "/save/settings" in contents(tmp_path / "attic.html")["files"]
    assert "/save/settings" not in contents(tutorial_file)["files"]


def test_it_carries_the_licences_of_what_it_holds(tutorial_file):
    assert "Damien P. George" in contents(tutorial_file)["licences"]


def test_a_deck_of_icons_credits_their_makers(tmp_path):
    start_adventure(tmp_path, "Icons")
    assert "game-icons.net" in licences([(read_adventure(tmp_path)[0], b"")])


def test_misprinted_cards_are_refused(tmp_path):
    (tmp_path / "shed.yaml").write_text(SHED.replace("Trowel", "m" * 60))
    printed = export(tmp_path / "shed.yaml", "-o", tmp_path / "shed.html", status=1)
    assert "Card 12: its name and discards do not fit" in printed
    assert not (tmp_path / "shed.html").exists()


def test_a_site_replaces_its_own_old_pictures_and_nothing_else(tmp_path):
    export(BOX_ONLY, "-o", tmp_path)
    (tmp_path / "cards").mkdir()
    for name in ("0" * 20 + ".webp", "mine.webp"):
        (tmp_path / "cards" / name).touch()
    export(BOX_ONLY, "-o", tmp_path)
    assert [each.name for each in (tmp_path / "cards").iterdir()] == ["mine.webp"]


def test_a_site_made_again_drops_the_pdfs_of_what_was_taken_out(tmp_path):
    site = tmp_path / "site"
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text(SHED.replace("title:", f"id: {name}\ntitle:", 1))
    export(tmp_path / "one.yaml", "--box-only", "--pdf", "a4", "-o", site)
    (site / "print" / "rules-en-a4.pdf").write_text("mine")
    export(tmp_path / "two.yaml", "--box-only", "--pdf", "a4", "-o", site)
    assert {pdf.name for pdf in site.glob("print/*")} == {"rules-en-a4.pdf", "two-en-a4.pdf"}

    (site / "print" / "one-en-a4.pdf").write_text("mine")
    before = {file: file.read_bytes() for file in site.rglob("*.*")}
    printed = export(tmp_path / "one.yaml", "--box-only", "--pdf", "a4", "-o", site, status=1)
    assert "one-en-a4.pdf is not part of an export" in printed
    assert {file: file.read_bytes() for file in site.rglob("*.*")} == before


@pytest.mark.parametrize("name", ["manifest.json", "icon.svg", "offline.js"])
@pytest.mark.parametrize("beside_one_file", [False, True])
def test_a_site_leaves_a_strangers_file_alone(tmp_path, name, beside_one_file):
    (tmp_path / name).write_text("mine")
    if beside_one_file:
        export(BOX_ONLY, "-o", tmp_path / "index.html")
    assert f"{name} is not part of an export" in export(BOX_ONLY, "-o", tmp_path, status=1)
    assert (tmp_path / name).read_text() == "mine"
    assert len(list(tmp_path.iterdir())) == 1 + beside_one_file


IN_A_WORKER = """
import sys, threading
threading.Thread.start = None
absent = "PIL pi_heif pillow_heif pypdfium2 rich click serial mpremote mpy_cross littlefs"
sys.modules.update(dict.fromkeys(absent.split()))
from escapement.project import Project
from escapement.web.playing.export.page import Export
project = Project("shed.yaml")
export = Export([(project.adventure, project.table)])
export.draw()
sys.stdout.buffer.write(export.one_file())
"""


def test_one_file_needs_nothing_that_a_browser_lacks(tmp_path):
    (tmp_path / "shed.yaml").write_text(SHED)
    with (page := tmp_path / "shed.html").open("wb") as file:
        subprocess.run([sys.executable, "-c", IN_A_WORKER], cwd=tmp_path, stdout=file, check=True)
    (cards,) = contents(page)["layers"].values()
    (name,) = cards["12"]["face"]
    assert Image.open(io.BytesIO(blocks(page)[name])).width == round(61 / 25.4 * DPI["face"])


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["-o", "."], 1, "index.html is not part of an export"),
        (["-o", "notes.txt"], 1, "is a file"),
        (["-o", "game.html", "--pdf", "a4"], 2, "--pdf goes with a site"),
        (["-o", "game.zip", "--box-only"], 2, "the whole source of one"),
        (["-o", "nowhere/game.html"], 1, "Cannot write"),
    ],
)
def test_a_wrong_output_is_refused(tmp_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(tmp_path)
    for name in ("index.html", "notes.txt"):
        (tmp_path / name).write_text("mine")
    assert message in export(BOX_ONLY, *arguments, status=status)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine", "mine"]
