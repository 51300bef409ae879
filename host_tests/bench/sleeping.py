"""A box that is left on: the share of time that it is awake, and the days that follow from it."""

from host_tests.rigs.pico import EmulatedPico, FlashCache, flash_image
from host_tests.rigs.pico.boxes import used_box

# From the cells, as docs/building.md assumes.
ASLEEP_MA, AWAKE_MA, CHARGE_MAH = 1.3, 28, 2000
_SOONER = b"from gamebox.ui import box\nbox.DIM_AFTER = box.DARK_AFTER = 1000\nstart.run("


def soon_dark(files):
    """After one second, not ten minutes."""
    return files | {"/main.py": files["/main.py"].replace(b"start.run(", _SOONER)}


def asleep(kind, wiring=None):
    """A box on batteries that has gone dark, and what it showed before."""
    files = soon_dark(used_box({}, wiring))
    pico = EmulatedPico(flash_image(files, kind), battery_volts=4.0, cache=FlashCache())
    pico.run(900)
    shown = pico.pixels()
    pico.run(2000)
    return pico, shown


def share_awake(pico, ms):
    before = pico.awake_ms
    pico.run(ms)
    return (pico.awake_ms - before) / ms


def main(kinds):
    print("| MicroPython | Awake | Calculated current | Calculated days |\n|---|---|---|---|")
    for kind in kinds:
        share = share_awake(asleep(kind)[0], 120_000)
        current = share * AWAKE_MA + (1 - share) * ASLEEP_MA
        days = CHARGE_MAH / current / 24
        print(f"| {kind} | {100 * share:.2f} % | {current:.2f} mA | {days:.0f} |")
