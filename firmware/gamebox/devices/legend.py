"""Fits the names of a device's keys into the one line below its picture."""

from gamebox.ui.canvas import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from gamebox.ui.font import Font

    Job: TypeAlias = tuple[str, str]

_CAP, _LETTER, _GAP, _WIDE_GAP = 8, 5, 2, 5
_MOST_CAPS = 3
_TURN = 2500  # milliseconds


class KeyLine:
    def __init__(self, back: "Job", keys: "list[Job]", own: "list[Job]", font: "Font") -> None:
        """`keys` are the device's, and `own` are the box's, beside `back`."""
        self.jobs = _grouped(keys)
        short = [_shortened(job, font) for job in self.jobs]
        self.names_all = all(job[1] in shown[1] for job, shown in zip(self.jobs, short))
        self._all = [back] + self.jobs + own
        self._lines = _lines_of(back, short + own)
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


def _shortened(job: "Job", font: "Font") -> "Job":
    """Without its label, if the line has no room or no letters for it."""
    keys, label = job
    span = ""
    if len(keys) > _MOST_CAPS and keys in "123456789":
        keys, span = keys[0], "…" + keys[-1]
    whole = keys, (span + " " + label).strip()
    return whole if font.has(label) and _fits([whole]) else (keys, span)


def _lines_of(back: "Job", others: "list[Job]") -> "list[list[Job]]":
    """Lines that take turns, if one will not do even when `*` goes without its name."""
    for line, gap in (([back] + others, _WIDE_GAP), ([(back[0], "")] + others, _GAP)):
        if _fits(line, gap):
            return [line]
    lines: list[list[Job]] = [[]]
    for job in others[:-1]:
        if not _fits(lines[-1] + [job]):
            lines.append([])
        lines[-1].append(job)
    last = [back] + lines[-1] + others[-1:]
    return lines[:-1] + [last] if _fits(last) else lines + [[back, others[-1]]]


def _fits(line: "list[Job]", gap: int = _GAP) -> bool:
    widths = [len(keys) * _CAP + 1 + len(label) * _LETTER + gap for keys, label in line]
    return sum(widths) - gap <= WIDTH
