"""Films two devices of the gallery on the simulator, for the README. `make pictures` runs it."""

from pathlib import Path

from escapement.simulator.picture import framed
from host_tests.firmware.playing import started

DOCS = Path(__file__).parents[2] / "docs"
# Each machine, and what happens in each tenth of a second: a key, or nothing.
SCENES = {"4": "....4.4.4.4......6.6.....4.4.4....", "3": "..3..3..3..3.....3......1..1......"}


def film():
    for number, keys in SCENES.items():
        table = started(DOCS / "gallery")
        box = table.box
        box.press(number + "B")
        table.player._read()
        box.game_time_runs = True
        for key in keys:
            box.press(key.strip("."))
            box.run(100 if key == "." else 20, 20)
            yield framed(box.pixels(), 3).convert("L")


if __name__ == "__main__":
    first, *rest = film()
    first.save(
        DOCS / "pictures/device.gif", save_all=True, append_images=rest, duration=100, loop=0
    )
