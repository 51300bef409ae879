"""`python -m host_tests.rigs.provide`: sets up, side by side, whatever the tests still lack."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from host_tests.rigs import programs, quick_emulator, rp2350js, runtime, unix
from host_tests.rigs.cache import CACHE, Unavailable
from host_tests.rigs.unix import small_heap

NEEDS = {
    "MicroPython for the emulated Pico": (runtime.find_all, runtime.provide),
    "The Unix port of MicroPython": (unix.micropython, unix.provide),
    "The Unix port in 32 bits": (small_heap.find, small_heap.provide),
    ", ".join(programs.PROGRAMS): (programs.find_all, programs.provide),
    "actionlint": (programs.actionlint, programs.provide_actionlint),
    "A quicker emulator": (quick_emulator.find, quick_emulator.provide),
    "The emulator of the Pico 2": (rp2350js.find, rp2350js.provide),
}


def in_ci():
    return os.environ.get("CI", "").lower() in ("true", "1")


def ensure(name):
    find, provide = NEEDS[name]
    try:
        find()
    except Unavailable:
        print(f"{name}: setting up", flush=True)
        start = time.monotonic()
        try:
            provide()
            find()
        except Unavailable as reason:
            print(f"{name}: not available: {reason}", file=sys.stderr)
            return False
        print(f"{name}: ready after {time.monotonic() - start:.0f} s", flush=True)
    return True


def main():
    CACHE.mkdir(exist_ok=True)
    with ThreadPoolExecutor() as pool:
        ready = list(pool.map(ensure, NEEDS))
    return 1 if in_ci() and not all(ready) else 0


if __name__ == "__main__":
    sys.exit(main())
