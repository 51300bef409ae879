"""Adventures of any size to measure with, worded with the shipped adventures' own sentences."""

import functools
import itertools
import json
import random
import re
import tempfile
from pathlib import Path

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.table import compile_table
from gamebox.ui.wrap import wrap

HINTS_A_CARD = 2
_FULL_PAGE = 4  # lines
_FULL_LINE = 15  # characters on the last of them


@functools.cache
def _sentences():
    texts = []
    for name in shipped.adventure_names():
        for card in read_adventure(name)[0].cards.values():
            texts += [card.text, card.solution, *(hint.say for hint in card.hints)]
            texts += [answer.outcomes[-1].say for answer in card.answers or ()]
    found = {each for text in texts for each in re.split(r"(?<=[.!?])\s+|\n", text)}
    return sorted(each for each in found if each and not re.search("[${]", each))


def _pages(chance):
    """Texts that fill one page. No sentence comes again until all the others have been tried,
    which is much further off than the compression looks back."""
    text = ""
    while True:
        for sentence in chance.sample(_sentences(), len(_sentences())):
            text = f"{text} {sentence}".strip()
            lines = wrap(text)
            if len(lines) == _FULL_PAGE and len(lines[-1]) >= _FULL_LINE:
                yield text
            if len(lines) >= _FULL_PAGE:
                text = ""


def numbers(cards):
    return range(10, 10 + cards)


def code_of(number):
    """Every fifth card is a lock."""
    return f"{number * 7919 % 9000 + 1000}" if number % 5 == 0 else None


def source(cards, title="The Long Corridor"):
    """Every card has two hints and a solution, and one in ten hides an object."""
    pages = _pages(random.Random(cards))
    deck = {}
    for number in numbers(cards):
        card = deck[number] = {
            "hints": list(itertools.islice(pages, HINTS_A_CARD)),
            "solution": next(pages),
        }
        if code := code_of(number):
            card["answers"] = {code: next(pages)}
        if number % 10 == 3:
            card["hides"] = {number + 1: next(pages)}
    events = [{"at": f"{minute}:00", "say": next(pages)} for minute in (70, 75, 80, 85)]
    return {"title": title, "minutes": 90, "intro": next(pages), "events": events, "cards": deck}


@functools.cache
def adventure(cards, name="corridor", title="The Long Corridor"):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.yaml")
        path.write_text(json.dumps(source(cards, title), indent=1))
        return read_adventure(path)[0]


@functools.cache
def table(cards):
    return compile_table(adventure(cards))[0]
