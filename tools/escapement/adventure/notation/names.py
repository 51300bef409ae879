"""The names of cards, adventures and languages, each in its one spelling."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping

from escapement.adventure.notation import limits
from escapement.adventure.notation.spelling import fold, plain_word
from escapement.adventure.notation.suggestions import suggestion

ID_PATTERN = f"[a-z0-9][a-z0-9_-]{{0,{limits.ID - 1}}}"
_KEY = re.compile(rf"\$[^\W\d_](?:[\w-]{{0,{limits.KEY_NAME - 2}}}\w)?")
# Chinese, Japanese and Korean put no space after a name, so their letters do not continue one.
_MENTION = re.compile(rf"\$[^\W\d_][\w-]{{0,{limits.KEY_NAME}}}")
_CONTINUES = re.compile(r"[^\W\u2e80-\U0010ffff]")


def card_id(text: str) -> str:
    """`08` is `8`, `p1` is `P1`, `$Key` is `$key`. Raises ValueError with a remedy."""
    name = unicodedata.normalize("NFC", text.strip())
    if name.isdecimal():
        if len(name) > limits.CARD_NAME or int(name) > limits.CARD_NUMBER:
            raise ValueError(f"Card {name} is too high. Numbers go up to {limits.CARD_NUMBER}.")
        return str(int(name))
    if _KEY.fullmatch(name):
        return name.lower()
    if name.isalnum() and len(name) <= limits.CARD_NAME:
        return name.upper()
    remedy = "Name a card as its back is printed (35, A, P1), or as $key until it has a number."
    if re.search("[, ]", name):
        remedy += " Several cards go in brackets: [12, 31]."
    raise ValueError(f"`{name}` is not the name of a card. {remedy}")


class CardNames:
    """The cards of one adventure and their numbers, known before any card is read."""

    def __init__(self, numbers: Mapping[str, int | None]) -> None:
        self.numbers = numbers
        self._chosen = {
            str(number): card
            for card, number in numbers.items()
            if card[0] == "$" and number is not None and str(number) not in numbers
        }

    def resolve(self, text: str) -> str:
        card = card_id(text)
        return self._chosen.get(card, card)

    def has(self, text: str) -> bool:
        return text.upper() in self.numbers

    def starts(self, text: str) -> bool:
        """Whether a text begins with a `$` card."""
        return bool((match := _MENTION.match(text)) and self._card(match[0]))

    def mentioned(self, text: str) -> list[str]:
        """The `$` cards that a text names."""
        return [card for match in _MENTION.finditer(text) if (card := self._card(match[0]))]

    def fill(self, text: str, stand_ins: bool = False) -> str:
        """Puts each `$` card's number in its place. With none yet it stays, or gets a stand-in."""

        def number(match: re.Match[str]) -> str:
            card = self._card(match[0])
            value = self.numbers[card] if card else None
            if card and value is None and stand_ins:
                value = list(self.numbers).index(card)
            return match[0] if value is None else f"{value}{match[0][len(card) :]}"

        return _MENTION.sub(number, text)

    def _card(self, word: str) -> str:
        for end in range(len(word), 1, -1):
            if word[:end].lower() in self.numbers and not _CONTINUES.match(word, end):
                return word[:end].lower()
        return ""


def puzzle_name(text: str) -> str:
    """Raises ValueError with a remedy."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(name) <= limits.PUZZLE_NAME:
        raise ValueError(f"A puzzle's name has 1 to {limits.PUZZLE_NAME} characters.")
    return name


class PuzzleNames(CardNames):
    """A trail's, which are found in any letter case. No text stands for a puzzle's number."""

    def __init__(self, names: Iterable[str]) -> None:
        self._written: dict[str, str] = {}
        for name in names:
            self._written.setdefault(fold(name), name)
        super().__init__(dict.fromkeys(self._written.values()))

    def resolve(self, text: str) -> str:
        if not self.has(puzzle_name(text)):
            remedy = suggestion(text, self.numbers)
            raise ValueError(f"`{text}` is no puzzle of this trail. {remedy}".strip())
        return self._written[fold(text)]

    def has(self, text: str) -> bool:
        return fold(text) in self._written

    def _card(self, word: str) -> str:
        return ""


def slug(name: str) -> str:
    """An id from a file's name. Names that lose letters or their end stay distinct."""
    if re.fullmatch(ID_PATTERN, name.lower()):
        return name.lower()
    words = re.split(r"[\W_]+", unicodedata.normalize("NFC", name))
    whole = "-".join(filter(None, map(plain_word, words))).lower()
    if re.fullmatch(ID_PATTERN, whole):
        return whole
    kept = "-".join(re.findall("[a-z0-9]+", whole))[: limits.ID - 9] or "adventure"
    return f"{kept}-{zlib.crc32(name.encode(errors='replace')):08x}"


def language_code(text: str) -> str:
    """`FR` is `fr`, `pt-br` is `pt_BR`. Raises ValueError with a remedy."""
    match = re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z]{4}|[a-z]{2}|[0-9]{3}))?", text.strip().lower())
    if not match:
        raise ValueError(f"`{text}` is not a language code. Use one such as en, fr or pt_BR.")
    language, variant = match[1], match[2]
    if not variant:
        return language
    return f"{language}_{variant.title() if len(variant) == 4 else variant.upper()}"


def title_from(name: str) -> str:
    """`the-old_mill` is `The old mill`."""
    words = " ".join(re.sub("[-_]", " ", "".join(filter(str.isprintable, name))).split())
    return (words[:1].upper() + words[1:])[: limits.TITLE] or "Adventure"


def checked_title(text: str) -> str:
    """Raises ValueError with a remedy."""
    title = " ".join(text.split())
    if not 1 <= len(title) <= limits.TITLE or not title.isprintable():
        raise ValueError(f"A title has 1 to {limits.TITLE} printable characters.")
    return title
