"""The shipped bytecode, on the Unix port and on the emulated Pico."""

import pytest

from escapement.hardware.usb.contents import CRASHES
from host_tests.firmware.survival.camp import OPEN, WIRING, Camp, first_day
from host_tests.firmware.survival.tour import tour
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.unix.playing import UnixBox, box_files

LOADED = "[name for name in __import__('sys').modules if 'survival' in name]"


class Twins(Camp):
    """Whatever is done to the simulated box is done to the other too."""

    def __init__(self, twin):
        super().__init__("fr")
        self.twin = twin
        twin.ask("setattr(box, 'account', lambda: None)")  # its accounts are of the escape game
        twin.power_on()

    def press(self, keys, dice=None):
        if dice:
            faces = list(reversed(dice))
            self.twin.ask(f"setattr(box.firmware.activity, 'roll', lambda f={faces}: f.pop())")
        return super().press(keys, dice)

    def strike(self, key):
        self.twin.ask(f"box.press_deliberately({key!r})")
        super().strike(key)

    def wait(self):
        self.twin.run(3000, 100)
        super().wait()

    def cut_power(self):
        self.twin.power_off()
        self.twin.power_on()
        return super().cut_power()


@pytest.mark.unix
def test_every_screen_is_the_same_on_micropython():
    with UnixBox(box_files({}, "fr", WIRING), WIRING) as twin:
        camp = Twins(twin)
        for _name in tour(camp):
            assert twin.pixels() == camp.box.pixels(), camp.read()
        assert twin.crashes() == ""
        assert twin.ask(LOADED) == []


@pytest.mark.pico
def test_the_pico_opens_a_saved_game_rolls_its_own_dice_and_drops_the_code_on_leaving():
    camp = first_day(2)
    camp.press("7 14# 6# 8# 2# #")
    saves = {path: held for path, held in camp.box.flash.files.items() if "survival" in path}
    del saves["/save/survival.open"]
    pico = EmulatedPico(flash_image(box_files({}, "en", WIRING) | saves), wiring=WIRING)

    def press(keys):
        for key in keys:
            before = pico.pixels()
            pico.press(key)
            pico.run_until(lambda before=before: pico.pixels() != before)
            pico.run(400)

    pico.run_until(lambda: any(pico.pixels()))
    pico.run(100)
    press(OPEN + "##")
    rolled = pico.pixels()
    camp.box.flash.files["/save/survival"] = pico.files()["/save/survival"]
    camp.cut_power()
    camp.press("#")
    assert (camp.box.showing(), camp.box.pixels()) == ("FightDice", rolled)
    assert all(1 <= face <= 12 for face in camp.game.fight.dice)
    press("*22#")
    assert CRASHES not in pico.files()
    assert pico.execute(f"print({LOADED})") == "[]\n"
