"""A word, spelt as on a phone's keypad."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from escapement.adventure.machines.kind import Kind, Way, answer_context, machine_of
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Adventure, Answer, Card, Machine, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.spelling import plain_word
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value
from escapement.findings import Finding
from gamebox.machines.word import NEXT, Spelling

# For keys 2 to 9, as on phones.
_ALPHABETS = [
    ["ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"],
    ["ΑΒΓ", "ΔΕΖ", "ΗΘΙ", "ΚΛΜ", "ΝΞΟ", "ΠΡΣ", "ΤΥΦ", "ΧΨΩ"],
    ["АБВГ", "ДЕЖЗ", "ИКЛ", "МНОП", "РСТУ", "ФХЦЧ", "ШЩЪЫ", "ЬЭЮЯ"],
]
_RARE_LETTERS = 6
_LONGEST_IN_VERSION_2 = 20
_SYMBOLS = ("Sm", "Sc", "So")  # mathematical, of currency, and other
# Punctuation that changes a number: before its first digit, or between two.
_IN_A_NUMBER = re.compile(r"(?<!\w)[-\u2013.,](?=\d)|(?<=\d)[^\w\s](?=\d)")


class Word(Kind):
    name = "word"
    logic = Spelling
    verb = "spell"

    def entry(self, machine: Machine, typed: str) -> bytes:
        word = plain_word(typed)
        if not 1 <= len(word) <= limits.WORD:
            raise ValueError(f"`{typed}` must have 1 to {limits.WORD} letters or digits.")
        return word.encode()

    def translate_answer(self, reading: Reading, node: Node, source: Text) -> Text:
        reading.whole_line(node)
        return reading.translated(source, "an answer", True, answer_context(reading))

    def parts(self, stock: Stock, card: Card) -> Value:
        keys = key_letters(card.answers or ())
        for answer in card.answers or ():
            if not any(can_spell(entry.decode(), keys) for entry in answer.entries):
                stock.complain(
                    "warning" if answer.is_near_miss else "error",
                    "source",
                    answer.typed,
                    f"`{answer.typed}` cannot be spelt on the keypad, which has one alphabet for "
                    "each machine: Latin, Greek or Cyrillic. Add such a spelling with `also`.",
                )
        return keys

    def needs_version_3(self, card: Card) -> bool:
        entries = (entry for answer in card.answers or () for entry in answer.entries)
        return any(len(entry.decode()) > _LONGEST_IN_VERSION_2 for entry in entries)

    def ways(self, card: Card) -> Iterable[Way]:
        keys = key_letters(card.answers or ())
        for index, answer in enumerate(card.answers or ()):
            spellings = [" ".join(answer.typed.split()), *map(bytes.decode, answer.entries)]
            if spelt := [word for word in spellings if can_spell(plain_word(word), keys)]:
                yield Way(index, spelt[0])

    def entries(self, card: Card) -> Iterator[str]:
        return map(str, itertools.count())

    def findings(self, adventure: Adventure, card: Card) -> Iterable[Finding]:
        for typed in (answer.typed for answer in card.answers or ()):
            if signs := " and ".join(f"`{sign}`" for sign in _signs(typed)):
                message = (
                    f"A word machine ignores {signs}, so `{plain_word(typed)}` passes for "
                    f"`{typed}`. For a minus sign, a point or a fraction, use `type: number`. "
                    "Otherwise spell the sign out, or leave it out."
                )
                yield Finding(
                    "warning", "signs-in-words", typed.file, typed.line, message, (card.label,)
                )

    def script_keys(self, card: Card, steps: str) -> str:
        word = self.parse(machine_of(card), steps).decode() if steps else ""
        if not can_spell(word, key_letters(card.answers or ())):
            raise ValueError(f"`{steps}` cannot be spelt with this machine's keys.")
        return super().script_keys(card, steps)

    def keys_for(self, logic: Spelling, entry: bytes) -> str:
        keys = ""
        for letter in entry.decode():
            for key, letters in enumerate(logic.letters):
                taps = (letters + str(key)).find(letter) + 1
                keys += str(key) * taps + (NEXT if taps and letters else "")
        return keys


def key_letters(answers: Iterable[Answer]) -> list[str]:
    """For keys 0 to 9: the alphabet that suits the first right answer. Other letters go on 0."""
    right_first = sorted(answers, key=lambda answer: answer.is_near_miss)
    first, *others = [*(entry.decode() for each in right_first for entry in each.entries), ""]
    alphabet = max(_ALPHABETS, key=lambda keys: sum(letter in "".join(keys) for letter in first))
    rare: set[str] = set()
    for word in (first, *others):
        needed = rare | set(word).difference("0123456789", *alphabet)
        if len(needed) <= _RARE_LETTERS and all(letter < "\u0500" for letter in needed):
            rare = needed
    return ["".join(sorted(rare)), "", *alphabet]


def _signs(typed: str) -> list[str]:
    """Those that bear a meaning, unlike the hyphens and stops of ordinary spelling."""
    symbols = (each for each in typed if each in "%#" or unicodedata.category(each) in _SYMBOLS)
    found = {*symbols, *_IN_A_NUMBER.findall(typed), *re.findall("[¼-¾⅐-⅞]", typed)}
    return sorted(found, key=typed.index)


def can_spell(word: str, keys: list[str]) -> bool:
    return set(word) <= set("0123456789").union(*keys)


KIND = Word()
