"""`escapement doctor`."""

import textwrap

import click

from escapement.commands.terminal.options import port_option
from escapement.findings import Fault
from escapement.hardware.usb import ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.examination import Examination


@click.command()
@port_option
@click.option("--interactive", is_flag=True, help="Also show a test pattern, and try every key.")
def command(port: str | None, interactive: bool) -> None:
    """Examine a box over USB: its parts, its versions and its log of crashes."""
    with connect(ports.one_box(port)) as link:
        examination = Examination(link, interactive, _tell)
        examination.run()
    if count := examination.problems:
        raise Fault(f"{count} problem{'s' * (count > 1)} found, marked !! above.")
    click.echo(f"No problem found{', apart from earlier crashes' * examination.has_crashed}.")


def _tell(part: str, text: str, is_problem: bool) -> None:
    heading = f"{'!!' * is_problem:3}{part:12}"
    click.echo(heading + textwrap.indent(text, " " * len(heading)).lstrip())
