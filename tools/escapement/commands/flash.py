"""`escapement flash`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from escapement.commands.terminal.options import board_options, port_option
from escapement.commands.terminal.reporting import built
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions
from escapement.hardware.usb import contents, ports
from escapement.hardware.usb.former_ids import as_the_box_knows
from escapement.hardware.usb.install import install
from escapement.hardware.usb.link import connect
from escapement.project import open_each


class Terminal:
    def say(self, line: str) -> None:
        click.echo(line)

    def warn(self, line: str) -> None:
        click.echo(line, err=True)

    @contextmanager
    def progress(self, total: int) -> Iterator[Callable[[str, int], None]]:
        console = Console(stderr=True)
        with Progress(
            TextColumn("  {task.description}", markup=False),
            BarColumn(),
            TaskProgressColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not console.is_terminal,
        ) as bar:
            task = bar.add_task("", total=total)
            yield lambda label, done: bar.update(task, description=label, completed=done)


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@port_option
@click.option("--all", "every_box", is_flag=True, help="Flash every box that is connected.")
@board_options
def command(
    adventures: tuple[str, ...], port: str | None, every_box: bool, board: BoardOptions
) -> None:
    """Put adventures and the firmware on a box, over USB.

    Only what has changed is sent. The box keeps its other adventures, its scores, its saved
    game and its wiring. An ADVENTURE may also be a table that `escapement build` made.
    """
    if port is not None and every_box:
        raise click.UsageError("Give either --port or --all.")
    held = built(open_each(adventures))
    firmware = contents.firmware()
    remedy = "Choose one with --port, or flash them all with --all."
    boxes = ports.all_boxes() if every_box else [ports.one_box(port, remedy)]
    failed = []
    for box in boxes:
        try:
            with connect(box) as link:
                install(link, firmware, as_the_box_knows(link, held), board, Terminal())
        except Fault as fault:
            if len(boxes) == 1:
                raise
            click.echo(f"Error: {fault}", err=True)
            failed.append(box)
        else:
            click.echo("  The box has restarted.")
    if failed:
        raise Fault(f"{len(failed)} of {len(boxes)} boxes were not flashed: {', '.join(failed)}.")
