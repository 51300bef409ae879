"""The host's PIN in a page: an exported one, and that of `escapement play`."""

import json

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from escapement.web.playing.keeping import Folder
from host_tests.tools.web.playing.sitting import SAMPLES, Sitting, export
from host_tests.tools.web.playing.visitor import PHONE, Visitor, playing


@pytest.mark.browser
def test_a_reload_is_no_pause_and_the_pin_is_the_latest_exports(chromium, tmp_path):
    def exported(*options):
        export(SAMPLES / "box-only.yaml", "--language", "en", "-o", file, *options)
        return file.as_uri()

    file = tmp_path / "class.html"
    with chromium.new_context(**PHONE) as context:
        visitor = Visitor(context.new_page(), exported("--pin", "0471"))
        page = visitor.page
        visitor.read_until("#: Start")
        visitor.ok_on_the_clock("#: Pause")
        visitor.ok_on_the_clock("Only the host")
        visitor.click_keys("1#2#3#")
        visitor.sees("Try again in")
        page.reload()
        visitor.sees("#: Pause")
        visitor.click_keys("#")
        visitor.sees("Try again in")
        expect(visitor.display).to_contain_text("Clear", timeout=30_000)
        visitor.click_keys("0471#")
        visitor.sees("PAUSED")

        page.goto(exported())
        visitor.sees("Go on with the game?")
        assert visitor.faults == []


def test_play_keeps_a_pin_that_is_set_by_its_keys_until_it_is_told_to_clear_it():
    def sitting():
        return Sitting(source, keeper=Folder())

    def asks_for_it(box):
        box.press_deliberately("*#")
        return box.showing() == "PinEntry"

    source = SAMPLES / "box-only.yaml"
    first = sitting()
    first.box.press_deliberately("*#2#0471#0471#")
    first.session.close()
    again = sitting()
    assert asks_for_it(again.box)
    again.session.close()
    with (
        playing(source, "--no-pin") as address,
        connect(f"ws{address[4:]}live", proxy=None, open_timeout=60) as page,
    ):
        assert "Adventures" in json.loads(page.recv())["screen"]["text"]
    assert not asks_for_it(sitting().box)
