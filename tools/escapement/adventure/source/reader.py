"""Reads an adventure and its translations, and reports every mistake in one pass."""

from dataclasses import replace
from pathlib import Path

from escapement.adventure.model import Adventure
from escapement.adventure.notation import limits
from escapement.adventure.notation.catalogs import read_catalog, repeats
from escapement.adventure.notation.files import font_files, locate, read_text, refusal
from escapement.adventure.notation.names import language_code
from escapement.adventure.notation.phrases import Phrasebook, belongs_to_another, catalog_files
from escapement.adventure.notation.tree import Document, parse
from escapement.adventure.source.top import read_top
from escapement.files import note_input
from escapement.findings import AdventureFault, Finding, has_errors, refuse_errors


def read_adventure(name_or_path: str | Path) -> tuple[Adventure, list[Finding]]:
    """The adventure and its warnings. Raises AdventureFault with all of its errors."""
    document = read_document(name_or_path)
    adventure, findings = read_top(document, Phrasebook())
    source_is_sound = not has_errors(findings)
    translations: dict[str, Adventure] = {}
    folder = document.file.parent
    for font in font_files(folder / "fonts"):
        note_input(font)
    files = catalog_files(folder)
    if len(files) > limits.LANGUAGES:
        message = f"There are {len(files)} translations. The limit is {limits.LANGUAGES}."
        raise refusal(files[limits.LANGUAGES], 1, message)
    for file in files:
        try:
            catalog = read_catalog(file, folder)
            if belongs_to_another(catalog, document.file):
                continue
            language = _language_of(file, [adventure.language, *translations])
        except AdventureFault as fault:
            findings += fault.findings
            continue
        findings += repeats(catalog.current, file, "warning")
        phrasebook = Phrasebook(catalog, file)
        edition, found = read_top(document, phrasebook)
        translations[language] = replace(edition, language=language)
        findings += [each for each in found if source_is_sound or each.file == file]
        findings += phrasebook.warnings() if source_is_sound else []
    return replace(adventure, translations=translations), refuse_errors(findings)


def read_document(name_or_path: str | Path) -> Document:
    file = locate(name_or_path)
    return parse(file, read_text(file, limits.FILE_BYTES))


def read_edition(document: Document, phrasebook: Phrasebook | None = None) -> Adventure:
    """The adventure in one language, whatever the state of its locale/ folder."""
    adventure, findings = read_top(document, phrasebook or Phrasebook())
    refuse_errors(findings)
    return adventure


def _language_of(file: Path, taken: list[str]) -> str:
    try:
        language = language_code(file.stem)
    except ValueError as error:
        raise refusal(file, 1, f"Rename this file after its language. {error}") from error
    if language in taken:
        raise refusal(file, 1, f"The adventure has its texts in `{language}` already. Remove this.")
    return language
