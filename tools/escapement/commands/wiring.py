"""`escapement wiring`: what someone needs on the bench to build a box."""

from pathlib import Path

import click

from escapement.commands.terminal.options import board_options
from escapement.commands.terminal.outputs import write_output
from escapement.hardware.boards.diagram import draw_wiring
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.overlay import PAPERS, SIZE, draw_overlay
from escapement.hardware.boards.wires import wires
from escapement.hardware.boards.wiring import BoardOptions, choose

SMALLEST_KEY = 12


@click.command()
@click.option(
    "--picture",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.svg",
    help="Draw the wiring.",
)
@click.option(
    "--overlay",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.pdf",
    help="Make the keypad overlay to print, in all the box's languages.",
)
@click.option(
    "--paper",
    type=click.Choice(PAPERS, case_sensitive=False),
    default="a4",
    show_default=True,
    help="The overlay's paper.",
)
@click.option(
    "--pitch",
    type=(float, float),
    metavar="ACROSS DOWN",
    help="Millimetres between the middles of the keys, if the overlay misses yours.",
)
@board_options
def command(
    picture: Path | None,
    overlay: Path | None,
    paper: str,
    pitch: tuple[float, float] | None,
    board: BoardOptions,
) -> None:
    """Check a wiring, list its wires, and draw it or the keypad overlay."""
    wiring = choose(None, MODELS["pico"], board)
    for path, suffix in ((picture, ".svg"), (overlay, ".pdf")):
        if path and path.suffix.lower() != suffix:
            raise click.UsageError(f"{path} must end in {suffix}.")
    across, down = SIZE[0] / len(wiring.columns), SIZE[1] / len(wiring.rows)
    if pitch and not (SMALLEST_KEY <= pitch[0] <= across and SMALLEST_KEY <= pitch[1] <= down):
        limits = f"{SMALLEST_KEY} to {across:g} mm across, and {SMALLEST_KEY} to {down:g} down"
        raise click.UsageError(f"--pitch must be {limits}.")

    click.echo(f"{wiring.display.upper()} display, {wiring.keypad} keypad")
    every = wires(wiring)
    width = max(10, *(len(wire.part) for wire in every))
    for wire in every:
        click.echo(f"  {wire.part:<{width}} {wire.terminal:<23} pin {wire.pin:>2}  {wire.pin_name}")
    if picture:
        write_output(picture, draw_wiring(wiring).encode())
        click.echo(f"Wrote {picture}")
    if overlay:
        write_output(overlay, draw_overlay(len(wiring.columns), paper, pitch))
        click.echo(f"Wrote {overlay}: print it at 100 %.")
