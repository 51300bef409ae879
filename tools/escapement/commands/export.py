"""`escapement export`."""

from pathlib import Path

import click

from escapement.page.decks import build, refuse_twins, sources_of
from escapement.page.export.writing import Export, refuse_another_site
from escapement.source.names import language_code

_PAGE = (".html", ".htm")


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="GAME.html for one file, or a folder for a web site.",
)
@click.option("--box-only", is_flag=True, help="Leave out the cards, to play with printed ones.")
@click.option(
    "--language",
    type=language_code,
    metavar="CODE",
    help="Start in this language, without asking. The others are there too.",
)
@click.option(
    "--pdf",
    "papers",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    multiple=True,
    help="In a site, offer the cards to print on this paper. May be repeated.",
)
@click.option("--draft", is_flag=True, help="Report cards that are misprinted, and go on.")
def command(
    adventures: tuple[str, ...],
    output: Path,
    box_only: bool,
    language: str | None,
    papers: tuple[str, ...],
    draft: bool,
) -> None:
    """Make a game to send to a friend. With no adventure, it holds all that ship."""
    suffix = "" if output.is_dir() else output.suffix.lower()
    if suffix in _PAGE and papers:
        raise click.UsageError("--pdf goes with a site: give -o a folder.")
    if suffix not in _PAGE:
        refuse_another_site(output)
    built = {source: build(source) for source in sources_of(adventures)}
    refuse_twins((source, adventure.id) for source, (adventure, _) in built.items())
    export = Export(list(built.values()), language and language.lower(), box_only, draft)
    if suffix in _PAGE:
        size, advice = export.write_file(output), "It plays in any browser, with no network."
    else:
        size = export.write_site(output, list(dict.fromkeys(papers)))
        advice = "Copy the folder to any web host."
    click.echo(f"{output}: {size / 1e6:.1f} MB. {advice}")
