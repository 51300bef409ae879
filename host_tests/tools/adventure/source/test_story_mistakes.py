"""What an author is told about flags, losses and the machines that need no rules."""

import pytest

from escapement.adventure.source.reader import read_adventure
from escapement.findings import AdventureFault

LOCK = "title: T\nflags: [spilt, lid]\ninputs: lid\ncards:\n  5:\n    "


@pytest.mark.parametrize(
    ("source", "line", "advice"),
    [
        ("title: T\nflags: [a]\ncards: {A: {}}", 2, "name of a card"),
        ("title: T\nflags: [door open]\ncards: {A: {}}", 2, "door_open"),
        ("title: T\nflags: [lid, Lid]\ncards: {A: {}}", 2, "twice"),
        (LOCK + "answers: {123: {sets: split}}", 6, "spilt"),
        (LOCK + "answers: {123: {sets: lid}}", 6, "input"),
        (LOCK + "answers: {123: [{after: spilt, say: A}]}", 6, "last"),
        (LOCK + "answers: {123: {win: true, lose: true}}", 6, "lose"),
        (LOCK + "spent: Bang.\n    answers: {123: A}", 6, "tries"),
        (LOCK + "hints: [{say: A, time: +1:00}]", 6, "-"),
        (LOCK + "machine: ordre", 6, "order"),
        (LOCK + "machine: {type: pick, items: [Ant]}", 6, "at least two"),
        (LOCK + "machine: {type: pick, items: [Ant, Bee]}\n    answers: {Cat: A}", 7, "Ant, Bee"),
        (LOCK + "machine: {type: order, items: [Ant, Bee]}\n    answers: {Bee: A}", 7, "out Ant"),
        (LOCK + "machine: number\n    answers: {5 to 3: A}", 7, "lower value first"),
        (LOCK + f"machine: number\n    answers: {{{21 * '1'}: A}}", 7, "20 digits"),
    ],
)
def test_a_mistake_has_its_line_and_what_to_write(tmp_path, source, line, advice):
    (tmp_path / "t.yaml").write_text(source)
    with pytest.raises(AdventureFault) as refusal:
        read_adventure(tmp_path / "t.yaml")
    told = [(each.line, each.message) for each in refusal.value.findings]
    assert any(at == line and advice in message for at, message in told), told
