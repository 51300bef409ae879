"""`escapement graph`."""

from pathlib import Path

import click

from escapement.adventure.editions import choose_edition
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.wording import move_name
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import report
from escapement.findings import Fault, refuse_errors
from escapement.paper.graph.chart import make_chart
from escapement.paper.graph.picture import Format, draw, summary
from escapement.project import Project

FORMATS: dict[str, Format] = {".svg": "svg", ".png": "png", ".pdf": "pdf"}


@click.command()
@click.argument("adventure")
@click.option("--language", metavar="CODE", help="Use this translation's names.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .svg, .png or .pdf file.  [default: ID-graph.svg]",
)
def command(adventure: str, language: str | None, output: Path | None) -> None:
    """Draw the puzzle dependency chart.

    It shows the critical path, and how many things players can work on at each stage. A deck
    that `check` would refuse is drawn too, as far as players can get.
    """
    if output and output.suffix.lower() not in FORMATS:
        raise click.BadParameter("name a .svg, .png or .pdf file.", param_hint="--output")
    project = Project(adventure)
    report(refuse_errors(project.read_findings))
    edition = choose_edition(project.adventure, language)
    try:
        chart = make_chart(Game(edition))
    except Undecided as reason:
        raise Fault(f"This deck is too tangled to draw: {reason}.") from reason
    output = output or Path(f"{edition.id}-graph.svg")
    write_output(output, draw(edition, chart, FORMATS[output.suffix.lower()]))
    click.echo(f"Wrote {output}. {summary(chart)}")
    counts = (str(chart.things_to_do(stage)) for stage in range(1, len(chart.stages)))
    click.echo(f"Things to do at each stage: {', '.join(counts) or 'none'}.")
    if chart.critical:
        path = (move_name(edition, task.move) for task in chart.critical if task.move)
        click.echo(f"Critical path: {'; '.join(path)}.")
    if chart.blocked:
        first, more = move_name(edition, chart.blocked[0]), len(chart.blocked) - 1
        others = f", nor make {more} more of the deck's moves" if more else ""
        click.echo(f"Players never get to {first}{others}. Run `escapement check`.", err=True)
