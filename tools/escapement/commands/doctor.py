"""`escapement doctor`."""

import click

from escapement.findings import Fault
from escapement.hardware.usb import ports
from escapement.hardware.usb.examination import Examination
from escapement.hardware.usb.link import connect


@click.command()
@ports.port_option
@click.option("--interactive", is_flag=True, help="Also show a test pattern, and try every key.")
def command(port: str | None, interactive: bool) -> None:
    """Examine a box over USB: its parts, its versions and its log of crashes."""
    with connect(ports.one_box(port)) as link:
        examination = Examination(link, interactive)
        examination.run()
    if count := examination.problems:
        raise Fault(f"{count} problem{'s' * (count > 1)} found, marked !! above.")
    click.echo(f"No problem found{', apart from earlier crashes' * examination.has_crashed}.")
