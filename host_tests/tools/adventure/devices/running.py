"""Runs compiled rules, on either Python. As a script: cases in a JSON file, results printed."""

import json
import sys
from array import array
from binascii import unhexlify

from gamebox.devices.interpreter import RuleFault
from gamebox.devices.works import Works


def results(code, cells, lows, highs, entries, reads_flag, starts):
    works = Works(map(unhexlify, code), list(array("i", unhexlify(cells))), lows, highs, entries)
    return [_result(works, values, [lit] * reads_flag) for values, lit in starts]


def _result(works, values, flags):
    beeps = []
    works.set_flags(flags)
    try:
        after = works.after(values, 1, lambda verb, a, b, *rest: beeps.append([a, b]))
    except RuleFault:
        return None
    return [works.unpack(works.pack(after)), beeps]


if __name__ == "__main__":
    with open(sys.argv[1]) as file:
        for line in file:
            print(json.dumps(results(*json.loads(line))))
