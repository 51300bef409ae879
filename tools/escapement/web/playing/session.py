"""The room of `escapement play`, whose adventures can be built again. Every page shows the same."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from escapement.adventure.model import Adventure, Card
from escapement.hardware.boards.wiring import Wiring
from escapement.paper.deck.words import words_in
from escapement.project import twins
from escapement.web.playing import replay
from escapement.web.playing.decks import deck_of, every_edition, on_the_table
from escapement.web.playing.live_box import LiveBox
from escapement.web.playing.portable.keeper import Keeper
from escapement.web.playing.portable.room import Room, fits
from escapement.web.playing.words import all_words
from escapement.web.playing.workbench import REQUESTS, Workbench

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from escapement.paper.deck.press import Side  # a box should not wait for Typst
    from escapement.web.playing.portable.keeper import Store

Notice = tuple[str, str]  # the name of one of the page's words, and the card that it is about


class Session(Room):
    def __init__(
        self,
        built: Mapping[Path, tuple[Adventure, bytes]],
        language: str | None,
        store: "Store | None",
        wiring: Wiring | None,
        clear_pin: bool = False,
    ) -> None:
        tables = {adventure.id: table for adventure, table in built.values()}
        self.box = LiveBox(tables, language, wiring)
        super().__init__(self.box, all_words(), language or "en")
        self.errors: dict[Path, list[str]] = {}
        self.announcements: list[list[Notice]] = []
        self.links: list[tuple[str, str]] = []
        """To other pages of this server: the name of one of the page's words, and an address."""
        self.built: dict[Path, tuple[Adventure, bytes]] = {}
        self.variants: dict[Path, int] = {}
        """The variant that is wanted of each source that is watched."""
        self.workbench: Workbench | None = None
        self._stamps: dict[str, str] = {}
        self._laid_out: dict[str, Adventure] = {}  # each as its cards or signs lie on the table
        self._keeper = Keeper(store, self, self.box) if store else None
        for source, (adventure, table) in built.items():
            self._take(source, adventure, table)
        if self._keeper:
            self.box.switch(False)
            self._keeper.bring_back()
            self._keeper.bring_back_game(self._decks)
            if language or clear_pin:  # in the place of what was kept
                settings = self.box.load("gamebox.storage.settings").Settings()
                settings.language = language or settings.language
                if clear_pin:
                    settings.pin, settings.wrong_pins = "", 0
                settings.save()
            self.box.switch(True)

    def install(self, source: Path, adventure: Adventure, table: bytes) -> None:
        old_name = self.built[source][0].id if source in self.built else None
        device = self.workbench and self.workbench.screen()
        self._take(source, adventure, table)
        if old_name is None and self._keeper:
            self._keeper.bring_back_game([adventure.id])
        still_shut = replay.install(self.box, adventure.id, table, old_name)
        if self.workbench:
            self.workbench.rebuilt(device, adventure.id)
        self._follow_box()
        if old_name:
            self.announcements.append([("rebuilt", ""), *(("shut", lock) for lock in still_shut)])

    def open_workbench(self, searcher: "Executor") -> None:
        self.workbench = Workbench(self.box, self.built, searcher)
        self.box.shows_flags = not any(self.box.props().values())

    def advance(self, milliseconds: int) -> None:
        if self.workbench:
            self.workbench.advance(milliseconds)
        super().advance(milliseconds)

    def act(self, message: object) -> list[Notice]:
        if self.workbench and isinstance(message, list):
            if fits(message, REQUESTS):
                self.workbench.act(*message)
            elif fits(message, {"vary": "tn"}):
                self._vary(*message[1:])
            elif message[:1] == ["key"]:
                self.workbench.stop()
        return super().act(message)

    def keep(self) -> None:
        if self._keeper:
            self._keeper.keep()

    def close(self) -> None:
        self.box.save_clock()
        if self._keeper:
            self._keeper.keep()
            self._keeper.close()

    def view(self) -> dict[str, Any]:
        errors = [line for lines in self.errors.values() for line in lines]
        view = {**super().view(), "errors": errors, "links": list(self.links)}
        if self.workbench:
            view |= {"workbench": self.workbench.view(), "variants": self._dealt()}
        return view

    def _dealt(self) -> list[dict[str, Any]]:
        """Of each adventure that is watched and has variants: the one at hand, and its values."""
        word = words_in(self._spoken["language"])["card"]["variant"]
        return [
            {"id": adventure.id, "number": dealt.number, "count": dealt.count}
            | {"values": list(dealt.values.items()), "word": word}
            for source, (adventure, _) in self.built.items()
            if source in self.variants and (dealt := adventure.variant)
        ]

    def _vary(self, name: str, number: float) -> None:
        for source, (adventure, _) in self.built.items():
            count = adventure.variant.count if adventure.variant else 0
            if adventure.id == name and number in range(1, count + 1):
                self.variants[source] = int(number)

    def visible(self, stamp: str, label: str, side: "Side") -> tuple[Adventure, Card] | None:
        """Any back may be looked at, but a face only once its card has been drawn."""
        table = self._tables.get(self._name)
        if not self._edition or not table or f"/cards/{stamp}" != self._folder():
            return None
        shown = self._laid_out[self._name]
        edition = every_edition(shown).get(self._edition["name"], shown)
        card = next((card for card in edition.cards.values() if card.label == label), None)
        return (edition, card) if card and (side == "back" or table.has_seen(label)) else None

    def open_edition(self) -> Adventure | None:
        """The adventure that is open on the box, in the language that it is played in."""
        for adventure, _ in self.built.values():
            if self._edition and adventure.id == self._name:
                return every_edition(adventure).get(self._edition["name"])
        return None

    def _folder(self) -> str:
        """New with each build, so the browser may keep the pictures."""
        assert self._edition
        return f"/cards/{self._stamps[self._name]}-{self._edition['name']}"

    def _take(self, source: Path, adventure: Adventure, table: bytes) -> None:
        for other, (each, _) in self.built.items():
            if other != source and each.id == adventure.id:
                raise twins(other, source, each.id)
        if source in self.built:
            self._rename(self.built[source][0].id, adventure.id)
        self.built[source] = (adventure, table)
        self._stamps[adventure.id] = secrets.token_hex(6)
        self._laid_out[adventure.id] = on_the_table(adventure)
        self.add_deck(deck_of(adventure))

    def _rename(self, old: str, new: str) -> None:
        """An adventure whose `id` has changed keeps its table."""
        del self._decks[old]
        if old in self._tables:
            self._tables[new] = self._tables.pop(old)
        if old in self._played:
            self._played = self._played - {old} | {new}
        if self._name == old:
            self._name = new
