"""The file that owners drag onto a Pico 2, on an emulated RP2350."""

import pytest

from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2 import delivery, rom
from escapement.hardware.uf2.blocks import SECTOR, Uf2
from escapement.hardware.usb import contents
from escapement.simulator.script import parse_script, play_script
from host_tests.bench import sleeping
from host_tests.rigs import runtime
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import flash_of_uf2
from host_tests.rigs.pico.boxes import used_box
from host_tests.rigs.pico.pico2 import BLANK, VOLUME, EmulatedPico2
from host_tests.rigs.pico.twins import Twins
from host_tests.rigs.volumes import firmware_of, volume_of

pytestmark = pytest.mark.pico


@pytest.fixture(scope="module")
def uf2():
    """As `make uf2` writes it, less the other adventures, which take the emulator long."""
    files = contents.new_box({"tutorial": built("tutorial")[1]}, Wiring())
    del files[contents.WIRING]
    own = Uf2.from_bytes(runtime.uf2("own-pico2").read_bytes())
    return delivery.make_update(own, MODELS["pico2"], files)


@pytest.fixture(scope="module")
def new_box(uf2):
    """The flash of a blank board, once the file has been dragged onto it and has installed."""
    return installed(flash_of_uf2(uf2, onto=BLANK))


def installed(flash):
    copy = rom.image(contents.firmware())
    with EmulatedPico2(flash) as pico:
        content = pico.flash.content
        pico.run_until(lambda: content.startswith(copy, VOLUME - rom.SIZE), 60_000, 100)
    assert firmware_of(pico.files()) == contents.firmware()
    return bytes(content)


def holding(flash, files):
    return flash[:VOLUME] + volume_of(files, (len(flash) - VOLUME) // SECTOR)


def test_the_tutorial_is_won_across_a_power_cut_and_an_update(uf2, new_box):
    adventure, table = built("tutorial")
    with EmulatedPico2(new_box) as pico:
        twins = Twins(pico, {"tutorial": table}, language=None)

        def play(script):
            return list(play_script(twins, "tutorial", parse_script(script, adventure)))[-1]

        play("start\nhint 53\npower-cut\nmachine 53 1 5")
        assert {"LanguageList", "AdventureList", "Clock"} <= twins.kinds
        twins.power_off()

        files = pico.files()
        older = {"/firmware/a/data/retired": b"older", "/firmware/a/gamebox.pack": b"older"}
        dragged = flash_of_uf2(uf2, onto=holding(pico.flash.content, files | older))
        pico.flash.content[:] = installed(dragged)
        assert pico.files() == files

        assert play("code 7294")["state"] == "won"
        assert twins.firmware.activity.game.hints == 1
        assert "Result" in twins.kinds
        assert pico.execute("print(start.__file__)") == "/rom/gamebox/start.mpy\n"
    assert b"tutorial" in pico.files()["/save/scores"]
    assert contents.CRASHES not in pico.files()


def test_it_rests_between_keys_and_sleeps_on_batteries_until_one_comes(new_box):
    flash = holding(new_box, sleeping.soon_dark(used_box({})))
    with EmulatedPico2(flash, battery_volts=4.0) as pico:
        pico.run(500)
        shown = pico.pixels()
        assert any(shown)
        assert sleeping.share_awake(pico, 400) < 0.1
        pico.run(2000)
        assert not any(pico.pixels())
        assert sleeping.share_awake(pico, 8000) < 0.005
        pico.press("5")
        assert pico.pixels() == shown
