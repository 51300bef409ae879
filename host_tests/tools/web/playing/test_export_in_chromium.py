import functools
import http.server
import shutil
import threading
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from escapement.debrief import collecting, sheet
from host_tests.tools.web.playing.sitting import SAMPLES, Sitting, chest, export
from host_tests.tools.web.playing.visitor import LAPTOP, PHONE, Visitor, dots_of

pytestmark = pytest.mark.browser

GALLERY = SAMPLES.parents[1] / "docs" / "gallery"
PICTURE = slice(8 * 128, 56 * 128)  # between the clock and the legend
RUN = "</title></script><img src=x onerror=document.body.remove()>"
HOSTILE = f"""
title: "{RUN[:45]}"
start: 1
cards:
  1: {{name: <b>Door</b>, text: "{RUN}", art: door.svg, answers: {{1234: {{win: true}}}}}}
"""
DOOR = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 6" onload="document.body.remove()">
<script>document.body.remove()</script><rect width="5" height="6" fill="red"/></svg>"""

REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("refused", "SecurityError"); }
});"""
# The browser holds back every timer of a hidden tab, and a locked phone runs none at all.
HOLD_TIMERS = """
const [later, now] = [setTimeout, Date.now];
window.held = false;
window.away = 0;
window.setTimeout = (job, wait, ...values) =>
  later(() => (held ? setTimeout(job, wait, ...values) : job(...values)), wait);
Date.now = () => now() + away;
"""
NOTE_WAKE_LOCK = """navigator.wakeLock.request = async (kind) => {
  document.documentElement.dataset.awake = kind;
  return {};
};"""


@pytest.fixture(scope="module")
def box_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("box") / "box.html"
    export(SAMPLES / "box-only.yaml", "--language", "en", "-o", file)
    return file


@pytest.fixture
def context(chromium):
    with chromium.new_context(**PHONE) as context:
        yield context


def start_the_clock(visitor):
    visitor.read_until("#: Start")
    visitor.ok_on_the_clock("#: Pause")


def seconds_left(visitor):
    minutes, seconds = visitor.page.get_attribute("#oled", "aria-label").lstrip("‖✉ ").split(":")
    return 60 * int(minutes) + int(seconds)


def test_the_box_alone_fills_a_phone_keeps_it_awake_and_keeps_true_time(context, box_file):
    context.add_init_script(HOLD_TIMERS + NOTE_WAKE_LOCK)
    visitor = Visitor(context.new_page(), box_file.as_uri())
    page = visitor.page
    box = page.locator("#box").bounding_box()
    assert box["width"] > 0.95 * 390 and box["height"] > 0.95 * 844
    expect(page.locator("main")).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("data-awake", "screen")

    start_the_clock(visitor)
    began = page.evaluate("held = true, Date.now()")
    left = seconds_left(visitor)
    status = page.get_attribute("#oled", "aria-label")
    page.evaluate("away = 200_000, held = false")
    expect(page.locator("#oled")).not_to_have_attribute("aria-label", status)
    ended = page.evaluate("held = true, Date.now()")
    assert left - seconds_left(visitor) == pytest.approx((ended - began) / 1000, abs=3)

    left = seconds_left(visitor)
    page.reload()
    visitor.sees("Go on with the game?")
    visitor.click_keys("#")
    expect(page.locator("#oled")).not_to_have_attribute("aria-label", "")
    assert seconds_left(visitor) <= left
    assert visitor.faults == []


def test_two_exports_keep_apart_and_two_tabs_of_one_take_turns(context, box_file, tmp_path):
    first = Visitor(context.new_page(), box_file.as_uri())
    start_the_clock(first)
    other = Visitor(context.new_page(), shutil.copy(box_file, tmp_path / "other.html").as_uri())
    other.sees("Adventures")
    expect(first.page.locator("#lost")).to_be_hidden()
    Visitor(other.page, box_file.as_uri()).sees("Go on with the game?")
    expect(first.page.locator("#lost")).to_contain_text("open in another tab")


def test_without_storage_the_page_says_so_and_plays_on_props_and_all(context, tmp_path):
    source, board = chest(tmp_path)
    export(source, "--board", board, "--language", "en", "-o", tmp_path / "chest.html")
    context.add_init_script(REFUSE_STORAGE)
    visitor = Visitor(context.new_page(), (tmp_path / "chest.html").as_uri())
    page = visitor.page
    expect(page.locator("#warning")).to_contain_text("does not let the page store")
    page.click("#warning button")
    start_the_clock(visitor)
    page.get_by_role("switch", name="lid").tap()
    visitor.sees("It creaks.")
    visitor.read_until("#: Pause")
    page.keyboard.type("1234c")
    expect(page.get_by_role("img", name="catch: on")).to_be_in_viewport()
    expect(page.locator("#warning")).to_be_hidden()
    assert visitor.faults == []


def test_a_pages_results_are_saved_as_a_file_and_outlive_the_tab(context, box_file):
    visitor = Visitor(context.new_page(), box_file.as_uri())
    visitor.page.click("#open-more")
    visitor.page.click("#save-results")
    expect(visitor.page.locator("#results-outcome")).to_contain_text("No game has ended")
    visitor.page.click("#close-more")
    start_the_clock(visitor)
    for code, then in (("1917", "Wrong code"), ("1907", "Prenez"), ("0033", "libres")):
        visitor.click_keys(code + "C")
        visitor.sees(then)
        visitor.page.wait_for_timeout(1500)  # the box ignores a hasty OK
        visitor.click_keys("#")
        expect(visitor.display).not_to_contain_text(then)
    visitor.page.reload()
    visitor.sees("Le Grenier")
    visitor.page.click("#open-more")
    with visitor.page.expect_download() as saved:
        visitor.page.click("#save-results")
    assert saved.value.suggested_filename == "box-only.results"
    found = collecting.read_file("saved", saved.value.path().read_bytes())
    rows = sheet.rows_of(found, by_puzzle=True)
    assert [(row["Puzzle"], row["Wrong answers"]) for row in rows] == [("40", "1917"), ("52", "")]
    assert visitor.faults == []


def test_what_was_stored_may_be_damaged(context, box_file):
    context.add_init_script("""Storage.prototype.getItem = () => '{"version": 1, "files": 3}'""")
    visitor = Visitor(context.new_page(), box_file.as_uri())
    expect(visitor.page.locator("#warning")).to_contain_text("starts afresh")
    visitor.sees("Adventures")


def test_a_file_asks_for_nothing_and_shows_no_face_before_it_is_drawn(context, tutorial_file):
    visitor = Visitor(context.new_page(), tutorial_file.as_uri())
    visitor.click_keys("8#")
    visitor.sees("Tutoriel")
    visitor.read_until("horlogère")
    visitor.page.tap("#open-deck")
    expect(visitor.page.locator("#pile img")).to_have_count(9)
    shown = visitor.page.locator("img[src]").evaluate_all("all => all.map(i => i.dataset.picture)")
    assert {picture.split("/", 3)[3] for picture in shown} == {"back"}
    assert {picture.split("/")[1] for picture in shown} == {"fr"}
    outside = [url for url in visitor.requests if not url.startswith(("data:", "blob:"))]
    assert outside == [tutorial_file.as_uri()]


def test_devices_draw_as_on_the_simulator_and_tick(context, tmp_path):
    export(GALLERY, "--language", "en", "-o", tmp_path / "gallery.html")
    visitor = Visitor(context.new_page(), (tmp_path / "gallery.html").as_uri())
    sitting = Sitting(GALLERY)
    start_the_clock(visitor)
    sitting.start()
    visitor.page.keyboard.type("1b")
    visitor.sees("Measure out")
    visitor.read_until("Pour")
    visitor.page.keyboard.type("12")
    visitor.sees("2 litres")
    sitting.enter("1B")
    sitting.press("12")
    assert visitor.dots()[PICTURE] == dots_of(sitting.box.pixels())[PICTURE]
    visitor.page.keyboard.type("3212")
    visitor.sees("The scales balance.")
    visitor.read_until("#: Pause")
    visitor.page.keyboard.type("4b")
    visitor.sees("One moth")
    visitor.read_until("5: Catch")
    moths = visitor.dots()[PICTURE]
    deadline = time.monotonic() + 30
    while visitor.dots()[PICTURE] == moths:
        assert time.monotonic() < deadline, "the moths never moved"
    assert visitor.faults == []


@contextmanager
def host(folder):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_site_plays_offline_after_one_visit_and_an_authors_text_is_inert(chromium, tmp_path):
    (tmp_path / "door.yaml").write_text(HOSTILE)
    (tmp_path / "door.svg").write_text(DOOR)
    site = tmp_path / "www" / "games"
    export(tmp_path / "door.yaml", "--language", "en", "--pdf", "a4", "-o", site)
    with chromium.new_context(**LAPTOP) as context:
        page = context.new_page()
        with host(site.parent) as address:
            Visitor(page, f"{address}/games/")
            page.evaluate("navigator.serviceWorker.ready")
            page.click("#open-pdfs")
            with page.expect_download() as download:
                page.click("#pdfs a")
            assert download.value.path().read_bytes().startswith(b"%PDF")
            expect(page.locator("#pdfs span")).to_have_text(RUN[:45])
            expect(page.locator("#sendable button")).to_have_text(RUN[:45])
        context.new_cdp_session(page).send("Network.clearBrowserCache")
        visitor = Visitor(page, f"{address}/games/index.html")
        visitor.start()
        visitor.wait_for_pictures()
        assert RUN in visitor.card(1).get_attribute("aria-label")
        assert page.title().startswith(RUN[:45])
        assert page.locator("img[src=x]").count() == 0
        assert visitor.faults == []
