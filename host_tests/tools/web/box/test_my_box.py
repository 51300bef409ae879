"""My box in Chromium, with its port bridged to stand-in boxes and to the emulated Pico.

`python -m host_tests.bench my-box-journeys` goes the long ways, on both kinds of MicroPython.
"""

import json
import os
import re

import pytest
from playwright.sync_api import expect

from escapement.hardware.boards.wiring import Wiring, read_board
from escapement.hardware.usb import contents
from escapement.project import Project
from gamebox.storage.files import sealed
from gamebox.storage.settings import pin_mark
from host_tests.faults.test_formats import KEPT, files_in
from host_tests.firmware.playing import SAMPLES
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.site import served
from host_tests.rigs.unix.serial_box import SerialBox
from host_tests.rigs.volumes import firmware_of
from host_tests.tools.debrief.classroom import class_files
from host_tests.tools.web.box.owner import Owner

pytestmark = [pytest.mark.browser, pytest.mark.unix]

APPLY = "Make these changes"
HAND_OVER = """async (table) =>
  (await import('../static/handover.js')).handOver('t.esc', Uint8Array.from(table))"""
SCORES = {"/save/scores": sealed(b"\ntutorial 5 60 0\n")}


def box_with(files, **facts):
    return SerialBox(contents.new_box({}, Wiring()) | files, **facts)


def settings_of(box):
    return json.loads(box.files()["/save/settings"][7:])


def test_a_new_pico_is_set_up_and_then_the_next_box_the_same_way(owner, site_folder):
    first, page = SerialBox({"/main.py": b"print('mine')"}), owner.page
    with owner.cable.plugged(first):
        assert "ready to become a box" in owner.connect()
        if os.environ.get("RECORD_SCREENS"):
            page.screenshot(path=SAMPLES.parents[1] / "docs/pictures/my-box.png")
        owner.open("shed.yaml", (SAMPLES / "potting-shed.yaml").read_bytes())
        owner.tab("Parts")
        page.get_by_role("combobox", name="Keypad").select_option(label="12 keys (3×4)")
        owner.sees_changes("Install", "main-old.py", "Add", "Add", "a 3x4 keypad")
        page.get_by_text("Props:").click()
        owner.press("Add a servo, catch or lamp")
        page.get_by_role("combobox", name="Pin").select_option(label="GP17 (pin 22)")
        expect(page.get_by_role("tabpanel")).to_contain_text("whose notes would move it")
        expect(owner.button("Install")).to_be_disabled()
        page.get_by_role("combobox", name="Pin").select_option(label="GP15 (pin 20)")
        owner.tab("Team")
        page.get_by_label("New PIN").fill("01")
        expect(owner.side).to_contain_text("not valid yet")
        page.get_by_label("New PIN").fill("0123")
        assert "Installed and verified" in owner.do("Install")
        assert "Team 1’s box is ready" in owner.do("Set up the next box the same way")
        assert "which is done" in owner.do("Connect the next box")
    wiring = Wiring(columns=(6, 7, 8), outputs=read_board("chest").outputs)
    files = first.files()
    assert (firmware_of(files), files["/wiring.json"]) == (contents.firmware(), wiring.to_json())
    assert (
        files["/adventures/tutorial.esc"] == (site_folder / "downloads/tutorial.esc").read_bytes()
    )

    second = box_with({"/wiring.json": Wiring(address=0x3D).to_json()}, model="pico-w")
    with owner.cable.plugged(second):
        owner.do("Connect the next box")
        owner.sees_changes("Add", "Add", "3x4", "chest", "team 2", "PIN")
        assert "That makes 2 boxes" in owner.do(APPLY)
    numbered = {"/save/settings": sealed(json.dumps(settings_of(second) | {"team": 7}).encode())}
    with owner.cable.plugged(SerialBox(second.files() | numbered, model="pico-w")):
        assert "Team 7’s box is ready" in owner.do("Connect the next box")
        owner.press("That was the last")
    tables = {path: files[path] for path in files if path.endswith(".esc")}
    assert len(tables) == 2 and second.files().items() >= tables.items()
    copied = Wiring.from_json(second.files()["/wiring.json"])
    assert (copied.model, copied.address, copied.outputs) == ("pico-w", 0x3D, wiring.outputs)
    for team, box in enumerate((first, second), start=1):
        assert (settings_of(box)["team"], settings_of(box)["pin"]) == (team, pin_mark("0123"))


def test_a_class_set_loses_the_shipped_adventures_that_its_first_box_lacks(owner, site_folder):
    tables = {
        f"/adventures/{name}.esc": (site_folder / f"downloads/{name}.esc").read_bytes()
        for name in ("birthday-hunt", "tutorial")
    }
    mine = {"/adventures/potting-shed.esc": Project(SAMPLES / "potting-shed.yaml").table}
    first, second = box_with(tables), box_with(tables | mine)
    with owner.cable.plugged(first):
        owner.connect()
        owner.tab("Adventures")
        owner.press("Remove all")
        owner.sees_changes("Remove “Tutorial", "Remove “The Hundredth Sheep")
        owner.press("Keep: The Hundredth Sheep")
        owner.do(APPLY)
        owner.do("Set up the next box the same way")
    with owner.cable.plugged(second):
        owner.do("Connect the next box")
        owner.sees_changes("Remove “Tutorial", "team 2")
        owner.do(APPLY)
        owner.press("That was the last")
    left = {path for path in second.files() if path.endswith(".esc")}
    assert left == {"/adventures/birthday-hunt.esc", *mine}


def test_an_update_waits_for_room_and_goes_on_after_a_pulled_cable(owner):
    old = {"/firmware/a/data/fr.words": b"old", "/adventures/big.esc": bytes(300_000)}
    box = box_with(old | SCORES, model="pico-w")
    with owner.cable.plugged(box):
        owner.connect()
        expect(owner.side).to_contain_text("KB more than the box has free")
        expect(owner.button(APPLY)).to_be_disabled()
        owner.tab("Adventures")
        expect(owner.page.get_by_role("tabpanel")).to_contain_text("Damaged: add it again")
        owner.press("Remove: big")
        owner.sees_changes("Remove “big”")
        owner.do(APPLY)
        owner.sees_changes("Replace the box’s build")
        owner.cable.pull_at(b"os.rename('/firmware/draft'")
        assert "The connection was lost" in owner.do(APPLY)
    assert firmware_of(box.files())["data/fr.words"] == b"old"
    with owner.cable.plugged(box):
        owner.do("Connect again")
        assert "Done, and verified" in owner.do(APPLY)
    assert firmware_of(box.files()) == contents.firmware()
    assert box.files().items() >= SCORES.items() and "/adventures/big.esc" not in box.files()


def test_a_zip_is_built_unseen_and_its_namesake_is_asked_about(owner, site_folder):
    other = Project(SAMPLES / "box-only.yaml").table
    box = box_with({"/adventures/birthday-hunt.esc": other})
    with owner.cable.plugged(box):
        owner.connect()
        zipped = (site_folder / "downloads/birthday-hunt.zip").read_bytes()
        assert "is ready to go on the box" in owner.open("From Ann (2).ZIP", zipped)
        expect(owner.button(APPLY)).to_be_disabled()
        owner.page.get_by_label("It is another").check()
        owner.do(APPLY)
    built = (site_folder / "downloads/birthday-hunt.esc").read_bytes()
    assert box.files()["/adventures/birthday-hunt.esc"] == built


def test_a_backup_is_restored_byte_for_byte(owner):
    old, new = box_with(files_in(KEPT)), box_with(SCORES)
    with owner.cable.plugged(old):
        owner.connect()
        owner.tab("Backup")
        saved = owner.downloads("Save a backup")
    with owner.cable.plugged(new):
        owner.connect()
        assert "is damaged" in owner.open("box.backup", saved[:-50])
        owner.open("box.backup", saved)
        expect(owner.page.get_by_role("tabpanel")).to_contain_text("loses its own scores")
        assert "Restored and verified" in owner.do("Replace what the box stores")
    assert (new.files(), old.operations) == (old.files(), [])


def test_results_come_from_one_box_after_another_and_from_files(owner):
    boxes = [box_with({"/save/results": sealed(b"attic 1 %d 0 4 61 600" % n)}) for n in (1, 2)]
    with owner.cable.plugged(boxes[0]):
        owner.connect()
        owner.tab("Results")
        saved = owner.downloads("Collect from this box")
    with owner.cable.plugged(boxes[1]):
        assert "1 game collected" in owner.do("Collect from the next box")
    assert all("/save/collected" in box.files() for box in boxes)
    for name, content in [("again.results", saved), *class_files().items()]:
        assert "holds 1 game" in owner.open(name, content)
    expect(owner.page.get_by_role("heading", name="The debrief of 8 games")).to_be_visible()
    expect(owner.page.frame_locator("iframe").locator("body")).to_contain_text("attic")
    assert len(owner.downloads("Save a sheet of games").splitlines()) == 9


def test_each_failure_has_its_remedy(owner, site_folder):
    assert "try another cable" in owner.connect()
    expect(owner.page.get_by_role("heading", name="A drive called RPI-RP2")).to_be_visible()
    with owner.cable.plugged(SerialBox(version=[1, 24, 1])):
        owner.cable.is_busy = True
        assert "such as Thonny" in owner.connect()
        owner.cable.is_busy = False
        assert "has MicroPython 1.24.1" in owner.connect()
    table = (site_folder / "downloads/tutorial.esc").read_bytes()
    for name, content, remedy in [
        ("a.esc", table[:-1], "is damaged"),
        ("a.esc", table[:4] + b"\x09" + table[5:], "a later release"),
        ("a.zip", b"PK", "Open it in Write"),
        ("a.yaml", b"title: [", "Open it in Write"),
        ("a.toml", b"sda = 1", "not a sound board file"),
        ("a.results", b"?", "cannot be read as results"),
        ("<b>.pdf", b"%PDF", "<b>.pdf is nothing that this page takes"),
    ]:
        assert remedy in owner.open(name, content)


@pytest.mark.pico
def test_the_emulated_pico_is_given_an_adventure_and_checked_offline_in_french(
    chromium, site_folder
):
    pico = EmulatedPico(flash_image(used_box({}), "own"))
    pico.keypad.close("5")
    with chromium.new_context() as context:
        with served(site_folder) as address:
            owner = Owner(context, f"{address}box/")
            stored = owner.page.locator("html[data-offline=true]")
            expect(stored).to_have_count(1, timeout=120_000)
        table = (site_folder / "downloads/tutorial.esc").read_bytes()
        owner.page.evaluate(HAND_OVER, list(table))
        owner.page.get_by_role("link", name="Français").click()
        expect(owner.page.get_by_text("En attente de votre boîtier")).to_be_visible(timeout=120_000)
        with owner.cable.plugged(pico):
            owner.do("Connecter")
            assert "vérifié" in owner.do("Faire ces changements")
            owner.page.get_by_role("tab", name="Aventures").press("End")
            owner.page.keyboard.press("ArrowLeft")
            assert "un problème" in owner.do("Contrôle rapide")
            expect(owner.page.get_by_role("tabpanel")).to_contain_text("sont fermées : 5.")
    assert pico.files()["/adventures/tutorial.esc"] == table
    assert pico.buzzer.tones() and not owner.faults


def test_a_box_is_chosen_while_python_starts_and_an_adventure_waits(chromium, site, site_folder):
    table = (site_folder / "downloads/tutorial.esc").read_bytes()
    with chromium.new_context(service_workers="block") as context:
        asked, held_back = [], []
        context.on("request", lambda request: asked.append(request.url))
        owner = Owner(context, f"{site}box/")
        owner.page.wait_for_selector("html[data-ready]", timeout=120_000)
        assert re.findall(r"/(core|compiler)-\w+\.zip", " ".join(asked)) == ["core"]
        context.route("**/adventures.json", lambda route: held_back.append(route))
        owner.page.evaluate(HAND_OVER, list(table))
        owner.page.reload()
        with owner.cable.plugged(box_with({})):
            expect(owner.side).to_contain_text("Opening the file", timeout=30_000)
            owner.button("Connect").click()
            expect(owner.side).to_contain_text("still loading")
            while not held_back:
                owner.page.wait_for_timeout(100)
            held_back[-1].continue_()
            assert owner.outcome() == "Connected."
            owner.sees_changes("Add “Tutorial")


def test_a_browser_without_web_serial_is_told_which_has_it(chromium, site):
    with chromium.new_context() as context:
        context.add_init_script("delete Navigator.prototype.serial")
        page = context.new_page()
        page.goto(f"{site}box/")
        expect(page.get_by_role("main")).to_contain_text("Open this page in Chrome or Edge")
        expect(page.get_by_role("button", name="Connect")).to_have_count(0)
