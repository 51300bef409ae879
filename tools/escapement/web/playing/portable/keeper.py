"""Keeps the box's files and the cards from one sitting to the next. docs/formats.md has the format.

A box holds one saved game, but here each adventure has its own: it is put into the box at the
moment when that adventure is chosen from the list.
"""

import json
from binascii import a2b_base64

from escapement.debrief.portable.saving import is_volume
from escapement.web.playing.portable.merging import merge
from escapement.web.playing.portable.remote import RemoteBox, in_base64
from escapement.web.playing.portable.room import Room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, Protocol, TypeAlias

    Data: TypeAlias = dict[str, Any]

    class Store(Protocol):
        """Texts by name: files in a folder, or a browser's storage."""

        def names(self) -> Iterable[str]:
            """The oldest first, if it knows."""

        def read(self, name: str) -> str | None: ...

        def write(self, name: str, text: str) -> bool: ...

        def remove(self, name: str) -> None: ...

        def set_aside(self, name: str) -> None: ...

        def hold(self, name: str) -> bool:
            """False if another sitting has it. It is ours until `release`."""

        def release(self, name: str) -> None: ...

        def now(self) -> float:
            """In seconds."""


VERSION = 2
SHARED = "box"
_SHARED_FILES = ("settings", "scores", "results", "collected", "expiring", "prepared", "dealt")
_GAMES = "games/"
_TIMER, _COMPANION = "_timer", "_companion"  # these have no id, and no id looks like them


class _Seat:
    """The entry of the game that the box holds."""

    def __init__(self, game: str = "", name: str = "", kept: "Data | None" = None) -> None:
        self.game, self.name, self.kept = game, name, kept


class Keeper:
    def __init__(self, store: "Store", room: Room, box: RemoteBox) -> None:
        self._store, self._room, self._box = store, room, box
        self._shared: dict[str, bytes] = {}  # as they were when last stored
        self._seats = {"game": _Seat(), "companion": _Seat()}
        self._last: Data = {}
        box.before_choice = self._put_in

    def bring_back(self) -> None:
        """All but the escape game, while the box is off."""
        kept = self._read(SHARED)
        if kept:
            self._restore(kept)
            self._shared = _part(_files_of(kept), "shared")
        if not _part(self._box.saved_files(), "companion"):  # version 1 shared it
            self._seat("companion", [_COMPANION])

    def bring_back_game(self, adventures: "Iterable[str]") -> None:
        """That which was played last, of those that the box can play."""
        if not self._seats["game"].name:
            self._seat("game", list(adventures) + [_TIMER])

    def take_over(self, text: str) -> bool:
        """Adds what was kept in one piece, or elsewhere. False if it cannot be read or stored."""
        kept = self._parsed(text)
        if kept is None:
            return False
        files = _files_of(kept)
        for name, content in files.items():
            self._box.put_saved_file(name, content)
        self._shared = {name: file for name, file in self._shared.items() if name == "settings"}
        whole = True
        if _part(files, "shared"):
            whole = self._keep_shared(_part(files, "shared"))
        for kind in self._seats:
            whole = self._keep_game(kind, files, kept["tables"], kept.get("at", 0)) and whole
            self._leave(kind)
        return whole

    def keep(self) -> bool:
        """False if the store has refused something."""
        files, tables = self._box.saved_files(), self._room.layouts()
        if self._last == {"files": files, "tables": tables}:
            return True
        whole = self._keep_shared(_part(files, "shared"))
        for kind in self._seats:
            whole = self._keep_game(kind, files, tables, self._store.now()) and whole
        self._last = {"files": files, "tables": tables} if whole else {}
        return whole

    def close(self) -> None:
        """Another sitting may then go on with its games."""
        for kind in self._seats:
            self._unseat(kind)

    def _put_in(self, chosen: str) -> None:
        game = _TIMER if chosen == ".timer" else chosen
        # What cannot be stored stays in the box, which then asks before it replaces it.
        if not game.startswith(".") and self.keep() and game != self._seats["game"].game:
            self._leave("game")
            self._seat("game", [game])

    def _seat(self, kind: str, games: list[str]) -> None:
        found: list[tuple[int, int, str, str]] = []
        for name in list(self._store.names()):
            game = name[len(_GAMES) :].split("+")[0]
            kept = self._read(name) if name.startswith(_GAMES) and game in games else None
            if kept:
                found.append((kept.get("at", 0), len(found), game, name))
        for _at, _order, game, name in sorted(found, reverse=True):
            if self._store.hold(name):
                kept = self._read(name)  # the sitting that had it may have gone on meanwhile
                if kept:
                    self._restore(kept)
                    kept.pop("at", None)
                    self._seats[kind] = _Seat(game, name, kept)
                    return
                self._store.release(name)

    def _unseat(self, kind: str) -> None:
        if self._seats[kind].name:
            self._store.release(self._seats[kind].name)
        self._seats[kind] = _Seat()

    def _leave(self, kind: str) -> None:
        self._unseat(kind)
        for name in _part(self._box.saved_files(), kind):
            self._box.load("gamebox.storage.files").remove(name)

    def _keep_shared(self, mine: dict[str, bytes]) -> bool:
        """Only what this sitting has changed: another may be going on beside it."""
        if not self._store.hold(SHARED):
            return False
        try:
            return self._merge_shared(mine)
        finally:
            self._store.release(SHARED)

    def _merge_shared(self, mine: dict[str, bytes]) -> bool:
        stored = self._read(SHARED)
        theirs = _files_of(stored) if stored else {}
        merged = merge(self._box, self._shared, mine, _part(theirs, "shared"))
        if not stored or merged != theirs:
            # Version 1 had the companion's game here. It goes only when it is safe elsewhere.
            if _part(theirs, "companion") and not self._seats["companion"].name:
                files = self._box.saved_files()
                if not self._keep_game("companion", files, {}, self._store.now()):
                    return False
            if not self._store.write(SHARED, json.dumps(_entry(merged, {}, []))):
                return False
        self._shared = _part(self._box.saved_files(), "shared")
        return True

    def _keep_game(self, kind: str, files: dict[str, bytes], tables: "Data", at: float) -> bool:
        own, seat = _part(files, kind), self._seats[kind]
        game = (_COMPANION if own else "") if kind == "companion" else self._saved_game()
        if game != seat.game:
            if not game:
                self._store.remove(seat.name)
            self._unseat(kind)
            seat = self._seats[kind] = _Seat(game, self._free_name(game) if game else "")
        kept = _entry(own, {game: tables[game]} if game in tables else {}, [game])
        if game and kept != seat.kept:
            if not self._store.write(seat.name, json.dumps(dict(kept, at=at))):
                return False
            seat.kept = kept
        return True

    def _free_name(self, game: str) -> str:
        """A game never takes the place of one that the box has not offered."""
        name, count = _GAMES + game, 1
        while name in list(self._store.names()) or not self._store.hold(name):
            count += 1
            name = "%s%s+%d" % (_GAMES, game, count)
        return name

    def _saved_game(self) -> str:
        try:
            saved = self._box.load("gamebox.storage.saved_game").load()
        except self._box.load("gamebox.storage.files").Damaged:
            return ""
        return (saved.adventure or _TIMER) if saved else ""

    def _restore(self, kept: "Data") -> None:
        self._room.arrange(kept["tables"], kept["played"])
        for name, content in _files_of(kept).items():
            self._box.put_saved_file(name, content)

    def _read(self, name: str) -> "Data | None":
        """What is damaged or too new is set aside."""
        text = self._store.read(name)
        kept = None if text is None else self._parsed(text)
        if text is not None and kept is None:
            self._store.set_aside(name)
        return kept

    def _parsed(self, text: str) -> "Data | None":
        try:
            kept: Data = json.loads(text)
            if kept["version"] not in (1, VERSION) or any("/" in name for name in _files_of(kept)):
                return None
            texts, numbers = list(kept["played"]), [kept.get("at", 0)]
            for layout in kept["tables"].values():
                texts += layout["discards"]
                for card, x, y, angle, _face_up in layout["lying"]:
                    texts.append(card)
                    numbers += [x, y, angle]
        except (ValueError, KeyError, TypeError, AttributeError, RuntimeError):
            return None
        sound = {type(each) for each in texts} <= {str}
        return kept if sound and {type(each) for each in numbers} <= {int, float} else None


def _entry(files: dict[str, bytes], tables: "Data", played: list[str]) -> "Data":
    encoded = {name: in_base64(content) for name, content in files.items()}
    return {"version": VERSION, "files": encoded, "tables": tables, "played": played}


def _files_of(kept: "Data") -> dict[str, bytes]:
    return {name: a2b_base64(content) for name, content in kept["files"].items()}


def _part(files: dict[str, bytes], kind: str) -> dict[str, bytes]:
    return {name: content for name, content in files.items() if _kind_of(name) == kind}


def _kind_of(file: str) -> str:
    if file.startswith("survival"):
        return "companion"
    return "shared" if file in _SHARED_FILES or is_volume(file) else "game"
