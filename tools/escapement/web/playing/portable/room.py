"""One box, and a card table for each of its adventures: all that a page shows, and can ask for.

A deck is plain data, as `escapement.web.playing.decks` describes an adventure.
"""

from escapement.web.playing.portable.cards import CardTable, Refused, cards_named
from escapement.web.playing.portable.remote import RemoteBox
from escapement.web.playing.portable.results import results_file
from gamebox.rules.game import READY
from gamebox.table.header import best_language

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Data: TypeAlias = dict[str, Any]

_LONGEST_DRAW = 200  # characters
# What a page may ask for: a letter for each value, which is a text, a number or a boolean.
_REQUESTS = {
    "key": "tb",
    "letter": "t",
    "power": "b",
    "switch": "tb",
    "results": "",
    "shape": "n",
    "draw": "t",
    "move": "tnnn",
    "trade": "tt",
    "discard": "t",
    "take_back": "t",
    "put_back": "t",
    "tidy": "",
    "clear": "",
    "undo": "",
}
_LETTERS = {str: "t", int: "n", float: "n", bool: "b"}


class Room:
    def __init__(self, box: RemoteBox, words: "dict[str, Data]", language: str) -> None:
        """`words` are the page's own, by language. English stands in for one that is missing."""
        self._box = box
        self._words = words
        self._language = language
        self._spoken: Data = {}
        self._decks: dict[str, Data] = {}
        self._tables: dict[str, CardTable] = {}
        self._played: set[str] = set()
        self._name = ""  # of the adventure that is open on the box
        self._edition: Data | None = None  # in the language that the box plays it in
        self._started = False
        self._advice = "choose_advice"  # unless the cards call for their own
        self._table_view: Data | None = None
        self._results: Data = {"asked": 0}

    def add_deck(self, deck: "Data") -> None:
        """Or a new build of one."""
        name = deck["id"]
        self._decks[name] = deck
        if deck["start"]:
            self._box.given_variants.setdefault(name, 0)
        if not deck["start"]:
            self._tables.pop(name, None)
        elif name in self._tables:
            self._tables[name].use_deck(deck["cards"], deck["start"])
        else:
            self._tables[name] = CardTable(deck["cards"], deck["start"])
        self._table_view = None

    def advance(self, milliseconds: int) -> None:
        self._box.advance(milliseconds)
        self._follow_box()

    def act(self, message: object) -> list[tuple[str, str]]:
        """Does what a page asks. What makes no sense, or comes too late, is ignored.

        Returns notices: the name of one of the page's words, and the card that it is about.
        """
        if not fits(message, _REQUESTS):
            return []
        assert isinstance(message, list)
        action, values = message[0], message[1:]
        table = self._tables.get(self._name)
        if action == "key":
            self._box.contact(*values)
        elif action == "letter":
            self._box.spell(*values)
        elif action == "power":
            self._box.switch(*values)
        elif action == "switch":
            self._box.throw(*values)
        elif action == "results":
            self._results = dict(results_file(self._box), asked=self._results["asked"] + 1)
        elif table and (action in ("shape", "move") or not self._decks[self._name]["is_trail"]):
            self._table_view = None
            return _act_at(table, action, values)
        return []

    def view(self) -> "Data":
        """By subject. It is asked for many times a second, so what has not changed is reused."""
        if not self._spoken:
            languages = sorted(self._words, key=lambda language: language != "en")
            self._spoken = self._words[best_language(languages, self._language)]
        if self._table_view is None:
            self._table_view = self._describe_table()
        return {
            "words": self._spoken,
            "screen": self._box.display(),
            "props": self._box.props(),
            "table": self._table_view,
            "results": self._results,
        }

    def layouts(self) -> "Data":
        """Where the cards lie, by adventure."""
        return {name: table.layout() for name, table in self._tables.items()}

    def arrange(self, layouts: "Data", played: list[str]) -> None:
        """`played` are the adventures whose game has begun."""
        for name, layout in layouts.items():
            if name in self._tables:
                self._tables[name].arrange(layout)
                self._tables[name].forget()
        self._played.update(played)
        self._table_view = None

    def _folder(self) -> str:
        """Where the page finds the pictures of the open edition."""
        assert self._edition
        return "%s/%s" % (self._name, self._edition["name"])

    def _follow_box(self) -> None:
        firmware = self._box.firmware
        if not firmware:
            return  # switching the box off leaves the cards where they are
        if firmware.settings.language not in ("", self._language):
            self._language, self._spoken, self._table_view = firmware.settings.language, {}, None
        play = self._box.play()
        name = play.saved.adventure if play else ""
        edition = _edition_in(self._decks[name], play) if play else None
        started = bool(play) and play.game.state != READY
        advice = self._advice_from_box()
        if edition is not self._edition or (started, advice) != (self._started, self._advice):
            self._name, self._edition, self._started, self._advice = name, edition, started, advice
            self._table_view = None
        if started:
            self._played.add(name)
        elif name in self._played:  # a new game gathers the cards
            self._played.remove(name)
            if name in self._tables:
                self._tables[name].clear()
                self._tables[name].forget()
                self._table_view = None
        if name in self._tables and self._decks[name]["is_trail"]:
            at_hand = getattr(firmware.stack[0], "at_hand", -1) if started else -1
            if self._tables[name].show_only(str(at_hand + 1)):
                self._table_view = None

    def _advice_from_box(self) -> str:
        firmware, play = self._box.firmware, self._box.play()
        assert firmware
        if firmware.activity:
            return "over_advice" if play and play.game.is_over() else ""
        if not firmware.settings.language:
            return "language_advice"
        return "choose_advice" if self._box.showing() != "Question" else "question_advice"

    def _describe_table(self) -> "Data":
        edition, table = self._edition, self._tables.get(self._name)
        box_only = bool(self._decks) and not self._tables
        view: Data = {"language": self._spoken["language"], "box_only": box_only}
        is_trail = bool(edition) and self._decks[self._name]["is_trail"]
        if not edition:
            view["advice"] = self._advice
        elif not table:
            view.update(title=edition["title"], advice="" if is_trail else "printed_advice")
        else:
            begun = self._started and all(at.face_up for at in table.lying.values())
            view.update(table.view())
            view.update(
                title=edition["title"],
                folder=self._folder(),
                started=self._started,
                advice=self._advice or ("play_advice" if begun else "start_advice"),
                backs=edition["backs"],
                faces={
                    card: text for card, text in edition["faces"].items() if table.has_seen(card)
                },
            )
            if is_trail:
                is_waiting = not (table.lying or self._advice)
                view.update(is_trail=True, advice="sign_advice" if is_waiting else "")
        return view


def edition_name(language: str, deck_number: int) -> str:
    return "%d-%s" % (deck_number, language) if deck_number else language


def _edition_in(deck: "Data", play: "Any") -> "Any":
    number = play.game.variant if deck["faces_vary"] else 0
    return deck["editions"][edition_name(play.table.language, number)]


def fits(message: object, requests: dict[str, str]) -> bool:
    """Whether it is the name of one of `requests`, and then the values that this takes."""
    if not isinstance(message, list) or not message or not isinstance(message[0], str):
        return False
    return requests.get(message[0]) == "".join(_LETTERS.get(type(v), "?") for v in message[1:])


def changes(view: "Data", shown: "Data") -> "Data":
    return {
        subject: now
        for subject, now in view.items()
        if now is not shown.get(subject) and now != shown.get(subject)
    }


def _act_at(table: CardTable, action: str, values: "list[Any]") -> list[tuple[str, str]]:
    refusals = []
    if action == "shape":
        table.shape = values[0] if 0.1 < values[0] < 10 else table.shape
    elif action == "undo":
        table.undo()
    else:
        before = table.layout()
        if action == "draw":
            for card in cards_named(values[0][:_LONGEST_DRAW]):
                try:
                    table.draw(card)
                except Refused as refused:
                    refusals.append((refused.reason, refused.card))
        else:
            getattr(table, action)(*values)
        table.remember(before, values[0] if action == "move" else "")
    return refusals
