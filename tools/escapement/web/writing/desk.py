"""All that the page asks of an adventure, short of drawing it. Values are JSON's, and bytes."""

import io
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any

from escapement.adventure.editing.zipping import pack_source
from escapement.adventure.editions import choose_edition
from escapement.adventure.model import Adventure
from escapement.adventure.notation.phrases import catalog_files
from escapement.adventure.notation.tree import Document, Pairs, parse
from escapement.adventure.source.faces import ART_SUFFIXES
from escapement.adventure.source.reader import read_document
from escapement.adventure.source.series import Series
from escapement.findings import AdventureFault, Fault, Finding, has_errors, refuse_errors
from escapement.project import Project
from escapement.web.writing import opening, translations
from escapement.web.writing.changes import LISTS, changed
from escapement.web.writing.outline import entries, line_of, outline_of, path_at, whole

if TYPE_CHECKING:
    from escapement.web.writing.bench import Bench, Sound

_BATCH = 12
"""So many variants are checked at a time, so that no edit waits for them all."""
_ALTERS_SUMS = {"from", "color", "gives", "shows", "hides", "reveals", "discards", "start", "pins"}


class Desk:
    opened = staticmethod(opening.opened)
    outline = staticmethod(outline_of)

    def __init__(self, source: Path) -> None:
        self._source = source
        self._sound: dict[int, Sound] = {}
        """Each variant as it last was, for the box to play."""
        self._bench: Bench | None = None

    def edit(self, text: str, changes: list[dict[str, Any]]) -> dict[str, Any]:
        """Writes nothing. A change that cannot be made is left out, and its fault is told."""
        document, files, faults = parse(self._source, text), dict[str, bytes](), []
        typed = [each for each in changes if each.get("do") == "translate"]
        edits = [each for each in changes if each.get("do") not in ("translate", "number")]
        try:
            document = changed(document, edits)
        except Fault:
            for change in edits:
                try:
                    document = changed(document, [change])
                except Fault as fault:
                    faults.append(str(fault))
        if isinstance(document.root, Pairs) and document.root.get("cards"):
            steps = {str(step).lower() for each in edits for step in each["path"]}
            if steps & _ALTERS_SUMS or _lacks_numbers(document):
                from escapement.web.writing.numbers import numbered  # with it comes the solver

                document = numbered(document, bool(steps & _ALTERS_SUMS))
        typed.sort(key=lambda each: each["language"])
        for language, some in groupby(typed, lambda each: each["language"]):
            texts = {(e["key"][0], e["key"][1]): e["value"] for e in some if "key" in e}
            try:
                files |= translations.translated(document, language, texts)
            except Fault as fault:
                faults.append(str(fault))
        return {"text": document.text, "outline": whole(document), "files": files, "faults": faults}

    def check(self, first: int = 1) -> dict[str, Any]:
        """Of some variants, from the `first`. Its `next` is where to go on, or 0."""
        count = 0
        with suppress(AdventureFault):
            count = Series(read_document(self._source)).count
        numbers = range(first, min(first + _BATCH, count + 1))
        project, folder = Project(self._source, numbers), self._source.parent
        variants = [] if has_errors(project.read_findings) else project.variants
        is_sound = False
        with suppress(AdventureFault):
            is_sound, table = bool(project.table), None if count else project.table
            self._sound |= {at: (each, table) for at, each in enumerate(variants, first)}
        return {
            "findings": placed(self._source, variants[0] if variants else None, project.findings),
            "pictures": self._pictures(),
            "languages": [file.stem for file in catalog_files(folder)],
            "readable": bool(variants),
            "variants": count,
            "values": [dict(each.variant.values) for each in variants if each.variant],
            "sound": is_sound,
            "next": numbers.stop if is_sound and numbers.stop <= count else 0,
        }

    def line(self, text: str, path: list[str | int]) -> int:
        return line_of(parse(self._source, text).root, tuple(path))

    def picture(self, name: str, content: bytes) -> tuple[str, bytes]:
        return opening.picture(name, content, self._pictures())

    def phrases(self, language: str) -> list[dict[str, Any]]:
        return translations.phrases(read_document(self._source), language)

    def table(self) -> tuple[str, bytes]:
        project = Project(self._source)
        return project.adventure.id, project.table

    def answer_key(self, language: str, variants: list[int]) -> bytes:
        from escapement.analysis.walkthrough.key import write_key
        from escapement.analysis.walkthrough.page import as_html

        project = Project(self._source, variants)
        refuse_errors(project.play_findings)
        editions = [choose_edition(each, language or None) for each in project.variants]
        return as_html(editions[0], write_key(editions)).encode()

    def zip(self, names: list[str]) -> bytes:
        """A source that cannot be read cannot say what it needs, so it gets all these files."""
        with suppress(Fault):
            return pack_source(*Project(self._source).variants)
        packed, folder = io.BytesIO(), self._source.parent
        held = {file.relative_to(folder).as_posix(): file for file in folder.glob("*/**/*")}
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(f"{folder.name}/{self._source.name}", self._source.read_bytes())
            for name in names:
                if (file := held.get(name, folder / Path(name).name)).is_file():
                    archive.writestr(f"{folder.name}/{name}", file.read_bytes())
        return packed.getvalue()

    def turn(self, language: str, milliseconds: int, requests: list[Any]) -> dict[str, Any]:
        """Of the box beside the editor."""
        from escapement.web.writing.bench import Bench  # the first verdict does not wait for it

        self._bench = self._bench or Bench(language)
        return self._bench.turn(self._sound, milliseconds, requests)

    def _pictures(self) -> list[str]:
        folder = self._source.parent
        files = (file for file in folder.glob("art/**/*") if file.suffix.lower() in ART_SUFFIXES)
        return sorted(file.relative_to(folder).as_posix() for file in files)


def placed(
    source: Path, adventure: Adventure | None, findings: Iterable[Finding]
) -> list[dict[str, Any]]:
    """Each with the path to its field, and the places of its cards in their list."""
    root = None
    with suppress(AdventureFault):
        root = read_document(source).root if findings else None
    cards = list(adventure.cards.values()) if adventure else []
    return [
        {
            "severity": each.severity,
            "rule": each.rule,
            "message": each.message,
            "file": "" if each.file == source else each.file.name,
            "line": each.line,
            "path": path_at(root, each.line) if each.file == source else (),
            "cards": [at for at, card in enumerate(cards) if {card.id, card.label} & {*each.cards}],
        }
        for each in findings
    ]


def _lacks_numbers(document: Document) -> bool:
    lists = (value for key, _, value in entries(document.root) if str(key).lower() == LISTS[0])
    cards = (each for value in lists for each in entries(value) if str(each[0]).startswith("$"))
    return any(not (isinstance(card, Pairs) and card.get("number")) for _, _, card in cards)
