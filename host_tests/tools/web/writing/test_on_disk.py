"""An author at the editor of `play --watch`. `make pictures` draws its picture again."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from escapement.adventure.editing.starting import start_adventure
from escapement.adventure.source.reader import read_adventure
from host_tests.tools.paper.deck.phone import PLACE, save_photo
from host_tests.tools.web.playing.visitor import playing
from host_tests.tools.web.writing.author import Author

pytestmark = pytest.mark.browser

PICTURE = Path(__file__).parents[4] / "docs" / "pictures" / "placing.png"


class AtHome(Author):
    def __init__(self, page, source):
        super().__init__(page)
        self.source = source

    def card(self, name):
        self.verdict()
        return read_adventure(self.source)[0].cards[name]

    def edit(self, old, new):
        """In another program."""
        text = self.source.read_text()
        assert old in text
        self.source.write_text(text.replace(old, new))


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    start_adventure(folder := tmp_path_factory.mktemp("boathouse"), "The Boathouse")
    source = folder / "adventure.yaml"
    with playing("--watch", "--fresh", folder) as address:
        yield address, source, source.read_bytes()


@pytest.fixture
def author(chromium, watched):
    address, source, begun = watched
    source.write_bytes(begun)
    with chromium.new_context() as browser:
        author = AtHome(page := browser.new_page(), source)
        page.goto(address)
        page.goto(page.locator("[data-word=edit_cards]").evaluate("link => link.href"))
        yield author
        assert author.faults == []


def test_an_author_places_turns_sizes_and_crops(author, tmp_path):
    page = author.page
    author.choose("A")
    author.drawn()
    author.drag("#unplaced button:has-text('80')", author.point("#frame", 50, 30))
    (mark,) = author.card("A").marks
    assert (mark.card, mark.x, mark.y) == ("$door", 50, 30)

    page.fill("#field-icons", "seagull")
    author.drag("#found [title=seagull]", author.point("#frame", 75, 20))
    page.click(".piece[title=seagull]")
    author.drag(".chosen .grow", author.point("#frame", 88, 31))
    author.drag(".chosen .turn", author.point("#frame", 99, 20))
    gull = author.card("A").face.icons[-1]
    assert (gull.name, gull.x, gull.y) == ("seagull", 75, 20)
    assert (gull.size, gull.angle) == pytest.approx((12.7, 90), abs=1.5)
    page.click("#undo")
    assert author.card("A").face.icons[-1].angle == 0
    if os.environ.get("RECORD_SCREENS"):
        author.drawn()
        page.click(".piece[title=seagull]")
        page.click("#colours [title=white]")
        author.drawn()
        page.screenshot(path=PICTURE)

    save_photo(tmp_path / "photo.jpg")
    author.choose("$hook")
    page.set_input_files("#field-art", tmp_path / "photo.jpg")
    page.check("#field-crop")
    page.fill("#zoom", "2")
    author.drawn()
    page.locator("#art").scroll_into_view_if_needed()
    author.drag("#crop", author.point("#art", 0, 60))
    crop = author.card("$hook").face.crop
    assert (crop.x, crop.y, crop.zoom) == pytest.approx((25, 60, 2), abs=1)
    assert PLACE.encode() not in (author.source.parent / "art" / "photo.jpg").read_bytes()

    # A save in another program, in the middle of a drag, wins.
    author.choose("$chart")
    author.drawn()
    ink = ("angle: -20}", "angle: -20, ink: '#e6d6ae'}")
    author.drag(".piece.mark", author.point("#frame", 60, 90), lambda: author.edit(*ink))
    expect(page.locator("#notice")).to_contain_text("edited meanwhile")
    assert author.card("$chart").marks[0].x == 84

    expect(page.locator("#form .findings")).to_contain_text("can hardly be seen")
    expect(page.locator('[data-entry="$chart"] .badge')).to_have_text("1")
    page.click("#show-graph")
    page.wait_for_function("() => document.querySelector('#chart')?.naturalWidth > 0")


def test_a_typed_value_is_kept_and_remove_takes_only_the_chosen_icon(author):
    page = author.page
    author.choose("A")
    author.drawn()
    page.click(".piece[title=barrel]")
    page.fill("#chosen [name=size]", "21")
    page.mouse.click(*author.point("#easel", 2, 2))
    assert [i.size for i in author.card("A").face.icons if i.name == "barrel"] == [21]

    author.drawn()
    page.click(".piece[title=barrel]")
    author.edit("- {icon: gate", "- {icon: cat, x: 9, y: 9}  # mine\n      - {icon: gate")
    page.wait_for_selector(".piece[title=cat]")
    expect(page.locator("#remove")).to_have_count(0)
    page.click(".piece[title=barrel]")
    page.click("#remove")
    names = [icon.name for icon in author.card("A").face.icons]
    assert names == ["cat", "gate", "old-lantern", "rope-coil"]
    assert "# mine" in author.source.read_text()
