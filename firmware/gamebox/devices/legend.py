"""Fits the names of a device's keys into the one line below its picture."""

from gamebox.ui.canvas import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from gamebox.ui.canvas import Canvas

    Job: TypeAlias = tuple[str, str]

_GAP, _WIDE_GAP = 3, 5
_MOST_CAPS = 3
_TURN = 2500  # milliseconds


class KeyLine:
    def __init__(self, back: "Job", keys: "list[Job]", own: "list[Job]", canvas: "Canvas") -> None:
        """`keys` are the device's, and `own` are the box's: its menu, and any that tries."""
        self.jobs = _grouped(keys)
        short = [_shortened(job, _bare(own[1:]), canvas) for job in self.jobs]
        self.names_all = all(job[1] in shown[1] for job, shown in zip(self.jobs, short))
        self._all = [back] + self.jobs + own
        self._lines = _lines_of(back, short, own, canvas)
        self._age = 0

    def shown(self) -> "list[Job]":
        return self._lines[self._age // _TURN]

    def wait(self, milliseconds: int) -> bool:
        """Returns whether it is another line's turn."""
        before = self.shown()
        self._age = (self._age + milliseconds) % (_TURN * len(self._lines))
        return self.shown() is not before

    def turn(self) -> None:
        self.wait(_TURN - self._age % _TURN)

    def spoken(self) -> str:
        return " ".join(map(in_words, self._all))


def in_words(job: "Job") -> str:
    return " ".join(job[0]) + (job[1] and ": " + job[1])


def _grouped(jobs: "list[Job]") -> "list[Job]":
    """Keys that follow one another with the same label share it."""
    groups: list[Job] = []
    for key, label in jobs:
        if groups and groups[-1][1] == label:
            key = groups.pop()[0] + key
        groups.append((key, label))
    return groups


def _shortened(job: "Job", beside: "list[Job]", canvas: "Canvas") -> "Job":
    """Without its label, if the line has no room or no letters for it."""
    keys, label = job
    span = ""
    if len(keys) > _MOST_CAPS and keys in "123456789":
        keys, span = keys[0], "…" + keys[-1]
    whole = keys, (span + " " + label).strip()
    return whole if canvas.small.has(label) and _fits([whole] + beside, canvas) else (keys, span)


def _lines_of(
    back: "Job", jobs: "list[Job]", own: "list[Job]", canvas: "Canvas"
) -> "list[list[Job]]":
    """Lines that take turns, if one will not do even when `*` goes without its name.

    The key that tries an answer ends every line, without its name beside a very long label.
    """
    for first, gap in ((back, _WIDE_GAP), ((back[0], ""), _GAP)):
        if _fits([first] + jobs + own, canvas, gap):
            return [[first] + jobs + own]
    lines: list[list[Job]] = [[]]
    for job in jobs:
        if not _fits(lines[-1] + [job] + own[1:], canvas):
            lines.append([])
        lines[-1].append(job)
    if not _fits([back] + lines[-1] + own, canvas):
        lines.append([])
    turns = [line + own[1:] for line in lines[:-1] if line]
    turns = [line if _fits(line, canvas) else line[:-1] + _bare(own[1:]) for line in turns]
    return turns + [[back] + lines[-1] + own]


def _bare(jobs: "list[Job]") -> "list[Job]":
    return [(keys, "") for keys, _label in jobs]


def _fits(line: "list[Job]", canvas: "Canvas", gap: int = _GAP) -> bool:
    return sum(map(canvas.job_width, line)) + gap * (len(line) - 1) <= WIDTH
