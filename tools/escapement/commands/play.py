import io
import json
from pathlib import Path
from typing import IO, Any

import click

from escapement.adventure.model import Adventure
from escapement.adventure.notation.names import language_code
from escapement.commands.terminal.outputs import write_output
from escapement.commands.terminal.reporting import built
from escapement.commands.terminal.variants import variant_option
from escapement.findings import Fault
from escapement.hardware.boards.wiring import Wiring
from escapement.project import BuiltTable, open_each, open_shipped
from escapement.simulator.box import SimulatedBox
from escapement.simulator.picture import framed
from escapement.simulator.script import BadScript, Step, parse_script, play_script
from escapement.web.playing.live_box import wiring_of
from gamebox.rules.variants import holds
from gamebox.storage import files
from gamebox.table.header import best_language, read_header
from gamebox.ui.words import minutes_and_seconds

_LARGEST_SCRIPT = 2_000_000  # characters


@click.command()
@click.argument("adventures", metavar="[ADVENTURE]...", nargs=-1)
@click.option(
    "--script",
    type=click.File(encoding="utf-8-sig"),
    help="Play these steps, with no page. - is standard input.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each step.")
@click.option(
    "--screens",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save the display after each step in this folder.",
)
@click.option(
    "--results",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Add the script's result and its story to this file, for `escapement results`.",
)
@click.option(
    "--language",
    type=language_code,
    metavar="CODE",
    help="Of the box, and of the adventure if it has it: fr, de, es, it...",
)
@variant_option("Play this variant, or one of these. A script plays variant 1 unless told.")
@click.option("--watch", is_flag=True, help="Rebuild on save, and replay the game so far.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="[default: a free one]")
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option(
    "--fresh", is_flag=True, help="Start without the kept games, settings and scores. Keep none."
)
@click.option(
    "--board",
    metavar="NAME|FILE",
    help="Simulate this wiring: its keypad, and its props as lamps and switches.",
)
@click.option("--no-pin", is_flag=True, help="Clear a host's PIN that an earlier run has kept.")
def command(
    adventures: tuple[str, ...],
    script: IO[str] | None,
    as_json: bool,
    screens: Path | None,
    results: Path | None,
    language: str | None,
    variants: tuple[int, ...],
    watch: bool,
    port: int,
    no_browser: bool,
    fresh: bool,
    board: str | None,
    no_pin: bool,
) -> None:
    """Play in the browser, or by script. With no adventure, the box holds all that ship.

    An ADVENTURE may also be a table that `escapement build` made, to play with printed cards.
    """
    language = language and language.lower()
    wiring = wiring_of(board)
    if script is None:
        if as_json or screens or results:
            raise click.UsageError("--json, --screens and --results go with --script.")
        from escapement.web.server import serve  # a script should not wait for it to load

        click.echo("Setting up the box…", err=True)
        playables = open_each(adventures, variants) or open_shipped()
        serve(
            playables if watch else list(built(playables).values()),
            language=language,
            port=port,
            open_browser=not no_browser,
            watch=watch,
            keep=not fresh,
            clear_pin=no_pin,
            wiring=wiring,
            variant=min(variants, default=1),
        )
        return
    if len(adventures) != 1 or watch:
        raise click.UsageError("--script plays exactly one ADVENTURE, once.")
    if len(variants) > 1:
        raise click.UsageError("--script plays one variant.")
    (playable,) = built(open_each(adventures, variants or [1])).values()
    adventure, table = playable.adventure, playable.table
    language = language or "en"
    try:
        text = _read(script)
        if isinstance(playable, BuiltTable):
            _refuse_machine_answers(text)
        steps = parse_script(text, _edition(adventure, language), adventure)
        box = SimulatedBox({adventure.id: table}, language, wiring)
        box.given_variants[adventure.id] = _held(table, variants)
        _play(box, adventure.id, steps, wiring, as_json, screens)
    except BadScript as bad:
        name = getattr(script, "name", "-")
        for line, message in bad.mistakes:
            click.echo(f"{name}:{line}: error: {message}", err=True)
        raise SystemExit(2) from bad
    if results:
        _keep_results(box, results)


def _keep_results(box: SimulatedBox, path: Path) -> None:
    from escapement.commands.terminal.result_files import add_to_file  # few scripts need these
    from escapement.debrief.collecting import read_box

    held = {name.removeprefix(files.path_of("")): file for name, file in box.flash.files.items()}
    found, _complaints = read_box("script", held)
    if not found:
        raise Fault(f"The game did not end, so it has no result. {path} was not written.")
    add_to_file(path, found)


def _play(
    box: SimulatedBox,
    name: str,
    steps: list[Step],
    wiring: Wiring | None,
    as_json: bool,
    screens: Path | None,
) -> None:
    for number, report in enumerate(play_script(box, name, steps), start=1):
        if wiring and wiring.outputs:
            report["props"] = box.parts.lamps()
        click.echo(json.dumps(report) if as_json else _in_words(report))
        if screens:
            screens.mkdir(parents=True, exist_ok=True)
            framed(box.pixels(), 4).save(png := io.BytesIO(), "PNG")
            write_output(screens / f"{number:03}.png", png.getvalue())


def _held(table: bytes, wanted: tuple[int, ...]) -> int:
    """A built table may lack the variant that a script asks for."""
    runs = read_header(io.BytesIO(table)).variants[1:] or [1, 1]
    if wanted and not holds(runs, wanted[0]):
        raise Fault(f"This table has no variant {wanted[0]}.")
    return wanted[0] if wanted else runs[0]


def _read(script: IO[str]) -> str:
    try:
        text = script.read(_LARGEST_SCRIPT + 1)
    except UnicodeDecodeError as error:
        raise BadScript([(1, "This file is not UTF-8 text. Save it as UTF-8.")]) from error
    if len(text) > _LARGEST_SCRIPT:
        raise BadScript([(1, f"A script has at most {_LARGEST_SCRIPT:,} characters.")])
    return text


def _refuse_machine_answers(script: str) -> None:
    """Only the source says how an answer is written."""
    message = "With a built table, work a machine with `keys`. Or play the adventure's source."
    lines = enumerate((line.lower().split() for line in script.splitlines()), start=1)
    if found := [(at, message) for at, words in lines if words[2:] and words[0] == "machine"]:
        raise BadScript(found)


def _edition(adventure: Adventure, language: str) -> Adventure:
    editions = {edition.language: edition for edition in adventure.editions()}
    return editions[best_language(list(editions), language)]


def _in_words(report: dict[str, Any]) -> str:
    remaining = report["remaining"]
    clock = f"{minutes_and_seconds(abs(remaining))} {'over' if remaining < 0 else 'left'}"
    stars = report["score"]["stars"]
    state = f"{report['state']}, {clock}" + ("" if stars is None else f", {stars} of 5 stars")
    state += "".join(f", {flag} on" for flag, on in report.get("props", {}).items() if on)
    return "\n    ".join([f"> {report['step']}  [{state}]", *report["text"].splitlines()])
