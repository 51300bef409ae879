"""`escapement flash`."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass

import click

from escapement.commands.terminal.options import board_options, pin_option, port_option
from escapement.commands.terminal.progress import progress_bar
from escapement.commands.terminal.reporting import built
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions
from escapement.hardware.usb import contents, ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.former_ids import as_the_box_knows
from escapement.hardware.usb.install import install
from escapement.hardware.usb.namesakes import Namesake
from escapement.project import open_each


@dataclass
class Terminal:
    same: bool | None = None
    """The answer about every namesake, if the command line has one."""

    def say(self, line: str) -> None:
        click.echo(line)

    def is_same(self, namesake: Namesake) -> bool:
        if self.same is not None:
            return self.same
        if sys.stdin.isatty():
            click.echo(
                f"{namesake.describe()}\n"
                "  same     It is the same adventure, and keeps its scores.\n"
                "  replace  It is another, and takes that one's place without its scores.\n"
                "  stop     Change nothing."
            )
            choices = click.Choice(["same", "replace", "stop"], case_sensitive=False)
            if (answer := click.prompt("Which", type=choices, default="stop")) != "stop":
                return bool(answer == "same")
        raise Fault(
            f"{namesake.describe()} Nothing was written. To keep both, give the new one another "
            "`id` in its YAML file. If they are the same adventure, add --same. To put it in the "
            "other's place, without its scores, add --replace."
        )

    def progress(self, total: int) -> AbstractContextManager[Callable[[str, int], None]]:
        return progress_bar(total)


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@port_option
@click.option("--all", "every_box", is_flag=True, help="Flash every box that is connected.")
@click.option(
    "--same/--replace",
    default=None,
    help="If the box knows the id by another title: keep its scores, or begin afresh.",
)
@pin_option
@click.option("--no-pin", is_flag=True, help="Clear the host's PIN. You need not know it.")
@board_options
def command(
    adventures: tuple[str, ...],
    port: str | None,
    every_box: bool,
    same: bool | None,
    pin: str | None,
    no_pin: bool,
    board: BoardOptions,
) -> None:
    """Put adventures and the firmware on a box, over USB.

    Only what has changed is sent. The box keeps its other adventures, its scores, its saved
    game and its wiring. An ADVENTURE may also be a table that `escapement build` made.
    """
    if port is not None and every_box:
        raise click.UsageError("Give either --port or --all.")
    if pin and no_pin:
        raise click.UsageError("Give either --pin or --no-pin.")
    pin = "" if no_pin else pin
    held = built(open_each(adventures))
    firmware = contents.firmware()
    remedy = "Choose one with --port, or flash them all with --all."
    boxes = ports.all_boxes() if every_box else [ports.one_box(port, remedy)]
    failed = []
    for box in boxes:
        try:
            with connect(box) as link:
                install(link, firmware, as_the_box_knows(link, held), board, Terminal(same), pin)
        except Fault as fault:
            if len(boxes) == 1:
                raise
            click.echo(f"Error: {fault}", err=True)
            failed.append(box)
        else:
            click.echo("  The box has restarted.")
    if failed:
        raise Fault(f"{len(failed)} of {len(boxes)} boxes were not flashed: {', '.join(failed)}.")
