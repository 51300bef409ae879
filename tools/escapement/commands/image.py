"""`escapement image`."""

from pathlib import Path

import click

from escapement.commands.terminal.options import board_options
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import built
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import BoardOptions, choose
from escapement.hardware.uf2.image import make_image, read_runtime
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
    help="The file to write.",
)
@click.option(
    "--model",
    default="pico",
    show_default=True,
    type=click.Choice(MODELS, case_sensitive=False),
    help="The Pico that it is for.",
)
@board_options
def command(
    adventures: tuple[str, ...], runtime: Path, output: Path, model: str, board: BoardOptions
) -> None:
    """Make one file to drag onto a blank Pico.

    It holds MicroPython, the firmware and the adventures, and replaces all that a box has stored.
    """
    if output.exists() and output.samefile(runtime):
        raise Fault(f"{output} is the runtime itself. Give -o another name.")
    pico = MODELS[model]
    micropython = read_runtime(runtime, pico)
    wiring = choose(None, pico, board)
    tables = {name: each.table for name, each in built(open_each(adventures)).items()}
    write_output(output, make_image(micropython, pico, new_box(tables, wiring), firmware()))
    click.echo(f"{output}: {wiring.describe()}; {', '.join(tables) or 'no adventures'}")
    click.echo("Hold BOOTSEL while you plug the Pico in, then drag this file onto its drive.")
    click.echo("That replaces all that the box has stored: adventures, scores and saved game.")
