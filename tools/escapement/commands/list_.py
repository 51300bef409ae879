"""`escapement list`."""

import math

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from escapement.commands.terminal.options import port_option
from escapement.hardware.usb import ports, shelf
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.survey import kilobytes, survey


@click.command("list")
@port_option
def command(port: str | None) -> None:
    """List the adventures on a box."""
    with connect(ports.one_box(port)) as link:
        box = survey(link)
        entries = shelf.entries(link, box)
    table = Table("Name", "Title", "Minutes", "Languages", "Size", box=None, pad_edge=False)
    for entry in entries:
        size = f"{math.ceil(entry.size / 1024)} KB"
        if header := entry.header:
            title = header.titles[header.languages[0]]
            cells = [entry.id, title, str(header.minutes), " ".join(header.languages), size]
        else:
            cells = [entry.id, f"({entry.trouble}: flash it again)", "", "", size]
        table.add_row(*map(Text, cells))
    if entries:
        # Wide enough never to shorten a name, which `remove` needs whole.
        Console(width=400).print(table)
    else:
        click.echo("The box holds no adventure. Add one with `escapement flash tutorial`.")
    click.echo(f"{kilobytes(box.free_blocks)} free.")
