"""`escapement flash`."""

import click

from escapement.commands.terminal.reporting import built
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions, board_options
from escapement.hardware.usb import contents, ports
from escapement.hardware.usb.former_ids import as_the_box_knows
from escapement.hardware.usb.install import install
from escapement.hardware.usb.link import connect
from escapement.project import open_each


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@ports.port_option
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
                install(link, firmware, as_the_box_knows(link, held), board)
        except Fault as fault:
            if len(boxes) == 1:
                raise
            click.echo(f"Error: {fault}", err=True)
            failed.append(box)
        else:
            click.echo("  The box has restarted.")
    if failed:
        raise Fault(f"{len(failed)} of {len(boxes)} boxes were not flashed: {', '.join(failed)}.")
