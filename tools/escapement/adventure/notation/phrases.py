"""An adventure's translatable phrases, and their translations."""

from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, Message

from escapement.adventure.model import Text
from escapement.adventure.notation.catalogs import PhraseKey, WholeCatalog, key_of
from escapement.adventure.notation.files import yaml_files
from escapement.findings import Finding

_MOST_WARNINGS = 5


@dataclass(frozen=True)
class Phrase:
    text: Text
    """As typed: `$key` is still in it, so that numbering a deck changes no translation."""
    where: str
    needed: bool
    """False for what most languages leave alone, such as a code."""
    context: str | None = None
    """Set for answers, so that one lock's can change and another's stay."""

    @property
    def key(self) -> PhraseKey:
        return self.context, str(self.text)


class Phrasebook:
    """Notes the phrases that it is asked for. Without a catalog it translates none."""

    def __init__(self, catalog: Catalog | None = None, file: Path = Path()) -> None:
        self.file = file
        self.asked: list[Phrase] = []
        self.missing: dict[PhraseKey, Phrase] = {}
        self.choices: dict[int, tuple[tuple[Text, ...], dict[str, Text]]] = {}
        """Each list of `vary` that was asked for, by its identity, with its translations."""
        self._messages: dict[PhraseKey, Message] = {
            key_of(message): message for message in catalog or () if message.id
        }

    def translate(self, phrase: Phrase) -> Text | None:
        self.asked.append(phrase)
        key = phrase.key
        message = self._messages.get(key) or self._messages.get((None, phrase.text))
        if message and isinstance(message.string, str) and message.string.strip():
            if not message.fuzzy:
                return Text(message.string, self.file, message.lineno or 1)
            self.missing.setdefault(key, phrase)
        elif phrase.needed:
            self.missing.setdefault(key, phrase)
        return None

    def warnings(self) -> list[Finding]:
        """For the phrases that fall back to the source text: the first few, then a count."""
        missing = list(self.missing.values())
        name = f"locale/{self.file.name}"
        findings = []
        for index, phrase in enumerate(missing[: _MOST_WARNINGS + 1]):
            words = " ".join(phrase.text.split())
            what = f"`{words[:50]}{'…' if words[50:] else ''}`"
            if index == _MOST_WARNINGS and len(missing) > index + 1:
                what += f" and {len(missing) - index - 1} more"
            message = (
                f"{name} has no translation, or only a fuzzy one, for {what}, so the source text "
                f"is used. Run `escapement translate` for {self.file.stem} and fill it in."
            )
            text = phrase.text
            findings.append(Finding("warning", "translation", text.file, text.line, message))
        return findings


def catalog_files(folder: Path) -> list[Path]:
    """In any letter case, as on the systems that most authors use."""
    return sorted(folder.glob("[lL][oO][cC][aA][lL][eE]/[!.]*.[pP][oO]"))


def belongs_to_another(catalog: WholeCatalog, source: Path) -> bool:
    """Lone YAML files may share a folder; a catalog's header names the one that it translates."""
    return any(file.name == catalog.owner != source.name for file in yaml_files(source.parent))
