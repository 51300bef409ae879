"""The saved escape game: a journal of deeds, a checkpoint of the clock, and the machines."""

import struct

from gamebox.storage import files, journal
from gamebox.storage.journal import ENTRY_SIZE, Journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gamebox.rules.deeds import Stored

NAME = "game"
_LABEL = "<IIB"  # the table's shape and checksum, whether the timer is on; then the adventure's id
_LABEL_SIZE = 9
DEED = "<BBHIiI"
_DETAIL_AT = 12
_PLACE = 0xFFFF  # among the machines, in the place of a lock: the row of `_PLACE_ROW`
_PLACE_ROW = "<hIII"  # open_lock, told, paused, and a time played that `clock` may not have yet
_PLACE_SIZE = 14
_GUARDED = 0xFFFE  # likewise: a row that is there while the clock runs on a box with a PIN


class SavedGame:
    def __init__(self, deeds: Journal) -> None:
        self.journal = deeds
        shape, checksum, timed = struct.unpack_from(_LABEL, deeds.label)
        self.shape: int = shape
        self.checksum: int = checksum
        self.timed = bool(timed)
        self.adventure = deeds.label[_LABEL_SIZE:].decode()
        self.played = 0
        self.machines: dict[int, bytes] = {}  # by lock: as the players left it
        self.behind = False  # whether the flash has refused something that is still unwritten
        self.open_lock = -1  # the machine that is open
        self.told = 0  # how many deeds have had their messages closed
        self.paused = 0  # seconds
        self._device_clock = 0
        self._machines_changed = False
        self._begun = False

    def begin(self, timed: bool) -> None:
        """Takes the place of whatever game was saved."""
        discard()
        self.timed = timed
        self._begun = self._machines_changed = True
        self.save_machines()  # its place tells this game from one that version 1 saved
        self.adopt(self.checksum)

    def adopt(self, checksum: int) -> None:
        """Notes which table the game is played with. Its texts may change; its shape may not."""
        self.checksum = checksum
        self.journal.label = _label(self.adventure, self.shape, checksum, self.timed)
        self.behind = not self.journal.write()

    def append(self, deeds: "list[Stored]") -> None:
        """In one write, so that a power cut keeps all of them or none."""
        self.journal.hold(b"".join([struct.pack(DEED, *deed) for deed in deeds]))
        if self._begun and not self.journal.write():
            self.behind = True

    def deed(self, index: int) -> "Stored":
        deed: Any = struct.unpack(DEED, self.journal.entry(index))
        return deed  # type: ignore[no-any-return]

    def deeds(self) -> "Iterator[Any]":
        for piece in self.journal.pieces():
            for at in range(0, len(piece), ENTRY_SIZE):
                yield struct.unpack_from(DEED, piece, at)

    def has_detail(self, detail: int) -> bool:
        wanted = struct.pack("<I", detail)
        found = False
        for piece in self.journal.pieces():  # to the end, which closes the file
            at = piece.find(wanted)
            while at >= 0 and at % ENTRY_SIZE != _DETAIL_AT:
                at = piece.find(wanted, at + 1)
            found = found or at >= 0
        return found

    def set_machine(self, lock: int, state: bytes) -> None:
        if self.machines.get(lock, b"") != state:
            self.machines[lock] = state
            if not state:
                del self.machines[lock]
            self._machines_changed = True

    def runs_guarded(self) -> bool:
        return _GUARDED in self.machines

    def set_runs_guarded(self, runs: bool) -> None:
        self.set_machine(_GUARDED, b"\1" if runs else b"")

    def set_place(self, open_lock: int, told: int, paused: int) -> None:
        """Where the players are. It is saved with the machines."""
        if (open_lock, told, paused) != (self.open_lock, self.told, self.paused):
            self.open_lock, self.told, self.paused = open_lock, told, paused
            self._machines_changed = True

    def save_machines(self) -> bool:
        if self._machines_changed and self._begun:
            place = struct.pack(
                _PLACE_ROW, self.open_lock, self.told, self.paused, self._device_clock
            )
            rows = list(self.machines.items()) + [(_PLACE, place)]
            content = b"".join([struct.pack("<HB", lock, len(s)) + s for lock, s in rows])
            self._machines_changed = not files.write("machines", content, files.NEWEST)
        return not self._machines_changed

    def save_device(self, played: int) -> None:
        """With the clock in the same write, which spares the flash the next checkpoint."""
        if self._machines_changed:
            self._device_clock = played
            if not self.save_machines():
                self.behind = True
            elif not self.behind:
                self.played = played

    def checkpoint(self, played: int) -> None:
        self.played = played
        caught_up = not self.behind or self.journal.write()
        clock_saved = caught_up and files.write("clock", struct.pack("<I", played))
        self.behind = not (clock_saved and self.save_machines())
        if not self.behind:
            self.journal.tidy()

    def _restore(self) -> None:
        self._begun = True
        rows = files.read_or("machines", b"")
        while len(rows) > 3:
            lock, length = struct.unpack_from("<HB", rows)
            self.machines[lock] = rows[3 : 3 + length]
            rows = rows[3 + length :]
        place = self.machines.pop(_PLACE, b"")
        if len(place) >= _PLACE_SIZE:
            self.open_lock, self.told, self.paused, self._device_clock = struct.unpack_from(
                _PLACE_ROW, place
            )
        else:
            self.set_place(-1, len(self.journal), 0)
        clock = int.from_bytes(files.read_or("clock", b"")[:4], "little")
        self.played = max(clock, self._device_clock)


def _label(adventure: str, shape: int, checksum: int, timed: bool) -> bytes:
    return struct.pack(_LABEL, shape, checksum, timed) + adventure.encode()


def fresh(adventure: str, shape: int, checksum: int) -> SavedGame:
    """Nothing is written, or replaced, until it begins."""
    return SavedGame(Journal(NAME, _label(adventure, shape, checksum, True)))


def load() -> "SavedGame | None":
    """Raises files.Damaged. A damaged clock or machine costs only itself."""
    deeds = journal.load(NAME)
    if deeds is None:
        return None
    try:
        if len(deeds.label) < _LABEL_SIZE:
            raise ValueError
        saved = SavedGame(deeds)
    except ValueError:
        raise files.Damaged
    saved._restore()
    return saved


def discard() -> None:
    journal.discard(NAME)  # first: without it, the other two mean nothing
    files.remove("clock")
    files.remove("machines")
