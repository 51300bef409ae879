"""Reads and writes PO files. Babel parses them, but what it would write back has lost much.

polib is no way out: it refuses `#note` and U+2028, drops `#~|` lines, and misplaces entries.
"""

import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser, normalize

from escapement.adventure.notation import limits
from escapement.adventure.notation.files import lies_inside, read_text, refusal
from escapement.findings import Finding, Severity

PhraseKey = tuple[str | None, str]

_WIDTH = 100
_EARLIER_TEXT = re.compile(r'\| (msg|")')
"""Babel takes a `#| msgid` line for a translator's comment."""


def key_of(message: Message) -> PhraseKey:
    return message.context, unicodedata.normalize("NFC", str(message.id)).strip()


class WholeCatalog(Catalog):
    """It also has every entry as the file has it: the header, repeated ones and obsolete ones."""

    num_plurals = 2

    def __init__(self) -> None:
        super().__init__()
        self.owner = ""
        """The header's Project-Id-Version."""
        self.entries: list[Message] = []
        self.current: list[Message] = []
        """The entries that are not obsolete."""
        self.obsolete = _Obsolete(self.entries)

    def __setitem__(self, text: Any, message: Message) -> None:
        self.entries.append(message)
        self.current.append(message)
        if not text:
            # Babel would refuse a language or a date in the header that gettext lets pass.
            found = re.search(r"(?im)^Project-Id-Version:(.*)", str(message.string))
            self.owner = found[1].strip() if found else ""
        elif not (earlier := self.get(text, message.context)) or not earlier.string:
            self.delete(text, message.context)
            super().__setitem__(text, message)


class _Obsolete(dict[Any, Message]):
    def __init__(self, entries: list[Message]) -> None:
        self._entries = entries

    def __setitem__(self, key: Any, message: Message) -> None:
        self._entries.append(message)
        super().__setitem__(key, message)


def read_catalog(file: Path, folder: Path) -> WholeCatalog:
    if not lies_inside(file, folder):
        raise refusal(file, 1, "This links to a file outside the adventure's folder. Copy it here.")
    text = read_text(file, limits.CATALOG_BYTES)
    lines = [re.sub(r"^#~\|", "#|", line.strip()) for line in io.StringIO(text, newline=None)]
    # Babel drops the first and last character of a string unseen, whether or not they are quotes.
    for number, line in enumerate(lines, 1):
        if line[:1] not in ("", "#") and not _is_string(line[line.find('"') :]):
            message = 'Put the text between straight quotes, and write \\" for one inside it.'
            raise refusal(file, number, f"This line of the PO file cannot be read. {message}")
    catalog = WholeCatalog()
    catalog.num_plurals = 1 + max(map(int, re.findall(r"msgstr\[([0-9])\]", text)), default=1)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:
        message = 'This line is no part of a PO entry. Each is msgid "..." and then msgstr "...".'
        raise refusal(file, error.lineno + 1, message) from error
    except (ValueError, LookupError) as error:
        message = f"This PO file cannot be read ({error}). Open it in Poedit to find the place."
        raise refusal(file, 1, message) from error
    # Babel adds and removes flags by its own guess: `100% sure` would be a format string.
    start = 0
    for entry in catalog.entries:
        above, start = lines[start : entry.lineno], entry.lineno or 0
        flags = ",".join(line[2:] for line in above if line.startswith("#,"))
        entry.flags = {flag.strip() for flag in flags.split(",")} - {""}
    return catalog


def _is_string(quoted: str) -> bool:
    bare = quoted.replace("\\\\", "").replace('\\"', "")
    return bare.count('"') == 2 and bare[0] == bare[-1] == '"'


def repeats(entries: Iterable[Message], file: Path, severity: Severity) -> Iterator[Finding]:
    """The entries that give a text a second translation."""
    firsts: dict[PhraseKey, Message] = {}
    for entry in (each for each in entries if each.id and each.string):
        first = firsts.setdefault(key_of(entry), entry)
        if first.string != entry.string:
            message = (
                f"`{' '.join(str(entry.id).split())[:50]}` has another translation on line "
                f"{first.lineno}, and only one can be used. Keep one of the two entries."
            )
            yield Finding(severity, "translation", file, entry.lineno or 1, message)


def entry_text(entry: Message, obsolete: bool = False) -> str:
    comments = [each for each in entry.user_comments if not _EARLIER_TEXT.match(each)]
    lines = [f"# {each}".rstrip() for each in comments]
    if not obsolete:
        lines += [f"#. {each}" for each in entry.auto_comments]
        places = dict.fromkeys(f"{_enclosed(name)}:{line}" for name, line in entry.locations)
        lines += [f"#: {' '.join(places)}"] if places else []
    if entry.flags:
        flags = sorted(entry.flags, key=lambda flag: (flag != "fuzzy", flag))
        lines.append(f"#, {', '.join(flags)}")
    if entry.fuzzy:
        earlier = filter(_EARLIER_TEXT.match, entry.user_comments)
        lines += [f"#{'~' * obsolete}{each}" for each in earlier]
    parts = {"msgctxt": entry.context} if entry.context else {}
    if isinstance(entry.id, str):
        parts |= {"msgid": entry.id, "msgstr": str(entry.string or "")}
    else:
        parts |= {"msgid": entry.id[0], "msgid_plural": entry.id[1]}
        parts |= {f"msgstr[{form}]": text for form, text in enumerate(entry.string or ())}
    for keyword, text in parts.items():
        lines += ["#~ " * obsolete + line for line in _quoted(keyword, text)]
    return "\n".join(lines) + "\n"


def reworded(entry: Message, earlier_text: str) -> None:
    """Marks an entry for review, so that Poedit shows what its text was."""
    entry.flags.add("fuzzy")
    if not any(map(_EARLIER_TEXT.match, entry.user_comments)):
        entry.user_comments += [f"| {line}" for line in _quoted("msgid", earlier_text)]


def _quoted(keyword: str, text: str) -> list[str]:
    return f"{keyword} {normalize(text, width=_WIDTH)}".split("\n")


def _enclosed(name: str) -> str:
    """gettext's marks around a file's name that has a space."""
    return f"\u2068{name}\u2069" if " " in name else name
