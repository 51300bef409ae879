"""A tune to repeat. Each note lights its key as it sounds, so it can be played without hearing."""

from dataclasses import replace
from typing import ClassVar

from escapement.adventure.devices.design import ROOM, Design
from escapement.adventure.devices.program import Rules, Variable
from escapement.adventure.machines.kind import machine_of
from escapement.adventure.machines.ready_made import ReadyMade, written
from escapement.adventure.model import Answer, Card, Machine, Text
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import Fields, Key, Keys
from escapement.adventure.notation.tunes import Note, parse_tune
from escapement.adventure.notation.values import Reading
from gamebox.devices.works import TICK

_MOST_PITCHES, _MOST_NOTES = 8, 24
_LISTEN = 9
_TICK_MS = 100
_PAUSE = 6  # ticks, before the tune
_START_AGAIN = """
    if count == NOTES and slipped:
        count = slipped = 0
        beep(0, 60)
        beep(150, 400)
"""


def _notes(text: str) -> tuple[Note, ...]:
    notes = parse_tune(text).notes
    sounded = [hertz for hertz, _ in notes if hertz]
    if not 2 <= len(set(sounded)) <= _MOST_PITCHES or len(sounded) > _MOST_NOTES:
        raise ValueError(
            f"This melody has {len(sounded)} notes, {len(set(sounded))} different. A tune to "
            f"repeat has at most {_MOST_NOTES} notes, of 2 to {_MOST_PITCHES} pitches."
        )
    return notes


class Tune(ReadyMade):
    name = "tune"
    keys: ClassVar[Keys] = {
        "melody": Key(
            shapes.Typed(_notes), "Its notes, as RTTTL.", required='"bells:d=4,o=5,b=100:e,c,d,g"'
        )
    }
    solved = "count == NOTES and not slipped"

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        notes = fields.read("melody")
        return replace(machine, parts=_design(notes)) if notes else None

    def read_answer(
        self, reading: Reading, machine: Machine, fields: Fields, answer: Answer
    ) -> Answer:
        missed = "count == NOTES and slipped"
        return replace(answer, parts=written(missed if answer.is_near_miss else self.solved))

    def finish(self, reading: Reading, card: Card) -> Card:
        """Without a near miss to give, a wrong tune is free."""
        machine = machine_of(card)
        if not any(answer.is_near_miss for answer in card.answers or ()):
            rules = replace(machine.parts.rules, then=written(_START_AGAIN))
            card = replace(
                card, machine=replace(machine, parts=replace(machine.parts, rules=rules))
            )
        return super().finish(reading, card)


def _design(notes: tuple[Note, ...]) -> Design:
    pitches = [0, *sorted({hertz for hertz, _ in notes if hertz})]
    played = [pitches.index(hertz) for hertz, _ in notes]
    wanted = tuple(key for key in played if key)
    lengths = tuple(min(20, max(2, round(ms / _TICK_MS))) for _, ms in notes)
    state = (
        Variable("heard", 0, len(notes), 0),
        Variable("wait", 0, max(_PAUSE, *lengths), _PAUSE),
        Variable("down", 0, len(pitches) - 1, 0),
        Variable("count", 0, len(wanted), 0),
        Variable("slipped", 0, 1, 0),
    )
    moves = {
        key: written(f"""
            heard, wait, down = {len(notes)}, 4, {key}
            beep(PITCHES[{key}], 250)
            slipped |= WANTED[count] != {key}
            count += 1
        """)
        for key in range(1, len(pitches))
    }
    moves[_LISTEN] = written(f"heard = down = count = slipped = 0\nwait = {_PAUSE}")
    moves[TICK] = written(f"""
        wait -= 1
        if wait <= 1:
            down = 0
        if wait == 0 and heard < {len(notes)}:
            down, wait = PLAYED[heard], LENGTHS[heard]
            beep(PITCHES[down], {_TICK_MS} * wait - 40)
            heard += 1
    """)
    constants = {"PITCHES": tuple(pitches), "PLAYED": tuple(played), "LENGTHS": lengths}
    rules = Rules(
        state,
        moves,
        draw=written(_draw(len(pitches) - 1, len(wanted))),
        constants={**constants, "WANTED": wanted, "NOTES": len(wanted)},
    )
    return Design(rules, {_LISTEN: Text("♪")}, per_second=1000 // _TICK_MS)


def _draw(keys: int, notes: int) -> str:
    left, dots = (ROOM[0] - 15 * keys) // 2, (ROOM[0] - 5 * notes) // 2
    return f"""
        if down:
            fill({left - 15} + 15 * down, 3, 14, 34)
            describe(down)
        for key in range(1, {keys + 1}):
            x = {left - 15} + 15 * key
            rect(x, 3, 14, 34)
            text(x + 4, 23, key, key != down)
        for note in range({notes}):
            fill({dots} + 5 * note, 41 if note < count else 44, 4, 4 if note < count else 1)
    """


KIND = Tune()
