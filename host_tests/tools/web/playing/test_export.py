import base64
import gzip
import io
import json
import re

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


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["-o", "."], 1, "has an index.html that is no export"),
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
