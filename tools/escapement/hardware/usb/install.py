"""Bringing a connected box up to date."""

from collections.abc import Iterator, Mapping

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

import gamebox
from escapement import shipped
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions, choose
from escapement.hardware.uf2 import rom
from escapement.hardware.usb import contents
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.plan import PIECE, Plan, Step
from escapement.hardware.usb.survey import Survey, compare, kilobytes, survey

_STEPS_AT_ONCE = 16


def install(
    link: Link, firmware: Mapping[str, bytes], tables: Mapping[str, bytes], options: BoardOptions
) -> None:
    box = survey(link)
    wiring = choose(box.wiring, link.model, options)
    click.echo(f"{link.port}: {wiring.describe()}, MicroPython {link.micropython}")
    wanted = {contents.table_path(name): table for name, table in tables.items()}
    for slot in contents.SLOTS:
        wanted |= {f"{contents.FIRMWARE}/{slot}/{name}": data for name, data in firmware.items()}
    compare(link, box, wanted.items())
    plan = Plan(box, firmware, wiring.to_json(), tables)
    if plan.blocks_needed > box.free_blocks:
        raise Fault(
            f"Not enough room on the box at {link.port}: "
            f"this needs {kilobytes(plan.blocks_needed)} and {kilobytes(box.free_blocks)} are "
            "free. Nothing was written. "
            "See what it holds with `escapement list`, and make room with `escapement remove`."
        )
    if plan.kept_main:
        click.echo(f"  The Pico has a main.py of its own. It is kept as {plan.kept_main}.")
    _carry_out(link, plan.steps)
    _report(box, plan, tables)
    if link.has_rom and rom.HEAD in firmware:
        _fill_rom(link)


def _fill_rom(link: Link) -> None:
    """The box would do it at its next start, in the dark. This also mends a copy that is spoilt."""
    link.run(
        f"import sys\nhome = '{contents.FIRMWARE}/' + open({contents.POINTER!r}).read()\n"
        "sys.path.insert(0, home)\nimport rom"
    )
    if link.ask("rom.fill(home)"):
        click.echo("  The firmware runs from flash.")
    else:
        click.echo("  The firmware could not be put in ROM. It works, but starts more slowly.")


def _carry_out(link: Link, steps: list[Step]) -> None:
    console = Console(stderr=True)
    columns = (TextColumn("  {task.description}", markup=False), BarColumn(), TaskProgressColumn())
    with Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as progress:
        task = progress.add_task("", total=sum(step.size for step in steps))
        for request in _requests(steps):
            progress.update(task, description=request[0].label)
            link.run("\n".join(step.code for step in request))
            progress.advance(task, sum(step.size for step in request))


def _requests(steps: list[Step]) -> Iterator[list[Step]]:
    """Round trips are slow, so small steps travel together."""
    request: list[Step] = []
    for step in steps:
        size = sum(each.size for each in request) + step.size
        if request and (len(request) == _STEPS_AT_ONCE or (step.size and size > PIECE)):
            yield request
            request = []
        request.append(step)
    if request:
        yield request


def _report(box: Survey, plan: Plan, tables: Mapping[str, bytes]) -> None:
    def outcome(path: str) -> str:
        if path not in plan.changed:
            return "unchanged"
        return f"{'updated' if path in box.sizes else 'installed'} and verified"

    click.echo(f"  firmware {gamebox.VERSION}: {outcome(contents.POINTER)}")
    for name in tables:
        click.echo(f"  {name}: {outcome(contents.table_path(name))}")
    if not tables and not box.under(contents.ADVENTURES):
        click.echo(
            "  The box holds no adventure yet. Add one with `escapement flash NAME`. "
            f"These ship: {', '.join(shipped.adventure_names())}."
        )
