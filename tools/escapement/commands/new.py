import shlex
from pathlib import Path

import click

from escapement.adventure.editing.starting import start_adventure, write_schema
from escapement.adventure.notation.files import SOURCE_NAME
from escapement.adventure.notation.names import checked_title, title_from


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--title", type=checked_title, metavar="TEXT", help="Default: the folder's name.")
@click.option("--trail", is_flag=True, help="Start a trail: named puzzles, and no deck.")
@click.option("--schema", is_flag=True, help="Only write the editors' JSON Schema into FOLDER.")
def command(folder: Path, title: str | None, trail: bool, schema: bool) -> None:
    """Start an adventure: a small working one, in a new FOLDER."""
    if schema:
        click.echo(f"Wrote {write_schema(folder)}.")
        return
    start_adventure(folder, title or title_from(folder.resolve().name), trail)
    name = shlex.quote(str(folder))
    click.echo(
        f"Wrote {folder / SOURCE_NAME}: a small game to change into yours. Next:\n"
        f"  escapement play --watch {name}\n"
        f"  escapement check {name}"
    )
