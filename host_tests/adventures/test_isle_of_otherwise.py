"""The Isle of Otherwise: in every variant, the cards and the box's clues allow just the answer.

The facts here are those drawn on the cards. Each puzzle is solved by trying everything, with
none of the formulas in the source.
"""

import itertools
import math
import re

import pytest

from escapement.project import Project
from host_tests.firmware.playing import started

NAME = "isle-of-otherwise"
ENDS = {
    "Peak": ("palm", "tower"),
    "Falls": ("tower", "arch"),
    "Wood": ("arch", "palm"),
    "Ruin": ("cairn", "arch"),
    "Lake": ("palm", "cairn"),
}
# From which height on the left, to which on the right, and whose.
TRAILS = {
    "Peak": "00Crab 10Lizard 11Crab 12Centipede 22Viper",
    "Falls": "00Centipede 10Crab 11Lizard 21Viper 22Centipede",
    "Wood": "00Crab 10Centipede 11Viper 21Lizard 22Viper",
    "Ruin": "00Lizard 10Viper 11Lizard 21Crab 22Centipede",
    "Lake": "00Lizard 01Crab 11Centipede 21Viper 22Crab",
}
SHELLS = {
    "Peak": (1, 4, 2, 5),
    "Falls": (3, 2, 5, 1),
    "Wood": (5, 3, 1, 4),
    "Ruin": (2, 5, 4, 3),
    "Lake": (4, 1, 3, 2),
}
POSTS = [
    (298, 72), (400, 124), (471, 227), (494, 357), (463, 484), (380, 577), (264, 605),
    (148, 554), (69, 438), (50, 292), (96, 162), (187, 84),
]  # fmt: skip
DEPTHS = {
    14: (151, 307), 27: (352, 207), 9: (162, 389), 31: (431, 300), 18: (357, 435),
    22: (261, 191), 6: (272, 484), 35: (282, 326), 12: (427, 395), 25: (186, 490),
    16: (175, 232), 29: (362, 338),
}  # fmt: skip
# In the order of the plates: pointed wings, spots, feathered feelers, tails.
MOTHS = [
    "0100", "1001", "1110", "0011", "1010", "0111", "0000", "1101", "1111", "0010", "0101",
    "1000", "0001", "1100", "1011", "0110",
]  # fmt: skip


@pytest.fixture(scope="module")
def islands():
    return [each.variant.values for each in Project(NAME).variants]


def numbers(text):
    return [int(each) for each in re.findall(r"\d+", text)]


def coasts(island):
    return [list(ENDS)[int(digit) - 1] for digit in island["order"]]


def joins(row):
    return sorted((ENDS[west][1], ENDS[east][0]) for west, east in itertools.pairwise(row))


def rows_that_fit(island):
    marks = "palm", "tower", "arch", "cairn"
    seen = sorted((marks[view >> 2 & 3], marks[view & 3]) for view in numbers(island["views"]))
    return [list(row) for row in itertools.permutations(ENDS) if joins(row) == seen]


def anchorages(island):
    def off(spot, sight):
        (a, b), (c, d) = (POSTS[post] for post in divmod(sight, 100))
        return abs((c - a) * (b - spot[1]) - (a - spot[0]) * (d - b)) / math.hypot(c - a, d - b)

    found = []
    for depth, spot in DEPTHS.items():
        gaps = [off(spot, sight) for sight in numbers(island["sights"])]
        assert not any(2 < gap < 14 for gap in gaps), "a line grazes a circle"
        missing = [
            who
            for who, gap in zip(("Mate", "Bosun", "Cook", "Gunner"), gaps, strict=True)
            if gap > 2
        ]
        if len(missing) < 2:
            found.append((str(depth), *missing))
    return found


def safe_ways(island):
    signs = {"Crab": "Low tide", "Centipede": "Rain", "Lizard": "stiff wind"}
    out = {beast for beast, sign in signs.items() if sign in island["weather"]}
    if len(out) < 2:
        out.add("Viper")
    ways = [(height, []) for height in "012"]
    for coast in coasts(island):
        ways = [
            (trail[1], [*taken, trail[2:]])
            for height, taken in ways
            for trail in TRAILS[coast].split()
            if trail[0] == height and trail[2:] not in out
        ]
    return [taken for _, taken in ways]


def lairs(island):
    row = coasts(island)

    def verdict(squawk, coast):
        first, *_, last = squawk.split()
        if first == "It":
            return last in ENDS[coast]
        east = row.index(coast) - row.index(last)
        return {"West": east < 0, "East": east > 0, "Next": abs(east) == 1}[first]

    liars = 1 if "crescent" in island["moon"] else 2 if "half" in island["moon"] else 3
    said = {
        coast: ["Truth" if verdict(island[f"squawk{n}"], coast) else "Lie" for n in "1234"]
        for coast in row
    }
    return [[*each, coast] for coast, each in said.items() if each.count("Lie") == liars]


def swarms(island):
    lit, dark = (set(numbers(part)) for part in island["evidence"].split("glow"))
    sample = MOTHS[min(lit) - 1]
    each = [
        {n for n, moth in enumerate(MOTHS, 1) if all(moth[at] == sample[at] for at in signs)}
        for signs in itertools.combinations(range(4), 2)
    ]
    return [swarm for swarm in each if lit <= swarm and not dark & swarm]


def replies(island):
    call = [island[f"step{n}"] for n in "1234"]
    songs = [list(song) for song in zip(*(SHELLS[coast] for coast in coasts(island)), strict=True)]
    return [
        song[::-1]
        if "tail" in island["mood"]
        else [6 - note for note in song]
        if "eye" in island["mood"]
        else song
        for song in songs
        if ["up" if b > a else "down" for a, b in itertools.pairwise(song)] == call
    ]


def test_every_island_has_one_answer_to_each_puzzle_and_no_two_are_alike(islands):
    for island in islands:
        assert rows_that_fit(island) == [coasts(island)]
        assert anchorages(island) == [(island["berth"], island["drinker"])]
        assert safe_ways(island) == [[island[f"trail{n}"] for n in "12345"]]
        assert lairs(island) == [[*(island[f"verdict{n}"] for n in "1234"), island["lair"]]]
        assert swarms(island) == [{int(island[f"glow{n}"]) for n in "1234"}]
        assert replies(island) == [numbers(island["reply"])]
    assert len({(each["order"], each["sights"], each["evidence"]) for each in islands}) == 200
    for rule, count in (("inverted", 2), ("weather", 6), ("moon", 3), ("mood", 3), ("shell", 4)):
        assert len({each[rule] for each in islands}) == count


def test_the_anchor_is_not_dropped_with_no_depth_chosen():
    table = started(Project(NAME, [1]))
    assert table.adventure.variant.values["berth"] == "35", "the last in the list"
    assert "bites" not in table.text("machine 58 2")
    assert "bites" in table.text("machine 58 2 4")
