"""Places a chart's boxes in rows, and runs its arrows between them. Lengths are points."""

from bisect import bisect, insort
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean

from escapement.findings import Fault
from escapement.paper.graph.chart import Chart, Task

BOX_WIDTH = 118
BOX_HEIGHT = 46
ROW = 84
GAP = 12
SWEEPS = 12
CENTRING = 0.85
"""Draws rows towards the middle, or a long chart would drift sideways."""
MOST_PLACES = 20_000


@dataclass(eq=False)
class Place:
    """A task's box, or the lane by which its arrows pass through a later row."""

    task: Task
    row: int
    x: float = 0
    above: list["Place"] = field(default_factory=list)
    below: list["Place"] = field(default_factory=list)

    @property
    def is_box(self) -> bool:
        return self.row == self.task.stage

    @property
    def width(self) -> int:
        return BOX_WIDTH if self.is_box else 0


def lay_out(chart: Chart) -> list[list[Place]]:
    """The leftmost edge is at 0."""
    rows = _rows(chart)
    _untangle(rows)
    for row in rows:
        _settle(row, [0.0] * len(row))
    for sweep in range(4 * SWEEPS):
        for row in rows[:: -1 if sweep % 2 else 1]:
            _settle(row, [CENTRING * _middle(each, each.above + each.below) for each in row])
    for row in rows:
        _settle(row, [_in_line(place) for place in row])
    left = min(row[0].x - row[0].width / 2 for row in rows)
    for row in rows:
        for place in row:
            place.x -= left
    return rows


def _rows(chart: Chart) -> list[list[Place]]:
    rows: list[list[Place]] = [[] for _ in chart.stages]
    lanes: dict[Task, list[Place]] = {}

    def add(task: Task, row: int, above: list[Place]) -> Place:
        place = Place(task, row, above=above)
        for other in above:
            other.below.append(place)
        rows[row].append(place)
        return place

    for stage in chart.stages:
        for task in stage:
            for other in task.waits_for:
                lane = lanes[other]
                while lane[-1].row < task.stage - 1:
                    lane.append(add(other, lane[-1].row + 1, [lane[-1]]))
            lanes[task] = [add(task, task.stage, [lanes[other][-1] for other in task.waits_for])]
        if sum(map(len, rows)) > MOST_PLACES:
            raise Fault(f"This chart has over {MOST_PLACES:,} boxes and lanes: too many to draw.")
    return rows


def _middle(place: Place, neighbours: list[Place]) -> float:
    return fmean(other.x for other in neighbours) if neighbours else place.x


def _in_line(place: Place) -> float:
    """An arrow that is nearly straight is made quite straight."""
    middle = _middle(place, place.above)
    return middle if abs(middle - place.x) < 2 * GAP else place.x


def _untangle(rows: list[list[Place]]) -> None:
    """Sorts each row by where its neighbours are, down and up, and keeps the best order seen."""
    orders = []
    for sweep in range(SWEEPS):
        upwards = sweep % 2
        for row in rows[:: -1 if upwards else 1]:
            row.sort(key=lambda place: _middle(place, place.below if upwards else place.above))
            for index, place in enumerate(row):
                place.x = (index + 0.5) / len(row)
        orders.append((sum(map(_crossings, rows)), [list(row) for row in rows]))
    rows[:] = min(orders, key=lambda order: order[0])[1]


def _crossings(row: list[Place]) -> int:
    passed: list[float] = []
    count = 0
    for place in row:
        count += sum(len(passed) - bisect(passed, other.x) for other in place.below)
        for other in place.below:
            insort(passed, other.x)
    return count


def _settle(row: list[Place], wishes: list[float]) -> None:
    """Puts each place as near its wish as it can be, in order and without overlap."""
    offsets = [0.0]
    for left, right in pairwise(row):
        offsets.append(offsets[-1] + (left.width + right.width) / 2 + GAP)
    blocks: list[tuple[float, int]] = []  # neighbours that push on each other move as one
    for wish, offset in zip(wishes, offsets, strict=True):
        total, count = wish - offset, 1
        while blocks and blocks[-1][0] / blocks[-1][1] > total / count:
            more, others = blocks.pop()
            total, count = total + more, count + others
        blocks.append((total, count))
    shifts = (total / count for total, count in blocks for _ in range(count))
    for place, shift, offset in zip(row, shifts, offsets, strict=True):
        place.x = shift + offset
