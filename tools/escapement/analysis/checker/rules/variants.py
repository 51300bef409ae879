"""Rules `spelt-out` and `solved-at-start`: slips that dealing makes easy to miss."""

import re
from collections.abc import Iterator, Sequence

from escapement.adventure.model import Adventure, Card, Text
from escapement.analysis.checker.wording import card_name, finding
from escapement.findings import Finding

_STAND_AT_THEIR_FIRST = ("dials", "form")  # an order and a device say so themselves


def solved_at_start(variant: Adventure) -> Iterator[Finding]:
    for lock in variant.locks() if variant.variant else ():
        if lock.machine and lock.machine.type in _STAND_AT_THEIR_FIRST:
            for answer in lock.answers or ():
                if not answer.is_near_miss and not all(map(any, answer.entries)):
                    message = (
                        f"{card_name(variant, lock.id)} starts at `{answer.typed}`, so it is "
                        "solved already. Rule that out with `require`."
                    )
                    yield finding(
                        variant, "warning", "solved-at-start", answer.line, message, lock.id
                    )


def spelt_out(variants: Sequence[Adventure]) -> Iterator[Finding]:
    """Help that holds one value in all variants, where its card has that value in only some."""
    first = variants[0]
    if not first.variant:
        return
    dealt = [each.variant.values for each in variants if each.variant]
    values = {name: [_words(each[name]) for each in dealt] for name in first.variant.values}
    for card in filter(_help, first.cards.values()):
        cards = [each.cards[card.id] for each in variants]
        shown = [_shown(each) for each in cards]
        if len(set(shown)) == 1:
            continue
        its_own = {
            name: each for name, each in values.items() if all(map(str.__contains__, shown, each))
        }
        for texts in zip(*map(_help, cards), strict=False):
            wordings = [_words(text) for text in set(texts)]
            for name, possible in its_own.items():
                if len(wordings) > 1 and all(map(str.__contains__, map(_words, texts), possible)):
                    continue  # it has the name, and so each variant's own value
                if value := _the_one_in(wordings, possible):
                    message = (
                        f"This spells out `{value}`, which `${name}` is in only some variants. "
                        f"Write `${name}` instead."
                    )
                    yield finding(first, "warning", "spelt-out", texts[0].line, message, card.id)
                    break


def _the_one_in(wordings: Sequence[str], possible: Sequence[str]) -> str:
    """Several are the candidates. A lone digit is mostly a count, unless it was copied."""
    values = set(possible)
    found = [value for value in values if all(value in each for each in wordings)]
    if len(found) != 1 or len(values) == 1:
        return ""
    return found[0].strip() if len(found[0].strip()) > 1 or found[0] == possible[0] else ""


def _help(card: Card) -> list[Text]:
    return [text for text in (*(hint.say for hint in card.hints), card.solution) if text]


def _shown(card: Card) -> str:
    answers = [answer.typed for answer in card.answers or () if not answer.is_near_miss]
    return _words(" ".join([card.text, card.machine.prompt if card.machine else "", *answers]))


def _words(text: str) -> str:
    """With a space on either side of each, so that one is found only whole."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])
