"""Durations, tunes and answers."""

import pytest

from escapement.adventure.machines import parse_answer
from escapement.adventure.machines.dials import Symbol, Wheels
from escapement.adventure.model import Machine
from escapement.adventure.notation.durations import parse_duration, parse_time_change
from escapement.adventure.notation.tunes import parse_tune

WORD = Machine("word")
GRID = Machine("grid", parts=(3, 2))
DIALS = Machine("dials", parts=Wheels(3, tuple(map(Symbol, "ABC"))))
BUTTONS = Machine("sequence", parts=("up", "up high", "high five"))


def test_durations():
    forms = {"3:00": 180, "90s": 90, "3 MIN": 180, "75:30": 4530, "1:00:05": 3605, "1m 30s": 90}
    assert {text: parse_duration(text) for text in forms} == forms
    assert [parse_time_change(text) for text in ("+2:00", "-30s", "−1 min", "0s")] == [
        120,
        -30,
        -60,
        0,
    ]


@pytest.mark.parametrize("text", ["", "3", "0", "1:75", "1:5", "1.5 min", "-30s", "10 h", "soon"])
def test_what_is_no_duration(text):
    with pytest.raises(ValueError, match=r"Write|limit"):
        parse_duration(text)


def test_a_melody():
    tune = parse_tune("Bell: d=4, o=4, b=120: a, 8C#5, p, 2a.5, 2a5.")
    assert tune.notes == ((440, 500), (554, 250), (0, 500), (880, 1500), (880, 1500))
    assert parse_tune("morse::a").notes == ((1760, 952),)


def test_morse_keeps_the_standard_proportions():
    tune = parse_tune("Morse né 5")
    assert tune.morse == "-. .   ....."
    dot = min(ms for _, ms in tune.notes)
    assert [ms // dot * (1 if hz else -1) for hz, ms in tune.notes[:7]] == [3, -1, 1, -3, 1, -7, 1]


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("c,d,e", "two colons"),
        ("t:b=0:c", "tempo"),
        ("t:x=1:c", "no setting"),
        ("t::3c", "length"),
        ("t::c9", "octave"),
        ("t::z", "not a note"),
        ("t::", "no notes"),
        ("t::" + "c," * 257, "256"),
        ("morse", "something to spell"),
        ("morse a+b", "no Morse sign"),
    ],
)
def test_what_is_no_tune(text, says):
    with pytest.raises(ValueError, match=says):
        parse_tune(text)


@pytest.mark.parametrize(
    ("machine", "text", "entry"),
    [
        (None, "0042", b"0042"),
        (GRID, "6, 1", b"\1\6"),
        (DIALS, "c a b", b"\2\0\1"),
        (DIALS, "CAB", b"\2\0\1"),
        (BUTTONS, "up high up high five", b"\1\0\2"),
        (WORD, "L'Œil d'été 2", b"LOEILDETE2"),
        (WORD, "Straße", b"STRASSE"),
        (WORD, "κλειδί", "ΚΛΕΙΔΙ".encode()),
    ],
)
def test_answers(machine, text, entry):
    assert parse_answer(machine, text) == entry


@pytest.mark.parametrize(
    ("machine", "text", "says"),
    [
        (None, "123456789", "1 to 8 digits"),
        (None, "١٢", "1 to 8 digits"),
        (GRID, "7", "from 1 to 6"),
        (GRID, "1 1", "twice"),
        (DIALS, "A B", "2 of 3 wheels"),
        (BUTTONS, "down", "buttons"),
        (BUTTONS, "up " * 33, "1 to 32"),
        (WORD, "?!", "1 to 40"),
    ],
)
def test_what_is_no_answer(machine, text, says):
    with pytest.raises(ValueError, match=says):
        parse_answer(machine, text)
