"""Gathers what one key or tick says and sounds. A rule that faults further on must do neither."""

from gamebox.devices import verbs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

_MOST_ASKED, _MOST_NOTES = 64, 512
_LOWEST, _HIGHEST, _LONGEST_BEEP = 40, 8000, 5000


class Voice:
    def __init__(
        self, word: "Callable[[int], str]", tune: "Callable[[int], tuple[Sequence[int], str]]"
    ) -> None:
        self._word = word
        self._tune = tune
        self.hush()

    def hush(self) -> None:
        self.notes: list[int] = []
        self.said: list[str] = []
        self.written: list[str] = []  # its tunes, for those who cannot hear them
        self._asked = 0

    def ask(self, verb: int, a: int, b: int, _c: int, _d: int, _e: int) -> None:
        self._asked += 1
        if self._asked > _MOST_ASKED:
            return
        if verb == verbs.BEEP and b > 0:
            self.notes += [min(max(a, _LOWEST), _HIGHEST) if a > 0 else 0, min(b, _LONGEST_BEEP)]
        elif verb == verbs.SAY:
            _add(self.said, self._word(a))
        elif verb == verbs.PLAY and len(self.notes) < _MOST_NOTES:
            notes, written = self._tune(a)
            self.notes.extend(notes)
            _add(self.written, written)


def _add(texts: list[str], text: str) -> None:
    if text not in texts:
        texts.append(text)
