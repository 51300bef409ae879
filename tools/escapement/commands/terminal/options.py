"""The options of the commands that concern a box."""

import functools
from collections.abc import Callable
from typing import Any

import click

from escapement.findings import Fault
from escapement.hardware.boards.settings import DISPLAYS
from escapement.hardware.boards.wiring import KEYPADS, BoardOptions, board_names, read_changes
from escapement.hardware.host_pin import read_pin


def port_option(command: Callable[..., None]) -> Callable[..., None]:
    about = "The box's serial port, such as COM3 or /dev/ttyACM0. Found by its USB id if not given."
    return click.option("--port", metavar="PORT", help=about)(command)


def pin_option(command: Callable[..., None]) -> Callable[..., None]:
    def digits(_context: click.Context, _option: click.Parameter, text: str | None) -> str | None:
        try:
            return None if text is None else read_pin(text)
        except Fault as fault:
            raise click.BadParameter(str(fault)) from None

    about = "The host's PIN, of 4 to 8 digits. It guards pausing, solutions, settings and more."
    return click.option("--pin", metavar="DIGITS", callback=digits, help=about)(command)


def board_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the wiring options to a command, which gets them all as `board: BoardOptions`."""

    @click.option(
        "--board",
        metavar="NAME|FILE",
        multiple=True,
        help=f"Changes to the wiring: a file of your own, or one of {', '.join(board_names())}. "
        "Several apply in order.",
    )
    @click.option(
        "--display",
        type=click.Choice(DISPLAYS, case_sensitive=False),
        help="The display's controller.",
    )
    @click.option(
        "--keypad", type=click.Choice(KEYPADS, case_sensitive=False), help="The keypad's size."
    )
    @click.option("--flip/--no-flip", default=None, help="Turn the picture upside down.")
    @functools.wraps(command)
    def with_board(
        *,
        board: tuple[str, ...],
        display: str | None,
        keypad: str | None,
        flip: bool | None,
        **rest: Any,
    ) -> None:
        boards = tuple(map(read_changes, board))
        command(board=BoardOptions(boards, display, keypad, flip), **rest)

    return with_board
