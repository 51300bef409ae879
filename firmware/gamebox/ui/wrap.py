"""Breaks monospaced text into lines at its spaces. The compiler marks what takes more thought."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

COLUMNS = 21
GLUE = "\x1f"  # a space where no line may break, as before a French question mark
BREAK = "\x1e"  # where a line may end though the text has no space, as in Chinese


def wrap(text: str, measure: "Callable[[str], int]" = len, columns: int = COLUMNS) -> list[str]:
    """Each line ends with what it was broken at, so that joining them gives the text back."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        for part in paragraph.split(BREAK):
            start = 0
            while True:
                ahead = part[start : start + columns + 1]
                fits = min(len(ahead), columns)
                if measure(ahead) != len(ahead):
                    fits = len(_longest_start(ahead, measure, columns))
                if fits == len(ahead):
                    break
                end = ahead.rfind(" ", 0, fits + 1) + 1 or fits
                lines.append(ahead[:end])
                start += end
            lines.append(ahead)
        lines[-1] += "\n"
    lines[-1] = lines[-1][:-1]
    return lines


def shorten(text: str, measure: "Callable[[str], int]", columns: int) -> str:
    """On one line, with an ellipsis if it is cut."""
    text = text.replace(BREAK, "").replace("\n", " ")
    if measure(text) <= columns:
        return text
    return _longest_start(text, measure, columns - measure("…")).rstrip() + "…"


def _longest_start(text: str, measure: "Callable[[str], int]", columns: int) -> str:
    head = text[:columns]
    while len(head) > 1 and measure(head) > columns:
        head = head[:-1]
    return head
