"""Rules `unset-flag`, `unread-input`, `never-chosen` and `never-given`: words that nobody sees."""

from collections.abc import Iterator, Sequence

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Adventure, Outcome
from escapement.analysis.checker.choices import first_that_fits
from escapement.analysis.checker.facts import Goal
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.wording import card_name, finding, one_line
from escapement.findings import Finding


def conditions(adventure: Adventure) -> set[str]:
    """The locks and flags that something depends on."""
    said = [*adventure.outcomes(), *adventure.outros, *adventure.late_outros]
    read = {name for each in said for name in (*each.after, *each.unless)}
    read.update(name for event in adventure.events for name in (*event.after, *event.unless))
    for card in adventure.cards.values():
        read.update(card.after, *(hidden.after for hidden in card.hides))
        read.update(kind_of(card.machine).reads(card.machine) if card.machine else ())
        read.update(name for hint in card.hints for name in (*hint.after, *hint.until))
    return read


def idle_flags(adventure: Adventure) -> Iterator[Finding]:
    """A flag that is set and never read passes: a prop may follow it."""
    said = [*adventure.outcomes(), *adventure.outros, *adventure.late_outros]
    set_somewhere = {flag for outcome in said for flag in outcome.sets}
    read = conditions(adventure)
    for flag in adventure.flags:
        if flag in adventure.inputs and flag not in read:
            message = f"Nothing depends on the input `{flag}`. Name it in an `after`, or remove it."
            yield finding(adventure, "warning", "unread-input", adventure.lines["inputs"], message)
        elif flag not in adventure.inputs and flag not in set_somewhere:
            message = (
                f"Nothing sets the flag `{flag}`. Write `sets: {flag}` in an outcome, "
                "or list it under `inputs`."
            )
            yield finding(adventure, "warning", "unset-flag", adventure.lines["flags"], message)


def never_chosen(plays: Plays, can_finish: bool) -> Iterator[Finding]:
    """`can_finish` is whether players end the game themselves, at any moment."""
    game, adventure = plays.game, plays.game.adventure
    answers = [(lock, answer) for lock in adventure.locks() for answer in lock.answers or ()]
    for lock, answer in (*answers, *((None, joke) for joke in adventure.answers)):
        if len(answer.outcomes) == 1:
            continue
        playing = game.answering.knowing(lock, answer) & Goal(bars=game.over)
        turn = Goal(game.holding(lock.after), game.solved(lock.id)) if lock else Goal()
        moments = [playing if each.wrong else playing & turn for each in answer.outcomes]
        what = f"the answer {one_line(answer.typed)}"
        what += f" of card {card_name(adventure, lock.id)}" if lock else ""
        yield from _unchosen(plays, answer.outcomes, moments, what, lock.id if lock else None)
    end = Goal(bars=game.lost) if can_finish else Goal(game.won)
    for key, outros in (("outro", adventure.outros), ("outro_late", adventure.late_outros)):
        if len(outros) > 1 and key in adventure.lines:
            yield from _unchosen(plays, outros, [end] * len(outros), f"`{key}`", None)


def _unchosen(
    plays: Plays, listed: Sequence[Outcome], moments: Sequence[Goal], what: str, card: str | None
) -> Iterator[Finding]:
    game = plays.game
    fits = [game.fitting(each.after, each.unless) for each in listed]
    for outcome, fit, cases, moment in zip(
        listed, fits, first_that_fits(fits), moments, strict=True
    ):
        if plays.can(moment) and not any(plays.can(moment & case) for case in cases):
            why = (
                "whenever it fits, an earlier one fits too. Move it up the list, or remove it."
                if plays.can(moment & fit)
                else "its `after` and `unless` never fit at that moment. Change them, or remove it."
            )
            message = f"This outcome of {what} is never chosen: {why}"
            yield finding(game.adventure, "warning", "never-chosen", outcome.line, message, card)


def never_given(adventure: Adventure, plays: Plays) -> Iterator[Finding]:
    game = plays.game
    for card in adventure.cards.values():
        for hint in card.hints:
            lapses = (*hint.until, card.id) if card.is_lock else hint.until
            wanted = game.fitting(hint.after, lapses) & Goal(bars=game.over)
            if hint.after and not plays.can(wanted):
                message = (
                    f"This hint of card {card_name(adventure, card.id)} is held back for as long "
                    "as players could use it. Change its `after`."
                )
                line = hint.say.line or card.line
                yield finding(adventure, "warning", "never-given", line, message, card.id)
