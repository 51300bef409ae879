"""`escapement remove`."""

import click

from escapement.commands.terminal.options import port_option
from escapement.findings import Fault
from escapement.hardware.usb import ports, shelf
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.requests import call
from escapement.hardware.usb.survey import survey


@click.command()
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@port_option
def command(names: tuple[str, ...], port: str | None) -> None:
    """Take adventures off a box.

    NAME is as `escapement list` shows it. Best scores are kept.
    """
    with connect(ports.one_box(port)) as link:
        held = shelf.paths(survey(link))
        wanted = dict.fromkeys(name if name in held else name.lower() for name in names)
        if unknown := [name for name in wanted if name not in held]:
            raise Fault(
                f"The box has no adventure named {' or '.join(unknown)}, so nothing was removed. "
                f"It holds: {', '.join(held) or 'none'}."
            )
        for name in wanted:
            link.run(call("os.remove", held[name]))
            click.echo(f"Removed {name}.")
