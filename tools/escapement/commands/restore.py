"""`escapement restore`."""

import sys
from pathlib import Path

import click

from escapement.commands.terminal.options import port_option
from escapement.commands.terminal.progress import progress_bar
from escapement.findings import Fault
from escapement.hardware.usb import backup, contents, install, ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.survey import hash_files, survey


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@port_option
@click.option("--keep-wiring", is_flag=True, help="The box has other parts than the backup's had.")
@click.option("--replace", is_flag=True, help="Do not ask before replacing what the box stores.")
def command(file: Path, port: str | None, keep_wiring: bool, replace: bool) -> None:
    """Make a box store just what a backup holds.

    It may be any model of Pico, and needs only MicroPython. It gets this release's firmware.
    """
    with file.open("rb") as opened:
        saved = backup.unpack(str(file), opened.read(backup.LARGEST))
    firmware = contents.firmware()
    with connect(ports.one_box(port)) as link:
        box = survey(link)
        hash_files(link, box, box.sizes)
        job = backup.Restoration(box, link.model, firmware, saved, keep_wiring)
        install.check_room(link, box, job.plan)
        if not replace:
            _ask(job, link.port)
        if job.plan.kept_main:
            click.echo(f"The Pico has a main.py of its own. It is kept as {job.plan.kept_main}.")
        with progress_bar(job.plan.size) as show:
            install.carry_out(link, job.plan, show)
        install.fill_rom(link, firmware)
    click.echo(f"{link.port}: {job.wiring.describe()}")
    click.echo(f"  Restored and verified. Its adventures: {', '.join(saved.tables) or 'none'}.")


def _ask(job: backup.Restoration, port: str) -> None:
    lost = job.lost_adventures + ["its own scores, results, settings and games"] * job.loses_saves
    warning = f"The box at {port} would lose {', '.join(lost)}."
    if lost and not (sys.stdin.isatty() and click.confirm(f"{warning} Go on?")):
        raise Fault(
            f"{warning} Nothing was written. Keep them with `escapement backup`, "
            "then add --replace."
        )
