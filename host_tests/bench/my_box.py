"""My box in Chromium: how soon it is usable, and the long ways through it, on the emulated Pico."""

import gzip
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from escapement import shipped
from escapement.hardware.usb import contents
from escapement.project import Project
from escapement.simulator.script import parse_script, play_script
from escapement.web.site.whole import write_site
from host_tests.bench.exporting import row
from host_tests.javascript import checkers
from host_tests.rigs import programs
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.twins import Twins
from host_tests.rigs.site import served
from host_tests.rigs.volumes import firmware_of
from host_tests.tools.web.box.owner import Owner

OPENINGS = 5
APPLY = "Make these changes"
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.querySelector("button.main")) times.shown ??= performance.now();
  if (document.documentElement.dataset.ready) times.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });
"""


def opening(chromium, site, folder):
    """With nothing cached."""
    with chromium.new_context(service_workers="block") as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url.removeprefix(site)))
        page = browser.new_page()
        page.add_init_script(STOPWATCH)
        time.sleep(2)  # for the window's own start
        page.goto(f"{site}box/")
        page.wait_for_selector("html[data-ready]", timeout=120_000)
        files = [folder / re.sub("/$", "/index.html", name) for name in list(asked)]
        fetched = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files if each.is_file())
        return page.evaluate("times.shown"), page.evaluate("times.ready"), fetched / 1e6


def timed(name, pico, job):
    sent, awake = pico.usb.bytes_sent, pico.awake_ms
    outcome = job()
    kilobytes, seconds = (pico.usb.bytes_sent - sent) / 1024, (pico.awake_ms - awake) / 1000
    print(f"| {name} | {kilobytes:.0f} KB | {seconds:.1f} s |", flush=True)
    return outcome


def win_the_tutorial(pico):
    adventure, table = built("tutorial")
    walkthrough = (shipped.ADVENTURES / "tutorial" / "walkthrough.script").read_text()
    script = "\n".join(line for line in walkthrough.splitlines() if line[:1] not in ("#", "w"))
    pico.power_off()
    twins = Twins(pico, {"tutorial": table}, language=None)
    *_, last = play_script(twins, "tutorial", parse_script(script, adventure))
    assert last["state"] == "won"
    pico.run(1000)


def stored(pico):
    return {path: data for path, data in pico.files().items() if not path.startswith("/firmware")}


def from_micropython_to_a_backup(owner, kind):
    pico = EmulatedPico(flash_image(None, kind))
    with owner.cable.plugged(pico):
        owner.connect()
        said = timed("Installing, with the tutorial", pico, lambda: owner.do("Install"))
        assert "Installed and verified" in said, said
    win_the_tutorial(pico)
    with owner.cable.plugged(pico):
        timed("Connecting", pico, owner.connect)
        owner.tab("Results")
        assert "1 game collected" in owner.do(re.compile("Collect from"))
        owner.tab("Backup")
        backup = timed("Backing up", pico, lambda: owner.downloads("Save a backup"))
    return pico.files(), backup


def update_with_cuts(owner, kind, files):
    """Each cut takes the power too, and the box must then start with all that it stored."""
    old = files | {"/firmware/a/data/it.words": files["/firmware/a/data/es.words"]}
    pico = EmulatedPico(flash_image(old, kind))
    before = stored(pico)
    stages = {
        "in the new firmware's files": lambda: pico.flash.cut_power_at(100, half=True),
        "before the switch to it": lambda: owner.cable.pull_at(b"draft','/firmware/current"),
        "in a table, with the ROM not yet filled": lambda: owner.cable.pull_at(
            b"draft','/adventures"
        ),
    }
    for stage, cut in stages.items():
        with owner.cable.plugged(pico):
            owner.connect()
            owner.tab("Adventures")
            if owner.button("Add: Rise and Shine").count():
                owner.press("Add: Rise and Shine")
            cut()
            assert "The connection was lost" in owner.do(APPLY), stage
        pico.power_off()
        pico.power_on()
        pico.run_until(lambda: any(pico.pixels()), 20_000)
        expected = contents.firmware() if "table" in stage else firmware_of(old)
        assert (firmware_of(pico.files()), stored(pico)) == (expected, before), stage
    with owner.cable.plugged(pico):
        owner.connect()
        said = timed("One more adventure", pico, lambda: owner.do(APPLY))
        assert "Done, and verified" in said, said
    return pico


def journey(owner, kind):
    print(f"\n| {kind} | Sent | The Pico's time awake |\n|---|---|---|")
    files, backup = from_micropython_to_a_backup(owner, kind)
    pico = update_with_cuts(owner, kind, files)
    pico.execute("import os\nfor name in os.listdir('/save'): os.remove('/save/' + name)")
    with owner.cable.plugged(pico):
        owner.connect()
        owner.open("box.backup", backup)
        timed("Restoring", pico, lambda: owner.do("Replace what the box stores"))
    assert stored(pico) == {path: files[path] for path in files if not path.startswith("/firmware")}
    assert not owner.faults, owner.faults


def main(kinds):
    """With no kinds, only the opening is measured."""
    checkers.provide()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch, "some", "path")
        projects = [Project(name) for name in shipped.adventure_names()]
        write_site(folder, checkers.TOP, Path(scratch, "nothing"), projects)
        launched = playwright.chromium.launch(executable_path=programs.chromium())
        with launched as chromium, served(folder) as site:
            if not kinds:
                print("| | Target | Measured | |\n|---|---|---|---|")
                openings = [opening(chromium, site, folder) for _ in range(OPENINGS)]
                shown, ready, fetched = map(median, zip(*openings, strict=True))
                row("Opening it, to the Connect button", shown, 3000, "ms")
                row("Opening it, until its Python can read a box", ready, 3000, "ms")
                row("Fetched by then, gzipped", fetched, 15, "MB", 1)
            for kind in kinds:
                with chromium.new_context(service_workers="block") as browser:
                    journey(Owner(browser, f"{site}box/"), kind)
