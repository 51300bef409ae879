"""`escapement walkthrough`."""

from pathlib import Path

import click

from escapement.adventure.editions import choose_edition
from escapement.analysis.walkthrough.key import write_key
from escapement.analysis.walkthrough.page import as_html
from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import report
from escapement.commands.terminal.variants import variant_option
from escapement.findings import refuse_errors
from escapement.project import Project


@click.command()
@click.argument("adventure")
@click.option("--script", is_flag=True, help="Write a script for `play --script`, not a page.")
@click.option("--language", metavar="CODE", help="Use this translation's texts and answers.")
@variant_option("Solve this variant, or write one answer key for these.  [default: 1]")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write to this file: .md, .html, or .script for the script.",
)
def command(
    adventure: str,
    script: bool,
    language: str | None,
    variants: tuple[int, ...],
    output: Path | None,
) -> None:
    """Write the solution, as a page to read or as a script that wins."""
    suffix = output.suffix.lower() if output else ""
    if suffix in (".yaml", ".yml", ".po", ".pdf"):
        raise click.BadParameter("name a .md, .html or .script file.", param_hint="--output")
    script = script or suffix == ".script"
    if script and len(variants) > 1:
        raise click.UsageError("A script plays one variant.")
    project = Project(adventure, variants or [1])
    report(refuse_errors(project.play_findings))
    edition, *others = (choose_edition(each, language) for each in project.variants)
    if script:
        text = write_script(edition, *solve(edition))
    else:
        text = write_key([edition, *others])
        if suffix in (".html", ".htm"):
            text = as_html(edition, text)
    if output:
        write_output(output, text.encode())
        click.echo(f"Wrote {output}.")
    else:
        click.echo(text, nl=False)
