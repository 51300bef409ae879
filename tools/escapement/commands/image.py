"""`escapement image`."""

from pathlib import Path

import click

from escapement.commands.terminal.options import board_options
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import built
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import BoardOptions, choose
from escapement.hardware.uf2.delivery import make_update
from escapement.hardware.uf2.image import ERASES, can_update, make_image, read_runtime
from escapement.hardware.usb.contents import firmware, new_box
from escapement.project import open_each


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@click.option(
    "--runtime",
    required=True,
    metavar="MICROPYTHON.uf2",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="MicroPython for your Pico: from `make uf2`, or from micropython.org/download.",
)
@click.option(
    "-o",
    "--output",
    default="box.uf2",
    show_default=True,
    metavar="BOX.uf2",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"The file to write. If it erases, {ERASES} is added to its name.",
)
@click.option(
    "--model",
    default="pico",
    show_default=True,
    type=click.Choice(MODELS, case_sensitive=False),
    help="The Pico that it is for.",
)
@click.option("--erase", is_flag=True, help="Replace all that a box has stored.")
@board_options
def command(
    adventures: tuple[str, ...],
    runtime: Path,
    output: Path,
    model: str,
    erase: bool,
    board: BoardOptions,
) -> None:
    """Make one file to drag onto a Pico.

    It holds MicroPython, the firmware and the adventures. With our MicroPython it keeps what a box
    has stored. With the official one it erases that, and its name says so.
    """
    pico = MODELS[model]
    micropython = read_runtime(runtime, pico)
    erase = erase or not can_update(micropython)
    asked = output
    if erase and "erases" not in output.stem.lower():
        output = output.with_stem(output.stem + ERASES)
    if any(path.exists() and path.samefile(runtime) for path in (asked, output)):
        raise Fault(f"{runtime} is the runtime itself. Give -o another name.")
    wiring = choose(None, pico, board)
    tables = {name: each.table for name, each in built(open_each(adventures)).items()}
    files = new_box(tables, wiring)
    if erase:
        write_output(output, make_image(micropython, pico, files, firmware()))
        effect = "That replaces all that the box has stored: adventures, scores and saved game."
    else:
        write_output(output, make_update(micropython, pico, files))
        effect = "A box that is in use keeps its wiring, its scores and the adventures that it has."
    click.echo(f"{output}: {wiring.describe()}; {', '.join(tables) or 'no adventures'}")
    click.echo("Hold BOOTSEL while you plug the Pico in, then drag this file onto its drive.")
    click.echo(effect)
