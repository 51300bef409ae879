"""The site's editor in Chromium: how soon it answers, what it fetches, and its memory."""

import gzip
import os
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from escapement import shipped
from escapement.adventure.notation.limits import VARIANTS
from escapement.project import open_shipped
from escapement.web.site.whole import write_site
from host_tests.bench.exporting import row
from host_tests.javascript import checkers
from host_tests.rigs import programs
from host_tests.rigs.site import served
from host_tests.tools.web.writing.author import Author, beside_the_command

OPENINGS, EDITS = 3, 7
DECK, CARDS = "dragon-bedtime", 20

# Notes when each key went down and its frame ended, and when the verdict and the face last came.
STOPWATCH = """
window.times = { frames: [] };
addEventListener("keydown", ({ timeStamp }) => {
  times.key = timeStamp;
  requestAnimationFrame(() => setTimeout(() => times.frames.push(performance.now() - timeStamp)));
}, true);
new MutationObserver((changes) => {
  for (const { target } of changes) {
    if (target.dataset.state !== "checking") times[target.id] = performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-state", "src"] });
"""


def visit(browser, site):
    page = browser.new_page()
    page.add_init_script(STOPWATCH)
    author = Author(page)
    page.wait_for_timeout(2000)  # for the window's own start
    page.goto(f"{site}write/")
    return author


def opening(chromium, site, folder):
    """With nothing cached: a new trail, a letter of its title, and the verdict."""
    with chromium.new_context(service_workers="block") as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url.removeprefix(site)))
        author = visit(browser, site)
        page = author.page
        page.click("#new-trail")
        page.press("#field-title", "A")
        typed = page.wait_for_function("() => times.frames[0] && times.key + times.frames[0]")
        author.verdict()
        worked = max(threads(chromium).values())
        files = [folder / re.sub("/$", "/index.html", name) for name in list(asked)]
        fetched = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files if each.is_file())
        figures = typed.json_value(), page.evaluate("times.verdict"), worked, fetched / 1e6
        for count in range(4):
            author.add_puzzle(f"Sum {count}", "What is 6 x 7?", "42")
        author.box.filter(has_text="6 x 7").wait_for()
        author.verdict()
        return (*figures, memory(chromium))


def renderers(chromium):
    processes = chromium.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [Path(f"/proc/{each['id']}") for each in processes if each["type"] == "renderer"]


def threads(chromium):
    """Each Worker's processor time in milliseconds, which a busy machine does not swell."""
    tasks = (task for each in renderers(chromium) for task in each.glob("task/*"))
    spent = {}
    for task in tasks:
        with suppress(OSError):  # it has ended
            if (task / "comm").read_text().startswith("DedicatedWorker"):
                spent[int(task.name)] = int((task / "schedstat").read_text().split()[0]) / 1e6
    return spent


def memory(chromium):
    """Of the largest of the pages' processes, which holds the Workers too. In MB."""
    told = (each / "status" for each in renderers(chromium))
    return max(int(re.search(r"VmRSS:\s*(\d+)", each.read_text())[1]) for each in told) * 1024 / 1e6


def edits(chromium, author):
    page, verdicts, faces, worked = author.page, [], [], []
    page.click(f"[data-copy={DECK}]")
    author.verdict()
    while page.locator("[data-entry]").count() < CARDS:
        page.click("#add")
        entry = page.get_attribute("[data-entry][aria-current=true]", "data-entry")
        page.click("[data-entry]")
        page.select_option("#field-shows", entry)
    page.click("[data-entry] >> nth=1")
    author.drawn()
    for _ in range(EDITS):
        page.wait_for_timeout(1500)
        before = threads(chromium)
        page.press("#field-text", "a")
        author.drawn()
        page.wait_for_function("() => Math.min(times.verdict, times.face) > times.key")
        times = page.evaluate("times")
        worked.append(sum(spent - before[each] for each, spent in threads(chromium).items()))
        verdicts.append(times["verdict"] - times["key"])
        faces.append(times["face"] - times["key"])
    row(f"An edit to {CARDS} cards, to its verdict", median(verdicts), 1000, "ms")
    row("The same, to its face", median(faces), 1000, "ms")
    row("Processor time of both Workers for it", median(worked), 1000, "ms")
    page.evaluate("times.frames = []")
    page.keyboard.type("the quick brown fox jumps over the lazy dog", delay=150)
    row("The slowest key of a sentence", max(page.evaluate("times.frames")), 100, "ms")


def main():
    print("| | Target | Measured | |\n|---|---|---|---|")
    checkers.provide()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "some", "path")
        write_site(folder, checkers.TOP, Path(scratch, "nothing"), open_shipped())
        launched = playwright.chromium.launch(executable_path=programs.chromium())
        with launched as chromium, served(folder) as site:
            openings = [opening(chromium, site, folder) for _ in range(OPENINGS)]
            typed, verdict, worked, fetched, held = map(median, zip(*openings, strict=True))
            row("Opening it, to a letter in a new trail's title", typed, 2000, "ms")
            row("Opening it, to the first verdict", verdict, 6000, "ms")
            row("Processor time of its Worker by then", worked, 6000, "ms")
            row("Fetched by then, gzipped", fetched, 15, "MB", 1)
            row("Memory, with five puzzles and the box", held, 400, "MB")
            with chromium.new_context(service_workers="block") as browser:
                edits(chromium, author := visit(browser, site))
                author.page.click("#home")
                for name in shipped.adventure_names():
                    there, here = beside_the_command(author.page, name, Path(scratch), VARIANTS)
                    assert there[1] == here[1], name
    print(f"\nThe machine's load was {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores.")
    print("Every shipped adventure's table, with all its variants, is the command's.")


if __name__ == "__main__":
    main()
