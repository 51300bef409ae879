"""The survival companion on the emulated Pico."""

from statistics import median

from host_tests.bench import box
from host_tests.bench.sitting import Sitting


def measure(kind="stock"):
    sitting = Sitting({}, inside=["heap.py"], kind=kind)

    def press(keys):
        return [sitting.press(key, bytes) for key in keys]

    sitting.pico.run(100)
    at_the_list = sitting.heap()
    opening = press("2#")[-1]
    press("4########1#")
    steps = press("123#" * 3 + "0" * 8)
    press("714#6#8#2###4#")
    in_play = sitting.heap()
    press("#*22#")
    afterwards = sitting.heap()
    sitting.check_for_crashes()
    return {
        "Choosing the companion to its first screen": f"{opening:.0f} ms",
        "Key to last pixel, saved first (median, slowest of 20)": (
            f"{median(steps):.0f} ms, {max(steps):.0f} ms"
        ),
        "Heap at the list": f"{at_the_list / 1024:.1f} KB",
        "Heap after a fight": f"{in_play / 1024:.1f} KB",
        "Heap at the list again": f"{afterwards / 1024:.1f} KB",
    }


def main(kinds):
    columns = box.on_each(kinds, measure)
    box.heading("Survival companion", *kinds)
    for name in columns[0]:
        box.row(name, *(column[name] for column in columns))
