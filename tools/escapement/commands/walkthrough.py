"""`escapement walkthrough`."""

from pathlib import Path

import click

from escapement.adventure.editions import choose_edition
from escapement.analysis.walkthrough.page import as_html, write_page
from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import report
from escapement.findings import refuse_errors
from escapement.project import Project


@click.command()
@click.argument("adventure")
@click.option("--script", is_flag=True, help="Write a script for `play --script`, not a page.")
@click.option("--language", metavar="CODE", help="Use this translation's texts and answers.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file: .md, .html, or .script for the script.",
)
def command(adventure: str, script: bool, language: str | None, output: Path | None) -> None:
    """Write the solution, as a page to read or as a script that wins."""
    suffix = output.suffix.lower() if output else ""
    if suffix in (".yaml", ".yml", ".po", ".pdf"):
        raise click.BadParameter("name a .md, .html or .script file.", param_hint="--output")
    project = Project(adventure)
    report(refuse_errors(project.play_findings))
    edition = choose_edition(project.adventure, language)
    game, moves = solve(edition)
    if script or suffix == ".script":
        text = write_script(edition, game, moves)
    else:
        text = write_page(edition, game, moves)
        if suffix in (".html", ".htm"):
            text = as_html(edition, text)
    if output:
        write_output(output, text.encode())
        click.echo(f"Wrote {output}.")
    else:
        click.echo(text, nl=False)
