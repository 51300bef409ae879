"""`escapement results`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from escapement.adventure.notation.names import language_code
from escapement.commands.terminal.options import port_option
from escapement.commands.terminal.result_files import read_results_file, write_results
from escapement.debrief import collecting, sheet
from escapement.debrief.records import Result
from escapement.findings import Fault
from escapement.hardware.usb import ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.results import note_collected, read_results
from gamebox.ui.words import minutes_and_seconds

_SELDOM = ("Variant", "Restarts")  # printed only if some game has them


@click.command()
@click.argument("paths", metavar="[FILE]...", nargs=-1, type=Path)
@port_option
@click.option("--all", "every_box", is_flag=True, help="Read every box that is connected.")
@click.option(
    "--last",
    type=click.IntRange(min=1),
    metavar="N",
    help="Only the last N games of each box or file.",
)
@click.option("--by-puzzle", is_flag=True, help="Give a row for each team and lock.")
@click.option(
    "-o",
    "--output",
    "--csv",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the debrief to a .html file, or add the games to a .results file or a CSV sheet.",
)
@click.option(
    "--language", type=language_code, metavar="CODE", help="Of the debrief. [default: the games']"
)
def command(
    paths: tuple[Path, ...],
    port: str | None,
    every_box: bool,
    last: int | None,
    by_puzzle: bool,
    output: Path | None,
    language: str | None,
) -> None:
    """Print the results of a box, or of these files, each game once. The box keeps them.

    To read boxes as well as files, add --port or --all.
    """
    if port is not None and every_box:
        raise click.UsageError("Give either --port or --all.")
    boxes = ports.all_boxes() if every_box else []
    if port is not None or not (paths or every_box):
        boxes = [ports.one_box(port, "Choose one with --port, or read them all with --all.")]
    failed: list[str] = []
    readers: dict[str, Callable[[], list[Result]]] = {
        **{box: partial(_read_box, box) for box in boxes},
        **{str(path): partial(read_results_file, path) for path in paths},
    }
    held: dict[str, list[Result]] = {}
    for name, read in readers.items():
        try:
            held[name] = read()
        except Fault as fault:
            if len(readers) == 1:
                raise
            click.echo(f"Error: {fault}", err=True)
            failed.append(name)
    found = [result for each in held.values() for result in each]
    found = collecting.merge(collecting.latest(found, last) if last else found)
    if not found:
        click.echo("There are no results." + (" Nothing was written." if output else ""))
    elif output:
        write_results(output, found, by_puzzle, language)
        click.echo(f"Wrote {len(found)} {'result' if len(found) == 1 else 'results'} to {output}.")
        for box in boxes:
            if held.get(box) and len(held[box]) <= (last or len(held[box])):
                with connect(box) as link:
                    note_collected(link, held[box])
    else:
        _print(sheet.rows_of(found, by_puzzle), several=len(readers) > 1)
    if by_puzzle and (bare := sum(not result.story for result in found)):
        click.echo(f"Only the totals were kept of {bare} of {len(found)} games.", err=True)
    if failed:
        what = "boxes and files" if paths and boxes else "files" if paths else "boxes"
        raise Fault(f"{len(failed)} of {len(readers)} {what} were not read: {', '.join(failed)}.")


def _read_box(box: str) -> list[Result]:
    with connect(box) as link:
        found, complaints = read_results(link)
    if complaints and not found:
        raise Fault(" ".join(complaints))
    for complaint in complaints:
        click.echo(f"Warning: {complaint}", err=True)
    return found


def _print(rows: list[sheet.Row], several: bool) -> None:
    def shown(column: str, cell: str | int) -> Text:
        is_time = column in sheet.TIMES and isinstance(cell, int)
        return Text(minutes_and_seconds(int(cell)) if is_time else str(cell))

    left_out = {"Id", "Key", *(each for each in _SELDOM if not any(row.get(each) for row in rows))}
    left_out |= set() if several else {"Box"}
    columns = [column for row in rows[:1] for column in row if column not in left_out]
    table = Table(*columns, box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for row in rows:
        table.add_row(*(shown(column, row[column]) for column in columns))
    Console(width=400).print(table)
