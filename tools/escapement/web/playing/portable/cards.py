"""The table beside the box: which cards are out, and where they lie. It knows no rule of the game.

Cards go by the names on their backs. Positions are millimetres, of a card's centre.
"""

from collections import OrderedDict

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

CARD = (61, 112)
PITCH = (64, 115)
REACH = 10_000
_HAIR = 0.1  # millimetres
_MOST_UNDONE = 100
_FULL_WIDTH = range(0xFF01, 0xFF5F)  # ASCII, as Chinese and Japanese keyboards type it


class Refused(Exception):
    """Why a card was not drawn: `reason` is the name of one of the page's words."""

    def __init__(self, reason: str, card: str) -> None:
        self.reason = reason
        self.card = card


class Lying:
    def __init__(self, x: float, y: float, angle: float = 0, face_up: bool = True) -> None:
        self.x = x
        self.y = y
        self.angle = angle
        self.face_up = face_up

    def size(self) -> "tuple[int, int]":
        """Across and down. A card that lies askew is given the most that it could take."""
        if self.angle % 90:
            return CARD[1], CARD[1]
        return (CARD[1], CARD[0]) if self.angle % 180 else CARD

    def joins(self, other: "Lying") -> bool:
        """Whether the two lie edge to edge, and in line."""
        across, down = abs(self.x - other.x), abs(self.y - other.y)
        if min(across, down) > _HAIR or self.angle % 90 or other.angle % 90:
            return False
        axis = int(down > across)
        return abs(max(across, down) - (self.size()[axis] + other.size()[axis]) / 2) < _HAIR


class CardTable:
    def __init__(self, cards: "Sequence[Sequence[str]]", start: "Sequence[str]") -> None:
        """`cards` has each card's id and the name on its back, in the order of the deck."""
        self.lying: dict[str, Lying] = OrderedDict()
        """From the bottom to the top."""
        self.discards: list[str] = []
        self.shape = 1.5
        """Width over height of the players' view, which new cards are laid out to fill."""
        self._ids: dict[str, str] = {}
        self._earlier: list[dict[str, Any]] = []
        self._moved = ""
        self.use_deck(cards, start)

    def use_deck(self, cards: "Sequence[Sequence[str]]", start: "Sequence[str]") -> None:
        """Keeps what is on the table, as far as the new deck has it, renumbered or not."""
        layout = self.layout()
        self._ids = OrderedDict([(label, card) for card, label in cards])
        self._start = start
        self.arrange(layout)
        self.forget()

    def layout(self) -> "dict[str, Any]":
        """By the cards' ids, which stay when their numbers change."""
        ids = self._ids
        return {
            "lying": [[ids[card], at.x, at.y, at.angle, at.face_up] for card, at in self._all()],
            "discards": [ids[card] for card in self.discards],
        }

    def arrange(self, layout: "dict[str, Any]") -> None:
        labels = {card: label for label, card in self._ids.items()}
        lying = [
            (labels[card], Lying(float(x), float(y), float(angle), bool(face_up)))
            for card, x, y, angle, face_up in layout["lying"]
            if card in labels
        ]
        self.discards = [labels[card] for card in layout["discards"] if card in labels]
        self.lying = OrderedDict(lying)
        if not any(map(self.has_seen, self._ids)) and self._start[0] not in self.lying:
            self.clear()

    def remember(self, before: "dict[str, Any]", moved: str = "") -> None:
        """Makes what has changed since `before` a step to undo. A card's nudges count as one."""
        if before != self.layout():
            if not moved or moved != self._moved:
                self._earlier = self._earlier[1 - _MOST_UNDONE :] + [before]
            self._moved = moved

    def undo(self) -> None:
        if self._earlier:
            self.arrange(self._earlier.pop())
            self._moved = ""

    def forget(self) -> None:
        self._earlier = []
        self._moved = ""

    def clear(self) -> None:
        self.lying = OrderedDict([(self._start[0], Lying(0, 0, face_up=False))])
        self.discards = []

    def show_only(self, card: str) -> bool:
        """A trail's sign, if the deck has it. Returns whether that is a change."""
        wanted = [card] if card in self._ids else []
        if list(self.lying) == wanted and all(map(self.has_seen, wanted)):
            return False
        self.lying = OrderedDict([(each, Lying(0, 0)) for each in wanted])
        return True

    def has_seen(self, card: str) -> bool:
        return card in self.discards or (card in self.lying and self.lying[card].face_up)

    def draw(self, typed: str) -> None:
        card = narrowed(typed).upper().lstrip("0") or "0"
        if card not in self._ids:
            raise Refused("no_such_card", typed)
        if card in self.discards:
            raise Refused("already_discarded", card)
        if self.has_seen(card):
            self.lying[card] = self.lying.pop(card)
            raise Refused("already_out", card)
        if card not in self.lying:
            self._lay(card)
            return
        self.lying[card].face_up = True
        for other in self._start[1:]:
            if not self.has_seen(other):
                self._lay(other)

    def move(self, card: str, x: float, y: float, angle: float) -> None:
        if card in self.lying and all(abs(each) <= REACH for each in (x, y, angle)):
            self.lying[card] = Lying(x, y, angle % 360, self.lying.pop(card).face_up)

    def trade(self, card: str, other: str) -> None:
        """Each takes the other's place."""
        if card in self.lying and other in self.lying:
            one, two = self.lying[card], self.lying[other]
            one.x, one.y, two.x, two.y = two.x, two.y, one.x, one.y

    def discard(self, card: str) -> None:
        if card in self.lying and self.has_seen(card):
            del self.lying[card]
            self.discards.append(card)

    def take_back(self, card: str) -> None:
        if card in self.discards:
            self.discards.remove(card)
            self._lay(card)

    def put_back(self, card: str) -> None:
        """Returns a card that was drawn by mistake to the deck."""
        if card == self._start[0] and card in self.lying:
            self.lying[card].face_up = False
        elif card in self.lying:
            del self.lying[card]

    def tidy(self) -> None:
        """Cards that the players have laid edge to edge stay so, and come first."""
        rows = sorted((round(at.y / PITCH[1]), at.x, card, at.face_up) for card, at in self._all())
        self.lying = joined = self._joined()
        if joined:
            left, top = min(at.x for at in joined.values()), min(at.y for at in joined.values())
            for at in joined.values():
                at.x, at.y = at.x - left, at.y - top
        loose = [(card, face_up) for _row, _x, card, face_up in rows if card not in joined]
        for card, _face_up in loose:
            self._lay(card)
        places = sorted((self.lying[card].y, self.lying[card].x) for card, _face_up in loose)
        for (card, face_up), (y, x) in zip(loose, places):
            self.lying[card] = Lying(x, y, face_up=face_up)

    def view(self) -> "dict[str, Any]":
        """Of a card in the deck, the page is told the name on its back."""
        out = set(self.lying) | set(self.discards)
        joined = self._joined()
        return {
            "lying": [
                {
                    "card": card,
                    "x": at.x,
                    "y": at.y,
                    "angle": at.angle,
                    "face_up": at.face_up,
                    "joined": card in joined,
                }
                for card, at in self._all()
            ],
            "discards": list(self.discards),
            "deck": [card for card in self._ids if card not in out],
            "can_undo": bool(self._earlier),
        }

    def _all(self) -> "list[tuple[str, Lying]]":
        return list(self.lying.items())

    def _joined(self) -> "dict[str, Lying]":
        others = list(self.lying.values())
        return OrderedDict([(card, at) for card, at in self._all() if any(map(at.joins, others))])

    def _lay(self, card: str) -> None:
        """In the free place that lets the view stay closest. A row keeps room at its ends."""
        ends = [
            Lying(at.x + side * CARD[0], at.y) for at in self._joined().values() for side in (-1, 1)
        ]
        taken = {place for at in ends + list(self.lying.values()) for place in _places_under(at)}
        side = range(int((len(taken) + 1) ** 0.5) * 3)
        _reach, row, column = min(
            (max((column + 1) * PITCH[0] / self.shape, (row + 1) * PITCH[1]), row, column)
            for column in side
            for row in side
            if (column, row) not in taken
        )
        self.lying[card] = Lying(column * PITCH[0], row * PITCH[1])


def narrowed(typed: str) -> str:
    return "".join(chr(ord(sign) - 0xFEE0) if ord(sign) in _FULL_WIDTH else sign for sign in typed)


def cards_named(typed: str) -> list[str]:
    """A sum such as 14 + 21 is added up: refused as it stands, it would look like a wrong idea."""
    typed = narrowed(typed)
    for separator in ",;\u00a0\u3000":
        typed = typed.replace(separator, " ")
    names = []
    for name in "+".join(term.strip() for term in typed.split("+")).split():
        terms = name.split("+")
        is_sum = len(terms) > 1 and all(term and not term.strip("0123456789") for term in terms)
        names.append(str(sum(map(int, terms))) if is_sum else name)
    return names


def _places_under(at: Lying) -> list[tuple[int, int]]:
    width = at.size()[0]
    column, row = round(at.x / PITCH[0]), round(at.y / PITCH[1])
    return [
        (near_column, near_row)
        for near_column in range(column - 1, column + 2)
        for near_row in range(row - 1, row + 2)
        if abs(near_column * PITCH[0] - at.x) < (CARD[0] + width) / 2
        and abs(near_row * PITCH[1] - at.y) < CARD[1]
    ]
