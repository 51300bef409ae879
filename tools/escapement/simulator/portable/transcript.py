"""The display in words, as the firmware's canvas tells it to its listener."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.canvas import Area

HEIGHT = 64
_HEADER, _LEGEND = 8, 56  # where the one ends and the other begins
_RECENT = 8  # messages: drawing one of them again is no new message


class Transcript:
    def __init__(self) -> None:
        self.title = ""
        self.status = ""  # the right end of the header, which may tick
        self.messages: list[list[str]] = []  # the lines of each message drawn; clear it at will
        self._texts: list[tuple[Area, str]] = []
        self._descriptions: list[tuple[Area, str]] = []

    def body(self) -> list[str]:
        """All between the header and the legend, in reading order."""
        return [words for top, words in self._in_order() if top < _LEGEND]

    def legend(self) -> list[str]:
        """Such as `*: Back`."""
        return [words for top, words in self._in_order() if top >= _LEGEND]

    def spoken(self) -> str:
        """The whole screen but its status."""
        return " ".join(words for words in [self.title] + self.body() + self.legend() if words)

    def cleared(self, top: int, bottom: int) -> None:
        for pieces in (self._texts, self._descriptions):
            pieces[:] = [(area, words) for area, words in pieces if not top <= area[1] < bottom]
        if top < _HEADER:
            self.title = self.status = ""

    def written(self, text: str, area: "Area") -> None:
        self._texts.append((area, text))

    def described(self, words: str, area: "Area") -> None:
        self._descriptions = [each for each in self._descriptions if each[0] != area]
        self._descriptions.append((area, words))

    def headed(self, title: str, status: str) -> None:
        self._texts = [(area, text) for area, text in self._texts if area[1] >= _HEADER]
        self.title, self.status = _plain(title), status.strip()

    def told(self, lines: list[str]) -> None:
        if lines and not any(lines is seen for seen in self.messages[-_RECENT:]):
            self.messages.append(lines)

    def _in_order(self) -> list[tuple[int, str]]:
        """A description stands in for whatever begins inside its area."""
        placed = [
            (piece[0][1], piece[0][0], _plain(piece[1]))
            for piece in self._texts + self._descriptions
            if not any(
                _covers(each[0], piece[0]) for each in self._descriptions if each is not piece
            )
        ]
        return [(top, words) for top, _left, words in sorted(placed) if words]


def _covers(area: "Area", other: "Area") -> bool:
    left, top, right, bottom = area
    return left <= other[0] and other[2] <= right and top <= other[1] < bottom


def _plain(text: str) -> str:
    return text.replace("\x1e", "").replace("\x1f", " ").strip()
