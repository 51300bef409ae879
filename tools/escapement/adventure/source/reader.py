"""Reads an adventure and its translations, and reports every mistake in one pass."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from escapement.adventure.model import Adventure
from escapement.adventure.notation import limits
from escapement.adventure.notation.catalogs import read_catalog, repeats
from escapement.adventure.notation.files import font_files, locate, read_text, refusal
from escapement.adventure.notation.names import language_code
from escapement.adventure.notation.phrases import Phrasebook, belongs_to_another, catalog_files
from escapement.adventure.notation.tree import Document, parse
from escapement.adventure.source.series import Series
from escapement.adventure.variants.findings import merged
from escapement.files import note_input
from escapement.findings import AdventureFault, Fault, Finding, has_errors, refuse_errors

_MOST_BROKEN = 5


class NoSuchVariant(Fault):
    pass


def read_adventure(name_or_path: str | Path) -> tuple[Adventure, list[Finding]]:
    """The adventure, or its first variant, and its warnings. Raises AdventureFault."""
    (adventure,), findings = read_variants(name_or_path, [1])
    return adventure, findings


def read_variants(
    name_or_path: str | Path, wanted: Sequence[int] = (), decks: int = limits.VARIANTS
) -> tuple[list[Adventure], list[Finding]]:
    """Those wanted, or else all, or the first few if each has one of the `decks`.

    An adventure that has no variants counts as its variant 1.
    """
    series = Series(read_document(name_or_path))
    file, last = series.document.file, max(series.count, 1)
    if max(wanted, default=0) > last:
        has = f"variants 1 to {last}" if series.count else "no variants"
        raise NoSuchVariant(f"{file} has {has}, so there is no variant {max(wanted)}.")
    first, *others = wanted or range(1, 1 + (min(last, decks) if series.faces_vary else last))
    source = Phrasebook()
    read = series.read(first, source)
    phrasebooks, of_files = _translations(file, read[0].language)
    variants, found = [], dict[int, list[Finding]]()
    broken = 0
    for number in (first, *others):
        adventure, findings = read if number == first else series.read(number, source)
        is_sound, translations = not has_errors(findings), {}
        for language, phrasebook in phrasebooks.items():
            edition, more = series.read(number, phrasebook)
            translations[language] = replace(edition, language=language)
            findings += [each for each in more if is_sound or each.file == phrasebook.file]
        variants.append(replace(adventure, translations=translations))
        found[number] = findings
        broken += has_errors(findings)
        if broken == _MOST_BROKEN:
            break
    if series.faces_vary:
        variants[0] = replace(variants[0], other_decks=tuple(variants[1:]))
    if is_sound:
        of_files += [warning for each in phrasebooks.values() for warning in each.warnings()]
    return variants, refuse_errors([*merged(found, series.count), *of_files])


def _translations(source: Path, language: str) -> tuple[dict[str, Phrasebook], list[Finding]]:
    phrasebooks: dict[str, Phrasebook] = {}
    findings: list[Finding] = []
    folder = source.parent
    for font in font_files(folder / "fonts"):
        note_input(font)
    files = catalog_files(folder)
    if len(files) > limits.LANGUAGES:
        message = f"There are {len(files)} translations. The limit is {limits.LANGUAGES}."
        raise refusal(files[limits.LANGUAGES], 1, message)
    for file in files:
        try:
            catalog = read_catalog(file, folder)
            if not belongs_to_another(catalog, source):
                phrasebooks[_language_of(file, [language, *phrasebooks])] = Phrasebook(
                    catalog, file
                )
                findings += repeats(catalog.current, file, "warning")
        except AdventureFault as fault:
            findings += fault.findings
    return phrasebooks, findings


def read_document(name_or_path: str | Path) -> Document:
    file = locate(name_or_path)
    return parse(file, read_text(file, limits.FILE_BYTES))


def read_edition(document: Document, phrasebook: Phrasebook | None = None) -> Adventure:
    """Its first variant in one language, whatever the state of its locale/ folder."""
    adventure, findings = Series(document).read(1, phrasebook or Phrasebook())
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
