"""`escapement icons`: finds icons by name, and shows them."""

import textwrap
from pathlib import Path

import click

from escapement.adventure import icons
from escapement.commands.terminal.outputs import write_output
from escapement.findings import Fault

MOST_SHOWN = 240


@click.command("icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw them, with their names, into this PNG or PDF.",
)
def command(words: tuple[str, ...], output: Path | None) -> None:
    """Find icons for your cards, by English words such as key, door or tree."""
    if output and output.suffix.lower() not in (".png", ".pdf"):
        raise click.BadParameter("name a .png or a .pdf file.", param_hint="-o")
    found = {word: icons.search(word) for word in words}
    for word, names in found.items():
        line = f"{word}: {', '.join(names) or 'none'}"
        click.echo(textwrap.fill(line, 100, subsequent_indent="  ", break_on_hyphens=False))
    if not any(found.values()):
        raise Fault("No icon has such a name. Try another English word for it, or a part of one.")
    if output:
        from escapement.paper.deck.catalogue import (
            catalogue,  # a search need not load the typesetter
        )

        each = max(1, MOST_SHOWN // len(found))
        shown = list(dict.fromkeys(name for names in found.values() for name in names[:each]))
        write_output(output, catalogue(shown[:MOST_SHOWN], output.suffix.lower()[1:]))
        cut = any(len(names) > each for names in found.values())
        click.echo(f"Wrote {output}" + (f", with the first {each} for each word." if cut else "."))
