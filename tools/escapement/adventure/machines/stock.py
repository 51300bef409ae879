"""Where a kind of machine gets the words, pictures and tunes of its parts."""

from typing import Protocol

from escapement.adventure.model import Art, Text
from escapement.adventure.records import Media, Prose, Value
from escapement.findings import Severity

Size = tuple[int, int]


class Stock(Protocol):
    """The compiler's shelf is one."""

    def prose(self, text: Text) -> Prose: ...
    def width(self, prose: Prose) -> int: ...
    def picture(self, art: Art | None) -> Media: ...
    def symbol(self, art: Art | None) -> tuple[Media, int]: ...
    def sprite(self, art: Art | None, frames: Size, room: Size) -> tuple[Media, int]: ...
    def tune(self, text: Text) -> Media: ...
    def blob(self, value: Value) -> Media: ...
    def flag(self, name: str) -> int: ...
    def complain(self, severity: Severity, rule: str, where: Text, message: str) -> None: ...


class BareStock:
    """For running a machine's logic with no table: nothing is drawn, so nothing is made."""

    def __init__(self) -> None:
        self.flags: list[str] = []
        """Those asked for, in the order of the facts that they were given."""

    def prose(self, text: Text) -> Prose:
        return Prose(text)

    def width(self, prose: Prose) -> int:
        return 0

    def picture(self, art: Art | None) -> Media:
        return Media(0)

    def symbol(self, art: Art | None) -> tuple[Media, int]:
        return Media(0), 0

    def sprite(self, art: Art | None, frames: Size, room: Size) -> tuple[Media, int]:
        return Media(0), 0

    def tune(self, text: Text) -> Media:
        return Media(0)

    def blob(self, value: Value) -> Media:
        return Media(0)

    def flag(self, name: str) -> int:
        if name not in self.flags:
            self.flags.append(name)
        return self.flags.index(name)

    def complain(self, severity: Severity, rule: str, where: Text, message: str) -> None:
        pass
