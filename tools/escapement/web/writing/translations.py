"""The translations, side by side with the source. They are kept in their PO files."""

import tempfile
from pathlib import Path
from typing import Any

from escapement.adventure.editing.translating import update_catalog
from escapement.adventure.notation.catalogs import PhraseKey, key_of, read_catalog
from escapement.adventure.notation.names import language_code
from escapement.adventure.notation.phrases import Phrasebook, catalog_files
from escapement.adventure.notation.tree import Document
from escapement.adventure.source.reader import read_edition
from escapement.findings import Fault


def phrases(document: Document, language: str) -> list[dict[str, Any]]:
    """In the order of the source, each once."""
    book, folder = Phrasebook(), document.file.parent
    read_edition(document, book)
    files = [file for file in catalog_files(folder) if file.stem == language]
    entries = {key_of(each): each for file in files for each in read_catalog(file, folder).current}
    rows: dict[PhraseKey, dict[str, Any]] = {}
    for phrase in sorted(book.asked, key=lambda phrase: phrase.text.line):
        entry = entries.get(phrase.key)
        row = {"key": phrase.key, "where": phrase.where, "needed": phrase.needed}
        row |= {"text": str(entry.string or "") if entry else "", "stale": entry and entry.fuzzy}
        rows.setdefault(phrase.key, row)
    return list(rows.values())


def translated(document: Document, language: str, typed: dict[PhraseKey, str]) -> dict[str, bytes]:
    """That language's file, by its name. It is made in a copy: the page stores what changes."""
    try:
        language = language_code(language)
    except ValueError as error:
        raise Fault(str(error)) from error
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, document.file.parent.name, document.file.name)
        (source.parent / "locale").mkdir(parents=True)
        source.write_bytes(document.text.encode())
        for file in catalog_files(document.file.parent):
            (source.parent / "locale" / file.name).write_bytes(file.read_bytes())
        file = update_catalog(source, language, typed).file
        return {f"locale/{file.name}": file.read_bytes()}
