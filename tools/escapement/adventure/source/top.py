"""The keys at the top of a source, and what can be checked only once all cards are read."""

import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from escapement.adventure.model import Adventure, Answer, Card, Penalties
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.files import owns_its_folder, refusal
from escapement.adventure.notation.keys import Fields, Group, Key, Keys, ListOf
from escapement.adventure.notation.names import ID_PATTERN, language_code, slug
from escapement.adventure.notation.phrases import Phrasebook
from escapement.adventure.notation.tree import Document, Node, Pairs, Scalar, is_blank
from escapement.adventure.notation.values import Reading, Recollection
from escapement.adventure.notation.variant import Variant
from escapement.adventure.source.cards import CARDS, gather_names, read_cards
from escapement.adventure.source.flags import FLAGS, INPUTS, read_flags, read_inputs
from escapement.adventure.source.outcomes import (
    ANSWERS,
    EVENTS,
    OUTROS,
    read_answers,
    read_events,
    read_outros,
)
from escapement.adventure.source.puzzles import (
    PUZZLES,
    gather_puzzles,
    in_turn,
    read_puzzles,
    with_its_end,
)
from escapement.adventure.variants.keys import VARIATION
from escapement.findings import Finding

FORMAT = 3


def read_top(
    document: Document,
    phrasebook: Phrasebook,
    variant: Variant | None = None,
    recollection: Recollection | None = None,
) -> tuple[Adventure, list[Finding]]:
    """A variant's values are in the document already: see `Series`."""
    root = document.root
    if not isinstance(root, Pairs):
        message = "This is not an adventure: it needs a `title:` line and `cards:` or `puzzles:`."
        raise refusal(document.file, 1, f"{message} `escapement new` makes one to start from.")
    puzzles = root.get("puzzles")
    names = gather_puzzles(puzzles) if puzzles else gather_names(root)
    reading = Reading(document, names, phrasebook)
    reading.variant, reading.recollection = variant or Variant(), recollection or Recollection()
    refuse_later_format(reading, root.get("format"))
    fields = ADVENTURE.read(reading, root)
    _keep_to_its_kind(reading, fields, root)
    for key in ("title", "cards", "puzzles"):
        node = fields[key]
        if isinstance(node, Scalar) and not node.text.strip():
            reading.error(node, f"`{key}` is empty. Fill it in.")
    if (start := fields["start"]) and not reading.items(start):
        reading.error(start, "`start` is empty. Name a card, or remove it for a box-only table.")
    limit = 60 * fields.read("minutes")
    late_marks, hint_marks = _stars(fields.read("stars"), limit)
    reading.flags = fields.read("flags")
    inputs = fields.read("inputs")
    reading.inputs = tuple(inputs)
    adventure = Adventure(
        document.file,
        id=fields.read("id") or _default_id(document.file),
        **fields.values("title", "language", "difficulty", "intro"),
        limit=limit,
        outros=(outros := fields.read("outro")),
        late_outros=fields.read("outro_late") or outros,
        penalties=Penalties(**fields.read("penalties").values(*_PENALTIES)),
        late_marks=late_marks,
        hint_marks=hint_marks,
        **fields.values("events", "answers", "start"),
        cards=_puzzles(fields) if puzzles else fields.read("cards"),
        lines=fields.lines,
        flags=reading.flags,
        inputs=inputs,
        is_trail=reading.is_trail,
    )
    _check_locks(reading, adventure)
    if adventure.is_trail:
        adventure = with_its_end(adventure)
    return adventure, document.findings + reading.findings


def _keep_to_its_kind(reading: Reading, fields: Fields, root: Pairs) -> None:
    if not reading.is_trail:
        fields.require("cards", root, _DECK)
    others = ("cards", "start", "answers") if reading.is_trail else ("order",)
    kinds = (
        "a deck, and `puzzles` makes this a trail" if reading.is_trail else "a trail's `puzzles`"
    )
    for name in others:
        if fields.nodes.pop(name, None):
            reading.error(fields.lines[name], f"`{name}` is for {kinds}. Remove it.")
    if reading.is_trail and isinstance(penalties := fields["penalties"], Pairs):
        for name in ("button", "code"):
            if node := penalties.get(name):
                message = f"`{name}` does nothing in a trail. A wrong answer costs `machine`."
                reading.note("warning", node, message)


def _puzzles(fields: Fields) -> dict[str, Card]:
    puzzles: dict[str, Card] = fields.read("puzzles")
    return puzzles if fields.read("order") == "any" else in_turn(puzzles)


def refuse_later_format(reading: Reading, node: Node | None) -> None:
    version = _TOP["format"].shape.read(reading, node)
    if node and version and version > FORMAT:
        message = f"This adventure is in format {version}, and this version reads {FORMAT}."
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


def _strays(reading: Reading, node: Node | None) -> tuple[Answer, ...]:
    return read_answers(reading, node, None) if node and not is_blank(node) else ()


def _stars(fields: Fields, limit: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    late = fields.read("late") if "late" in fields else (limit, limit * 5 // 4, limit * 3 // 2)
    hints = fields.read("hints") if "hints" in fields else (3, 6, 10)
    return tuple(sorted(late)), tuple(sorted(hints))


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
    try:
        TopologicalSorter({lock.id: lock.after for lock in adventure.locks()}).prepare()
    except CycleError as error:
        circle = error.args[1]
        message = f"`after` goes round in a circle ({', '.join(circle)}), so none can be tried."
        lines = (adventure.cards[name].lines for name in circle)
        remedy = " A puzzle with none waits for the one above it." * adventure.is_trail
        at = next(each["after"] for each in lines if "after" in each)
        reading.error(at, f"{message} Remove one.{remedy}")


_PENALTIES: Keys = {
    "button": Key(shapes.Duration(), "The penalty key.", default="1:00"),
    "code": Key(shapes.Duration(), "A wrong code.", default="1:00"),
    "machine": Key(shapes.Duration(), "A mistake on a machine or a puzzle.", default="1:00"),
    "wait": Key(shapes.Duration(), "How long a lock then takes no answer.", default="0s"),
}
_TIMES = ListOf(shapes.Duration(), limits.STAR_MARKS, "marks")
_COUNTS = ListOf(shapes.Number(1, 9999), limits.STAR_MARKS, "marks")
_STARS: Keys = {
    "late": Key(_TIMES, "Total times. Default: 100, 125 and 150 % of the limit."),
    "hints": Key(_COUNTS, "Counts of hints. Default: 3, 6 and 10."),
}
_DECK = "{35: {hints: Look up.}}"
_ORDER = shapes.Choice(("written", "any"))
_TOP: Keys = {
    "title": Key(shapes.Words("title", limits.TITLE), "Its name.", required="The Attic"),
    "id": Key(shapes.Typed(_id), "What saves and scores know it by. Default: its folder or file."),
    "format": Key(shapes.Number(1, 999), f"The version of the source format, up to {FORMAT}."),
    "minutes": Key(shapes.Number(1, limits.SECONDS // 60), "The time limit.", default="60"),
    "language": Key(shapes.Typed(language_code), "The language of this file.", default="en"),
    "difficulty": Key(shapes.Number(1, 3), "1 to 3 locks.", default="1"),
    "intro": Key(shapes.Words("intro"), "Shown before the start."),
    "outro": Key(OUTROS, "Shown after a win.", reader=read_outros),
    "outro_late": Key(OUTROS, "Shown after a late win. Default: the outro.", reader=read_outros),
    "penalties": Key(Group("the penalties", _PENALTIES), "What mistakes cost."),
    "stars": Key(Group("the stars", _STARS), "The marks that each cost one star of five."),
    "flags": Key(FLAGS, "What the story remembers. An outcome `sets` them.", reader=read_flags),
    "inputs": Key(INPUTS, "The flags that a switch or the menu sets.", reader=read_inputs),
    **VARIATION,
    "events": Key(EVENTS, "What happens at a set time, once.", reader=read_events),
    "answers": Key(ANSWERS, "Codes of no card: jokes and traps, each a near miss.", reader=_strays),
    "start": Key(shapes.Cards(), "The cards face up at the start. Without it: a box-only table."),
    "cards": Key(CARDS, "By their backs (35, A), or as $key.", reader=read_cards),
    "order": Key(_ORDER, "Whether a trail's puzzles open in turn, or at once.", default="written"),
    "puzzles": Key(PUZZLES, "Makes it a trail, with no cards: each by name.", reader=read_puzzles),
}
ADVENTURE = Group("an adventure", _TOP)
