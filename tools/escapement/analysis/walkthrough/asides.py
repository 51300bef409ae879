"""What the shortest win does not show: other moves, other endings, and losses."""

from collections.abc import Iterator, Sequence

from escapement.adventure.model import Adventure, Outcome
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.wording import event_time, happenings, one_line, series
from escapement.analysis.walkthrough.actions import action, card_name, card_names


def left_out(adventure: Adventure, game: Game, win: Sequence[Move]) -> Iterator[str]:
    """Each move that brings a new card, lock or flag, or that spares a flag which the win sets."""
    if adventure.box_only:
        yield from _of_the_cards(adventure)
    told = game.start
    for move in win:
        told = game.after(told, move)
    choices = {(move.card, move.adds & game.flags) for move in win if move.kind == "solve"}
    for move in game.moves:
        if move.adds & game.lost or (move.accident and move.kind != "spend"):
            continue
        flags = move.adds & game.flags
        news = (game.facts.all("taken", move.reveals) | flags) & ~told
        if news or (move.kind == "solve" and (move.card, flags) not in choices):
            told |= news
            choices.update([(move.card, flags)] if move.kind == "solve" else [])
            yield _aside(adventure, game, move)


def _of_the_cards(table: Adventure) -> Iterator[str]:
    for card in table.cards.values():
        name = card_name(table, card.id)
        for hidden in card.hides:
            yield f"{table.label(hidden.card)} is hidden on {name}. {hidden.say}"
        if card.solution and not card.is_lock:
            yield f"{name}: {card.solution}"


def _aside(adventure: Adventure, game: Game, move: Move) -> str:
    parts = ["A mistake."] if game.is_mistake(move) else []
    parts.append(action(adventure, move))
    if outcome := move.outcome:
        parts += [f"“{one_line(outcome.say)}”"] if outcome.say else []
        parts += [f"It reveals {card_names(adventure, move.reveals)}."] if move.reveals else []
        parts += [f"The box remembers: {series(outcome.sets)}."] if outcome.sets else []
        parts += ["It wins too."] if outcome.win else []
    return " ".join(parts)


def other_endings(adventure: Adventure, earned: Outcome | None) -> Iterator[str]:
    """In the order in which the box tries them."""
    late = adventure.late_outros if "outro_late" in adventure.lines else ()
    for outros, time in ((adventure.outros, "in time" if late else ""), (late, "late")):
        for outro in outros:
            when = [f"after {happenings(adventure, outro.after)}"] if outro.after else []
            when += [f"without {happenings(adventure, outro.unless, 'or')}"] if outro.unless else []
            said = " and ".join(when) or "otherwise" * (len(outros) > 1)
            if outro != earned and outro.say:
                lead = ", ".join(filter(None, [time, said]))
                yield f"{lead[0].upper()}{lead[1:]}: “{one_line(outro.say)}”"


def losses(adventure: Adventure, game: Game) -> list[str]:
    """One line for each outcome that loses, however many moves lead to it."""
    losing: dict[object, str] = {}
    for move in game.moves:
        if move.adds & game.lost and (move.kind == "spend" or not move.accident):
            says = move.outcome.say if move.outcome and move.outcome.lose else ""
            told = f" “{one_line(says)}”" if says else ""
            how = action(adventure, move)
            if move.event is not None:
                how = f"The event {event_time(adventure, adventure.events[move.event])}."
            losing.setdefault((move.card, id(move.outcome)), f"{how}{told}")
    return list(losing.values())
