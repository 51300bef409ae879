import itertools

import pytest
from babel.messages.pofile import read_po
from PIL import Image, ImageChops, ImageStat

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.paper.deck.press import open_press
from escapement.paper.deck.words import FOLDER, words_in
from host_tests.tools.paper.deck.paper import Sheet, page_count, page_text

LABELS = ["12", "17", "25", "31", "43", "58", "70", "S"]
BADGE = (3, 3, 17, 16)
DIAL = (15, 25, 46, 47)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_each_face_lies_behind_its_own_back(shed, paper, size):
    pdf = shed.print("--paper", paper)
    backs, faces = Sheet(pdf, 0), Sheet(pdf, 1)
    assert page_count(pdf) == 5
    assert (backs.width, backs.height) == pytest.approx(size, abs=0.1)
    for index, label in enumerate(LABELS[:6]):
        row, column = divmod(index, 3)
        assert backs.text(column, row, DIAL) == label
        assert backs.text(column, row).endswith(f"{index + 1}/8")
        assert faces.text(2 - column, row, BADGE) == label
    assert Sheet(pdf, 3).text(1, 0, BADGE) == "S"


def test_crop_marks_are_61_by_112_mm_apart(shed):
    sheet = Sheet(shed.print(), 1)
    image = sheet.image(dots_per_mm=10).convert("L")
    left, top = sheet.corner(0, 0)

    def marks(dots):
        runs = itertools.groupby(enumerate(dots), key=lambda dot: dot[1] < 200)
        return [next(run)[0] / 10 for dark, run in runs if dark]

    across = [image.getpixel((x, round(10 * top) - 60)) for x in range(image.width)]
    down = [image.getpixel((round(10 * left) - 60, y)) for y in range(image.height)]
    assert marks(across) == pytest.approx([13.5, 74.5, 135.5, 196.5], abs=0.25)
    assert marks(down) == pytest.approx([36.5, 148.5, 260.5], abs=0.25)


def test_a_folded_back_comes_out_the_right_way_up(shed):
    upright = Sheet(shed.print(), 0).card(1, 0)
    pdf = shed.print("--layout", "fold")
    folded = Sheet(pdf, 0)
    assert page_count(pdf) == 4
    assert [folded.text(column, 0, BADGE) for column in range(3)] == LABELS[:3]
    difference = ImageChops.difference(folded.card(1, 1).rotate(180), upright)
    assert max(ImageStat.Stat(difference).mean) < 8


def test_saving_ink_saves_most_of_it(shed):
    def ink(pdf):
        return sum(
            255 - ImageStat.Stat(Sheet(pdf, n).image(1).convert("L")).mean[0] for n in (0, 1)
        )

    assert ink(shed.print("--save-ink")) < ink(shed.print()) / 5


@pytest.mark.parametrize(("options", "size"), [((), (610, 1120)), (("--bleed",), (670, 1180))])
def test_images_have_the_size_of_a_card(shed, options, size):
    folder = shed.folder / "new" / "images"
    assert shed.run("--images", folder, "--only", "s", "--dpi", 254, *options).exit_code == 0
    assert sorted(file.name for file in folder.iterdir()) == ["S-back.png", "S-face.png"]
    with Image.open(folder / "S-face.png") as image:
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((254, 254))
        assert image.getpixel((0, 0)) == (0x1B, 0x22, 0x30)


@pytest.mark.parametrize("language", sorted(file.stem for file in FOLDER.glob("*.toml")))
def test_the_player_aid_is_one_page_in_every_language(shed, language):
    words, english = words_in(language), words_in("en")
    assert {part: list(words[part]) for part in words} == {
        part: list(english[part]) for part in english
    }
    shed.change("minutes: 10", f"language: {language}")
    pdf = shed.print("--only", 12, "--layout", "fold", "--paper", "letter")
    assert page_count(pdf) == 2
    assert words["aid"]["title"] in Sheet(pdf, 1).page.get_textpage().get_text_range()


def test_the_player_aid_says_to_play_on_only_where_the_game_cannot_be_lost(shed):
    assert "Play on." in page_text(shed.print("--only", 12), 2)
    shed.change("minutes: 10", "events: [{left: 0:00, say: It falls in., lose: true}]")
    aid = page_text(shed.print("--only", 12), 2)
    assert "can be lost" in aid
    assert "Play on." not in aid


@pytest.mark.parametrize("file", sorted(shipped.LOCALE.glob("*.po")), ids=lambda file: file.stem)
def test_the_keys_have_the_names_that_the_box_gives_them(file):
    with file.open("rb") as opened:
        catalog = read_po(opened)
    names = {key: catalog[name].string for key, name in words_in("en")["keys"].items()}
    assert words_in(file.stem)["keys"] == names


@pytest.mark.parametrize("name", shipped.adventure_names())
def test_every_shipped_deck_prints_in_english_and_french(name):
    adventure, _ = read_adventure(name)
    for edition in (adventure, adventure.translations["fr"]):
        with open_press(edition) as press:
            assert press.proof() == []
            pdf = press.sheets("a4", "duplex", save_ink=False)
        if adventure.is_trail:  # those that ship have no signs, and so only the host's sheet
            assert page_count(pdf) == 1
            continue
        assert page_count(pdf) == 2 * -(-len(adventure.cards) // 6) + 1
        assert Sheet(pdf, 0).text().count(" ".join(edition.title.split())) == 1
