"""An update of the real firmware in the middle of a game, cut off in each way."""

import signal
import time

import pytest

from escapement.hardware.usb import contents
from escapement.hardware.usb.cable import connect
from escapement.project import Project
from host_tests.rigs import shell
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.pico.twins import Twins
from host_tests.rigs.volumes import cuts, files_of, firmware_of

pytestmark = pytest.mark.pico

TOP_LINES = 256  # bytes of the screen, above the time left


def test_an_update_in_mid_game_survives_a_pulled_cable_and_ctrl_c():
    tables = {"tutorial": Project("tutorial").table}
    new = contents.firmware()
    old = {**new, "data/retired": b"only the old version has this"}
    files = used_box(tables, music=0) | {"/firmware/a/data/retired": old["data/retired"]}
    pico = EmulatedPico(flash_image(files))
    twins = Twins(pico, tables, music=0)
    twins.power_on()
    twins.start_game()
    twins.press("D#")  # a penalty, which the saved game must keep
    twins.power_off()
    twins.power_on()
    offer = pico.pixels()
    twins.start_game()
    assert twins.firmware.activity.game.penalties.count == 1
    before, first = pico.flash.volume, len(pico.flash.operations)
    kept = {path: files_of(before)[path] for path in ("/save/game", "/adventures/tutorial.esc")}

    def assert_offers_the_saved_game():
        pico.display.lose_power()  # a picture left by a stopped box must not pass
        pico.run_until(lambda: pico.pixels()[:TOP_LINES] == offer[:TOP_LINES], step_ms=50)
        assert "/save/crashes" not in pico.files()

    pico.flash.cut_power_at(120, half=True)
    assert "Lost the connection" in shell.run("escapement flash", pico=pico, status=1)
    pico.power_on()
    assert_offers_the_saved_game()
    assert firmware_of(pico.files()) == old

    with pico.serial_port() as port, shell.start("escapement flash", port=port) as flash:
        while len(pico.flash.operations) < first + 240 and flash.poll() is None:
            time.sleep(0.05)
        flash.send_signal(signal.SIGINT)
        assert flash.communicate()[0].endswith("Aborted!\n")
    assert_offers_the_saved_game()

    assert "updated and verified" in shell.run("escapement flash", pico=pico)
    assert_offers_the_saved_game()
    assert firmware_of(pico.files()) == new

    for volume in cuts(before, pico.flash.operations[first:]):
        files = files_of(volume)
        assert firmware_of(files) in (old, new)
        assert kept.items() <= files.items()


def test_a_box_on_batteries_restarts_by_itself_when_its_cable_is_pulled():
    pico = EmulatedPico(battery_volts=4.2, usb=True)
    with pico.serial_port() as port, connect(port) as link:
        link.run("pass")
        pico.usb.plugged = False
    pico.run(55_000)
    assert pico.resets == 0
    pico.run(10_000)
    assert pico.resets == 1
