"""The emulated Pico charges and counts what the benchmarks and the fault tests rely on."""

import pytest

from escapement.hardware.uf2.blocks import SECTOR
from host_tests.rigs.pico import EmulatedPico, FlashCache, flash_image

pytestmark = pytest.mark.pico

IMPORTS = "import rp2, time\nfrom machine import *\n"
LAST_BLOCK = 351


@pytest.fixture
def pico():
    pico = EmulatedPico(flash_image({"/note": b"made beforehand"}))
    pico.execute(IMPORTS)
    return pico


def timed(pico, statement):
    code = f"t = time.ticks_us()\n{statement}\nprint(time.ticks_diff(time.ticks_us(), t))"
    return int(pico.execute(code)) / 1000


def test_it_sleeps_when_idle_and_keeps_its_files_through_a_reset_and_a_power_cut(pico):
    awake = pico.awake_ms
    pico.run(10_000)
    assert pico.awake_ms - awake < 1
    pico.execute("with open('note', 'a') as file: file.write('!')")
    pico.usb.send(b"reset()\x04")
    pico.run_until(lambda: pico.resets == 1)
    pico.power_off()
    pico.power_on()
    assert pico.execute("print(open('note').read())") == "made beforehand!\n"


def test_flash_costs_time_with_interrupts_off(pico):
    write = f"rp2.Flash().writeblocks({LAST_BLOCK}, bytes({SECTOR}))"
    awake = pico.awake_ms
    assert timed(pico, write) == pytest.approx(45 + 16, abs=5)
    assert (pico.flash.erases, len(pico.flash.operations)) == (1, 17)
    assert pico.awake_ms - awake > 61
    pico.flash.erase_ms = 400
    pico.execute("calls = []\nTimer(period=100, callback=lambda _: calls.append(time.ticks_ms()))")
    first = pico.execute(f"t = time.ticks_ms()\n{write}\nprint(calls[0] - t)")
    assert int(first) >= 400


@pytest.mark.parametrize(("half", "written"), [(False, 256), (True, 384)])
def test_power_is_cut_in_the_chosen_operation(pico, half, written):
    pico.flash.cut_power_at(3, half)
    pico.usb.send(f"rp2.Flash().writeblocks({LAST_BLOCK}, bytes({SECTOR}))\x04".encode())
    pico.run(200)
    assert not pico.powered
    assert pico.flash.volume[-SECTOR:] == bytes(written).ljust(SECTOR, b"\xff")


def test_the_bus_takes_its_time_and_an_unplugged_display_refuses(pico):
    pico.execute("bus = I2C(0, sda=Pin(0), scl=Pin(1), freq=400_000)")
    assert timed(pico, "bus.writeto(60, b'@' * 1025)") == pytest.approx(24, abs=1)
    pico.display.unplug()
    with pytest.raises(AssertionError, match="EIO"):
        pico.execute("bus.writeto(60, b'@')")


def test_the_flash_cache_charges_for_a_miss_and_forgets_at_a_write():
    pico = EmulatedPico(flash_image({}), cache=FlashCache())
    pico.execute(IMPORTS + "flash, data = rp2.Flash(), bytearray(32768)")

    def misses(size):
        """For each 8 bytes, beyond those of running the statement at all."""
        code = "flash.readblocks(100, memoryview(data)[:%d], 0)\n"
        counts = []
        for times in (1, 11):
            before = pico.cache.stalled
            pico.execute(f"for _ in range({times}): {code % size}")
            counts.append((pico.cache.stalled - before) / 56)
        return (counts[1] - counts[0]) / 10 / (size / 8)

    assert misses(4096) < 0.2
    assert misses(32768) == pytest.approx(1, abs=0.15)
    pico.usb.send(f"flash.ioctl(6, {LAST_BLOCK})\x04".encode())
    pico.run_until(lambda: pico.flash.erases, step_ms=1)
    assert not any(bytes(pico.cache.lines))


@pytest.mark.parametrize("cache", [None, FlashCache()], ids=["plain", "with the cache"])
def test_it_divides_and_is_never_awake_for_longer_than_it_runs(cache):
    pico = EmulatedPico(cache=cache)
    pairs = [(a, b) for a in (0, 7, -7, 2**30 - 1, -(2**30), 10**15) for b in (1, 2, -2, 1000)]
    printed = pico.execute(f"print([(a // b, a % b) for a, b in {pairs}])")
    assert printed.strip() == str([divmod(*pair) for pair in pairs])
    pico.usb.send(b"while True: x = 1000 // 7\x04")
    pico.run(20)
    awake = pico.awake_ms
    pico.run(20)
    assert pico.awake_ms - awake == pytest.approx(20, abs=0.01)


def test_three_keys_of_a_rectangle_close_the_fourth(pico):
    pico.execute("Pin(3, Pin.OPEN_DRAIN, value=0)\ncolumn = Pin(7, Pin.IN, Pin.PULL_UP)")
    levels = []
    for change, key in [(pico.close, "1"), (pico.close, "2"), (pico.close, "4"), (pico.open, "1")]:
        change(key)
        levels.append(int(pico.execute("print(column.value())")))
    assert levels == [1, 1, 0, 1]


def test_the_buzzer_pin_is_heard(pico):
    pico.execute(
        "pwm = PWM(Pin(16), freq=440, duty_u16=32768)\ntime.sleep_ms(200)\npwm.duty_u16(0)"
    )
    ((_, hertz, ms),) = pico.buzzer.tones()
    assert (hertz, ms) == (pytest.approx(440, abs=1), pytest.approx(200, abs=5))


def test_batteries_show_on_vsys():
    main = b"from machine import *\nwith open('v', 'w') as f: print(ADC(29).read_u16(), file=f)"
    pico = EmulatedPico(flash_image({"/main.py": main}), battery_volts=3.9)
    pico.run(300)
    assert int(pico.files()["/v"]) * 9.9 / 65535 == pytest.approx(3.9, abs=0.01)
