"""`escapement results`."""

import csv
import io
import re
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from escapement.commands.terminal.options import port_option
from escapement.files import write_whole
from escapement.findings import Fault
from escapement.hardware.usb import ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.results import read_results
from gamebox.storage.results import Kept
from gamebox.ui.words import minutes_and_seconds

_ENDINGS = ("won", "lost", "given up")
_COLUMNS = (
    "Box",
    "Game",
    "Adventure",
    "Team",
    "Ending",
    "Stars",
    "Time",
    "Limit",
    "Paused",
    "Hints",
    "Penalties",
    "Wrong codes",
    "Machine errors",
    "Adjusted",
    "Free errors",
)
_TIMES = ("Time", "Limit", "Paused")
# A spreadsheet leaves such a cell as it is. Any other may become a formula, a number or a date.
_PLAINLY_TEXT = re.compile(r"(?![a-z]{3,9}[- ./]\d)(?!true$|false$)[a-z/]|\.[a-z]", re.IGNORECASE)


@click.command()
@port_option
@click.option("--all", "every_box", is_flag=True, help="Read every box that is connected.")
@click.option(
    "-o",
    "--output",
    "--csv",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write them to this CSV file, with times in seconds.",
)
def command(port: str | None, every_box: bool, output: Path | None) -> None:
    """Print the last 50 results of a box, by adventure. The box keeps them."""
    if port is not None and every_box:
        raise click.UsageError("Give either --port or --all.")
    remedy = "Choose one with --port, or read them all with --all."
    boxes = ports.all_boxes() if every_box else [ports.one_box(port, remedy)]
    found: list[tuple[str, Kept]] = []
    failed = []
    for box in boxes:
        try:
            with connect(box) as link:
                found += [(box, result) for result in read_results(link)]
        except Fault as fault:
            if len(boxes) == 1:
                raise
            click.echo(f"Error: {fault}", err=True)
            failed.append(box)
    rows = [_row(*each) for each in sorted(found, key=lambda each: each[1].adventure)]
    if not rows:
        click.echo("There are no results." + (" Nothing was written." if output else ""))
    elif output:
        write_whole(output, _as_csv(rows))
        click.echo(f"Wrote {len(rows)} {'result' if len(rows) == 1 else 'results'} to {output}.")
    else:
        _print(rows, _COLUMNS if len(boxes) > 1 else _COLUMNS[1:])
    if failed:
        raise Fault(f"{len(failed)} of {len(boxes)} boxes were not read: {', '.join(failed)}.")


def _row(box: str, result: Kept) -> dict[str, str | int]:
    game = result.numbers
    cells: list[str | int] = [box, game["game"], result.adventure, game["team"] or ""]
    cells += [_ENDINGS[game["ending"]], game["stars"], game["seconds"], game["limit"] or ""]
    cells += [game[name] for name in ("paused", "hints", "penalties", "wrong_codes")]
    cells += [game["machine_errors"]]
    cells += ["yes" if game[name] else "no" for name in ("adjusted", "free_errors")]
    return dict(zip(_COLUMNS, cells, strict=True))


def _print(rows: list[dict[str, str | int]], columns: tuple[str, ...]) -> None:
    def shown(column: str, cell: str | int) -> Text:
        is_time = column in _TIMES and isinstance(cell, int)
        return Text(minutes_and_seconds(int(cell)) if is_time else str(cell))

    table = Table(*columns, box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for row in rows:
        table.add_row(*(shown(column, row[column]) for column in columns))
    Console(width=400).print(table)


def _as_csv(rows: list[dict[str, str | int]]) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow(f"{column} (s)" if column in _TIMES else column for column in _COLUMNS)
    writer.writerows([_kept_as_text(cell) for cell in row.values()] for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _kept_as_text(cell: str | int) -> str | int:
    return f"'{cell}" if cell and isinstance(cell, str) and not _PLAINLY_TEXT.match(cell) else cell
