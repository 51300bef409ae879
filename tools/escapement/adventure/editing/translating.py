"""Makes or updates an adventure's PO file, and loses nothing that a translator wrote."""

import codecs
import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Message

from escapement.adventure.notation.catalogs import (
    PhraseKey,
    WholeCatalog,
    entry_text,
    key_of,
    read_catalog,
    repeats,
    reworded,
)
from escapement.adventure.notation.files import SOURCE_NAME, lies_inside, owns_its_folder, revise
from escapement.adventure.notation.names import language_code
from escapement.adventure.notation.phrases import (
    Phrase,
    Phrasebook,
    belongs_to_another,
    catalog_files,
)
from escapement.adventure.source.reader import read_document, read_edition
from escapement.findings import AdventureFault, Fault

_ADVICE = (
    "Put each translation after `msgstr`. An empty or fuzzy one shows the source text.",
    "Keep names such as $key as they are: each becomes the number of its card.",
)
_MIME = "MIME-Version: 1.0\nContent-Transfer-Encoding: 8bit\n"


@dataclass(frozen=True)
class Progress:
    file: Path
    translated: int
    fuzzy: int
    empty: int


def update_catalog(
    name_or_path: str | Path, language: str, typed: Mapping[PhraseKey, str] = {}
) -> Progress:
    """`typed` are translations to put in."""
    document = read_document(name_or_path)
    source = document.file
    phrasebook = Phrasebook()
    adventure = read_edition(document, phrasebook)
    if language == adventure.language:
        raise Fault(f"{source} is written in `{language}`. Name another language.")
    file = _file_of(source.parent, language)
    if not lies_inside(file, source.parent):
        raise Fault(f"{file} leads outside the adventure's folder. Remove the link.")
    catalog = read_catalog(file, source.parent) if file.exists() else WholeCatalog()
    if belongs_to_another(catalog, source):
        raise Fault(
            f"{file} translates {catalog.owner}. Give {source.name} a folder of its own, "
            f"as {SOURCE_NAME}."
        )
    if errors := list(repeats(catalog.entries, file, "error")):
        raise AdventureFault(errors)
    header = _header(catalog, language, adventure.id, source)
    messages, spare = _merged(catalog.entries, phrasebook.asked, source.name)
    for message in (each for each in messages if key_of(each) in typed):
        message.string = typed[key_of(message)]
        message.flags.discard("fuzzy")
    entries = [*map(entry_text, [header, *messages]), *(entry_text(each, True) for each in spare)]
    file.parent.mkdir(exist_ok=True)
    revise(file, _saved_like(file, "\n".join(entries) + "\n"))
    wanted = {phrase.key for phrase in phrasebook.asked if phrase.needed}
    needed = [each for each in messages if key_of(each) in wanted or each.string]
    fuzzy = sum(bool(message.string) and message.fuzzy for message in needed)
    empty = sum(not message.string for message in needed)
    return Progress(file, len(needed) - fuzzy - empty, fuzzy, empty)


def _file_of(folder: Path, language: str) -> Path:
    for file in catalog_files(folder):
        try:
            if language_code(file.stem) == language:
                return file
        except ValueError:
            continue
    return folder / "locale" / f"{language}.po"


def _saved_like(file: Path, text: str) -> bytes:
    """With the line endings and the byte-order mark that the file has."""
    before = file.read_bytes() if file.exists() else b""
    newline = re.search(rb"\r\n|\r|\n", before)
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    return mark + text.encode().replace(b"\n", newline[0] if newline else b"\n")


def _header(catalog: WholeCatalog, language: str, adventure_id: str, source: Path) -> Message:
    """The file's own, with no more changed than must be."""
    header = next((entry for entry in catalog.current if not entry.id), None)
    if header is None:
        header = Message("", f"Language: {language}\n{_MIME}", user_comments=_ADVICE)
    lines = str(header.string).splitlines()
    fields = {line.partition(":")[0].strip().lower(): line for line in lines}

    def put(name: str, value: str) -> None:
        old = fields.get(name.lower())
        at = lines.index(old) if old else len(lines)
        lines[at : at + 1] = [f"{name}: {value}"]

    if not owns_its_folder(source):
        put("Project-Id-Version", source.name)
    elif "project-id-version" not in fields:
        put("Project-Id-Version", adventure_id)
    if "utf-8" not in fields.get("content-type", "").lower():
        put("Content-Type", "text/plain; charset=UTF-8")
    header.string = "".join(f"{line}\n" for line in lines)
    return header


def _merged(
    entries: list[Message], phrases: list[Phrase], source_name: str
) -> tuple[list[Message], list[Message]]:
    """The entries in the source's order, and those that it no longer has a text for.

    Babel's own update would not bring back an obsolete entry, and would guess at codes.
    """
    old: dict[PhraseKey, Message] = {}
    for entry in (each for each in entries if each.id):
        kept = old.setdefault(key_of(entry), entry)
        if kept is not entry:
            kept.user_comments = list(dict.fromkeys(kept.user_comments + entry.user_comments))
            if not kept.string:
                kept.string, kept.flags = entry.string, entry.flags
    wanted = {phrase.key for phrase in phrases}
    spare = {key: each for key, each in old.items() if key not in wanted}
    spare = {key: each for key, each in spare.items() if each.string or each.user_comments}
    messages: dict[PhraseKey, Message] = {}
    for phrase in phrases:
        if phrase.key not in messages:
            messages[phrase.key] = _carried_over(phrase, old, spare)
        messages[phrase.key].locations.append((source_name, phrase.text.line))
        messages[phrase.key].auto_comments.append(" ".join(phrase.where.split()))
    for message in messages.values():
        message.auto_comments = list(dict.fromkeys(message.auto_comments))
    return list(messages.values()), list(spare.values())


def _carried_over(
    phrase: Phrase, old: dict[PhraseKey, Message], spare: dict[PhraseKey, Message]
) -> Message:
    message = Message(str(phrase.text), context=phrase.context)
    message.flags.clear()  # Babel takes `100% sure` for a format string
    earlier = old.get(phrase.key) or old.get((None, phrase.text))
    alike = []
    if earlier is None and phrase.needed and not phrase.context:
        texts = [text for (context, text), each in spare.items() if not context and each.string]
        alike = difflib.get_close_matches(phrase.text, texts, n=1, cutoff=0.7)
        earlier = spare[None, alike[0]] if alike else None
    if earlier is not None and not earlier.pluralizable:
        message.string, message.flags = earlier.string, set(earlier.flags)
        message.user_comments = list(earlier.user_comments)
        if alike:
            reworded(message, alike[0])
    return message
