"""A source as the series of its variants. One that has none is a series of one."""

from dataclasses import replace

from escapement.adventure.model import Adventure, Dealt
from escapement.adventure.notation.keys import Fields
from escapement.adventure.notation.phrases import Phrasebook
from escapement.adventure.notation.tree import Document, Pairs, Scalar
from escapement.adventure.notation.values import Reading, Recollection
from escapement.adventure.source.cards import gather_names
from escapement.adventure.source.faces import FACE
from escapement.adventure.source.top import read_top, refuse_later_format
from escapement.adventure.variants.dealing import Dealer
from escapement.adventure.variants.entries import Variation
from escapement.adventure.variants.keys import VARIATION, read_variation
from escapement.adventure.variants.template import Template, note_slips
from escapement.findings import Finding, refuse_errors


class Series:
    def __init__(self, document: Document) -> None:
        """Raises AdventureFault if `vary` is at fault, since nothing else then makes sense."""
        self.document = document
        self.count = 0
        self.faces_vary = False
        self._recollections: dict[Phrasebook, Recollection] = {}
        root = document.root
        if not isinstance(root, Pairs) or not any(map(root.get, VARIATION)):
            return
        reading = Reading(document, gather_names(root), Phrasebook())
        refuse_later_format(reading, root.get("format"))
        top = Fields(reading, VARIATION)
        for key, node in root.pairs:
            if (name := key.text.lower()) in VARIATION:
                top.nodes[name], top.lines[name] = node, key.line
        variation = read_variation(reading, top)
        _keep_names_apart(reading, root, variation)
        note_slips(reading, root, variation.entries)
        refuse_errors([*document.findings, *reading.findings] if reading.findings else [])
        self._warnings = reading.findings
        self.count = variation.count
        self._dealer = Dealer(variation, document.file)
        self._template = Template(root, variation.entries)
        self.faces_vary = self._a_face_varies(root)
        self._intro_varies = self._template.varies(root.get("intro"))

    def read(self, number: int, phrasebook: Phrasebook) -> tuple[Adventure, list[Finding]]:
        """One variant, in the phrasebook's language."""
        if not self.count:
            return read_top(self.document, phrasebook)
        variant = self._dealer.variant(number)
        document = replace(self.document, root=self._template.filled(variant))
        recollection = self._recollections.setdefault(phrasebook, Recollection())
        adventure, findings = read_top(document, phrasebook, variant, recollection)
        values = {name: variant.fill(f"${name}") for name in self._dealer.entries}
        dealt = Dealt(number, self.count, self.faces_vary, values, self._intro_varies)
        return replace(adventure, variant=dealt), self._warnings + findings

    def _a_face_varies(self, root: Pairs) -> bool:
        is_printed = root.get("start") or root.get("puzzles")
        cards = root.get("puzzles") or root.get("cards")
        for _, card in cards.pairs if is_printed and isinstance(cards, Pairs) else ():
            if isinstance(card, Pairs):
                printed = {key: node for key in FACE if (node := card.get(key))}
                if isinstance(machine := card.get("machine"), Pairs) and machine.get("pins"):
                    printed["pins"] = machine
                has_face = root.get("start") or printed.keys() - {"name"}
                if has_face and any(map(self._template.varies, printed.values())):
                    return True
        return False


def _keep_names_apart(reading: Reading, root: Pairs, variation: Variation) -> None:
    flags = {
        each.text.lower() for each in reading.items(root.get("flags")) if isinstance(each, Scalar)
    }
    for name, entry in variation.entries.items():
        if card := next(
            (each for each in reading.names.numbers if f"{each}-".startswith(f"${name}-")), None
        ):
            reading.error(entry.line, f"`{card}` is a card's key already. Rename one of the two.")
        elif name in flags:
            reading.error(entry.line, f"`{name}` is a flag already. Rename one of the two.")
