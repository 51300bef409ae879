"""What the editor's page asks, short of drawing."""

import pytest

from escapement.web.writing.desk import Desk

LESSON = """\
title: T
variants: 30
vary:
  a: {from: 1, to: 30}
  ab: {is: a * 7}  # the answer
require: a > 0
puzzles:
  One: {ask: Hands?, answer: clock, hints: Tick}
  Two:
    ask: 7 x $a? Not a $ab.
    answer: $ab
    answers: {$a: {wrong: true}}
    hints: Add
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "adventure.yaml").write_text(LESSON)
    return tmp_path / "adventure.yaml"


def verdicts(desk):
    found = [desk.check()]
    while found[-1]["next"]:
        found.append(desk.check(found[-1]["next"]))
    return found


def test_every_variant_is_checked_a_few_at_a_time(source):
    found = verdicts(Desk(source))
    dealt = [values["a"] for each in found for values in each["values"]]
    assert len(found) == 3 and sorted(map(int, dealt)) == list(range(1, 31))
    source.write_text(LESSON.replace("a * 7", f"a * 7 + 1 // (a - {dealt[-1]})"))
    *_, last = verdicts(Desk(source))
    assert not last["sound"] and "In variant 30" in last["findings"][0]["message"]


def test_the_box_asks_the_chosen_puzzle_and_plays_on_while_there_is_an_error(source):
    def shown(*request):
        return desk.turn("en", 0, [["play_from", *request], ["show_all"]])["screen"]["text"]

    desk = Desk(source)
    values = verdicts(desk)[1]["values"][0]
    assert f"7 x {values['a']}?" in shown(1, 13)
    source.write_text(LESSON.replace("Hands?, answer: clock", "Feet?"))
    assert not desk.check()["sound"]
    assert "Hands?" in shown(0, 1)


def test_texts_and_formulas_follow_a_value_that_is_renamed_or_removed(source):
    def edited(verb, to):
        return Desk(source).edit(LESSON, [{"do": verb, "path": ["vary", "a"], "to": to}])

    renamed = edited("rename", "n")["text"].replace('"', "")
    wanted = LESSON.replace("$a?", "$n?").replace("$a:", "$n:").replace(" a: ", " n: ")
    assert renamed == wanted.replace("a * 7", "n * 7").replace("a > 0", "n > 0")
    removed = edited("delete", "4")["text"]
    assert all(each in removed for each in ("7 x 4? Not a $ab.", "4 * 7", "{4: {wrong"))
    refused = edited("rename", "my a")
    assert refused["text"] == LESSON and "letter first" in refused["faults"][0]


def test_cards_get_numbers_that_add_up_and_a_drawn_number_stays(source):
    deck = "title: T\nstart: A\ncards:\n  A: {shows: [$r, $b], marks: {$r: drawn}}\n"
    deck += "  $r: {number: 40, color: red}\n  $b: {number: 11, color: blue}\n  $s: {number: 12}\n"
    change = {"do": "set", "path": ["cards", "$s", "from"], "value": "$r + $b"}
    made = Desk(source).edit(deck, [change])["outline"]["pairs"][-1][1]["pairs"]
    numbers = {name: dict(card["pairs"]).get("number") for name, card in made}
    assert numbers == {"A": None, "$r": "40", "$b": "11", "$s": "51"}
