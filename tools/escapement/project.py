"""The one way to open an adventure: its model, its findings, its table, and the files it needs.

Each is worked out when it is first asked for, and once. To see an edit, open it again.
"""

import io
import re
import zlib
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from escapement import shipped
from escapement.adventure.model import Adventure, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import locate
from escapement.adventure.notation.names import ID_PATTERN
from escapement.adventure.source.reader import read_variants
from escapement.analysis.checker import check
from escapement.files import Inputs, note_input, noting_inputs
from escapement.findings import AdventureFault, Fault, Finding, in_order, refuse_errors
from escapement.ready_made import ReadyMade
from escapement.table import LARGEST_TABLE, compile_table
from gamebox.table.header import MAGIC, SUFFIX, read_header
from gamebox.table.records import DAMAGED, BadTable
from gamebox.ui.wrap import BREAK, GLUE


class Project:
    """An adventure's source: a YAML file, a folder, a zip, or the name of one that ships."""

    def __init__(
        self, name_or_path: str | Path, variants: Sequence[int] = (), decks: int = limits.VARIANTS
    ) -> None:
        """If some variants are named, only those are read, checked and put in the table.

        Otherwise all are, or as many as `decks` if each has a deck of its own.
        """
        self._wanted, self._decks = variants, decks
        self.inputs: Inputs = {}
        """The files that have been read or looked for so far, even by a step that failed."""
        with noting_inputs(self.inputs):
            self.file = locate(name_or_path)

    @property
    def adventure(self) -> Adventure:
        """Or its first variant. It need not be sound. Raises AdventureFault if unreadable."""
        return self.variants[0]

    @property
    def variants(self) -> list[Adventure]:
        """Each is an ordinary adventure. A source that has no variants gives one."""
        variants, findings = self._read
        if not variants:
            raise AdventureFault(findings)
        return variants

    @property
    def read_findings(self) -> list[Finding]:
        return self._read[1]

    @cached_property
    def play_findings(self) -> list[Finding]:
        """Those, and what can go wrong in play. That is all that matters on paper."""
        return in_order([*self.read_findings, *(check(*self.variants) if self._read[0] else ())])

    @cached_property
    def findings(self) -> list[Finding]:
        """Those, and what the box cannot hold or show."""
        return in_order([*self.play_findings, *(self._compiled[1] if self._read[0] else ())])

    @cached_property
    def verdict(self) -> list[Finding]:
        """All that `escapement check` says: those, numbers that are covered, and overflows.

        An author sees one variant's faces at a time, and would find an overflow only in print.
        """
        from escapement.paper.deck.covering import may_cover  # a page fetches `paper` late

        if not self._read[0]:
            return self.findings
        if self.adventure.deck_number:
            found = [each for each in self.misprints() if each.rule in ("fit", "covered")]
        else:
            at_risk = {card.id for card in self.adventure.cards.values() if may_cover(card)}
            proved = self.misprints(only=at_risk) if at_risk else []
            found = [each for each in proved if each.rule == "covered"]
        return in_order([*self.findings, *found])

    @cached_property
    def table(self) -> bytes:
        """Raises AdventureFault, unless the adventure is sound and numbered."""
        refuse_errors([*self.findings, *self._unnumbered()])
        return self._compiled[0]

    def misprints(self, translations: bool = True, only: Container[str] = ()) -> list[Finding]:
        """What `escapement cards` says of the faces, or of some."""
        from escapement.paper.deck.press import open_press  # Typst is slow to load

        variants = self._read[0]
        if not variants or (variants[0].box_only and not variants[0].deck_number):
            return []
        found: list[Finding] = []
        editions = zip(*(deck.editions() for deck in variants[0].decks()), strict=True)
        for decks in list(editions)[: None if translations else 1]:
            cards = [card for card in decks[0].cards.values() if card.id in only]
            with noting_inputs(self.inputs), open_press(decks[0], cards) as press:
                press.variants = decks
                found += press.proof()
        return in_order(found)

    @cached_property
    def _read(self) -> tuple[list[Adventure], list[Finding]]:
        try:
            with noting_inputs(self.inputs):
                return read_variants(self.file, self._wanted, self._decks)
        except AdventureFault as fault:
            return [], fault.findings

    @cached_property
    def _compiled(self) -> tuple[bytes, list[Finding]]:
        return compile_table(*self.variants)

    def _unnumbered(self) -> Iterable[Finding]:
        for card in self.adventure.cards.values():
            if card.id[0] == "$" and card.number is None:
                message = f"{card.id} has no number yet. Run `escapement number` to choose one."
                yield Finding("error", "source", self.file, card.line, message)


class Shipped(Project):
    """Once it has been proved and compiled, only its first variant is read again."""

    def __init__(self, source: Path, decks: int) -> None:
        self._ready_made = ReadyMade(source)
        self._kept = self._ready_made.table()
        super().__init__(source, [1] if self._kept else (), decks)

    @cached_property
    def findings(self) -> list[Finding]:
        return [] if self._kept else super().findings

    @cached_property
    def table(self) -> bytes:
        table = self._kept or super().table
        if not (self._kept or self.findings or self.adventure.deck_number):
            self._ready_made.keep(table)
        return table


class BuiltTable:
    """What `escapement build` wrote. It stands for an adventure with a title and no cards."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.findings: list[Finding] = []
        self.inputs: Inputs = {}
        with noting_inputs(self.inputs):
            note_input(file)

    @cached_property
    def table(self) -> bytes:
        with self.file.open("rb") as file:
            table = file.read(LARGEST_TABLE)
        if len(table) == LARGEST_TABLE:
            raise Fault(f"{self.file} is larger than the flash of any Pico.")
        try:
            header = read_header(io.BytesIO(table))
            whole = zlib.crc32(table[header.body :]) == header.checksum
            if not whole or not re.fullmatch(ID_PATTERN, str(header.id)):  # it names a file
                raise BadTable(DAMAGED)
        except BadTable as bad:
            raise Fault(f"The table {self.file} is {bad}. Build it again from its source.") from bad
        return table

    @cached_property
    def adventure(self) -> Adventure:
        header = read_header(io.BytesIO(self.table))
        plain = str.maketrans({BREAK: "", GLUE: " "})
        titles = {code: Text(header.titles[code].translate(plain)) for code in header.languages}
        first, *others = (
            Adventure(self.file, header.id, title, {}, language=code)
            for code, title in titles.items()
        )
        return replace(first, translations={other.language: other for other in others})

    def misprints(self) -> list[Finding]:
        return []


Playable = Project | BuiltTable


def is_table(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC or path.suffix.lower() == SUFFIX


def open_playable(
    name_or_path: str | Path, variants: Sequence[int] = (), decks: int = limits.VARIANTS
) -> Playable:
    path = Path(name_or_path)
    if is_table(path):
        return BuiltTable(path)
    project = Project(name_or_path, variants, decks)
    is_shipped = project.file.parent.parent == shipped.ADVENTURES
    return Shipped(project.file, decks) if is_shipped and not variants else project


def open_each(
    names: Iterable[str | Path], variants: Sequence[int] = (), decks: int = limits.VARIANTS
) -> list[Playable]:
    """One that is named twice is opened once."""
    opened = (open_playable(name, variants, decks) for name in names)
    return list({each.file.resolve(): each for each in opened}.values())


def open_shipped(decks: int = limits.VARIANTS) -> list[Playable]:
    return open_each((shipped.ADVENTURES / name for name in shipped.adventure_names()), (), decks)


def for_one_box(playables: Iterable[Playable]) -> dict[str, Playable]:
    """By id, each with its table. The fault holds the errors of all of them."""
    held: dict[str, Playable] = {}
    errors: list[Finding] = []
    for each in playables:
        try:
            table, name = each.table, each.adventure.id
        except AdventureFault as fault:
            errors += fault.findings
            continue
        if (first := held.setdefault(name, each)).table != table:
            raise twins(first.file, each.file, name)
    refuse_errors(errors)
    return held


def twins(first: Path, second: Path, name: str) -> Fault:
    return Fault(f"{first} and {second} would both be `{name}` on the box. Give one another `id`.")
