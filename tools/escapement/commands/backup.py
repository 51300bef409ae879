"""`escapement backup`."""

from datetime import date
from itertools import count
from pathlib import Path

import click

from escapement.commands.terminal.options import port_option
from escapement.commands.terminal.progress import progress_bar
from escapement.files import write_whole
from escapement.findings import Fault
from escapement.hardware.usb import backup, ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.survey import survey


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@port_option
def command(file: Path | None, port: str | None) -> None:
    """Copy all that a box stores to one file.

    That is its adventures, scores, results, settings, saved games and wiring. FILE is named
    after the date if you name none, and never replaces another.
    """
    if file and file.exists():
        raise Fault(f"{file} is there already, and is left alone. Name another file.")
    with connect(ports.one_box(port)) as link:
        box = survey(link)
        if not (paths := backup.stored_paths(box)):
            raise Fault(f"The box at {link.port} stores nothing yet, so nothing was written.")
        with progress_bar(sum(box.sizes[path] for path in paths)) as show:
            taken = backup.take(link, box, lambda done: show("reading", done))
    file = file or _unused_name()
    write_whole(file, taken.packed())
    click.echo(f"Wrote {file}. Its adventures: {', '.join(taken.tables) or 'none'}.")


def _unused_name() -> Path:
    numbers = (f"-{number}" * (number > 1) for number in count(1))
    names = (Path(f"box-{date.today()}{number}{backup.SUFFIX}") for number in numbers)
    return next(name for name in names if not name.exists())
