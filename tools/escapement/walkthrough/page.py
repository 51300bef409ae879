"""The solution as a page: Markdown, which reads well as it is, or HTML."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from markdown_it import MarkdownIt

from escapement.checker import wording
from escapement.checker.game import Game, Move
from escapement.checker.rehearsal import Rehearsal
from escapement.checker.wording import condition, event_time, one_line, series
from escapement.machines import kind_of
from escapement.source.model import Adventure, Outcome
from gamebox.ui.words import minutes_and_seconds

# The page is for players too, who never see the source's `$key` names.
card_name = partial(wording.card_name, keyed=False)
number_name = partial(wording.number_name, keyed=False)

STYLE = """
body { font: 17px/1.5 Georgia, serif; max-width: 44em; margin: 2em auto; padding: 0 1em }
ol > li { margin-top: .9em; break-inside: avoid }
ol ul { list-style: none; padding: 0; color: #444 }
"""


def write_page(adventure: Adventure, game: Game, moves: Sequence[Move]) -> str:
    lines = [f"# {_plain(adventure.title)}: the solution", ""]
    if not adventure.box_only:
        table = [
            card for card in game.drawn(adventure.start, 0) if not game.start & game.gone(card)
        ]
        lines += [_plain(f"The game starts with {_names(adventure, table)}."), ""]
    state, explained = game.start, set()
    for count, move in enumerate(moves, 1):
        marker = f"{count}. "
        lines.append(f"{marker}**{_plain(_action(adventure, move))}**")
        solutions = [
            text
            for text in dict.fromkeys(_solutions(adventure, move))
            if text and text not in explained
        ]
        explained.update(solutions)
        notes = [*_clues(adventure, move), *solutions, *_results(adventure, game, move, state)]
        lines += [f"{' ' * len(marker)}- {_plain(note)}" for note in notes]
        state = game.after(state, move)
    if not state & game.won:
        lines.append(f"{len(moves) + 1}. **Choose Finish in the box's menu.**")
    outro = _outro(adventure, game, moves)
    if outro and outro.say:
        lines += ["", f"> {_plain(outro.say)}"]
    if asides := list(_asides(adventure, game, state)):
        lines += ["", "## Off the path", "", *(f"- {_plain(aside)}" for aside in asides)]
    if losses := _losses(adventure, game):
        lines += ["", "## Ways to lose", "", *(f"- {_plain(loss)}" for loss in losses)]
    return "\n".join(lines) + "\n"


def as_html(adventure: Adventure, page: str) -> str:
    body = MarkdownIt("commonmark", {"html": False}).render(page)
    return (
        '<!doctype html>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(adventure.title)}</title>\n<style>{STYLE}</style>\n{body}"
    )


def _outro(adventure: Adventure, game: Game, moves: Sequence[Move]) -> Outcome | None:
    end = Rehearsal(game).follow(moves)
    outros = adventure.late_outros if end.is_late else adventure.outros
    fitting = (each for each in outros if game.fitting(each.after, each.unless).met(end.state))
    return next(fitting, None)


def _plain(text: str) -> str:
    """Keeps an author's words from being read as Markdown."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", escaped)


def _names(adventure: Adventure, cards: Iterable[str]) -> str:
    return series([card_name(adventure, card) for card in cards] or ["no card"])


def _action(adventure: Adventure, move: Move) -> str:
    card = card_name(adventure, move.card) if move.card else ""
    if move.event is not None:
        return f"Wait for the event {event_time(adventure, adventure.events[move.event])}."
    if move.answer:
        return _entering(adventure, move)
    if move.kind == "spend":
        return f"Open {card} by its number, and give wrong answers until its tries are used up."
    if move.flag:
        label = one_line(adventure.inputs[move.flag] or move.flag)
        return f"Set “{label}”, with its switch or from the box's menu."
    if move.kind == "wait":
        return f"Let {minutes_and_seconds(move.seconds)} pass."
    if move.kind == "work":
        return f"Work out {move.numbers[0].color} +{move.numbers[0].value} on {card}."
    target = card_name(adventure, move.reveals[0])
    if move.kind == "sum":
        terms = series(number_name(adventure, number) for number in move.numbers)
        return f"Add {terms}: take {target}."
    return (
        f"Search {card}: take {target}."
        if move.kind == "find"
        else f"Work out {target} from {card}."
    )


def _entering(adventure: Adventure, move: Move) -> str:
    when = f", {said}" if (said := condition(adventure, move)) else ""
    if move.card is None:
        return f"Enter the code {move.entry}{when}."
    lock, name = adventure.cards[move.card], card_name(adventure, move.card)
    number = f", number {lock.number}," if str(lock.number) != lock.label and lock.number else ""
    if move.way:
        how = kind_of(lock.machine).instruction(lock, move.way)
        return f"Open the machine {name}{number} and {how}{when}."
    if move.opened:
        return f"Open {name}{number} as a machine, and enter the code {move.entry}{when}."
    return f"Enter the code {move.entry} for {name}{when}."


def _clues(adventure: Adventure, move: Move) -> Iterator[str]:
    puzzle = move.kind in ("solve", "work", "follow")
    if puzzle and move.card and (clues := adventure.cards[move.card].clues):
        yield f"Look at {_names(adventure, clues)}."


def _solutions(adventure: Adventure, move: Move) -> list[str]:
    """The author's own explanation. An object's is about its sum, unless it is a puzzle too."""
    if move.kind == "sum":
        used = (
            adventure.cards[each.card] for each in move.numbers if each.card and not each.modifier
        )
        return [card.solution for card in used if not (card.is_lock or card.leads_to)]
    if move.card is None or move.kind in ("miss", "spend"):
        return []
    card = adventure.cards[move.card]
    if move.kind == "find":
        return [hidden.say for hidden in card.hides if hidden.card in move.reveals]
    return [card.solution]


def _results(adventure: Adventure, game: Game, move: Move, state: int) -> Iterator[str]:
    outcome = move.outcome
    if outcome and outcome.say:
        yield f"The box says: “{one_line(outcome.say)}”"
    if outcome and outcome.gives:
        yield f"You gain {outcome.gives.color} +{outcome.gives.value}."
    if outcome and outcome.sets:
        yield f"The box remembers: {series(outcome.sets)}."
    if outcome and adventure.box_only:
        taken, gone = list(outcome.reveals), list(outcome.discards)
    else:
        taken = game.drawn(move.reveals, state)[0 if outcome else 1 :]
        after = game.after(state, move)
        gone = [card for card in game.cards if after & ~state & game.gone(card)]
    if taken:
        yield f"Take {_names(adventure, taken)}{'' if outcome else ' too'}."
    if gone:
        yield f"Discard {series(map(adventure.label, gone))}."
    if outcome and outcome.win:
        yield "The game is won."


def _asides(adventure: Adventure, game: Game, end: int) -> Iterator[str]:
    """What the shortest win leaves out."""
    if adventure.box_only:
        for card in adventure.cards.values():
            for hidden in card.hides:
                where = (
                    f"{adventure.label(hidden.card)} is hidden on {card_name(adventure, card.id)}"
                )
                yield f"{where}. {hidden.say}"
            if card.solution and not card.is_lock:
                yield f"{card_name(adventure, card.id)}: {card.solution}"
        return
    told = end
    for move in game.moves:
        opened = game.solved(move.card) if move.kind == "solve" and move.card else 0
        news = (game.facts.all("taken", move.reveals) | opened | move.adds & game.flags) & ~told
        if news and not (move.adds & game.lost or (move.accident and move.kind != "spend")):
            told |= news
            costly = game.is_mistake(move)
            reveals = move.outcome and move.reveals
            brings = f" It reveals {_names(adventure, move.reveals)}." if reveals else ""
            sets = move.outcome.sets if move.outcome else ()
            brings += f" The box remembers: {series(sets)}." if sets else ""
            yield f"{'A mistake. ' if costly else ''}{_action(adventure, move)}{brings}"


def _losses(adventure: Adventure, game: Game) -> list[str]:
    """One line for each outcome that loses, however many moves lead to it."""
    losing: dict[object, str] = {}
    for move in game.moves:
        if move.adds & game.lost and (move.kind == "spend" or not move.accident):
            says = move.outcome.say if move.outcome and move.outcome.lose else ""
            told = f" “{one_line(says)}”" if says else ""
            losing.setdefault((move.card, id(move.outcome)), f"{_action(adventure, move)}{told}")
    return list(losing.values())
