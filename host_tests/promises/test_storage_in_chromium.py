"""What the page of each release left in the browser, opened by a page that is exported today."""

import json
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from host_tests.rigs import programs
from host_tests.tools.web.playing.sitting import SAMPLES, export
from host_tests.tools.web.playing.test_export_in_chromium import host
from host_tests.tools.web.playing.visitor import DELIBERATE, LAPTOP, Visitor

pytestmark = pytest.mark.browser

FORMATS = SAMPLES / "formats"
DOOR = FORMATS / "1.1" / "page" / "door.yaml"


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """The door alone, with the attic, and the attic alone."""
    folder = tmp_path_factory.mktemp("pages")
    attic = SAMPLES / "box-only.yaml"
    for name, held in {"door": [DOOR], "both": [DOOR, attic], "attic": [attic]}.items():
        export(*held, "-o", folder / f"{name}.html")
    return folder


@pytest.fixture(scope="module")
def browser():
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=programs.chromium()) as browser,
    ):
        yield browser


@pytest.fixture
def address(tmp_path):
    with host(tmp_path) as address:
        yield address


def page_with(browser, address, release, place="/door.html"):
    stored = json.loads((FORMATS / release / "page" / "storage.json").read_text())
    items = [{"name": key.replace("/door.html", place), "value": stored[key]} for key in stored]
    return browser.new_context(
        storage_state={"origins": [{"origin": address, "localStorage": items}]}, **LAPTOP
    )


def goes_on(page, address):
    visitor = Visitor(page, address)
    visitor.sees("Go on with the game?")
    visitor.click_keys("#")
    expect(page.locator("#oled")).to_have_attribute("aria-label", "‖ 59:57")
    expect(visitor.card(1)).to_be_visible()
    expect(visitor.card(2)).to_be_visible()
    expect(visitor.card(3)).to_have_count(0)
    page.click("#open-discards")
    expect(page.locator("#pile img")).to_have_count(1)
    expect(page.locator("#warning")).to_be_hidden()
    assert visitor.faults == []


@pytest.mark.parametrize(
    ("release", "then", "now"),
    [
        ("1.1", "/door.html", "/door.html"),
        ("1.1", "/games/", "/games/play/index.html"),
        ("1.2", "/door.html", "/door.html"),
        ("1.2", "/door.html", "/door (1).html"),
    ],
)
def test_the_game_and_its_cards_come_back(browser, address, pages, tmp_path, release, then, now):
    (tmp_path / now[1:]).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(pages / "door.html", tmp_path / now[1:])
    with page_with(browser, address, release, then) as context:
        goes_on(context.new_page(), address + now)


def test_they_outlast_exports_with_other_adventures(browser, address, pages, tmp_path):
    with page_with(browser, address, "1.1") as context:
        page = context.new_page()
        shutil.copy(pages / "attic.html", tmp_path / "door.html")
        visitor = Visitor(page, f"{address}/door.html")
        visitor.sees("Adventures")  # in English, as the players had it
        visitor.read_until("#: Start")
        visitor.ok_on_the_clock("#: Pause")
        shutil.copy(pages / "both.html", tmp_path / "door.html")
        visitor = Visitor(page, f"{address}/door.html?again")
        visitor.sees("Go on with the game?")
        visitor.click_keys("*")
        visitor.sees("Adventures")
        visitor.click_keys("8#")
        visitor.sees("The Door")
        visitor.sees("Go on with the game?")
        page.wait_for_timeout(DELIBERATE)
        visitor.click_keys("#")
        expect(visitor.card(2)).to_be_visible()
        assert sorted(key.split()[1] for key in page.evaluate("Object.keys(localStorage)")) == [
            "box",
            "games/box-only",
            "games/door",
            "tab",
        ]


def test_a_preview_at_a_blob_address_stores_nothing(browser, address, pages, tmp_path):
    shutil.copy(pages / "door.html", tmp_path)
    with browser.new_context(**LAPTOP) as context:
        maker = context.new_page()
        maker.goto(address)
        blob = maker.evaluate("fetch('door.html').then(r => r.blob()).then(URL.createObjectURL)")
        visitor = Visitor(context.new_page(), blob)
        visitor.start()
        visitor.page.evaluate("dispatchEvent(new Event('pagehide'))")
        expect(visitor.page.locator("#warning")).to_be_hidden()
        assert (maker.evaluate("localStorage.length"), visitor.faults) == (0, [])
