"""What the box says of an answer: among the solutions, of a decision, and at the end."""

import pytest

from host_tests.firmware.playing import compiled, started
from host_tests.firmware.tour import choose

DEVICE = "type: device, state: {n: {max: 9}}, draw: 'text(0, 0, n)'"
KINDS = {
    "{type: number}, answers: {071: Open.}": "Answer: 071",
    "{type: number}, answers: {-4 to -3.5: Open.}": "Any number from -4 to -3.5.",
    "{type: word}, answers: {Café noir: Open.}": "Answer: Café noir",
    "{type: grid, size: 3x2}, answers: {1: {wrong: true}, 2 5: Open.}": "Answer: 2 5",
    "{type: dials, wheels: 2, symbols: [sun, owl]}, answers: {owl sun: Open.}": "Answer: owl sun",
    "{type: sequence, buttons: [up, left]}, answers: {up up left: Open.}": "Answer: up up left",
    "{type: pick, items: [Bat, Newt, Owl]}, answers: {'Bat, Owl': Open.}": "Answer: Bat, Owl",
    "{type: order, items: [Moth, Egg]}, answers: {'Egg, Moth': Open.}": "Answer: Egg, Moth",
    "{type: form, fields: {Who: [Cook, Maid], Where: [Hall, Attic]}},"
    " answers: {'Maid, Hall': Open.}": "Who – Maid\nWhere – Hall",
    "{type: panel, screens: {a: {say: A, keys: {6: b}}, b: {say: B, keys: {2: c}}, c: {}}},"
    " answers: {c: Open.}": "Press 6 2",
    f"{{{DEVICE}, keys: {{5: n += 1}}}}, answers: {{x: {{when: n == 7, say: Open.}}}}": "Press 5×7",
    f"{{{DEVICE}, keys: {{5: pass}}, ticks: {{per_second: 1, do: n += 1}}}},"
    " answers: {x: {when: n == 7, say: Open.}}": "Press (7 s).\nA time in brackets is a wait.",
    r'{type: maze, map: "@.X\n###"}, answers: {X: Open.}': "Press 6 6",
    "{type: lights, size: 3x3, lit: [1, 3, 7, 9]}, answers: {lit: Open.}": "Press 5",
    "{type: tune, melody: 'b:d=4,o=5,b=120:e,c,d'}, answers: {x: Open.}": "Press 3 1 2",
    "{type: tiles, size: 2x2, shuffle: 1}, answers: {x: Open.}": "Press ",
}
CHOICE = """
    title: Toll
    cards:
      1:
        machine: {type: pick, items: [Pay, Run], choice: true}
        answers: {Pay: Paid., Run: Fled., "Pay, Run": {say: Only one., wrong: true, time: 0s}}
"""


def test_a_solution_gives_the_answer_of_every_kind_of_machine():
    cards = "".join(f"  {at}: {{machine: {lock}}}\n" for at, lock in enumerate(KINDS, 1))
    table = started(f"title: Kinds\ncards:\n{cards}")
    table.play("keys *")
    choose(table.box, "Give up")
    table.slowly("#")
    table.box.run(1000, 500)
    table.slowly("#")
    for wanted in KINDS.values():
        told = table.slowly("#")["text"]
        assert told.startswith(wanted) and told.endswith("\nOpen.")
        table.slowly("*8")


@pytest.mark.parametrize(
    ("choice", "words"),
    [("true", ("OK", "Not yet", "Done")), ("false", ("Try", "Wrong", "Right!"))],
)
def test_a_decision_is_neither_tried_nor_right(choice, words):
    table = started(CHOICE.replace("choice: true", f"choice: {choice}"))
    table.play("keys 1B")
    heard = [dict(table.box.screen().legend())["#"]]
    for keys in ("585#", "*5#"):
        table.slowly(keys)
        heard.append(table.box.screen().title)
    assert tuple(heard) == words


def test_neither_changes_the_shape_that_saved_games_go_by():
    plain = CHOICE.replace(", choice: true}", "}\n        solution: Pay.")
    assert compiled(CHOICE)[1][16:20] == compiled(plain)[1][16:20]


def test_the_ending_is_told_before_the_score():
    table = started("title: T\noutro: Home.\ncards: {1: {answers: {1234: {say: Out., win: true}}}}")
    seen = []
    for keys in ("1234#", "#", "#"):
        table.box.press(keys)
        table.box.run(2000, 100)
        seen.append(table.box.transcript.spoken())
    assert "Out." in seen[0] and "Home." in seen[1] and "5/5" in seen[2]
