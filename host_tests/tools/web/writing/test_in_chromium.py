"""An author at the page of `play --watch`. RECORD_PAGE=1 draws the manual's picture again."""

import os
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from escapement.adventure.editing.starting import start_adventure
from escapement.adventure.source.reader import read_adventure
from host_tests.rigs import programs
from host_tests.tools.paper.deck.phone import save_photo
from host_tests.tools.web.playing.visitor import playing

pytestmark = pytest.mark.browser

PICTURE = Path(__file__).parents[4] / "docs" / "pictures" / "placing.png"


class Author:
    def __init__(self, page, source):
        self.page = page
        self.source = source

    def card(self, name):
        return read_adventure(self.source)[0].cards[name]

    def choose(self, name):
        self.page.click(f'#faces [data-card="{name}"]')
        expect(self.page.locator("#stage")).to_have_attribute("data-card", name)

    def point(self, selector, x=50, y=50):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100

    def drag(self, selector, to, midway=lambda: None):
        before = self.source.read_bytes()
        self.page.mouse.move(*self.point(selector))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)
        midway()
        with self.page.expect_response("**/face.png?*kind=bare*"):
            self.page.mouse.up()
        assert self.source.read_bytes() != before

    def edit(self, old, new):
        text = self.source.read_text()
        assert old in text
        self.source.write_text(text.replace(old, new))


@pytest.fixture
def author(tmp_path):
    start_adventure(tmp_path, "The Boathouse")
    with playing("--watch", tmp_path) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=programs.chromium())
        page = browser.new_page(viewport={"width": 1280, "height": 760})
        page.set_default_timeout(90_000)
        faults = []
        page.on("pageerror", faults.append)
        page.goto(address)
        page.goto(page.get_by_role("link", name="Edit the cards").evaluate("link => link.href"))
        yield Author(page, tmp_path / "adventure.yaml")
        browser.close()
        assert faults == []


def test_an_author_places_turns_sizes_and_crops(author):
    page = author.page
    expect(page.locator("#faces img")).to_have_count(6, timeout=90_000)
    author.choose("A")
    author.drag("#unplaced button:has-text('80')", author.point("#frame", 50, 30))
    (mark,) = author.card("A").marks
    assert (mark.card, mark.x, mark.y) == ("$door", 50, 30)

    page.fill("#search", "seagull")
    author.drag("#found [title=seagull]", author.point("#frame", 75, 20))
    author.drag(".chosen .grow", author.point("#frame", 88, 31))
    author.drag(".chosen .turn", author.point("#frame", 99, 20))
    gull = author.card("A").face.icons[-1]
    assert (gull.name, gull.x, gull.y) == ("seagull", 75, 20)
    assert (gull.size, gull.angle) == pytest.approx((12.7, 90), abs=1.5)
    page.click("#undo")
    expect(page.locator("#chosen [name=angle]")).to_have_value("0")
    if os.environ.get("RECORD_PAGE"):
        page.click("#colours [title=white]")
        time.sleep(8)
        page.screenshot(path=PICTURE)

    save_photo(author.source.with_name("photo.jpg"))
    author.edit("ground: wood navy", "art: photo.jpg\n    crop: {zoom: 2}")
    author.choose("$hook")
    page.wait_for_function("() => document.querySelector('#art').naturalWidth > 0")
    author.drag("#crop", author.point("#art", 0, 60))
    crop = author.card("$hook").face.crop
    assert (crop.x, crop.y, crop.zoom) == pytest.approx((25, 60, 2), abs=1)

    # A save in the editor, in the middle of a drag, wins.
    author.choose("$chart")
    ink = ("angle: -20}", "angle: -20, ink: '#e6d6ae'}")
    author.drag(".piece.mark", author.point("#frame", 60, 90), lambda: author.edit(*ink))
    expect(page.locator("#status")).to_contain_text("edited meanwhile")
    assert author.card("$chart").marks[0].x == 84

    expect(page.locator("#card-findings")).to_contain_text("can hardly be seen")
    expect(page.locator('#faces [data-card="$chart"] b')).to_have_text("! 1")
    page.click("#show-graph")
    page.wait_for_function("() => document.querySelector('#chart').naturalWidth > 0")
