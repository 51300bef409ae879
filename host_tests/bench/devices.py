"""What a device costs on the emulated Pico, and to search."""

import random
import tempfile
from pathlib import Path
from statistics import median

from escapement.adventure.source.reader import read_adventure
from escapement.table import compile_table
from gamebox.storage import files
from host_tests.bench import box
from host_tests.bench.command import cost_of_python
from host_tests.bench.heavy_devices import in_a_pico_w
from host_tests.bench.sitting import Sitting, below_the_big_clock
from host_tests.tools.adventure.devices.sources import GALLERY, device

_KEYS, _SLOW_KEYS = 60, 60
# The gallery's moths, with counts of its keys and ticks, and a pixel that each key turns over.
_MOTHS = """
keys: {4: net -= 8; keys += 1, 6: net += 8; keys += 1}
ticks:
  per_second: 10
  do: |
    ticks += 1
    for i in range(12):
        x[i] = (x[i] + SPEED[i]) % 128
constants:
  SPEED: [2, 2, 2, 4, 4, 4, 2, -2, 2, 4, 4, 2]
  HEIGHT: [0, 2, 1, 10, 9, 11, 20, 19, 21, 38, 39, 37]
sprites: {moth: {picture: moth.png, frames: 2}}
draw: |
  for i in range(12):
      sprite(moth, x[i], HEIGHT[i], x[i] // 4)
  circle(net, 23, 8)
  line(net, 31, net, 47)
  pixel(127, 47, keys % 2)
"""
_MOTH_STATE = (
    "{keys: {max: 9999}, ticks: {max: 9999}, net: {min: 8, max: 120, start: 64}, "
    "x: {max: 127, start: [3, 50, 90, 24, 71, 110, 12, 60, 101, 35, 80, 120]}}"
)
_LAST_PIXEL = 7 * 128 - 1
_WHEELS = "\n".join(f"  {n + 1}: wheels[{n}] = (wheels[{n}] + 1) % 10" for n in range(5))
SEARCHED = {
    "Five wheels of ten": device(
        f"keys:\n{_WHEELS}\ndraw: |\n  for i in range(5): text(20 * i, 9, wheels[i])",
        "{wheels: {max: 9, start: [0, 0, 0, 0, 0]}}",
        answers="open: {when: 'wheels == [9, 9, 9, 9, 9]'}",
    ),
    "Nine keys that stir two values": device(
        "keys:\n"
        + "".join(f"  {n}: a = (a * {2 * n - 1} + b + {n}) % 1000\n" for n in range(1, 10))
        + "then: |\n  if a % 3:\n    b = (b + a) % 100",
        "{a: {max: 999}, b: {max: 99}}",
        answers="open: {when: a == 999 and b == 99}",
    ),
    "Nine keys that each loop over 17 lights": device(
        "keys:\n"
        + "".join(
            f"  {n}: |\n    for i in range({n}): lights[(i + 1) * {n} % 17] ^= 1\n"
            for n in range(1, 9)
        )
        + "  9: |\n    for i in range(16): lights[i], lights[i + 1] = lights[i + 1], lights[i]",
        f"{{lights: {{max: 1, start: {[0] * 17}}}}}",
        answers="open: {when: all(lights)}",
    ),
    "The most values, and far too many states": device(
        "keys: {1: 'row[0] += 1', 2: 'row[1] += 1', 3: 'row[row[0] % 100 + 2] = row[1]'}\n"
        "then: row[110] = sum(row) % 2",
        f"{{row: {{max: 60000, start: {[0] * 127}}}}}",
        answers="open: {when: sum(row) == 1800000}",
    ),
}
_SEARCH = """
import sys
from escapement.analysis.checker import check
from escapement.adventure.devices.design import design_of
from escapement.adventure.devices.solving import survey_of
from escapement.adventure.source.reader import read_adventure
adventure = read_adventure(sys.argv[1])[0]
check(adventure)
print(survey_of(design_of(adventure.cards["7"])).states)
"""


def searching():
    box.heading("Device", "States", "Seconds", "MB")
    for name, source in SEARCHED.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "searched.yaml")
            path.write_text(source)
            done, seconds, memory = cost_of_python("-c", _SEARCH, path)
        assert not done.returncode, done.stderr
        box.row(name, f"{int(done.stdout):,}", f"{seconds:.1f}", f"{memory:.0f}")


def at_the_moths(kind):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "moth.png").write_bytes((GALLERY / "art" / "moth.png").read_bytes())
        top = "id: moths\nintro: Moths."
        Path(folder, "adventure.yaml").write_text(
            device(_MOTHS, _MOTH_STATE, answers="{}", top=top)
        )
        table = compile_table(read_adventure(Path(folder))[0])[0]
    sitting = Sitting({"moths": table}, inside=["heap.py"], kind=kind)
    sitting.start_game()
    sitting.pico.run(500)
    sitting.paused_at = _pause(sitting.pico)
    sitting.began_ms = sitting.pico.now
    _tap(sitting.pico, "#", 100)
    sitting.press("7", below_the_big_clock)
    _tap(sitting.pico, "B", 1500)
    return sitting


def _tap(pico, key, then):
    pico.close(key)
    pico.at(pico.now + 50, lambda: pico.open(key))
    pico.run(then)


def _pause(pico):
    """The milliseconds played that are then on the flash."""
    _tap(pico, "#", 1000)
    return int.from_bytes(pico.files()[files.path_of("clock")][-4:], "little")


def _saved(pico):
    """The counts of keys and ticks that are on the flash."""
    held = pico.files().get(files.path_of("machines"), b"")[10:14]
    return int.from_bytes(held[:2], "little"), int.from_bytes(held[2:], "little")


def key_times(pico, keys):
    chance, times = random.Random(1), []
    for count in range(1, keys + 1):
        pico.run(chance.uniform(40, 240))
        closed = pico.now
        _tap(pico, "46"[count % 2], 0)
        while pico.pixels()[_LAST_PIXEL] >> 7 != count % 2:
            assert pico.now < closed + 1000, "a key was lost"
            pico.run(0.5)
        times.append(pico.now - closed)
        pico.run(max(0, closed + 60 - pico.now))
    return sorted(times)


def _ticking_alone(sitting, minutes):
    """Erases a minute."""
    pico = sitting.pico
    began, erases = pico.now, pico.flash.erases
    while pico.now < began + 60_000 * minutes:
        pico.leap(4000)
        pico.run(100)
    return (pico.flash.erases - erases) * 60_000 / (pico.now - began)


def _a_key_each_second(pico, count):
    """Erases a minute, and how many of the keys were on the flash when the next came."""
    erases, (before, _), safe = pico.flash.erases, _saved(pico), 0
    for keys in range(before + 1, before + count + 1):
        _tap(pico, "4", 120)
        pico.leap(600)
        pico.run(280)
        safe += _saved(pico)[0] == keys
    return (pico.flash.erases - erases) * 60 / count, safe


def _moths(kind):
    sitting = at_the_moths(kind)
    pico = sitting.pico
    _tap(pico, "4", 300)
    _tap(pico, "6", 1000)
    first_ms, (_, first_ticks) = pico.now, _saved(pico)
    times = key_times(pico, _KEYS)
    _tap(pico, "6", 1000)
    keys, ticks = _saved(pico)
    spread = " / ".join(f"{figure(times):.0f}" for figure in (median, box.p95, max))
    figures = {
        "Key to last pixel: median / 95th percentile (target 60) / slowest": f"{spread} ms",
        "Keys counted": f"{keys} of {_KEYS + 3}",
        "Ticks a second meanwhile": f"{(ticks - first_ticks) * 1000 / (pico.now - first_ms):.2f}",
        "Heap with it open": f"{sitting.heap() / 1024:.1f} KB",
    }
    sitting.check_for_crashes()
    return figures


def sprites(kinds):
    columns = box.on_each(kinds, _moths)
    box.heading("12 sprites", *kinds)
    for name in columns[0]:
        box.row(name, *(column[name] for column in columns))


def limits():
    """On stock MicroPython, which is the slower and has less room. Both write the same."""
    sitting = at_the_moths("stock")
    pico = sitting.pico
    box.heading("Devices", "stock")
    box.row("Erases a minute, ticking by itself", f"{_ticking_alone(sitting, 5):.1f}")
    erases, safe = _a_key_each_second(pico, _SLOW_KEYS)
    box.row("Erases a minute, with a key each second", f"{erases:.1f}")
    box.row("Of those keys, on the flash one second later", f"{safe} of {_SLOW_KEYS}")
    _tap(pico, "*", 2000)
    passed = pico.now - sitting.began_ms
    error = _pause(pico) - sitting.paused_at - passed
    box.row("The clock's error after all that", f"{error:+.0f} ms")
    sitting.check_for_crashes()
    for cells in in_a_pico_w():
        box.row(*cells)
