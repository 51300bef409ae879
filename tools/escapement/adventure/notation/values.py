"""One pass over a source's tree: reads each kind of value, and notes every mistake on the way.

Each method takes None for a key that is absent, and after a mistake returns something harmless,
so that reading goes on.
"""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias, TypeVar

from escapement.adventure.model import NO_TEXT, Art, Card, Text
from escapement.adventure.notation import limits, prose
from escapement.adventure.notation.files import lies_inside
from escapement.adventure.notation.names import CardNames, PuzzleNames
from escapement.adventure.notation.phrases import Phrase, Phrasebook
from escapement.adventure.notation.suggestions import misspelt, suggestion
from escapement.adventure.notation.tree import (
    QUOTES,
    Document,
    Items,
    Node,
    Pairs,
    Scalar,
    is_blank,
)
from escapement.adventure.notation.tunes import parse_tune
from escapement.adventure.notation.variant import (
    MENTION,
    Filled,
    FilledText,
    Value,
    Variant,
    mentions,
)
from escapement.files import note_input, spelled_on_disk
from escapement.findings import AdventureFault, Finding, Severity

T = TypeVar("T")

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_LONGEST_MESSAGE = 600
_WORDS = re.compile(r"(?<![$\w])[^\W\d]{2}|[\u2e80-\ud7ff]")
_A_FILE = re.compile(r"\S+\.[A-Za-z]{3,4}")

_Read: TypeAlias = tuple[Card, list[Finding], list[tuple[str, int]]]
_Replies: TypeAlias = tuple[tuple[str, ...], dict[tuple[object, ...], _Read]]


@dataclass
class Recollection:
    """What was read for earlier variants."""

    cards: dict[tuple[str, Node], _Replies] = field(default_factory=dict)
    """For each card's node: what its reading asked of the variant, and what came of each reply."""
    texts: dict[Node, Text] = field(default_factory=dict)
    images: dict[tuple[str, tuple[str, ...]], Path] = field(default_factory=dict)


class Reading:
    def __init__(self, document: Document, names: CardNames, phrasebook: Phrasebook) -> None:
        self.document = document
        self.file = document.file
        self.names = names
        self.phrasebook = phrasebook
        self.variant = Variant()
        self.recollection = Recollection()
        self.findings: list[Finding] = []
        self.card = ""
        """The card being read, if any."""
        self.flags: tuple[str, ...] = ()
        self.inputs: tuple[str, ...] = ()
        self.lock_mentions: list[tuple[str, int]] = []
        self.box_only = isinstance(document.root, Pairs) and not document.root.get("start")
        self.is_trail = isinstance(names, PuzzleNames)
        self.noun = "puzzle" if self.is_trail else "card"

    def note(self, severity: Severity, at: Node | Text | int, message: str) -> None:
        file = at.file if isinstance(at, Text) else self.file
        line = at if isinstance(at, int) else at.line
        message = _UNPRINTABLE.sub("?", message).replace("\n", " ")
        if len(message) > _LONGEST_MESSAGE:
            message = f"{message[:200]} ... {message[-200:]}"
        cards = (self.card,) if self.card else ()
        self.findings.append(Finding(severity, "source", file, line, message, cards))
        if len(self.findings) >= limits.MISTAKES:
            message = f"Reading stops here, after {limits.MISTAKES} mistakes. Mend those first."
            last = Finding("error", "source", file, line, message)
            raise AdventureFault([*self.document.findings, *self.findings, last])

    def error(self, at: Node | Text | int, message: str) -> None:
        self.note("error", at, message)

    def once(self, node: Node, read: Callable[[], Card]) -> Card:
        """The card at hand, which is not read again for a variant that leaves it as it was."""
        if not self.variant.values:
            return read()
        asked, known = self.recollection.cards.get((self.card, node), ((), {}))
        if found := known.get(self.variant.answers_to(asked)):
            self.findings += found[1]
            self.lock_mentions += found[2]
            return found[0]
        findings, mentioned = len(self.findings), len(self.lock_mentions)
        self.variant.asked = set(asked)
        card = read()
        if len(self.variant.asked) > len(asked):
            asked, known = tuple(self.variant.asked), {}
        noted = self.findings[findings:], self.lock_mentions[mentioned:]
        known[self.variant.answers_to(asked)] = card, *noted
        self.recollection.cards[self.card, node] = asked, known
        return card

    def pairs(
        self, node: Node | None, example: str, name: Callable[[str], str]
    ) -> Iterator[tuple[str, Scalar, Node]]:
        """A mapping whose keys the author chooses. `name` gives each key its one spelling."""
        if node is None or is_blank(node):
            return
        if not isinstance(node, Pairs):
            self.error(node, f"Expected indented lines such as `{example}` here, with no dashes.")
            return
        seen: dict[str, int] = {}
        for key, value in node.pairs:
            spelled = self.parsed(key, name)
            if spelled is None:
                continue
            if spelled in seen:
                self.error(
                    key,
                    f"`{key.text}` is repeated: it is already on line {seen[spelled]}. "
                    "Merge the two, or remove one.",
                )
            seen.setdefault(spelled, key.line)
            yield spelled, key, value

    def whole_texts(self, node: Node | None) -> None:
        """For a mapping in which the rest of a text could pass for the next key."""
        if cut := prose.split_value(node, self.document.text):
            self.error(*cut)

    def whole_line(self, node: Node | None) -> None:
        if isinstance(node, Scalar) and (doubt := prose.lost_words(node, self.document.text)):
            self.note(doubt[0], node, doubt[1])

    def items(self, node: Node | None, most: int = limits.CARDS, what: str = "") -> list[Node]:
        if node is None or is_blank(node):
            return []
        items = node.items if isinstance(node, Items) else [node]
        if len(items) > most:
            self.error(items[most], f"There are {len(items)} {what}. The limit is {most}.")
        return items[:most]

    def typed(self, node: Node | None) -> Text | None:
        """A scalar as it was typed."""
        if node is None:
            return None
        if node in self.recollection.texts:
            return self.recollection.texts[node]
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Items) else "a key and its value"
            self.error(node, f"YAML reads {found} here, where one value belongs. {QUOTES}")
            return None
        text = self._checked(Text(node.text, self.file, node.line))
        if text is not None and isinstance(node, Filled):
            text = FilledText(text, self.file, node.line)
            written = unicodedata.normalize("NFC", node.written).strip()
            text.written = Text(written, self.file, node.line)
        if text is not None:
            self.recollection.texts[node] = text
        return text

    def _checked(self, text: Text) -> Text | None:
        if len(text) > limits.TEXT:
            self.error(text, f"This text has {len(text)} characters. The limit is {limits.TEXT}.")
        elif found := _UNPRINTABLE.search(text):
            self.error(text, f"This has the control character U+{ord(found[0]):04X}. Remove it.")
        else:
            return Text(unicodedata.normalize("NFC", text).strip(), text.file, text.line)
        return None

    def parsed(self, node: Node | Text | None, parse: Callable[[str], T]) -> T | None:
        text = node if isinstance(node, Text) else self.typed(node)
        if text is None:
            return None
        try:
            return parse(text)
        except ValueError as error:
            self.error(text, str(error))
            return None

    def each(self, nodes: Iterable[Node], parse: Callable[[str], T]) -> tuple[T, ...]:
        return tuple(value for node in nodes if (value := self.parsed(node, parse)) is not None)

    def translated(self, text: Text, role: str, needed: bool, context: str | None = None) -> Text:
        where = f"{self.noun} {self.card}: {role}" if self.card else role
        if isinstance(text, FilledText):
            return self._filled_again(text, Phrase(text.written, where, needed, context))
        found = self.phrasebook.translate(Phrase(text, where, needed, context))
        if found and (names := mentions(found, self.variant.values)):
            self.error(found, f"`${names[0]}` varies, and the source's text does not. Remove it.")
        return text if found is None else self._checked(found) or text

    def _filled_again(self, text: FilledText, phrase: Phrase) -> Text:
        """A text is translated as it was written, and then gets its values, translated too."""
        values = self.variant.values
        found = None
        if not _is_only_names(phrase.text, values):
            needed = phrase.needed and _needs_words(phrase.text)
            found = self.phrasebook.translate(replace(phrase, needed=needed))
        if found is None and phrase.context and not phrase.needed:
            return text  # an answer that is made of a machine's labels follows those
        places = [found] if found else []

        def translated(value: Value) -> tuple[str, ...]:
            said = self._choices(value.choices)
            places.extend(said[item] for item in value.items if item in said)
            return tuple(said.get(item, item) for item in value.items)

        filled = self.variant.fill(found or phrase.text, translated)
        if found:
            if lost := {*mentions(phrase.text, values)} - {*mentions(found, values)}:
                message = f"This translation leaves out ${', $'.join(sorted(lost))}."
                self.note("warning", found, f"{message} Keep such names.")
            for word in MENTION.findall(self.names.fill(filled)):
                if meant := misspelt(word, values):
                    self.error(found, f"`${word}` is not in `vary`. The nearest is `${meant}`.")
        if not places:
            return text
        return self._checked(Text(filled, places[0].file, places[0].line)) or text

    def _choices(self, choices: tuple[Text, ...]) -> dict[str, Text]:
        """Those that have a translation. All are asked for, whichever this variant has."""
        known = self.phrasebook.choices
        if id(choices) not in known:
            said: dict[str, Text] = {}
            known[id(choices)] = choices, said
            for choice in choices:
                phrase = Phrase(choice, "a choice in `vary`", _needs_words(choice))
                is_number = choice.lstrip("-").isdecimal()
                if choice and not is_number and (found := self.phrasebook.translate(phrase)):
                    said[choice] = found
                for name in mentions(choice, self.variant.values):
                    self._choices(self.variant.values[name].choices)
        return known[id(choices)][1]

    def text(self, node: Node | None, role: str, most: int = limits.TEXT) -> Text:
        """Words for the players: translated, with the numbers of `$` cards filled in."""
        self.whole_line(node)
        typed = self.typed(node)
        if not typed:
            return NO_TEXT
        text = self.translated(typed, role, bool(_WORDS.search(getattr(typed, "written", typed))))
        if text is not typed and (
            lost := set(self.names.mentioned(typed)) - set(self.names.mentioned(text))
        ):
            message = f"This translation leaves out {', '.join(sorted(lost))}. Keep such names."
            self.note("warning", text, message)
        filled = Text(self.names.fill(text), text.file, text.line)
        if len(filled) > most:
            self.error(text, f"This {role} has {len(filled)} characters. The limit is {most}.")
        return filled

    def locks(self, node: Node | None) -> tuple[str, ...]:
        """Flags, and cards that must turn out to be locks once all are read."""
        if node is None:
            return ()
        locks = []
        for card in dict.fromkeys(self.each(self.items(node), self._flag_or_card)):
            if card in self.flags:
                locks.append(card)
            elif self.box_only and card not in self.names.numbers:
                message = f"Card {card} is not listed, so the box never sees it solved."
                self.note("warning", node, f"{message} It is ignored here. List its `answers`.")
            else:
                locks.append(card)
                self.lock_mentions.append((card, node.line))
        return tuple(locks)

    def _flag_or_card(self, text: str) -> str:
        if text.lower() in self.flags:
            return text.lower()
        looks_like_a_flag = text.isidentifier() and text.islower() and len(text) > 2
        if self.flags and looks_like_a_flag and not self.names.has(text):
            return self.flag_name(text)
        return self.names.resolve(text)

    def flag_name(self, text: str) -> str:
        """Raises ValueError with a remedy."""
        if text.lower() not in self.flags:
            remedy = f"{suggestion(text, self.flags)} A new one goes in `flags`, at the top."
            raise ValueError(f"`{text}` is no flag of this adventure. {remedy.strip()}")
        return text.lower()

    def tune(self, node: Node | None) -> Text:
        typed = self.typed(node)
        if typed is None:
            return NO_TEXT
        if typed.lower().startswith("morse "):
            self.whole_line(node)
            typed = self.translated(typed, "a clue in Morse", needed=False)
        tune = Text(self.names.fill(typed, stand_ins=True), typed.file, typed.line)
        return tune if self.parsed(tune, parse_tune) else NO_TEXT

    def image(self, node: Node | None, suffixes: tuple[str, ...] = (".png",)) -> Art | None:
        def find(name: str) -> Path:
            known = self.recollection.images
            if (name, suffixes) not in known:
                known[name, suffixes] = _image(self.file.parent, name, suffixes)
            return known[name, suffixes]

        path = self.parsed(node, find)
        return Art(path, node.line) if path and node else None


def _is_only_names(text: str, names: Container[str]) -> bool:
    rest = MENTION.sub(lambda found: "" if found[1].lower() in names else found[0], text)
    return not rest.strip(" ,/")


def _needs_words(text: str) -> bool:
    return bool(_WORDS.search(text)) and not _A_FILE.fullmatch(text)


def _image(folder: Path, name: str, suffixes: tuple[str, ...]) -> Path:
    relative = Path(name.replace("\\", "/"))
    try:
        path = spelled_on_disk(folder / relative, folder)
        if not path.exists() and len(relative.parts) == 1:
            path = spelled_on_disk(folder / "art" / relative, folder)
        if relative.is_absolute() or not lies_inside(path, folder):
            raise ValueError(f"`{name}` must lie inside the adventure's folder. Copy it to art/.")
        if path.suffix.lower() not in suffixes:
            raise ValueError(f"`{name}` must be a {' or '.join(suffixes)} file. Convert it.")
        note_input(path)
        if not path.is_file():
            raise ValueError(f"There is no file `{name}` in {folder}. Check its name.")
        if path.stat().st_size > limits.IMAGE_BYTES:
            raise ValueError(
                f"`{name}` is too large. The limit is {limits.IMAGE_BYTES / 1e6:g} MB."
            )
    except OSError as error:
        raise ValueError(f"Cannot open `{name}`: {error.strerror}.") from error
    return path
