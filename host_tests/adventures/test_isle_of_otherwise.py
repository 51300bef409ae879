"""The Isle of Otherwise: in every variant, the cards and the box's clues allow just the answer.

The facts here are those drawn on the cards. Each puzzle is solved by trying everything, with
none of the formulas in the source.
"""

import itertools
import math
import re

import pytest

from escapement import shipped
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
CHANGES = {
    "The tide will go out": ("Crab", True),
    "The tide will come in": ("Crab", False),
    "It will start to rain": ("Centipede", True),
    "The rain will stop": ("Centipede", False),
    "The wind will get up": ("Lizard", True),
    "The wind will drop": ("Lizard", False),
}
KNOT = 60
CREW = "Mate", "Bosun", "Cook", "Gunner"
# Down the almanac, which rows are dark. Its moons point below the second, third and fourth.
DARK = [False, False, True, False, True, True]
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
        if sight % 100 >= 20:
            return abs(math.dist(spot, POSTS[sight // 100]) - KNOT * (sight % 100 - 20))
        (a, b), (c, d) = (POSTS[post] for post in divmod(sight, 100))
        return abs((c - a) * (b - spot[1]) - (a - spot[0]) * (d - b)) / math.hypot(c - a, d - b)

    found = []
    for depth, spot in DEPTHS.items():
        gaps = [off(spot, sight) for sight in numbers(island["sights"])]
        near = [who for who, gap in zip(CREW, gaps, strict=True) if gap < 20]
        if len(near) > 2:
            assert sorted(gaps)[2] < 7, "a sighting only grazes the circle"
            found.append((str(depth), *(who for who in CREW if who not in near)))
    return found


def safe_ways(island):
    signs = {"Crab": "Low tide", "Centipede": "Rain", "Lizard": "stiff wind"}
    tempted = {beast for beast, sign in signs.items() if sign in island["weather"]}
    ways = [(height, []) for height in "012"]
    for coast in coasts(island):
        if coast in island["frontier"]:
            beast, comes_out = CHANGES[island["change"]]
            assert comes_out != (beast in tempted)
            tempted ^= {beast}
        out = tempted | ({"Viper"} if len(tempted) < 2 else set())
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

    turned, phase = divmod(numbers(island["moonrise"])[0] - 1, 3)
    dark = DARK[phase : phase + 4][:: -1 if turned else 1]
    return [
        [*("Lie" if each else "Truth" for each in dark), coast]
        for coast in row
        if [not verdict(island[f"squawk{n}"], coast) for n in "1234"] == dark
    ]


def queens(island):
    flying = [f"{kind:04b}"[::-1] for kind in numbers(island["flying"])]
    shared = [at for at in range(4) if len({moth[at] for moth in flying}) == 1]
    alike = [moth for moth in MOTHS if all(moth[at] == flying[0][at] for at in shared)]
    return [str(MOTHS.index(moth) + 1) for moth in alike if moth not in flying]


def replies(island):
    call = [island[f"step{n}"] for n in "1234"]
    songs = [list(song) for song in zip(*(SHELLS[coast] for coast in coasts(island)), strict=True)]
    return [
        song[::-1]
        if "turned" in island["mood"]
        else [6 - note for note in song]
        if "sleeps" in island["mood"]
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
        assert queens(island) == [island["queen"]]
        assert replies(island) == [numbers(island["reply"])]
    assert len({(each["order"], each["sights"], each["flying"]) for each in islands}) == 200
    for rule, count in (("inverted", 2), ("weather", 6), ("moon", 6), ("mood", 3), ("shell", 4)):
        assert len({each[rule] for each in islands}) == count


def test_the_anchor_is_not_dropped_with_no_depth_chosen(islands):
    last_depth = next(n for n, each in enumerate(islands, 1) if each["berth"] == "35")
    table = started(Project(NAME, [last_depth]))
    strike = "machine 58" + " 2" * (1 + CREW.index(islands[last_depth - 1]["drinker"]))
    assert "lobster" in table.text(strike)
    assert "bites" in table.text(f"{strike} 4")


def test_the_camp_is_found_whichever_of_its_two_locks_comes_last():
    script = (shipped.ADVENTURES / NAME / "walkthrough.script").read_text("utf-8").splitlines()
    *steps, first, second, _song = (step for step in script if step.startswith(("code", "machine")))
    for one, other in (first, second), (second, first):
        table = started(Project(NAME, [1]))
        assert "97" not in table.text(*steps, one)
        assert "Take card 97" in table.text(other)
