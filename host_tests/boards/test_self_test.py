from dataclasses import replace

import pytest

from escapement.hardware.boards.settings import DISPLAYS
from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.oled_model import OledModel
from escapement.simulator.portable.powered import HOME
from gamebox import VERSION

REFERENCE = Wiring()
SMALL = Wiring(columns=(6, 7, 8))
KEYS = {REFERENCE: "123A456B789C*0#D", SMALL: "123456789*0#"}


def built(real=REFERENCE, told=REFERENCE, **settings):
    box = SimulatedBox({}, wiring=real, **settings)
    box.flash.files["/wiring.json"] = told.to_json()
    return box


def holding_1(box):
    box.close("1")
    box.power_on()
    box.run(100)
    box.open("1")
    box.run(100)
    assert box.showing() == "KeyTest"
    return box


def stored(box):
    assert not box.crashes()
    return Wiring.from_json(box.flash.files["/wiring.json"])


def backwards(wiring):
    pins = (wiring.rows + wiring.columns)[::-1]
    return replace(wiring, rows=pins[:4], columns=pins[4:])


def has_clean_edges(pixels):
    columns = [int.from_bytes(pixels[x::128], "little") for x in (0, 1, 2, 125, 126, 127)]
    whole, ends = 2**64 - 1, 2**63 + 1
    return columns == [whole, ends, ends, ends, ends, whole]


def heard(box):
    return [pitch for _, pitch, duty in box.tones if duty == 32768]


@pytest.mark.parametrize("wiring", KEYS, ids=lambda wiring: wiring.keypad)
def test_a_sound_box_passes_each_step_and_then_starts(wiring):
    box = holding_1(built(wiring, wiring, language=None))
    box.press(KEYS[wiring][:-1])
    assert box.screen().advice != "All the keys work."
    box.press(KEYS[wiring][-1])
    assert box.screen().advice == "All the keys work."
    box.press("#")
    assert has_clean_edges(box.pixels())
    box.press("##")
    assert box.screen().rows()[:2] == [("Power", "USB"), ("Escapement", VERSION)]
    box.press("#")
    assert box.showing() == "LanguageList"
    assert stored(box) == wiring


def test_it_opens_from_the_menu_and_can_be_left_at_once():
    box = built()
    box.power_on()
    box.press("*8#")
    assert box.showing() == "KeyTest"
    box.press("**")
    assert box.showing() == "AdventureList"


@pytest.mark.parametrize("wiring", KEYS, ids=lambda wiring: wiring.keypad)
def test_a_backwards_keypad_is_corrected_for_good(wiring):
    box = holding_1(built(backwards(wiring), wiring))
    box.press("1")
    assert "backwards" in box.screen().advice
    assert stored(box) == wiring
    box.press("2")
    assert stored(box) == backwards(wiring)
    box.power_off()
    holding_1(box)
    for count, key in enumerate(KEYS[wiring], 1):
        box.press(key)
        assert box.screen().seen == set(KEYS[wiring][:count])


def test_other_crossed_wires_are_not_taken_for_a_backwards_plug():
    box = holding_1(built(Wiring(rows=(5, 4, 3, 2), columns=(9, 8, 7, 6))))
    box.press("12")
    assert "check the wires" in box.screen().advice
    assert stored(box) == REFERENCE


def test_with_the_flash_full_the_correction_lasts_and_the_box_says_how_long(monkeypatch):
    def full(*_):
        raise OSError(28)

    box = holding_1(built(backwards(REFERENCE)))
    monkeypatch.setattr(box.load("gamebox.storage.files"), "replace_at", full)
    box.press("12")
    assert box.screen().title == "Not saved"
    box.press("#3")
    assert box.screen().seen == set("123")


@pytest.mark.parametrize("told", DISPLAYS)
@pytest.mark.parametrize("real", DISPLAYS)
def test_the_pattern_shows_a_wrong_controller_and_5_finds_one_that_works(real, told):
    box = holding_1(built(Wiring(display=real), Wiring(display=told)))
    box.press("##")
    # The SSD1309 puts up with an SSD1306's commands.
    assert has_clean_edges(box.pixels()) == (real == told or (real, told) == ("ssd1309", "ssd1306"))
    for _ in range(2):
        if not has_clean_edges(box.pixels()):
            box.press("5")
    box.press("#")
    box.power_off()
    holding_1(box).press("##")
    assert has_clean_edges(box.pixels())


def test_a_turned_picture_is_kept_by_yes_and_dropped_by_back():
    box = holding_1(built())
    box.press("##")
    upright = box.pixels()
    box.press("05*##")
    assert box.pixels() == upright
    box.press("0#")
    assert stored(box) == Wiring(flip=True)


def test_a_display_at_the_other_address_is_found():
    box = holding_1(built(Wiring(address=0x3D)))
    box.run(2000)
    assert any(box.pixels())
    assert stored(box).address == 0x3D
    assert not heard(box)


def test_with_no_display_even_a_muted_box_beeps_three_times():
    box = built(volume=0)
    box.parts.display = None
    box.power_on()
    box.run(10_000, 20)
    assert heard(box) == [1000] * 3


def test_the_self_test_goes_on_beeping_until_the_display_answers():
    box = built(volume=0)
    box.parts.display = None
    holding_1(box).run(7500, 20)
    box.parts.display = OledModel()
    box.run(8000, 20)
    assert heard(box) == [1000] * 6
    assert any(box.pixels())
    assert stored(box) == REFERENCE


def test_a_muted_box_plays_seven_rising_notes():
    box = holding_1(built(volume=0))
    box.press("###")
    box.run(1500)
    assert len(heard(box)) == 7
    assert heard(box) == sorted(set(heard(box)))


def probe_of(box):
    return box.load("gamebox.selftest.probe").Probe(HOME)


@pytest.mark.parametrize("address", [0x3C, 0x3D, None])
def test_the_probe_reports_where_a_display_answers_and_stores_nothing(address):
    box = built(Wiring(address=address))
    box.close("7")
    before = dict(box.flash.files)
    found = probe_of(box).report()
    assert (found["address"], found["held"], found["millivolts"]) == (address, "7", None)
    assert box.flash.files == before


def test_the_probe_shows_sounds_and_corrects_as_the_screens_do():
    box = built(backwards(REFERENCE))
    probe = probe_of(box)

    def pressed(key):
        box.close(key)
        read = probe.next_key(100)
        box.open(key)
        assert probe.next_key(100) is None
        return read

    probe.pattern()
    assert has_clean_edges(box.pixels())
    probe.beep()
    assert (len(heard(box)), box.tones[-1][2]) == (7, 0)
    assert probe.is_backwards(pressed("1"), pressed("2"))
    assert probe.turn_keypad()
    assert (pressed("1"), pressed("#")) == ("1", "#")
    assert not probe.is_backwards("1", "2")
    assert stored(box) == backwards(REFERENCE)
