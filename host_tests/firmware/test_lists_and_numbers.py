"""Machines that need no rules: `form`, `pick`, `order`, and numbers that are quantities."""

import itertools

import pytest

from escapement.adventure.machines import kind_of
from escapement.adventure.source.reader import read_adventure
from escapement.hardware.boards.wiring import Wiring
from host_tests.firmware.playing import compiled, started

SMALL_KEYPAD = Wiring(columns=(6, 7, 8))
LISTS = """
    title: Lists
    cards:
      5:
        machine:
          type: form
          fields:
            Who: [Cook, Maid, Butler]
            Where: [Hall, "Attic, north end", Rose garden]
        answers:
          Maid, Rose garden: She confesses.
          Butler, Attic, north end: {say: He was asleep., wrong: true}
      6:
        machine: {type: pick, items: [Whale, Shark, Bat, Newt]}
        answers:
          Whale, Bat: Both are mammals.
      7:
        machine: {type: order, items: [Moth, Egg, Pupa, Larva]}
        answers:
          Egg, Larva, Pupa, Moth: It flies off.
      8:
        machine: word
        answers: {lamp: Light.}
"""
GAUGE = """
    title: Gauge
    cards:
      1:
        machine: number
        answers:
          -3.5: Freezing.
          -10 to 0: {say: Cold., wrong: true}
          36.5 to 37.25: Well.
      2:
        machine: number
        answers:
          "01234567890123456789": Twenty.
"""


@pytest.mark.parametrize("wiring", [Wiring(), SMALL_KEYPAD], ids=["4x4", "3x4"])
@pytest.mark.parametrize(
    ("source", "step", "told", "errors"),
    [
        (LISTS, "machine 5 maid,rose garden", "She confesses.", 0),
        (LISTS, "machine 5 Butler, Attic, north end", "He was asleep.", 1),
        (LISTS, "machine 6 Bat, Whale", "Both are mammals.", 0),
        (LISTS, "machine 6 Whale, Bat, Newt", "You lose", 1),
        (LISTS, "machine 7 Egg, Larva, Pupa, Moth", "It flies off.", 0),
        (LISTS, "machine 7 Egg, Pupa, Larva, Moth", "You lose", 1),
        (LISTS, "machine 8 lamp", "Light.", 0),
        (GAUGE, "machine 1 -03.50", "Freezing.", 0),
        (GAUGE, "machine 1 -3.51", "Cold.", 1),
        (GAUGE, "machine 1 3.5", "You lose", 1),
        (GAUGE, "machine 1 37.25", "Well.", 0),
        (GAUGE, "machine 1 37.251", "You lose", 1),
        (GAUGE, "machine 2 01234567890123456789", "Twenty.", 0),
        (GAUGE, "machine 2 1234567890123456789", "You lose", 1),
    ],
    ids=lambda value: None if "\n" not in str(value) else "",
)
def test_an_answer_is_entered_by_keys_and_judged(wiring, source, step, told, errors):
    report = started(source, wiring=wiring).play(step)
    assert told in report["text"]
    assert report["score"]["machines"]["count"] == errors


@pytest.mark.parametrize(("number", "count"), [("5", 9), ("6", 15), ("7", 24)])
def test_the_keys_for_every_answer_make_that_answer(number, count):
    card = compiled(LISTS)[0].cards[number]
    kind = kind_of(card.machine)
    logic = kind.logic_for(card)
    entries = {kind.entry(card.machine, typed) for typed in kind.entries(card)}
    assert len(entries) == count
    for entry in entries:
        *_, state = itertools.accumulate(kind.keys_for(logic, entry), logic.press, initial=(b"", 0))
        assert logic.entry(state[0]) == entry


def test_answers_follow_translated_labels(tmp_path):
    (tmp_path / "locale").mkdir()
    (tmp_path / "adventure.yaml").write_text(LISTS.replace("\n    ", "\n"))
    words = {"Whale": "Baleine", "Bat": "Chauve-souris", "Both are mammals.": "Mammifères."}
    catalog = "".join(f'msgid "{a}"\nmsgstr "{b}"\n\n' for a, b in words.items())
    (tmp_path / "locale/fr.po").write_text(catalog, encoding="utf-8")
    assert read_adventure(tmp_path)[0].translations
    assert "Mammifères." in started(tmp_path, "fr").text("machine 6 Chauve-souris, Baleine")
    assert "Mammifères." in started(tmp_path, "fr").text("machine 6 Whale, Bat")
