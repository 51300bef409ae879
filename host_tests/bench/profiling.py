"""Where our MicroPython spends its time: python -m host_tests.bench.profiling [--write]

With `--write`, the functions and constants that are read most for their size are named in
boards/runtime/in_ram.txt.
"""

import bisect
import ctypes
import sys
import textwrap
from collections import Counter
from unittest import mock

from escapement.hardware.runtime import recipe
from host_tests.bench import devices, playing, sitting, starting
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, FlashCache, flash_image

WORK = {
    "Starting": lambda: starting.start_times("own"),
    "Hints and codes": lambda: playing.play(60, 5, kind="own"),
    "The bare clock": lambda: playing.awake_share(4, "own"),
    "Sprites": lambda: devices.key_times(devices.at_the_moths("own").pico, 10),
}
LIST = recipe.DEFINITIONS / "in_ram.txt"
ROOM = 50 * 1024  # the rest is the heap, which room.ld guards

_HEAD = "# Written by `python -m host_tests.bench.profiling --write`, for in_ram.ld.\n"
_FLASH, _FLASH_SIZE, _RAM, _RAM_SIZE = 0x10000000, 0x200000, 0x20000000, 0x42000


class Symbols:
    def __init__(self):
        text = runtime.uf2("own").with_suffix(".symbols").read_text()
        lines = [line.split() for line in text.splitlines()]
        self.address_of = {words[-1]: int(words[0], 16) for words in lines if len(words) > 2}
        self._spans = sorted(
            (int(words[0], 16), int(words[1], 16), words[3].split(".")[0])
            for words in lines
            if len(words) == 4
        )

    def movable(self):
        """The sizes, by name, of what is in flash or was put in RAM by the list."""
        sizes = Counter()
        for address, size, name in self._spans:
            if _FLASH <= address < self.address_of["__in_ram_end"] and "veneer" not in name:
                sizes[name] += size
        return sizes

    def name_at(self, address):
        if self.address_of["__flash_binary_end"] <= address < _RAM:
            return "(the firmware and its files)"
        start, size, name = self._spans[bisect.bisect(self._spans, (address + 1,)) - 1]
        return name if address < start + size else "(no name)"


class Profile:
    """Counts for each two bytes: the cycles that ran there, those lost in fetching, and reads."""

    def __init__(self, symbols):
        self._symbols = symbols
        places = ctypes.c_uint64 * ((_FLASH_SIZE + _RAM_SIZE) // 2 + 1)
        self.counts = {name: places() for name in ("cycles_at", "stalled_at", "reads_at")}
        self.cache = FlashCache(**{k: ctypes.addressof(v) for k, v in self.counts.items()})

    def by_name(self, what):
        *counts, elsewhere = self.counts[what]
        found = Counter({"(the boot ROM)": elsewhere})
        for place, count in enumerate(counts):
            if count:
                address = 2 * place + (_FLASH if 2 * place < _FLASH_SIZE else _RAM - _FLASH_SIZE)
                found[self._symbols.name_at(address)] += count
        return found


def needed_before_the_copy(symbols):
    profile = Profile(symbols)
    pico = EmulatedPico(flash_image(kind="own"), cache=profile.cache)
    copy = (symbols.address_of["copy_to_ram"] - _FLASH) // 2
    pico.run_until(lambda: profile.counts["cycles_at"][copy], step_ms=0.01)
    # The copy itself reads its source, where nothing has a name.
    return set(profile.by_name("reads_at"))


def most_worth_moving(symbols, worth):
    sizes, room, chosen = symbols.movable(), ROOM, []
    names = (worth.keys() & sizes.keys()) - needed_before_the_copy(symbols)
    for name in sorted(names, key=lambda name: (-worth[name] / sizes[name], name)):
        if sizes[name] <= room:
            room -= sizes[name]
            chosen.append(name)
    return sorted(chosen)


def main():
    symbols, worth = Symbols(), Counter()
    for title, work in WORK.items():
        profile = Profile(symbols)
        with mock.patch.object(sitting, "FlashCache", return_value=profile.cache):
            work()
        ran, stalled, reads = map(profile.by_name, profile.counts)
        total = ran.total() + stalled.total()
        print(f"\n| {title}: {total / 125e3:.0f} ms | Running | Fetching |\n|---|---|---|")
        print(f"| All | {ran.total() / total:.1%} | {stalled.total() / total:.1%} |")
        for name, _ in (ran + stalled).most_common(15):
            print(f"| {name} | {ran[name] / total:.1%} | {stalled[name] / total:.1%} |", flush=True)
        worth.update({name: count / total for name, count in reads.items()})
    if "--write" in sys.argv:
        names = " ".join(most_worth_moving(symbols, worth))
        LIST.write_text(_HEAD + textwrap.fill(names, 100) + "\n")


if __name__ == "__main__":
    main()
