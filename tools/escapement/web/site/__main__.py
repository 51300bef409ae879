"""`make site`. It runs in a clone, whose manual it needs."""

from pathlib import Path

import click
from rich.filesize import decimal

from escapement import shipped
from escapement.findings import Fault
from escapement.project import Project
from escapement.web.site.whole import write_site

_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("folder", type=_FOLDER)
@click.option("--built", required=True, type=_FOLDER, help="Where the UF2 and STL files are.")
def main(folder: Path, built: Path) -> None:
    """Write the project's site into FOLDER, whose play/ is an export."""
    adventures = [Project(shipped.ADVENTURES / name) for name in shipped.adventure_names()]
    try:
        size = write_site(folder, shipped.ADVENTURES.parent, built, adventures)
    except Fault as fault:
        raise click.ClickException(str(fault)) from fault
    if not list(folder.glob("downloads/*.uf2")):
        click.echo("There are no UF2 files, so the site offers official MicroPython instead.")
    click.echo(f"{folder}: {decimal(size)}, and play/. Copy the folder to any web host.")


if __name__ == "__main__":
    main()
