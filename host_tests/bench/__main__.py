"""Measures all that docs/measurements.md holds: `make bench`, or name the parts that are wanted.

With `--own`, stock MicroPython is left out.
"""

import sys
from functools import partial

from host_tests.bench import (
    box,
    checking,
    devices,
    editing,
    exporting,
    flashing,
    my_box,
    numbering,
    pico_w,
    printing,
    results,
    sizes,
    sleeping,
    survival,
    trails,
    variants,
)

KINDS = ("own",) if "--own" in sys.argv else ("own", "stock")
PARTS = {
    "keys": partial(box.keys, KINDS),
    "start": partial(box.start, KINDS),
    "awake": partial(box.awake, KINDS),
    "heap": partial(box.heap, KINDS),
    "pico-w": pico_w.main,
    "slow-erases": partial(box.slow_erases, KINDS),
    "long-games": box.long_games,
    "sleeping": partial(sleeping.main, KINDS),
    "trails": partial(trails.main, KINDS),
    "sprites": partial(devices.sprites, KINDS),
    "device-limits": devices.limits,
    "searching": devices.searching,
    "survival": partial(survival.main, KINDS),
    "flashing": partial(flashing.main, KINDS),
    "sizes": sizes.main,
    "checking": checking.main,
    "results": partial(results.main, KINDS),
    "variants": variants.main,
    "numbering": numbering.main,
    "printing": printing.main,
    "exporting": exporting.main,
    "editing": editing.main,
    "my-box": partial(my_box.main, ()),
    "my-box-journeys": partial(my_box.main, KINDS),
}

if __name__ == "__main__":
    wanted = [word for word in sys.argv[1:] if word != "--own"] or list(PARTS)
    if not set(wanted) <= PARTS.keys():
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    for part in wanted:
        print(f"\n## {part}\n", flush=True)
        PARTS[part]()
