"""Reads a script, and plays it on a simulated box."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Card
from escapement.adventure.notation.durations import parse_duration
from escapement.adventure.notation.names import PuzzleNames
from escapement.findings import Fault
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player

MOST_STEPS = 20_000
_MOST_KEYS = 20_000
_MOST_DIGITS = 100  # the box itself drops those past its thirteenth
_MOST_HOURS = 1000  # of waiting: a saved game counts milliseconds in 32 bits
_BARE = ("start", "pause", "finish", "hidden", "penalty", "review", "power-cut")
_VERBS = (*_BARE, "wait", "hint", "code", "machine", "answer", "puzzle", "set", "keys")
_FOR_DECKS = ("finish", "hidden", "penalty", "code", "machine")
_FOR_TRAILS = ("answer", "puzzle")


class BadScript(Exception):
    def __init__(self, mistakes: list[tuple[int, str]]) -> None:
        self.mistakes = mistakes
        """Each with its line."""


@dataclass(frozen=True)
class Step:
    typed: str
    action: list[Any]
    """As Player.play takes it, but for `answer`: its keys depend on the puzzle that is at hand."""
    line: int
    puzzles: Sequence[tuple[Card, Card]] = ()
    """Each as it is played, and as the source has it."""

    def action_for(self, player: Player) -> list[Any]:
        """Raises BadScript."""
        if self.action[0] != "answer":
            return self.action
        player.settle()
        if (at_hand := player.at_hand()) < 0:
            return ["answer", ""]
        puzzle, written = self.puzzles[at_hand]
        try:
            typed = _translated(self.action[1], puzzle, written)
            return ["answer", kind_of(puzzle.machine).script_keys(puzzle, typed)]
        except ValueError as reason:
            raise BadScript([(self.line, f"At “{puzzle.id}”: {reason}")]) from reason


def _translated(typed: str, puzzle: Card, written: Card) -> str:
    """An answer of the source stands for its translation, so one script serves every language."""
    if typed and puzzle.machine and puzzle.machine.type in ("word", "number"):
        entry = kind_of(puzzle.machine).parse(puzzle.machine, typed)
        pairs = list(zip(puzzle.answers or (), written.answers or (), strict=False))
        if not any(entry in played.entries for played, _ in pairs):
            return next((played.typed for played, own in pairs if entry in own.entries), typed)
    return typed


def parse_script(text: str, adventure: Adventure, source: Adventure | None = None) -> list[Step]:
    """`adventure` is in the language that will be played, and may be a translation of `source`."""
    steps: list[Step] = []
    mistakes: list[tuple[int, str]] = []
    waited = 0
    puzzles = list(zip(adventure.cards.values(), (source or adventure).cards.values(), strict=True))
    for number, line in enumerate(text.splitlines(), start=1):
        typed = line.strip()
        if not typed or typed.startswith("#"):
            continue
        if len(steps) + len(mistakes) >= MOST_STEPS:
            raise BadScript([(number, f"A script has at most {MOST_STEPS:,} steps.")])
        try:
            steps.append(Step(typed, _action(typed, adventure), number, puzzles))
        except ValueError as reason:
            mistakes.append((number, str(reason)))
            continue
        waited += steps[-1].action[1] if steps[-1].action[0] == "wait" else 0
        if waited > 3600 * _MOST_HOURS:
            raise BadScript([*mistakes, (number, f"A script waits {_MOST_HOURS} hours at most.")])
    if mistakes:
        raise BadScript(mistakes)
    return steps


def play_script(box: SimulatedBox, adventure: str, steps: list[Step]) -> Iterator[dict[str, Any]]:
    player = Player(box, adventure)
    for step in steps:
        report = player.play(step.action_for(player))
        if box.crashes():
            raise Fault(f"The firmware failed at `{step.typed}`:\n{box.crashes()}")
        yield {"step": step.typed, **report}


def _action(typed: str, adventure: Adventure) -> list[Any]:
    first, *words = typed.split()
    verb, rest = first.lower(), " ".join(words)
    match verb:
        case _ if verb in _FOR_DECKS and adventure.is_trail:
            raise ValueError(f"`{verb}` is for a deck. A trail has `answer`, `puzzle` and `hint`.")
        case _ if verb in _FOR_TRAILS and not adventure.is_trail:
            raise ValueError(f"`{verb}` needs the source of a trail.")
        case "answer":
            return [verb, rest]
        case "puzzle":
            return [verb, _puzzle(rest, adventure)]
        case "hint" if adventure.is_trail:
            if rest:
                raise ValueError("`hint` is for the puzzle at hand. Choose one with `puzzle NAME`.")
            return [verb, ""]
        case _ if verb in _BARE:
            if rest:
                raise ValueError(f"`{verb}` takes nothing after it. A comment has its own line.")
            return [verb]
        case "wait":
            return [verb, parse_duration(rest, 3600 * _MOST_HOURS)]
        case "hint":
            return [verb, _card_number(rest, adventure, "hint 35")]
        case "code":
            return [verb, _digits("".join(words), "code 9372", least=0)]
        case "machine":
            number = _card_number(words[0] if words else "", adventure, "machine 69 2 5")
            return [verb, number, _machine_keys(adventure, int(number), " ".join(words[1:]))]
        case "set":
            return [verb, _input(rest, adventure)]
        case "keys":
            keys = "".join(words).upper()
            if not re.fullmatch(f"[0-9A-D*#]{{1,{_MOST_KEYS}}}", keys):
                raise ValueError(f"`keys` takes up to {_MOST_KEYS:,} of 0-9, A-D, * and #.")
            return [verb, keys]
    raise ValueError(f"`{first}` is not a step. The steps are {', '.join(_VERBS)}.")


def _digits(typed: str, example: str, least: int = 1) -> str:
    if not re.fullmatch(f"[0-9]{{{least},{_MOST_DIGITS}}}", typed):
        raise ValueError(f"This step takes up to {_MOST_DIGITS} digits, as in `{example}`.")
    return typed


def _card_number(typed: str, adventure: Adventure, example: str) -> str:
    """A letter card or a `$` card stands for its number."""
    card = adventure.cards.get(typed.lower() if typed.startswith("$") else typed.upper())
    if card and card.number is not None and not typed.isdigit():
        return str(card.number)
    return _digits(typed, example)


def _machine_keys(adventure: Adventure, number: int, steps: str) -> str:
    card = next((card for card in adventure.cards.values() if card.number == number), None)
    if card is None or not (card.is_lock or card.machine):
        return ""
    return kind_of(card.machine).script_keys(card, steps)


def _puzzle(typed: str, trail: Adventure) -> int:
    """Its place. It goes by its key, or by what the players see."""
    keys = {str(puzzle.name): key for key, puzzle in trail.cards.items()}
    keys |= {key: key for key in trail.cards}
    return list(trail.cards).index(keys[PuzzleNames(reversed(keys)).resolve(typed)])


def _input(typed: str, adventure: Adventure) -> int:
    """Its place among the adventure's flags."""
    if typed.lower() not in adventure.inputs:
        known = ", ".join(adventure.inputs) or "none"
        raise ValueError(f"`set` takes one of the adventure's `inputs`. It has {known}.")
    return adventure.flags.index(typed.lower())
