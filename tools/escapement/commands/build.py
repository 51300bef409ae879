from pathlib import Path

import click

from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import report
from escapement.project import Project
from gamebox.table.header import SUFFIX


@click.command()
@click.argument("adventure")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The table to write.  [default: the adventure's id, with .esc]",
)
def command(adventure: str, output: Path | None) -> None:
    """Check an adventure and compile it into a table for the box."""
    project = Project(adventure)
    source, table = project.adventure, project.table
    report(project.findings)
    output = output or Path(source.id + SUFFIX)
    write_output(output, table)
    languages = ", ".join(edition.language for edition in source.editions())
    counted = f"{len(source.cards)} {'puzzles' if source.is_trail else 'cards'}"
    click.echo(f"{output}: {len(table):,} bytes, {counted}, in {languages}.")
