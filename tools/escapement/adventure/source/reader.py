"""Reads an adventure and its translations, and reports every mistake in one pass."""

import re
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from escapement.adventure.model import Adventure, Penalties
from escapement.adventure.notation import keys, limits
from escapement.adventure.notation.catalogs import read_catalog, repeats
from escapement.adventure.notation.durations import parse_duration
from escapement.adventure.notation.files import (
    font_files,
    locate,
    owns_its_folder,
    read_text,
    refusal,
)
from escapement.adventure.notation.names import ID_PATTERN, language_code, slug
from escapement.adventure.notation.phrases import Phrasebook, belongs_to_another, catalog_files
from escapement.adventure.notation.tree import Document, Node, Pairs, Scalar, is_blank, parse
from escapement.adventure.notation.values import Reading
from escapement.adventure.source.cards import gather_names, read_cards
from escapement.adventure.source.flags import read_flags, read_inputs
from escapement.adventure.source.outcomes import read_answers, read_event, read_outros
from escapement.files import note_input
from escapement.findings import AdventureFault, Finding, has_errors, refuse_errors

__all__ = ["locate", "read_adventure", "read_document", "read_edition"]


def read_adventure(name_or_path: str | Path) -> tuple[Adventure, list[Finding]]:
    """The adventure and its warnings. Raises AdventureFault with all of its errors."""
    document = read_document(name_or_path)
    adventure, findings = _edition(document, Phrasebook())
    source_is_sound = not has_errors(findings)
    translations: dict[str, Adventure] = {}
    folder = document.file.parent
    for font in font_files(folder / "fonts"):
        note_input(font)
    files = catalog_files(folder)
    if len(files) > limits.LANGUAGES:
        message = f"There are {len(files)} translations. The limit is {limits.LANGUAGES}."
        raise refusal(files[limits.LANGUAGES], 1, message)
    for file in files:
        try:
            catalog = read_catalog(file, folder)
            if belongs_to_another(catalog, document.file):
                continue
            language = _language_of(file, [adventure.language, *translations])
        except AdventureFault as fault:
            findings += fault.findings
            continue
        findings += repeats(catalog.current, file, "warning")
        phrasebook = Phrasebook(catalog, file)
        edition, found = _edition(document, phrasebook)
        translations[language] = replace(edition, language=language)
        findings += [each for each in found if source_is_sound or each.file == file]
        findings += phrasebook.warnings() if source_is_sound else []
    return replace(adventure, translations=translations), refuse_errors(findings)


def read_document(name_or_path: str | Path) -> Document:
    file = locate(name_or_path)
    return parse(file, read_text(file, limits.FILE_BYTES))


def read_edition(document: Document, phrasebook: Phrasebook | None = None) -> Adventure:
    """The adventure in one language, whatever the state of its locale/ folder."""
    adventure, findings = _edition(document, phrasebook or Phrasebook())
    refuse_errors(findings)
    return adventure


def _language_of(file: Path, taken: list[str]) -> str:
    try:
        language = language_code(file.stem)
    except ValueError as error:
        raise refusal(file, 1, f"Rename this file after its language. {error}") from error
    if language in taken:
        raise refusal(file, 1, f"The adventure has its texts in `{language}` already. Remove this.")
    return language


def _edition(document: Document, phrasebook: Phrasebook) -> tuple[Adventure, list[Finding]]:
    root = document.root
    if not isinstance(root, Pairs):
        message = "This is not an adventure: it needs a `title:` line and `cards:`."
        raise refusal(document.file, 1, f"{message} `escapement new` makes one to start from.")
    reading = Reading(document, gather_names(root), phrasebook)
    _refuse_later_format(reading, root.get("format"))
    fields = reading.fields(root, keys.ADVENTURE, "an adventure")
    reading.require(fields, "title", root, "The Attic")
    reading.require(fields, "cards", root, "{35: {hints: Look up.}}")
    for key in ("title", "cards"):
        node = fields[key]
        if isinstance(node, Scalar) and not node.text.strip():
            reading.error(node, f"`{key}` is empty. Fill it in.")
    if (start := fields["start"]) and not reading.items(start):
        reading.error(start, "`start` is empty. Name a card, or remove it for a box-only table.")
    limit = 60 * (reading.number(fields["minutes"], 1, limits.SECONDS // 60) or 60)
    late_marks, hint_marks = _stars(reading, fields["stars"], limit)
    events = reading.items(fields["events"], limits.EVENTS, "events")
    answers = fields["answers"]
    reading.flags = read_flags(reading, fields["flags"])
    inputs = read_inputs(reading, fields["inputs"])
    reading.inputs = tuple(inputs)
    adventure = Adventure(
        document.file,
        id=reading.parsed(fields["id"], _id) or _default_id(document.file),
        title=reading.text(fields["title"], "title", limits.TITLE),
        limit=limit,
        language=reading.parsed(fields["language"], language_code) or "en",
        difficulty=reading.number(fields["difficulty"], 1, 3) or 1,
        intro=reading.text(fields["intro"], "intro"),
        outros=(outros := read_outros(reading, fields["outro"])),
        late_outros=read_outros(reading, fields["outro_late"]) or outros,
        penalties=_penalties(reading, fields["penalties"]),
        late_marks=late_marks,
        hint_marks=hint_marks,
        events=tuple(read_event(reading, node) for node in events),
        answers=read_answers(reading, answers, None) if answers and not is_blank(answers) else (),
        start=reading.cards(start),
        cards=read_cards(reading, fields["cards"]),
        lines=fields.lines,
        flags=reading.flags,
        inputs=inputs,
    )
    _check_locks(reading, adventure)
    return adventure, document.findings + reading.findings


def _refuse_later_format(reading: Reading, node: Node | None) -> None:
    version = reading.number(node, 1, 999)
    if node and version and version > keys.FORMAT:
        message = f"This adventure is in format {version}, and this version reads {keys.FORMAT}."
        raise refusal(reading.file, node.line, f"{message} Update Escapement.")


def _id(text: str) -> str:
    if not re.fullmatch(ID_PATTERN, text.lower()):
        raise ValueError(
            f"`{text}` cannot be an id. Use up to {limits.ID} plain letters, digits, - and _, "
            f"as in `{slug(text)}`."
        )
    return text.lower()


def _default_id(file: Path) -> str:
    return slug(file.parent.resolve().name if owns_its_folder(file) else file.stem)


def _penalties(reading: Reading, node: Node | None) -> Penalties:
    fields = reading.fields(node, keys.PENALTIES, "the penalties")
    costs = {key: reading.duration(value) for key, value in fields.nodes.items()}
    return Penalties(**{key: cost for key, cost in costs.items() if cost is not None})


def _stars(
    reading: Reading, node: Node | None, limit: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    fields = reading.fields(node, keys.STARS, "the stars")
    late, hints = [limit, limit * 5 // 4, limit * 3 // 2], [3, 6, 10]
    if "late" in fields:
        nodes = reading.items(fields["late"], limits.STAR_MARKS, "marks")
        late = sorted(reading.each(nodes, parse_duration))
    if "hints" in fields:
        nodes = reading.items(fields["hints"], limits.STAR_MARKS, "marks")
        hints = sorted(reading.number(each, 1, 9999) or 1 for each in nodes)
    return tuple(late), tuple(hints)


def _check_locks(reading: Reading, adventure: Adventure) -> None:
    """The box sees no cards, so it can wait only for locks that it holds."""
    for name, line in reading.lock_mentions:
        card = adventure.cards.get(name)
        # A card that a full deck lacks is the checker's to report.
        if card and not card.is_lock:
            message = f"Card {name} is not a lock: it has no `answers` here, so it is never solved."
            reading.error(line, f"{message} Name a card that has.")
    if not adventure.box_only:
        return
    for card in adventure.cards.values():
        typed_in = card.hints or card.solution or (card.machine and card.is_lock)
        if typed_in and card.number is None and card.id[0] != "$":
            message = f"Players cannot type {card.id} on the box, to get its hints or its machine."
            reading.note("warning", card.line, f"{message} Give it a `number`.")
    try:
        TopologicalSorter({lock.id: lock.after for lock in adventure.locks()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        message = f"`after` goes round in a circle ({', '.join(circle)}), so none can be tried."
        reading.error(adventure.cards[circle[0]].lines["after"], f"{message} Remove one.")
