"""What the machines that are worked by labels share: reading them, and answers made of them."""

from collections.abc import Sequence

from escapement.adventure.machines.kind import Kind
from escapement.adventure.model import Machine, Text
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading


class Labelled(Kind):
    """Its answers follow its labels into a translation, and a script may use either language's."""

    def labels(self, machine: Machine) -> Sequence[str]:
        raise NotImplementedError

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        """`labels` are its own, or what the source calls them."""
        raise NotImplementedError

    def advice(self, machine: Machine) -> str:
        """It follows an answer that matches nothing."""
        raise NotImplementedError

    def checked(self, machine: Machine, typed: str, entry: bytes) -> bytes:
        return entry

    def written(self, machine: Machine, entry: bytes) -> str:
        return " ".join(self.labels(machine)[index] for index in entry)

    def entry(self, machine: Machine, typed: str) -> bytes:
        return self._entry(machine, typed, self.labels(machine), machine.source_labels)

    def follow_labels(
        self, reading: Reading, machine: Machine, text: Text
    ) -> tuple[bytes, Text] | None:
        entry = reading.parsed(
            text, lambda typed: self._entry(machine, typed, machine.source_labels)
        )
        if entry is None:
            return None
        return entry, Text(self.written(machine, entry), text.file, text.line)

    def _entry(self, machine: Machine, typed: str, *namings: Sequence[str]) -> bytes:
        for labels in filter(None, namings):
            if (entry := self.match(machine, typed, labels)) is not None:
                return self.checked(machine, typed, entry)
        raise ValueError(f"`{typed}` {self.advice(machine)}")


class Label(shapes.Words):
    """It may be a `$` card, whose name is longer than the number that it will get."""

    def read(self, reading: Reading, node: Node | None) -> Text:
        names = reading.names
        waiting = isinstance(node, Scalar) and names.mentioned(names.fill(node.text))
        return reading.text(node, self.role, limits.TEXT if waiting else self.most)


def are_distinct(
    reading: Reading, nodes: Sequence[Node], names: Sequence[Text], or_equal: bool = False
) -> bool:
    """`or_equal` allows labels that are the same to the letter."""
    seen: dict[str, Text] = {}
    twins = 0
    for node, name in zip(nodes, names, strict=True):
        if not name and isinstance(node, Scalar):
            reading.error(node, "This label is empty. Fill it in, in quotes if it is a sign.")
        elif or_equal and name and seen.get(fold(name)) == name:
            twins += 1
        elif twin := seen.get(fold(name)):
            at = name if name.file != reading.file else twin
            reading.error(at, f"`{name}` is there twice, and answers could mean either. Rename it.")
        elif name:
            seen[fold(name)] = name
    return len(seen) + twins == len(names)


def source_labels(
    reading: Reading, nodes: Sequence[Node], names: Sequence[Text]
) -> tuple[str, ...]:
    if all(name.file == reading.file for name in names):
        return ()
    return tuple(
        str(name) if name.file == reading.file else reading.names.fill(reading.typed(node) or "")
        for node, name in zip(nodes, names, strict=True)
    )


def spaced(typed: str, names: Sequence[str]) -> bytes | None:
    indexes = {fold(name): index for index, name in enumerate(names)}
    if all(len(name) == 1 for name in indexes) and "," not in indexes:
        words = [letter for letter in fold(typed) if letter not in " ,"]
    else:
        words = fold(
            typed if any("," in name for name in names) else typed.replace(",", " ")
        ).split()
    # A label may be several words, so keep one reading of each tail, from the end backwards.
    longest = max((name.count(" ") + 1 for name in indexes), default=0)
    tails = {len(words): b""}
    for start in reversed(range(len(words))):
        for end in range(start + 1, start + longest + 1):
            index = indexes.get(" ".join(words[start:end]))
            if index is not None and end in tails:
                tails[start] = bytes([index]) + tails[end]
    return tails.get(0)
