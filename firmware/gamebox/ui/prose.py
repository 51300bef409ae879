"""Text in the proportional font: where its lines end, and where its pages do."""

from gamebox.ui.wrap import BREAK, GLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.font import Font

ROOM = 126  # pixels of a line, with the blank column after its last letter
_SPACE, _NEW_LINE, _BREAK = 0x20, 0x0A, ord(BREAK)
_SENTENCE_ENDS = ".!?…:。！？»”」"
_AFTER_SENTENCE = " \"')"


def lines_of(text: str, font: "Font", room: int = ROOM) -> list[str]:
    """Each line ends with what it was broken at, so that joining them gives the text back."""
    data, steps = text.encode(), font.steps
    ends = []
    # `gap` is the last place where this line may end, and `x_at_gap` how wide it is up to there.
    x = start = gap = x_at_gap = 0
    for at, byte in enumerate(data):
        if byte > _SPACE:
            step = steps[byte] if byte < 0xC0 else font.step_at(data, at)
            x += step
            while x > room and step and at > start:
                start, x = (gap, x - x_at_gap) if gap > start else (at, step)
                ends.append(start)
        elif byte == _NEW_LINE:
            start, x = at + 1, 0
            ends.append(start)
        else:
            x += steps[byte]
            if byte in (_SPACE, _BREAK):
                gap, x_at_gap = at + 1, x
    lines = [data[a:b].decode() for a, b in zip([0] + ends, ends + [len(data)])]
    return [line.replace(BREAK, "") for line in lines] if BREAK in text else lines


def page_starts(lines: list[str], first_room: int, room: int, lead: int = 0) -> list[int]:
    """The first line of each page. The pages are as few as can be, and lines that are spare go
    to ending a page with its sentence, and to keeping a last few words from standing alone.
    The first `lead` lines stay on the first page."""
    starts = [0]
    spare = (first_room - len(lines)) % room
    end = first_room
    while end < len(lines):
        earliest = max(starts[-1] + 1, end - min(spare, room // 2))
        stops = [at for at in range(earliest, end + 1) if _ends_sentence(lines[at - 1])]
        start = stops[-1] if stops else end
        if start == len(lines) - 1 and start > starts[-1] and _is_stray(lines[-1], bool(stops)):
            start = stops[-2] if len(stops) > 1 else start - 1
        start = max(start, lead)
        starts.append(start)
        spare -= end - start
        end = start + room
    return starts


def in_groups(tune: str, font: "Font") -> str:
    """A written tune whose lines will end after a rest, or after a word of Morse, if they can."""
    written, group, closed = "", "", False
    for sign in tune.replace("  /", GLUE + GLUE + "/").split(" "):
        if closed and sign:
            written, group, closed = written + _kept_whole(group, font), "", False
        group += sign + " "
        closed = closed or "/" in sign or "·" in sign
    return (written + _kept_whole(group, font))[:-1]


def _kept_whole(group: str, font: "Font") -> str:
    signs = group.rstrip()
    glued = signs.replace(" ", GLUE) if font.measure(signs) <= ROOM else signs
    return glued + group[len(signs) :]


def _ends_sentence(line: str) -> bool:
    return line.endswith("\n") or line.rstrip(_AFTER_SENTENCE)[-1:] in _SENTENCE_ENDS


def _is_stray(line: str, whole_sentence: bool) -> bool:
    words = line.replace(GLUE, " ").split()
    return not whole_sentence or len([word for word in words if len(word) > 1]) < 2
