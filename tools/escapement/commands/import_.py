import shlex
from pathlib import Path

import click

from escapement.adventure.importing.sheets import read_sheet
from escapement.adventure.importing.writing import imported, template_bytes
from escapement.adventure.notation import limits
from escapement.adventure.notation.names import checked_title, language_code, title_from
from escapement.commands.terminal.reporting import report
from escapement.files import write_whole
from escapement.findings import Fault

_FILE = click.Path(dir_okay=False, path_type=Path)


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError(
            f"`{name}` is not known. Try cp1252, cp1250, mac-roman or utf-16."
        ) from None
    return name


@click.command("import")
@click.argument("sheet", type=_FILE)
@click.option("-o", "--output", type=_FILE, help="Default: SHEET, ending in .yaml.")
@click.option("--title", type=checked_title, metavar="TEXT", help="Default: the file's name.")
@click.option("--minutes", type=click.IntRange(1, limits.SECONDS // 60), default=60)
@click.option(
    "--language",
    type=language_code,
    metavar="CODE",
    help="Of the texts, or of the template's headings. Default: that of a trail's headings, or en.",
)
@click.option("--sheet", "page", metavar="NAME", help="Which one, in a workbook with several.")
@click.option(
    "--encoding",
    type=_encoding,
    default="UTF-8",
    metavar="NAME",
    help="Of a CSV file. Excel's plain CSV is cp1252 in western Europe and the Americas.",
)
@click.option("--template", is_flag=True, help="Write SHEET (.xlsx or .csv), to be filled in.")
@click.option("--trail", is_flag=True, help="With --template: for a trail, not a deck.")
@click.option("--force", is_flag=True, help="Replace a file that exists.")
def command(
    sheet: Path,
    output: Path | None,
    title: str | None,
    minutes: int,
    language: str | None,
    page: str | None,
    template: bool,
    trail: bool,
    force: bool,
    encoding: str,
) -> None:
    """Turn a CSV or xlsx SHEET into a trail, or into the box's side of a printed deck.

    A trail has a row for each puzzle, under the headings puzzle, question and answer. A deck has
    one for each card, under headings such as card, hints, code, message and win. They may be in
    English, French, German, Spanish or Italian. --template shows them all.
    """
    if template:
        if sheet.suffix.lower() not in (".xlsx", ".csv") or output:
            raise click.UsageError("Give --template one name, which ends in .xlsx or .csv.")
        kind = "trail" if trail else "deck"
        _write(sheet, template_bytes(sheet.suffix, language or "en", kind), force)
        click.echo(f"Wrote {sheet}. Fill it in, then: escapement import {shlex.quote(str(sheet))}")
        return
    output = output or sheet.with_suffix(".yaml")
    if output.exists() and output.samefile(sheet):
        raise click.UsageError("The output would replace the sheet. Name another with -o.")
    title = title or title_from(sheet.stem)
    made = imported(sheet, read_sheet(sheet, page, encoding), title, minutes, language)
    report(made.warnings)
    _write(output, made.source, force)
    click.echo(
        f"Wrote {output}, with {made.size} {made.kind[:-1]}{'s' * (made.size != 1)}. "
        f"Next: escapement {'flash' if made.kind == 'cards' else 'play'} {shlex.quote(str(output))}"
    )


def _write(file: Path, content: bytes, force: bool) -> None:
    if file.is_file() and file.stat().st_size and not force:
        raise Fault(f"{file} exists already. Name another file, or replace it with --force.")
    write_whole(file, content)
