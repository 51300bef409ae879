"""`make uf2`: the files to drag onto a Pico."""

from pathlib import Path

import click

from escapement.files import write_whole
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.runtime import recipe
from escapement.hardware.uf2 import delivery
from escapement.hardware.uf2.image import ERASES, make_image, read_runtime
from escapement.hardware.usb.contents import WIRING, firmware, new_box, table_path
from escapement.project import open_shipped

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER)
@click.option("--cache", required=True, type=_FOLDER, help="Where built runtimes are kept.")
def main(folder: Path, cache: Path) -> None:
    """Write the UF2 files for every Pico into FOLDER."""
    try:
        _write_files(folder, cache)
    except Fault as fault:
        raise click.ClickException(str(fault)) from fault


def _write_files(folder: Path, cache: Path) -> None:
    boards = (recipe.PICO, recipe.PICO2)
    tables = {each.adventure.id: each.table for each in open_shipped()}
    if not all(board.file(cache).is_file() for board in boards):
        click.echo("Building MicroPython. That takes a few minutes, and is done once.")
    recipe.build(boards, cache)
    folder.mkdir(parents=True, exist_ok=True)
    files = new_box(tables, Wiring())
    left_out = delivery.left_out(files)
    # With no wiring file, a box has the reference wiring.
    delivered = {path: files[path] for path in files if path not in (WIRING, *left_out)}
    for board in boards:
        model = MODELS[board.model]
        runtime = read_runtime(board.file(cache), model)
        update, erasing, bare = (
            folder / f"{name}.uf2".format(model.name)
            for name in ("escapement-{}", "escapement-{}" + ERASES, "runtime-{}")
        )
        files = new_box(tables, Wiring(model=model.name))
        write_whole(update, delivery.make_update(runtime, model, delivered))
        write_whole(erasing, make_image(runtime, model, files, firmware()))
        write_whole(bare, runtime.to_bytes())
        click.echo(f"For a {model.title} or a {model.title} W:")
        click.echo(f"  {update} makes a new box, or updates one and keeps its files.")
        click.echo(f"  {erasing} makes a new box, and ERASES all that the board has stored.")
        click.echo(f"  {bare} is MicroPython alone, for `escapement image`.")
    held = [name for name in tables if table_path(name) in delivered]
    click.echo(f"A new box holds: {', '.join(held)}.")
    if others := [name for name in tables if name not in held]:
        click.echo(f"Only the files that erase have room for: {', '.join(others)}.")


if __name__ == "__main__":
    main()
