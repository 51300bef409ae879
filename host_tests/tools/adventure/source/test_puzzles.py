"""A trail's source reads into the model of a deck."""

from pathlib import Path

import pytest

ORCHARD = Path(__file__).with_name("every-key-of-a-trail.yaml").read_text()
HEAD = "title: T\npuzzles:\n"


def test_a_puzzle_is_a_lock_with_a_face(folder):
    trail = folder.read(ORCHARD)
    gate, pears, hive = trail.cards.values()
    assert trail.is_trail
    assert (gate.id, gate.name, gate.number, gate.text) == (
        "Gate",
        "Gate",
        1,
        "Nothing here bites.",
    )
    assert gate.machine.prompt.startswith("I have teeth")
    assert gate.answers[0].entries == (b"RAKE", b"COMB")
    assert gate.answers[0].outcomes[0].sets == ("ladder",)
    assert [hint.at for hint in gate.hints] == [0, 120]
    assert [answer.is_near_miss for answer in pears.answers] == [False, True]
    assert [each.after for each in (gate, pears, hive)] == [(), ("Gate",), ("Gate", "ladder")]
    assert [(end.after, end.outcome.win) for end in trail.events] == [(("Pear tree", "Hive"), True)]


def test_any_order_and_a_win_of_its_own(folder):
    trail = folder.read(f"order: any\n{HEAD}  A: {{answer: 1}}\n  B: {{answer: 2, win: true}}")
    assert [each.after for each in trail.cards.values()] == [(), ()]
    assert trail.events == ()


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        *((each, "number") for each in ("007", "-3", "+3", "2.5", "10 to 12", "[1, 2]")),
        *((each, "word") for each in ("clock", "[4, four]", "R2D2", "no")),
    ],
)
def test_the_answer_chooses_the_machine(folder, answer, kind):
    assert folder.read(f"{HEAD}  A:\n    answer: {answer}").cards["A"].machine.type == kind


@pytest.mark.parametrize("name", ["$key", "12", "-", "L'été, à 5 €", "x" * 40])
def test_any_text_is_a_name(folder, name):
    trail = folder.read(f'{HEAD}  "{name}": {{answer: 1}}\n  Z: {{answer: 2, say: Pay $key.}}')
    assert (trail.label(name), trail.cards["Z"].after) == (name, (name,))
    assert trail.cards["Z"].answers[0].outcomes[0].say == "Pay $key."


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("", 2, "`puzzles` is empty"),
        ("  A: {ask: Why?}", 3, "has no answer"),
        ("  A:\n    answer:", 4, "has no answer"),
        ("  A: {answer: 1}\n  a: {answer: 2}", 4, "repeated"),
        (f"  {'x' * 41}: {{answer: 1}}", 3, "1 to 40 characters"),
        ("  Shed: {answer: 1}\n  B: {answer: 2, after: Shad}", 4, "no puzzle of this trail"),
        ("  A: {answer: 1, after: B}\n  B: {answer: 2}", 3, "waits for the one above"),
        ("  A: {answer: 1, reveals: 3}", 3, "no key of a puzzle"),
        ("  A:\n    answers: {1: {reveals: 3}}", 4, "is for a deck"),
        ("  A:\n    answers: {1: Yes.}\n    say: No.", 5, "goes beside `answer`"),
        ("  A: {answer: 1, ask: Hm., machine: {type: number, prompt: Eh.}}", 3, "Keep one"),
        ("  A: {answer: 1}\ncards: {1: }", 4, "makes this a trail"),
        ("  A: {answer: 1}\nflags: [a]", 4, "name of a puzzle"),
    ],
)
def test_a_mistake_is_named_at_its_line(folder, text, line, said):
    [found] = folder.findings(HEAD + text)
    assert (found.line, found.severity) == (line, "error")
    assert said in found.message
