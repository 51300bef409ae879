"""`escapement cards`: the deck as a PDF to print, or as one image per side."""

from pathlib import Path

import click

from escapement.adventure.editions import choose_edition
from escapement.adventure.model import Adventure, Card
from escapement.adventure.notation.files import font_files
from escapement.adventure.notation.names import PuzzleNames, slug
from escapement.adventure.pictures.photos import for_a_print_shop
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.progress import Progress
from escapement.commands.terminal.reporting import report
from escapement.commands.terminal.variants import variant_option
from escapement.files import note_input
from escapement.findings import Fault, refuse_errors
from escapement.paper.deck.design import uses_icons
from escapement.paper.deck.press import Press, Side, calibration_sheet, open_press
from escapement.paper.deck.sheets import MOST_OFFSET, SIZES, Offset
from escapement.paper.deck.signs import has_sign
from escapement.paper.deck.tabletop import draw_sheet, sheets_of
from escapement.paper.deck.words import words_in
from escapement.project import Project

SIDES: tuple[Side, ...] = ("face", "back")


def _millimetres(typed: str) -> float:
    try:
        shift = float(str(typed).replace(",", "."))
    except ValueError:
        raise ValueError(f"{typed} is not a number of millimetres, such as -2.5.") from None
    if not abs(shift) <= MOST_OFFSET:
        raise ValueError(f"the backs can move {MOST_OFFSET} mm at most.")
    return shift


@click.command("cards")
@click.argument("name", metavar="ADVENTURE", required=False)
@click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The PDF to write."
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@click.option(
    "--layout",
    type=click.Choice(["duplex", "fold", "single"], case_sensitive=False),
    default="duplex",
    show_default=True,
    help="Backs on the other side of the sheet; under the faces, to fold over; or one card to a "
    "page with bleed, for a print shop.",
)
@click.option(
    "--size",
    type=click.Choice(list(SIZES), case_sensitive=False),
    default="standard",
    show_default=True,
    help=", ".join(f"{wide} x {tall}" for wide, tall in SIZES.values()) + " mm.",
)
@click.option(
    "--offset",
    type=(_millimetres, _millimetres),
    metavar="X Y",
    default=(0, 0),
    help="Move the backs so many millimetres to the right and down.",
)
@click.option("--calibrate", is_flag=True, help="Make one sheet from which to read --offset.")
@click.option("--save-ink", is_flag=True, help="Leave frames and backs white.")
@click.option("--language", metavar="CODE", help="Print a translation, such as fr.")
@click.option(
    "--images",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write CARD-face.png and CARD-back.png into this folder.",
)
@click.option(
    "--tabletop",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write sheets of faces and of backs into this folder, for Tabletop Simulator.",
)
@click.option("--bleed", is_flag=True, help="Add 3 mm around each image, for a print shop.")
@click.option(
    "--dpi", type=click.IntRange(30, 1200), default=300, show_default=True, help="Of the images."
)
@click.option("--only", metavar="CARD", multiple=True, help="Just this card. May be repeated.")
@click.option(
    "--font",
    "fonts",
    type=click.Path(exists=True, path_type=Path),
    multiple=True,
    help="A font file, or a folder of them, for characters that the built-in fonts lack.",
)
@variant_option("Print this variant, or a deck for each of these.")
@click.option("--draft", is_flag=True, help="Report errors, and draw the cards all the same.")
def command(
    name: str | None,
    output: Path | None,
    paper: str,
    layout: str,
    save_ink: bool,
    language: str | None,
    images: Path | None,
    tabletop: Path | None,
    bleed: bool,
    dpi: int,
    only: tuple[str, ...],
    fonts: tuple[Path, ...],
    variants: tuple[int, ...],
    draft: bool,
    size: str,
    offset: Offset,
    calibrate: bool,
) -> None:
    """Make a deck to print and play, or a trail's signs and the sheet for its host."""
    if calibrate:
        output = output or Path("calibration.pdf")
        spoken = choose_edition(Project(name).adventure, language).language if name else language
        write_output(output, calibration_sheet(paper, spoken or "en", offset))
        click.echo(f"{output}: print it on both sides, and do as it says.")
        return
    if name is None:
        raise click.UsageError("Missing argument 'ADVENTURE'.")
    if any(offset) and (layout != "duplex" or not output):
        raise click.UsageError("--offset goes with a PDF that is printed on both sides.")
    if not (output or images or tabletop):
        places = "-o DECK.pdf, --images FOLDER or --tabletop FOLDER"
        raise click.UsageError(f"Say where the cards go: {places}.")
    if bleed and not images and layout != "single":
        raise click.UsageError("--bleed goes with --images. Sheets always have their own.")
    editions = [choose_edition(each, language) for each in _load(name, variants, draft)]
    adventure = editions[0]
    if adventure.is_trail and (layout != "duplex" or size != "standard" or any(offset)):
        raise click.UsageError("A trail's signs fill the page: no --layout, --size or --offset.")
    if adventure.is_trail and tabletop:
        raise click.UsageError("A trail has signs, and no deck for --tabletop. Use --images.")
    cards = (_chosen_puzzles if adventure.is_trail else _chosen)(adventure, only)
    for font in (file for each in fonts for file in font_files(each)):
        note_input(font)
    with open_press(adventure, cards, fonts, size=size) as press:
        press.progress, press.variants = Progress(), editions
        findings = press.proof()
        report(findings if draft else refuse_errors(findings))
        count = len([card for card in cards if not card.is_puzzle or has_sign(card)])
        counted = f"{count} {'sign' if adventure.is_trail else 'card'}{'s' * (count != 1)}"
        if adventure.deck_number:
            counted += f" of {_named(editions)}"
        if output:
            write_output(output, press.pdf_file(paper, layout, save_ink, offset))
            if layout == "single":
                click.echo(f"{output}: {counted}, each as a back and then a face.")
                _write_aid(press, output, paper)
            else:
                last = "sheet for the host" if adventure.is_trail else "player aid"
                if adventure.is_trail and adventure.variant and not adventure.deck_number:
                    last += f" of {_named(editions)}"
                click.echo(f"{output}: {counted} and the {last}.")
        if images:
            images.mkdir(parents=True, exist_ok=True)
            for deck, card, side, png in press.images(dpi, bleed, save_ink):
                stem = f"{card.number}-{slug(card.id)}" if card.is_puzzle else card.label
                stem = f"variant-{deck.deck_number}-{stem}" if deck.deck_number else stem
                write_output(images / f"{stem}-{side}.png", for_a_print_shop(png, dpi))
            if uses_icons(adventure):  # on paper, the player aid has this line
                credit = words_in(adventure.language)["aid"]["credit"]
                write_output(images / "icon-credits.txt", f"{credit}\n".encode())
            click.echo(f"{images}: both sides of {counted}.")
        if tabletop:
            _write_tabletop(press, tabletop, size, paper, save_ink)
    if (dealt := adventure.variant) and not (dealt.faces_vary or adventure.is_trail):
        click.echo(f"No face varies, so this deck serves all {dealt.count} variants.")
    elif dealt and dealt.count > 1 and not variants:
        click.echo(f"There are {dealt.count} variants. --variant 2, or 1-6, prints others.")


def _named(variants: list[Adventure]) -> str:
    if len(variants) > 1:
        return f"each of {len(variants)} variants"
    return f"variant {variants[0].variant_number}"


def _write_aid(press: Press, deck: Path, paper: str) -> None:
    """In a file of its own: a print shop wants pages of one size."""
    if deck.is_file():  # and not a pipe
        aid = deck.with_stem(f"{deck.stem}-aid")
        write_output(aid, press.aid(paper))
        click.echo(f"{aid}: the player aid.")


def _write_tabletop(press: Press, folder: Path, size: str, paper: str, save_ink: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    steps = [
        "In Tabletop Simulator choose Objects > Components > Custom > Deck, once for each line.",
        "Tick Unique Backs and Back is Hidden. Then stack the decks, and do not shuffle.",
    ]
    for deck, cards in press.decks():
        stem = f"variant-{deck.deck_number}-" if deck.deck_number else ""
        done = 0
        for count, sheet in enumerate(sheets_of(cards, size), 1):
            face, back = names = [f"{stem}{side}s-{count}.png" for side in SIDES]
            for side, name in zip(SIDES, names, strict=True):
                write_output(folder / name, draw_sheet(press, sheet, side, size, save_ink))
            grid = f"Width {sheet.columns}, Height {sheet.rows}, Number {len(sheet.cards)}"
            steps.append(f"  Face {face}, Back {back}, {grid}")
            press.progress("Drawing", done := done + len(sheet.cards), len(cards))
    write_output(folder / "aid.pdf", press.aid(paper))
    write_output(folder / "importing.txt", "".join(f"{step}\n" for step in steps).encode())
    click.echo("\n".join([f"{folder}: the sheets, the player aid and these steps.", *steps]))


def _load(name: str, variants: tuple[int, ...], draft: bool) -> list[Adventure]:
    project = Project(name, variants or [1])
    if project.adventure.box_only and not project.adventure.is_trail:
        raise Fault(f"{project.file} has no `start`: it is a box-only table, with no deck.")
    report(project.play_findings if draft else refuse_errors(project.play_findings))
    return project.variants


def _chosen_puzzles(trail: Adventure, only: tuple[str, ...]) -> list[Card]:
    try:
        wanted = set(map(PuzzleNames(trail.cards).resolve, only))
    except ValueError as reason:
        raise click.BadParameter(str(reason), param_hint="--only") from reason
    return [puzzle for puzzle in trail.cards.values() if puzzle.id in wanted or not only]


def _chosen(adventure: Adventure, only: tuple[str, ...]) -> list[Card]:
    cards = adventure.in_deck_order()
    named = {name.lower(): card.id for card in cards for name in (card.id, card.label)}
    wanted = set()
    for name in only:
        found = named.get(name.lower().lstrip("0") or "0") or named.get(f"${name.lower()}")
        if found is None:
            raise click.BadParameter(f"the deck has no card {name}.", param_hint="--only")
        wanted.add(found)
    return [card for card in cards if card.id in wanted or not only]
