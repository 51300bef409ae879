"""Builds the box, runs its loop, and starts it again after an unexpected exception."""

from time import ticks_ms

from gamebox import unload
from gamebox.drivers.board import Board, connect
from gamebox.storage import files
from gamebox.ui.box import NAP, Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from gamebox.ui.screen import Screen

_LOGGED = 10  # crashes at each power-on, to spare the flash


def run(home: str) -> None:
    """`home` is the firmware's folder. Ctrl-C passes through, and nothing is written after it."""
    board = connect()
    try:
        for pause in turns(board, home, ticks_ms):
            if pause == NAP:
                from gamebox.drivers.nap import nap

                nap(board, pause)
            else:
                board.keypad.wait(pause)
    finally:
        board.stop()


def _adventure_list(box: Box) -> "Screen":
    from gamebox.home.adventures import AdventureList

    return AdventureList(box)


def turns(board: Board, home: str, game_ticks: "Callable[[], int]") -> "Iterator[int]":
    """Yields how long to sleep. Scripted play passes game ticks that move only when it waits."""
    files.change.announce = lambda begins: board.keypad.expect_stall(begins)
    crashes = 0
    in_game = False
    while True:
        box = None
        try:
            box = Box(board, home, _adventure_list, game_ticks)
            from gamebox.home.welcome import welcome

            welcome(box, crashed=crashes > 0, in_game=in_game)
            del welcome  # so that a game can unload all of gamebox.home
            while True:
                yield box.turn()
        except Exception as error:
            keyed = box is not None and box.keyed
            in_game = box is not None and box.activity is not None
            box = None
            board.rest()
            crashes += 1
            if isinstance(error, MemoryError):  # even the apology needs room
                for module in ("screens", "devices", "machines", "survival"):
                    unload("gamebox." + module)
            from gamebox.home import crash

            if crashes <= _LOGGED:
                crash.log(error)
            board.keypad.scan()
            board.keypad.pressed.clear()  # they were meant for a screen that is gone
        # It cannot restart round and round: between any two later crashes there is a key.
        if crashes > 1 and not keyed:
            yield from crash.wait_for_key(board)
