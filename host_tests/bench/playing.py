"""Two actions a minute on the emulated Pico: how soon it answers, and what that costs."""

import random
from dataclasses import dataclass, field

from escapement.table import compile_table
from gamebox.storage import files
from host_tests.bench import decks
from host_tests.bench.sitting import Sitting, below_the_big_clock

_ACTION_EVERY = 30_000
_CODE_EVERY = 5  # actions; the others are hints
_HEAP_READINGS = 5  # only at the end: each collects the garbage, which flatters the next action


@dataclass
class Game:
    digits: list[float] = field(default_factory=list)
    hints: list[float] = field(default_factory=list)
    heaps: list[int] = field(default_factory=list)
    minutes: float = 0
    erases: int = 0
    clock_error_ms: float = 0


def play(cards, actions, *, erase_ms=45, kind="stock"):
    adventure = decks.adventure(cards)
    sitting = Sitting(
        {adventure.id: compile_table(adventure)[0]},
        inside=["heap.py"],
        erase_ms=erase_ms,
        kind=kind,
    )
    pico, game = sitting.pico, Game()
    sitting.start_game()
    before = _pause(sitting)
    sitting.press("#", below_the_big_clock)
    began, erases = sitting.closed_ms, pico.flash.erases
    for action, card in enumerate(_all_over(adventure, actions), start=1):
        sitting.think_until(began + action * _ACTION_EVERY)
        sitting.return_to_clock()
        if action % _CODE_EVERY:
            game.hints.append(_ask(sitting, game, "A", str(card), key_first=action % 2))
        else:
            right = decks.code_of(card - card % 5)
            code = right if action % 2 else str(1000 + card)
            _ask(sitting, game, "C", code, key_first=action % 4 < 2)
        if action > actions - _HEAP_READINGS:
            game.heaps.append(sitting.heap())
        sitting.press("*")
    sitting.return_to_clock()
    played = _pause(sitting) - before
    game.clock_error_ms = played - (sitting.closed_ms - began)
    game.minutes, game.erases = played / 60_000, pico.flash.erases - erases
    pico.check_stack()
    sitting.check_for_crashes()
    return game


def awake_share(seconds=16, kind="stock"):
    """With the music on, once the clock has stopped explaining the keys."""
    sitting = Sitting({"corridor": decks.table(60)}, kind=kind)
    pico = sitting.pico
    sitting.start_game()
    sitting.think_until(pico.now + 25_000)
    awake, edges = pico.awake_ms, len(pico.buzzer.edges)
    pico.run(seconds * 1000)
    assert len(pico.buzzer.edges) > edges
    return (pico.awake_ms - awake) / (seconds * 1000)


def _all_over(adventure, count):
    """Cards from every part of the table, in no order, each asked at most as often as it can be."""
    cards = [each for each in adventure.cards.values() if each.number is not None]
    asks = sorted(card.number for card in cards for hint in card.hints if not hint.until)
    assert count <= len(asks)
    spread = [asks[index * len(asks) // count] for index in range(count)]
    return random.Random(count).sample(spread, count)


def _ask(sitting, game, key, number, key_first):
    """Either the key, the number and #, or the number on the clock and then the key."""
    if key_first:
        sitting.press(key)
        game.digits += [sitting.press(digit) for digit in number]
        return sitting.press("#")
    game.digits += [sitting.press(digit, below_the_big_clock) for digit in number]
    return sitting.press(key)


def _pause(sitting):
    """The milliseconds played, as the box then saves them."""
    sitting.think_until(sitting.pico.now + 5000)
    sitting.press("#", below_the_big_clock)
    return int.from_bytes(sitting.pico.files()[files.path_of("clock")][-4:], "little")
