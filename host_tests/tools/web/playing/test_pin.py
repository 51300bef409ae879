"""A page that was exported with a host's PIN."""

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.playing.sitting import SAMPLES, export
from host_tests.tools.web.playing.visitor import PHONE, Visitor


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
