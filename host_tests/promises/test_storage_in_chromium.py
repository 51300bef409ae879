"""What a page that 1.1 exported left in the browser, opened by a page that is exported today."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from host_tests.rigs import programs
from host_tests.tools.web.playing.sitting import SAMPLES, export
from host_tests.tools.web.playing.test_export_in_chromium import host
from host_tests.tools.web.playing.visitor import LAPTOP, Visitor

pytestmark = pytest.mark.browser

KEPT = SAMPLES / "formats" / "1.1" / "page"


def test_the_game_and_its_cards_come_back_when_the_page_is_replaced(tmp_path):
    export(KEPT / "door.yaml", "--language", "en", "-o", tmp_path / "door.html")
    stored = json.loads((KEPT / "storage.json").read_text())
    items = [{"name": name, "value": value} for name, value in stored.items()]
    with (
        host(tmp_path) as address,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=programs.chromium()) as browser,
    ):
        state = {"origins": [{"origin": address, "localStorage": items}]}
        page = browser.new_page(storage_state=state, **LAPTOP)
        visitor = Visitor(page, f"{address}/door.html")
        visitor.sees("Go on with the game?")
        visitor.click_keys("#")
        expect(page.locator("#oled")).to_have_attribute("aria-label", "‖59:57")
        expect(visitor.card(1)).to_be_visible()
        expect(visitor.card(2)).to_be_visible()
        expect(visitor.card(3)).to_have_count(0)
        page.click("#open-discards")
        expect(page.locator("#pile img")).to_have_count(1)
        expect(page.locator("#warning")).to_be_hidden()
        assert visitor.faults == []
