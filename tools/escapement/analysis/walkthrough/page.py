"""The solution as a page: Markdown, which reads well as it is, or HTML."""

import html
import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt

from escapement.adventure.model import Adventure, Outcome
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.moves import Move
from escapement.analysis.checker.rehearsal import Rehearsal
from escapement.analysis.checker.wording import one_line, series
from escapement.analysis.walkthrough import asides
from escapement.analysis.walkthrough.actions import action, card_names

_STYLE = """
body { font: 17px/1.5 Georgia, serif; max-width: 44em; margin: 2em auto; padding: 0 1em }
ol > li { margin-top: .9em; break-inside: avoid }
ol ul { list-style: none; padding: 0; color: #444 }
table { border-collapse: collapse; margin: 1em 0 }
th, td { border: 1px solid #888; padding: .2em .6em; text-align: left; vertical-align: top }
tr { break-inside: avoid }
"""


def write_page(adventure: Adventure, game: Game, moves: Sequence[Move]) -> str:
    which = f" of variant {adventure.variant.number}" if adventure.variant else ""
    lines = [f"# {plain(adventure.title)}: the solution{which}", ""]
    if not adventure.box_only:
        table = [
            card for card in game.drawn(adventure.start, 0) if not game.start & game.gone(card)
        ]
        lines += [plain(f"The game starts with {card_names(adventure, table)}."), ""]
    state, explained = game.start, set()
    for count, move in enumerate(moves, 1):
        marker = f"{count}. "
        lines.append(f"{marker}**{plain(action(adventure, move))}**")
        solutions = [
            text
            for text in dict.fromkeys(_solutions(adventure, move))
            if text and text not in explained
        ]
        explained.update(solutions)
        notes = [*_clues(adventure, move), *solutions, *_results(adventure, game, move, state)]
        lines += [f"{' ' * len(marker)}- {plain(note)}" for note in notes]
        state = game.after(state, move)
    if not state & game.won:
        lines.append(f"{len(moves) + 1}. **Choose Finish in the box's menu.**")
    outro = _outro(adventure, game, moves)
    if outro and outro.say:
        lines += ["", f"> {plain(outro.say)}"]
    for heading, items in (
        ("Off the path", list(asides.left_out(adventure, game, moves))),
        ("Other endings", list(asides.other_endings(adventure, outro))),
        ("Ways to lose", asides.losses(adventure, game)),
    ):
        if items:
            lines += ["", f"## {heading}", "", *(f"- {plain(item)}" for item in items)]
    return "\n".join(lines) + "\n"


def as_html(adventure: Adventure, page: str) -> str:
    body = MarkdownIt("commonmark", {"html": False}).enable("table").render(page)
    return (
        '<!doctype html>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{html.escape(adventure.title)}</title>\n<style>{_STYLE}</style>\n{body}"
    )


def _outro(adventure: Adventure, game: Game, moves: Sequence[Move]) -> Outcome | None:
    end = Rehearsal(game).follow(moves)
    outros = adventure.late_outros if end.is_late else adventure.outros
    fitting = (each for each in outros if game.fitting(each.after, each.unless).met(end.state))
    return next(fitting, None)


def plain(text: str) -> str:
    """Keeps an author's words from being read as Markdown."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~]", r"\\\g<0>", one_line(text))
    return re.sub(r"^(\d+(?=[.)])|(?=[-+=]))", r"\1\\", escaped)


def _clues(adventure: Adventure, move: Move) -> Iterator[str]:
    if adventure.is_trail and move.card:
        machine = adventure.cards[move.card].machine
        yield from [f"The box asks: “{machine.prompt}”"] if machine and machine.prompt else []
    puzzle = move.kind in ("solve", "work", "follow")
    if puzzle and move.card and (clues := adventure.cards[move.card].clues):
        yield f"Look at {card_names(adventure, clues)}."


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
        yield f"Take {card_names(adventure, taken)}{'' if outcome else ' too'}."
    if gone:
        yield f"Discard {series(map(adventure.label, gone))}."
    if outcome and outcome.win:
        yield "The game is won."
