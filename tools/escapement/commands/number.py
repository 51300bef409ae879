import click

from escapement.adventure.source.reader import read_document, read_edition
from escapement.analysis.numbering.choosing import USUAL_HIGHEST, choose_numbers, drawn_numbers
from escapement.analysis.numbering.writing import without_numbers, write_numbers
from escapement.findings import as_named


@click.command()
@click.argument("adventure")
@click.option("--afresh", is_flag=True, help="Choose again for $ cards that have a number.")
@click.option("--keep", metavar="KEY", multiple=True, help="With --afresh: leave $KEY as it is.")
@click.option(
    "--lowest",
    type=click.IntRange(1, USUAL_HIGHEST),
    default=1,
    help="Choose no lower number. 10 keeps cards apart from digits in pictures.",
)
@click.option("--dry-run", is_flag=True, help="Show the numbers, and write nothing.")
def command(
    adventure: str, afresh: bool, keep: tuple[str, ...], lowest: int, dry_run: bool
) -> None:
    """Choose numbers for the $ cards, and write them into the source.

    Every intended sum will work, and no accidental one exist. Numbers already there are kept.
    """
    document = read_document(adventure)
    deck = read_edition(document)
    if deck.is_trail:
        click.echo("A trail has no cards, and needs no numbers.")
        return
    keys = {card for card in deck.cards if card[0] == "$"}
    kept = {"$" + key.removeprefix("$").lower() for key in keep}
    if unknown := kept - keys:
        raise click.BadParameter(f"there is no card {min(unknown)}.", param_hint="--keep")
    if afresh:
        deck = read_edition(without_numbers(document, keys - kept - {*drawn_numbers(deck)}))
    numbers = choose_numbers(deck, lowest)
    if not numbers:
        click.echo("Every card has its number. To choose again, add --afresh.")
        return
    if not dry_run:
        write_numbers(document, numbers)
    for card, number in numbers.items():
        click.echo(f"{number:4}  {card}")
    if max(numbers.values()) > USUAL_HIGHEST:
        click.echo(
            f"No numbering within {lowest} to {USUAL_HIGHEST} was found, so some are higher."
        )
    click.echo(
        "Nothing was written." if dry_run else f"Wrote the numbers into {as_named(document.file)}."
    )
