"""Decks for tests and for the benchmark."""

import json
import random
import textwrap

from escapement.adventure.notation import limits
from escapement.adventure.source.reader import read_adventure


def write(folder, source):
    """`source` is YAML text without a title, or the same as a dict."""
    text = textwrap.dedent(source) if isinstance(source, str) else _as_yaml(source)
    file = folder / "deck.yaml"
    file.write_text(f"title: Test{text}", encoding="utf-8")
    return file


def read(folder, source):
    return read_adventure(write(folder, source))[0]


def _as_yaml(source):
    lines = [f"{key}: {json.dumps(value)}" for key, value in source.items() if key != "cards"]
    cards = [f"  {name}: {json.dumps(card)}" for name, card in source["cards"].items()]
    return "\n".join(["", *lines, "cards:", *cards, ""])


class RandomDeck:
    """A small deck that grows card by card from its start, with slips of every kind."""

    def __init__(self, seed, discards=True, choices=True, size=None):
        self.random = random.Random(seed)
        self.choices = choices
        self.cards = {"S": {}}
        self.events, self.jokes, self.outcomes = [], [], []
        self.numbers = {"red": [], "blue": []}
        self.names = [str(number) for number in range(1, 2 * (size or 10))]
        for _ in range(size - 1 if size else self.random.randint(4, 9)):
            self.grow()
        self.answer(self.random.choice(list(self.cards)[-2:]))["win"] = True
        for _ in range(size // 5 if size else self.random.randint(0, 3)):
            self.lead_to(self.any_card())
        slips = (size // 20 if size else self.random.randint(0, 4)) if discards else 0
        for _ in range(slips):
            owner = self.random.choice([*list(self.cards.values())[1:], *self.outcomes])
            owner.setdefault("discards", []).append(self.any_card())

    def source(self):
        jokes = {str(9000 + index): joke for index, joke in enumerate(self.jokes)}
        return {"start": "S", "events": self.events, "answers": jokes, "cards": self.cards}

    def chance(self, odds):
        return self.random.random() < odds

    def any_card(self):
        return self.random.choice(list(self.cards))

    def some_locks(self, odds):
        locks = [name for name, card in self.cards.items() if "answers" in card]
        return [self.random.choice(locks)] if locks and self.chance(odds) else []

    def modifier(self):
        color, value = self.random.choice(["red", "blue"]), self.random.randint(1, 12)
        self.numbers[color].append(value)
        return f"{color} {value}"

    def grow(self):
        card, name = {}, None
        if all(self.numbers.values()) and self.chance(0.5):
            red, blue = map(self.random.choice, self.numbers.values())
            if str(red + blue) not in self.cards and red + blue <= 9999:
                name, card["from"] = str(red + blue), f"{red} + {blue}"
        if name is None:
            name = self.random.choice([name for name in self.names if name not in self.cards])
            self.lead_to(name)
        if self.chance(0.6):
            card["color"] = self.random.choice(["red", "blue"])
            self.numbers[card["color"]].append(int(name))
        elif self.chance(0.4):
            card["gives"] = self.modifier()
            if self.chance(0.5):
                card.update(machine={"type": "card"}, clues=[self.any_card()])
        self.cards[name] = card

    def lead_to(self, name):
        way = self.random.choice(["shows"] * 3 + ["hides", "leads_to", "lock", "lock", "box"])
        parent = self.any_card()
        card = self.cards[parent]
        if way == "shows":
            card["shows"] = list({*card.get("shows", []), name})
            card["shows"].sort()
        elif way == "hides":
            card.setdefault("hides", {})[name] = {"say": "Look.", "after": self.some_locks(0.2)}
        elif way == "leads_to":
            card.setdefault("leads_to", []).append(name)
            card.setdefault("clues", [self.any_card()])
        else:
            outcome = self.answer(parent) if way == "lock" else self.from_the_box()
            outcome.setdefault("reveals", []).append(name)
            if "gives" not in outcome and self.chance(0.3):
                outcome["gives"] = self.modifier()

    def from_the_box(self):
        outcome = {}
        self.outcomes.append(outcome)
        if self.chance(0.2):
            self.jokes.append(outcome)
        else:
            outcome.update(at=f"{self.random.randint(1, 4)}:00", after=self.some_locks(0.4))
            outcome["unless"] = self.some_locks(0.3) if self.choices else []
            self.events.append(outcome)
        return outcome

    def answer(self, name):
        card = self.cards[name]
        if "gives" in card:
            return self.answer("S")
        if "answers" not in card:
            card.update(after=self.some_locks(0.3), answers={})
            card.setdefault("clues", [self.any_card()])
        elif not (self.choices and self.chance(0.5)):
            return next(iter(card["answers"].values()))
        elif self.chance(0.3):
            card["answers"][str(5000 + len(self.outcomes))] = miss = {"wrong": True}
            self.outcomes.append(miss)
        outcome = {}
        card["answers"][str(1000 + len(self.outcomes))] = outcome
        self.outcomes.append(outcome)
        return outcome


def _last_lock(**fields):
    return {"answers": {"999999": {"win": True}}, "hints": "Look.", "number": 9999, **fields}


def side_by_side(size, forks=False, early_discards=0):
    """Branches of six cards, all open at once, so that every red meets every blue.

    With `forks`, each branch's lock has a second right answer, and the choice made there matters
    until all the locks are open. The deck is sound unless some `early_discards` are asked for.
    """
    locks = range(10, 10 + (size - 3) // (7 if forks else 6))
    gate = {
        "after": list(locks),
        "answers": {"999998": {"reveals": "Z"}},
        "hints": "Wait.",
        "number": 9998,
    }
    cards = {"S": {"shows": ["G"]}, "G": gate, "Z": _last_lock(clues=[], discards="G")}
    for branch, lock in enumerate(locks):
        # No two of these offsets have a third as their mean, so no sum is accidental.
        offset = int(f"{branch:b}", 3)
        red, blue, prize, trap = 1000 + offset, 2300 + offset, 8000 + branch, f"P{branch}"
        answers = {f"1{branch:05}": {"reveals": prize}}
        answers[f"2{branch:05}"] = {"wrong": True, "reveals": trap}
        cards["S"]["shows"] += [red, lock]
        cards["Z"]["clues"].append(prize)
        cards[red] = {"color": "red", "hides": {blue: "Look closer."}}
        cards[blue] = {"color": "blue"}
        cards[red + blue] = {"from": f"{red} + {blue}", "discards": [red, blue]}
        cards[lock] = {"clues": red + blue, "answers": answers, "hints": "Add."}
        cards[trap] = {"penalty": True}
        cards[prize] = {"discards": [red + blue, lock]}
        if forks:
            answers[f"3{branch:05}"] = {"reveals": f"F{branch}"}
            cards[f"F{branch}"] = {"leads_to": prize, "clues": "Z"}
            cards[prize]["discards"].append(f"F{branch}")
        if branch < early_discards:
            cards[prize]["discards"].append(locks[branch + 1])
    return {"start": "S", "cards": cards}


def remembering(size):
    """Branches side by side, with all the flags that a deck may have. Each lock has three tries.

    A near miss sets a flag, which changes what the next lock says, and starts a fuse if it is the
    first. One more answer loses at once, and so does the clock.
    """
    deck = side_by_side(size)
    locks = deck["cards"]["G"]["after"]
    flags = [f"slip{branch}" for branch in range(min(len(locks), limits.FLAGS))]
    for branch, lock in enumerate(locks):
        card = deck["cards"][lock]
        answers, right, miss = card["answers"], *card["answers"]
        answers[miss]["sets"] = flags[branch % len(flags)]
        slipped = {**answers[right], "after": flags[(branch - 1) % len(flags)], "time": "-10s"}
        answers[right] = [slipped, answers[right]]
        answers[f"3{branch:05}"] = {"wrong": True, "lose": True}
        card["tries"] = 3
    events = [{"left": "0s", "lose": True}, {"after": flags[0], "at": "5:00", "lose": True}]
    outro = [*({"after": flag, "say": "Almost."} for flag in flags[:4]), "Perfect."]
    return {"flags": flags, "events": events, "outro": outro, **deck}


def one_after_another(size):
    """A single line of sums and locks, with low numbers: many pairs add up to some card."""
    rooms = (size - 2) // 4
    cards = {"S": {"shows": "R0"}}
    for room in range(rooms):
        red, blue = 1 + room, 1 + rooms + room
        total = red + blue + 2 * rooms
        cards[f"R{room}"] = {"shows": [red, blue], "gives": f"blue {blue + 2 * rooms}"}
        cards[red] = {"color": "red"}
        cards[blue] = {"clues": total, "hints": "Add."}
        cards[blue]["answers"] = {f"1{room:05}": {"reveals": f"R{room + 1}"}}
        cards[total] = {"from": f"{red} + {total - red}"}
        cards[total]["discards"] = [red, f"R{room}"]
    cards[f"R{rooms}"] = _last_lock()
    return {"start": "S", "cards": cards}


def carelessly_numbered(size):
    """Two lines of objects, numbered in order and never discarded: accidental sums abound."""
    cards = {"S": {"shows": [1, 2, "Z"]}, "Z": _last_lock()}
    for number in range(1, size - 1):
        cards[number] = {"color": "red" if number % 2 else "blue"}
        if number > 2:
            cards[number - 2]["leads_to"] = number
    return {"start": "S", "cards": cards}
