"""Draws a chart. The author's words reach the template as data, never as markup."""

import json
import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Literal

import typst

from escapement.adventure.model import Adventure
from escapement.analysis.checker.wording import event_time, one_line
from escapement.paper.graph.chart import Chart, Task
from escapement.paper.graph.layout import BOX_HEIGHT, BOX_WIDTH, ROW, Place, lay_out

Format = Literal["svg", "png", "pdf"]
TEMPLATE = Path(__file__).with_name("chart.typ")
MOST_PIXELS = 30_000_000
NAME_LENGTH = 60


def draw(
    adventure: Adventure, chart: Chart, file_format: Format, marks: Mapping[str, str] = {}
) -> bytes:
    """`marks` has the severity of a finding, by its card."""
    rows = lay_out(chart)
    width = max(row[-1].x + row[-1].width / 2 for row in rows)
    job = {
        "title": one_line(adventure.title),
        "summary": summary(chart),
        "size": {"width": width, "box": BOX_WIDTH, "height": BOX_HEIGHT, "row": ROW},
        "counts": [chart.things_to_do(stage) for stage in range(len(rows))],
        "boxes": [
            _box(adventure, chart, place, marks) for row in rows for place in row if place.is_box
        ],
        "lines": list(_lines(chart, rows)),
    }
    square_inches = (width + 200) * (len(rows) * ROW + 200) / 72**2
    picture = typst.compile(
        TEMPLATE,
        format=file_format,
        ppi=min(144, math.sqrt(MOST_PIXELS / square_inches)),
        sys_inputs={"job": json.dumps(job)},
    )
    assert isinstance(picture, bytes)  # the template makes one page
    return picture


def summary(chart: Chart) -> str:
    counts = [chart.things_to_do(stage) for stage in range(1, len(chart.stages))]
    total = f"{sum(counts)} thing{'' if sum(counts) == 1 else 's'} to do"
    widest = f"{total}, at most {max(counts, default=0)} at once."
    if not chart.critical:
        return f"{widest} No path leads to a win."
    steps = len(chart.critical) - 1
    return f"{widest} The critical path has {steps} step{'' if steps == 1 else 's'}."


def _box(
    adventure: Adventure, chart: Chart, place: Place, marks: Mapping[str, str]
) -> dict[str, object]:
    task = place.task
    kind, action, about = _describe(adventure, task)
    name = one_line(adventure.cards[about].name) if about else ""
    if task.move and task.move.event is not None and kind == "event":
        name = event_time(adventure, adventure.events[task.move.event])
    elif about and (puzzle := adventure.cards[about]).is_puzzle and puzzle.machine:
        name = one_line(puzzle.machine.prompt)
    gains = [adventure.label(card) for card in task.cards if card != about]
    marked = (about or "", *(() if adventure.box_only else task.cards))
    if adventure.box_only:
        gains = []
    return {
        "x": place.x,
        "row": place.row,
        "kind": kind,
        "action": action,
        "name": name[:NAME_LENGTH],
        "gains": "wins the game" if task.wins else ", ".join([*gains[:20], *_other_gains(task)]),
        "critical": task in chart.critical,
        "mark": min(filter(None, map(marks.get, marked)), default=None),
    }


def _describe(adventure: Adventure, task: Task) -> tuple[str, str, str | None]:
    """A task's kind, its few words, and the card whose name stands for it."""
    move = task.move
    if move is None:
        return "start", "Start", next(iter(adventure.start), None)
    if move.event is not None:
        is_end = adventure.events[move.event].ends_trail
        return ("start", "All are solved", None) if is_end else ("event", "Event", None)
    if adventure.is_trail and move.card:
        lead = {"miss": "Near miss: ", "spend": "No tries left: "}.get(move.kind, "")
        return "puzzle", lead + one_line(adventure.cards[move.card].name), move.card
    card = adventure.label(move.card) if move.card else ""
    if move.kind == "set":
        return "input", f"Set {move.flag}", None
    if move.kind == "spend":
        return (
            "machine" if move.card and adventure.cards[move.card].machine else "code",
            f"Use up the tries of {card}",
            move.card,
        )
    if move.kind in ("solve", "miss", "work"):
        on_machine = move.card and adventure.cards[move.card].machine
        kind = "machine" if on_machine else "code" if move.answer else "deduction"
        return kind, f"{'Near miss' if move.kind == 'miss' else kind.title()} {card}", move.card
    target = adventure.label(move.reveals[0])
    if move.kind == "sum":
        terms = (str(each.card if each.value is None else each.value) for each in move.numbers)
        return "sum", f"{' + '.join(terms)} = {target}", move.reveals[0]
    if move.kind == "find":
        return "hidden", f"Find {target} on {card}", move.reveals[0]
    return "deduction", f"Deduce {target} from {card}", move.reveals[0]


def _other_gains(task: Task) -> list[str]:
    """Modifiers and flags."""
    move = task.move
    if move and move.kind == "work":
        return [f"{move.numbers[0].color} +{move.numbers[0].value}"]
    outcome = move.outcome if move else None
    gives = outcome.gives if outcome else None
    return [*([f"{gives.color} +{gives.value}"] if gives else []), *task.flags]


def _lines(chart: Chart, rows: list[list[Place]]) -> Iterator[dict[str, object]]:
    critical = set(pairwise(chart.critical))
    for row in rows:
        for place in row:
            sources = sorted(place.above, key=lambda other: other.x)
            for index, other in enumerate(sources):
                # Arrows into one box arrive side by side, so that their heads can be told apart.
                spread = min(14, (BOX_WIDTH - 20) / len(sources)) * (index - (len(sources) - 1) / 2)
                yield {
                    "row": other.row,
                    "from": other.x,
                    "to": place.x + spread,
                    "arrives": place.is_box,
                    "critical": (other.task, place.task) in critical,
                }
