"""Undoing a penalty, with the events that it brought on early."""

from gamebox.rules import deeds
from gamebox.rules.adventure import Trigger
from gamebox.rules.deeds import Deed
from gamebox.rules.game import Game
from gamebox.rules.locks import NO_ANSWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from gamebox.rules.deeds import Stored

_ANSWERS = (deeds.SOLVED, deeds.WRONG_CODE, deeds.WRONG_MACHINE, deeds.BONUS)


def undo(game: Game, penalty_at: int, log: "Iterable[Stored]") -> list[int]:
    """`log` is the game's deeds so far. Returns the events that were taken back."""
    if not game.can_undo(penalty_at):
        return []
    fired = _fired_since_the_penalty(log)
    gained = game.gained + game.penalty() - sum(event.time for event, _flags in fired)
    taken_back, cleared = [], []
    for event, flags in fired:
        trigger = Trigger(game.terms.triggers[event.subject])
        early = trigger.by_clock and (game.limit - trigger.seconds + gained) * 1000 > game.played
        if early or any(fact in cleared for fact in trigger.after):
            game.note(deeds.UNFIRE, event.subject, time=-event.time)
            taken_back.append(event.subject)
            cleared += [fact for fact in flags if fact in trigger.sets]
        else:
            gained += event.time
            cleared = [fact for fact in cleared if fact not in trigger.sets]
    for fact in cleared:
        game.note(deeds.UNSET, fact)
    game.record(deeds.UNDO, time=game.penalty())
    return taken_back


def _fired_since_the_penalty(log: "Iterable[Stored]") -> list[tuple[Deed, list[int]]]:
    """With the flags set just after each. An answer may rest on an event, which then stands."""
    fired: list[tuple[int, Deed, list[int]]] = []
    penalties = []
    flags: list[int] = []
    for index, stored in enumerate(log):
        deed = Deed(*stored)
        if deed.kind == deeds.SET:
            flags.append(deed.subject)
            continue
        flags = []
        if deed.kind == deeds.PENALTY:
            penalties.append(index)
        elif deed.kind == deeds.UNDO:
            penalties.pop()
        elif deed.kind == deeds.EVENT:
            fired.append((index, deed, flags))
        elif deed.kind == deeds.UNFIRE:
            fired = [each for each in fired if each[1].subject != deed.subject]
        elif deed.kind in _ANSWERS and deed.part != NO_ANSWER:
            fired = []
    return [(event, its_flags) for index, event, its_flags in fired if index > penalties[-1]]
