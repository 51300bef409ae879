"""Puts an adventure on a box from Chromium, whose serial port is bridged to the emulated Pico."""

import pytest
from playwright.sync_api import expect

from escapement.hardware.usb.contents import table_path
from escapement.hardware.usb.requests import DRAFT
from escapement.project import Project
from escapement.web.playing import parcel
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.volumes import free_blocks, volume_of
from host_tests.rigs.web_serial import Cable
from host_tests.tools.web.playing.sitting import SAMPLES, export
from host_tests.tools.web.playing.visitor import LAPTOP, Visitor

pytestmark = [pytest.mark.browser, pytest.mark.pico]

TABLE = SAMPLES / "released" / "1.0" / "rise-and-shine" / "rise-and-shine.esc"  # goes in two pieces
PATH = table_path("rise-and-shine")
SCORES = {"/save/scores": b"as they were"}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    file = tmp_path_factory.mktemp("game") / "game.html"
    export(TABLE, "--language", "en", "-o", file)
    return file


@pytest.fixture(scope="module")
def old_table(tmp_path_factory):
    source = tmp_path_factory.mktemp("old") / "old.yaml"
    source.write_text(f"title: {built(TABLE)[0].title.upper()}\ncards: {{1: {{hints: Look.}}}}")
    return Project(source).table


def running(files, kind="stock"):
    pico = EmulatedPico(flash_image(files, kind))
    pico.run(800)
    return pico


def put_on(pico, chromium, game):
    """Returns what the page says in the end."""

    cable = Cable()
    with chromium.new_context(**LAPTOP) as context, cable.plugged(pico):
        cable.lead_to(context)
        visitor = Visitor(context.new_page(), game.as_uri())
        page = visitor.page
        page.click("#open-send")
        page.click("#sendable button")
        page.wait_for_selector("#sendable:enabled ~ #outcome:not(:empty)", timeout=600_000)
        assert visitor.faults == []
        return page.text_content("#outcome")


def test_cut_it_leaves_the_old_table_and_sent_again_it_is_verified(chromium, game, old_table):
    pico = running(used_box({"rise-and-shine": old_table}) | SCORES)
    pico.flash.cut_power_at(10, half=True)
    assert "The connection was lost" in put_on(pico, chromium, game)
    assert (pico.files()[PATH], DRAFT in pico.files()) == (old_table, True)

    pico.power_on()
    pico.run(800)
    before = pico.pixels()
    assert "has been verified" in put_on(pico, chromium, game)
    files = pico.files()
    assert (files[PATH], DRAFT in files) == (TABLE.read_bytes(), False)
    assert files.items() >= SCORES.items()
    pico.run_until(lambda: pico.pixels() != before and any(pico.pixels()))  # it lists the new title


def test_a_table_that_is_too_new_for_the_firmware_is_not_sent(chromium, tmp_path, monkeypatch):
    monkeypatch.setattr(
        parcel, "_CHECK_FIRMWARE", parcel._CHECK_FIRMWARE.replace("{version}", "99")
    )
    export(TABLE, "--language", "en", "-o", tmp_path / "newer.html")
    pico = running(used_box({}), "own")
    assert "firmware is too old" in put_on(pico, chromium, tmp_path / "newer.html")
    assert not pico.flash.operations


def test_another_adventure_with_the_same_id_is_not_replaced(chromium, game):
    pico = running(used_box({"rise-and-shine": Project(SAMPLES / "box-only.yaml").table}), "own")
    assert "another adventure under the same id" in put_on(pico, chromium, game)
    assert not pico.flash.operations


def test_a_box_so_full_that_it_reports_less_than_nothing_has_no_room():
    files = used_box({})
    pico = running(files | {"/junk": bytes(4088 * (free_blocks(volume_of(files)) - 14))})
    sent = parcel.parcel([built(TABLE)])
    pico.execute(sent["agent"] + "\nwith open('/more', 'wb') as file: file.write(bytes(20000))")
    assert pico.execute(sent["adventures"][0]["requests"][1]).strip() == "no_room"


def test_a_browser_without_web_serial_says_so(chromium, game):
    with chromium.new_context(**LAPTOP) as context:
        context.add_init_script("delete Navigator.prototype.serial")
        page = Visitor(context.new_page(), game.as_uri()).page
        page.click("#open-send")
        expect(page.locator("#send-advice")).to_contain_text("has no Web Serial")
        expect(page.locator("#sendable button")).to_have_count(0)
