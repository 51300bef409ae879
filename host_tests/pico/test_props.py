"""The pins of the emulated Pico: props, sleep, and a display that never acknowledges."""

from itertools import pairwise

import pytest
from rp2040py.gpio_pin import GPIOPinState

from escapement.hardware.boards.wiring import Wiring
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.oled_model import OledModel
from host_tests.bench import sleeping
from host_tests.boards.test_props import CHEST, PROPS
from host_tests.firmware.playing import compiled
from host_tests.rigs import shell
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box

pytestmark = pytest.mark.pico


def box_with(wiring):
    files = used_box({"sample": compiled(CHEST)[1]}, wiring, music=0)
    return EmulatedPico(flash_image(files, "own"), wiring=wiring)


def pin(pico, number):
    return pico._chip.rp2040.gpio[number]


def highs(pico, number):
    """Fills with the start and the end of each time that the pin is high."""
    spans = []

    def changed(state, before):
        if state == GPIOPinState.HIGH:
            spans.append([pico.now])
        elif before == GPIOPinState.HIGH and spans:
            spans[-1].append(pico.now)

    pin(pico, number).add_listener(changed)
    return spans


def test_flags_move_the_pins_and_ctrl_c_puts_them_at_rest():
    pico = box_with(PROPS)
    servo, latch = highs(pico, 15), highs(pico, 19)
    pico.run(900)
    assert (servo, latch, pin(pico, 17).value) == ([], [], GPIOPinState.HIGH)
    for key in "##":
        pico.press(key, rest_ms=900)
    for key in "2222#":
        pico.press(key)
    pico.run(900)
    [(start, end)] = latch
    assert end - start == pytest.approx(300, abs=15)
    assert [end - start for start, end in servo[1:4]] == pytest.approx(3 * [0.75], abs=0.01)

    servo.clear()
    for key in "#1111#":
        pico.press(key)
    pico.run(300)
    assert [end - start for start, end in servo[1:4]] == pytest.approx(3 * [1.68], abs=0.01)
    assert servo[2][0] - servo[1][0] == pytest.approx(20, abs=0.1)
    assert pin(pico, 17).value == GPIOPinState.LOW
    pico.execute("pass")
    servo.clear()
    pico.run(100)
    assert (servo, pin(pico, 15).value) == ([], GPIOPinState.LOW)
    assert pin(pico, 17).value == GPIOPinState.HIGH


def test_doctor_tries_each_prop():
    pico = box_with(PROPS)
    latch = highs(pico, 19)
    pin(pico, 18).set_input_value(False)
    report = shell.run("escapement doctor", pico=pico)
    assert report.count("was released and put back") == 3
    assert "lid is closed." in report
    assert [round(end - start, -2) for start, end in latch] == [300]


def test_a_dark_box_on_batteries_sleeps_and_a_key_only_wakes_it():
    pico, shown = sleeping.asleep("own")
    assert not any(pico.pixels())
    assert sleeping.share_awake(pico, 8000) < 0.005
    pico.press("8", hold_ms=30, rest_ms=100)
    assert pico.pixels() == shown
    pico.press("8")
    assert pico.pixels() != shown


def test_a_sleeping_w_stays_awake_within_a_tenth_of_a_second_of_getting_usb():
    pico, shown = sleeping.asleep("own", Wiring(model="pico-w"))
    asleep = sleeping.share_awake(pico, 4000)
    assert asleep < 0.01
    pico.usb.plugged = True
    pico.run(110)
    assert sleeping.share_awake(pico, 300) > 3 * asleep
    pico.usb.plugged = False
    pico.run(5500)
    pico.press("8", hold_ms=30, rest_ms=100)
    assert pico.pixels() == shown


def test_a_display_that_never_acknowledges_is_driven_all_the_same():
    wiring = Wiring(acknowledges=False)
    pico, display, bits = box_with(wiring), OledModel("ssd1306"), []
    sda, scl = pin(pico, wiring.sda), pin(pico, wiring.scl)
    for line in (sda, scl):
        line.set_input_value(True)  # the module's pull-up resistors

    def is_high(state):
        return state != GPIOPinState.LOW

    def clocked(state, before):
        if is_high(state) and not is_high(before):
            bits.append("01"[is_high(sda.value)])

    def started_or_stopped(state, before):
        if is_high(scl.value) and is_high(state) != is_high(before):
            ends = pairwise(range(0, len(bits) + 1, 9))
            sent = bytes(int("".join(bits[start : end - 1]), 2) for start, end in ends)
            if sent[:1] == bytes([wiring.address << 1]):
                display.write(sent[1:])
            bits.clear()

    scl.add_listener(clocked)
    sda.add_listener(started_or_stopped)
    simulated = SimulatedBox({"sample": compiled(CHEST)[1]}, wiring=wiring)
    simulated.power_on()
    assert any(simulated.pixels())
    pico.run_until(lambda: bytes(display.pixels()) == simulated.pixels(), 2000, 20)
