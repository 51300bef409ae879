"""After an unexpected exception. Loaded only then, and it leans on as little as it can."""

import sys
from io import StringIO

from framebuf import MONO_VLSB, FrameBuffer

from gamebox import VERSION
from gamebox.storage import files
from gamebox.ui.canvas import HEIGHT, WIDTH
from gamebox.ui.digits import big

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from gamebox.drivers.board import Board

_KEPT = 3000  # bytes of the log
_DIM = 40


def log(error: Exception) -> None:
    """Adds it to the text that `escapement doctor` reads."""
    try:
        _log(error)
    except Exception:
        pass  # no room, or no memory: the game matters more


def _log(error: Exception) -> None:
    report = StringIO()
    report.write("Firmware " + VERSION + "\n")
    sys.print_exception(error, report)
    earlier = b""
    try:
        with open(files.path_of("crashes"), "rb") as file:
            earlier = file.read()
    except OSError:
        pass
    # The code on a box has no line numbers, and MicroPython would give each as 1.
    told = report.getvalue().replace(", line 1,", ",")
    reports = (earlier + told.encode() + b"\n").split(b"\n\n")
    while len(reports) > 2 and sum(len(each) for each in reports) > _KEPT:
        reports.pop(0)
    files.replace("crashes", b"\n\n".join(reports))


def wait_for_key(board: "Board") -> "Iterator[int]":
    """For when not even a message could be shown. It needs no font."""
    frame = FrameBuffer(board.oled.frame, WIDTH, HEIGHT, MONO_VLSB)
    frame.fill(0)
    big(frame, "Err", 12, 40)
    board.oled.set_light(_DIM)  # it may stay for hours
    while not board.keypad.pressed:
        board.oled.show()
        yield 20
        board.keypad.scan()
    board.keypad.pressed.clear()
