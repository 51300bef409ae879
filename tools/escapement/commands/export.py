"""`escapement export`."""

from pathlib import Path

import click
from rich.console import Console
from rich.filesize import decimal
from rich.progress import Progress

from escapement.adventure.editing.zipping import pack_source
from escapement.adventure.notation.names import language_code
from escapement.commands.terminal.options import pin_option
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import built, report
from escapement.commands.terminal.variants import variant_option
from escapement.findings import refuse_errors
from escapement.project import Project, is_table, open_each, open_shipped
from escapement.web.playing.export.folder import refuse_another_site, write_site
from escapement.web.playing.export.layered import LayeredGallery
from escapement.web.playing.export.page import DECKS, Export
from escapement.web.playing.live_box import wiring_of

_PAGE = (".html", ".htm")


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="GAME.html for one file, a folder for a web site, or GAME.zip for the source.",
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
@variant_option("Hold only these variants.  [default: all, or the first six if faces vary]")
@click.option("--draft", is_flag=True, help="Report cards that are misprinted, and go on.")
@click.option(
    "--board",
    metavar="NAME|FILE",
    help="Simulate this wiring: its keypad, and its props as lamps and switches.",
)
@pin_option
def command(
    adventures: tuple[str, ...],
    output: Path,
    box_only: bool,
    language: str | None,
    papers: tuple[str, ...],
    variants: tuple[int, ...],
    draft: bool,
    board: str | None,
    pin: str | None,
) -> None:
    """Make a game to send to a friend. With no adventure, it holds all that ship."""
    suffix = "" if output.is_dir() else output.suffix.lower()
    if suffix == ".zip":
        if len(adventures) != 1 or box_only or language or papers or variants or board or pin:
            raise click.UsageError("A zip holds the whole source of one ADVENTURE. Give only that.")
        _write_zip(adventures[0], output)
        return
    if suffix in _PAGE and papers:
        raise click.UsageError("--pdf goes with a site: give -o a folder.")
    if suffix not in _PAGE:
        refuse_another_site(output)
    wiring = wiring_of(board)
    if variants and not adventures:
        raise click.UsageError("--variant goes with an ADVENTURE.")
    held = built(open_each(adventures, variants, DECKS) or open_shipped(DECKS))
    tables = [(each.adventure, each.table) for each in held.values()]
    export = Export(
        tables, language and language.lower(), box_only, wiring, LayeredGallery(), pin or ""
    )
    _draw(export, draft)
    if suffix in _PAGE:
        write_output(output, page := export.one_file())
        size, advice = len(page), "It plays in any browser, with no network."
    else:
        size = write_site(export, output, list(dict.fromkeys(papers)))
        advice = "Copy the folder to any web host."
    click.echo(f"{output}: {decimal(size)}. {advice}")
    for adventure, _ in tables:
        if adventure.variant and adventure.deck_number and not variants:
            held_decks = f"variants 1 to {len(adventure.decks())} of {adventure.variant.count}"
            click.echo(f"It has {held_decks}. Add ?variant=1 to its link to choose one.")


def _draw(export: Export, draft: bool) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Drawing the cards", total=None)
        found = export.draw(draft, lambda done, all_: bar.update(task, completed=done, total=all_))
    report(found)


def _write_zip(adventure: str, output: Path) -> None:
    if is_table(Path(adventure)):
        raise click.UsageError(f"{adventure} is a built table. A zip is made from the source.")
    project = Project(adventure)
    report(refuse_errors(project.read_findings))
    packed = pack_source(*project.variants)
    write_output(output, packed, zip_of=project.adventure.id)
    click.echo(f"{output}: {decimal(len(packed))}. Every command takes it as an ADVENTURE.")
