"""The exported page opened from a file: its size, how soon it answers, and what it costs.

Run as `python -m host_tests.bench.exporting`.
"""

import math
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from escapement import shipped
from host_tests.rigs import programs
from host_tests.tools.web.playing.browsers import firefox_window
from host_tests.tools.web.playing.sitting import export
from host_tests.tools.web.playing.visitor import LAPTOP, Visitor

OPENINGS, KEYS, IDLE_SECONDS = 5, 60, 30

# Notes when each new picture of the display has been through a frame, and when each key went down.
STOPWATCH = """
Object.assign(window, { shown: [], pressed: [] });
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...values) {
  put.apply(this, values);
  requestAnimationFrame(() => setTimeout(() => shown.push(performance.now())));
};
addEventListener("keydown", (event) => pressed.push(event.timeStamp), true);
"""


def visit(chromium, file):
    """In a profile of its own, so that nothing is cached or stored."""
    page = chromium.new_page(**LAPTOP)
    page.add_init_script(STOPWATCH)
    page.wait_for_timeout(2000)  # for the window's own start
    return Visitor(page, file.as_uri())


def opening(chromium, file):
    page = visit(chromium, file).page
    page.wait_for_function("() => shown.length")
    first = page.evaluate("shown[0]")
    page.close()
    return first


def opening_in_firefox(file):
    """It is asked ten times a second, so this is up to 100 ms too high."""
    with tempfile.TemporaryDirectory() as profile, firefox_window(Path(profile), LAPTOP) as window:
        time.sleep(5)  # for the browser's own start
        window.open(file.as_uri())
        return window.wait_for("document.querySelector('#spoken').textContent && performance.now()")


def key_times(visitor):
    """Digits and Back by turns, on a paused clock: only a key changes the display."""
    page, times = visitor.page, []
    visitor.ok_on_the_clock("#: Resume")
    for key in ["5", "Backspace"] * (KEYS // 2):
        page.wait_for_timeout(250)
        page.evaluate("shown.length = pressed.length = 0")
        page.keyboard.press(key, delay=70)
        page.wait_for_function("() => shown.length")
        times.append(page.evaluate("shown[0] - pressed[0]"))
    return sorted(times)


def share_of_a_core(chromium, page):
    """Of all the browser's processes together, in per cent."""
    browser = chromium.new_browser_cdp_session()

    def used():
        processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
        return {each["id"]: each["cpuTime"] for each in processes}, time.monotonic()

    page.wait_for_timeout(5000)
    before, began = used()
    page.wait_for_timeout(1000 * IDLE_SECONDS)
    after, ended = used()
    return 100 * sum(spent - before.get(each, 0) for each, spent in after.items()) / (ended - began)


def row(what, figure, limit, unit, decimals=0):
    verdict = "met" if figure <= limit else "**missed**"
    print(f"| {what} | {limit} {unit} | {figure:.{decimals}f} {unit} | {verdict} |", flush=True)


def measure(chromium, file):
    row("Undersong in one file", file.stat().st_size / 1e6, 12, "MB", 1)
    openings = [opening(chromium, file) for _ in range(OPENINGS)]
    row("Opening it, to the box's first screen", median(openings), 2000, "ms")
    visitor = visit(chromium, file)
    visitor.start()
    row("A running clock, with no key", share_of_a_core(chromium, visitor.page), 5, "%", 1)
    times = key_times(visitor)
    row("A key to its pixels, median", median(times), 50, "ms")
    row("A key to its pixels, 95th percentile", times[math.ceil(0.95 * KEYS) - 1], 50, "ms")


def main():
    print("| | Target | Measured | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file = Path(folder) / "undersong.html"
        export(shipped.ADVENTURES / "undersong", "--language", "en", "-o", file)
        with playwright.chromium.launch(executable_path=programs.chromium()) as chromium:
            measure(chromium, file)
        openings = [opening_in_firefox(file) for _ in range(3)]
        row("Opening it in Firefox", median(openings), 2000, "ms")


if __name__ == "__main__":
    main()
