"""A form: a choice for each labelled field."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from escapement.adventure.machines.kind import Way, machine_of, steps_round
from escapement.adventure.machines.labels import Label, Labelled, source_labels
from escapement.adventure.machines.lists import listed, read_items
from escapement.adventure.machines.stock import Stock
from escapement.adventure.model import Card, Machine, Text
from escapement.adventure.notation import limits
from escapement.adventure.notation.keys import Fields, Key, Keys, ListOf, Named
from escapement.adventure.notation.spelling import fold
from escapement.adventure.notation.tree import Node
from escapement.adventure.notation.values import Reading
from escapement.adventure.records import Value, laid_out
from gamebox.machines.form import Choices, Field

_CHOICES = ListOf(Label("choice", limits.ITEM_LABEL), limits.ITEMS, "choices")
_FIELDS = Named(_CHOICES, "Who: [Cook, Maid]", limits.FIELDS)


@dataclass(frozen=True)
class Question:
    label: Text
    choices: tuple[Text, ...]


class Form(Labelled):
    """Its parts are its questions, and its labels all their choices, one question after another."""

    name = "form"
    keys: ClassVar[Keys] = {
        "fields": Key(
            _FIELDS,
            "Each label with its choices.",
            required="{Who: [Cook, Maid], Where: [Hall, Attic]}",
        )
    }
    logic = Choices
    verb = "choose"
    can_be_empty = False

    def read(self, reading: Reading, fields: Fields, machine: Machine) -> Machine | None:
        node = fields["fields"]
        pairs = list(_FIELDS.pairs(reading, node, fold))
        if node and not 1 <= len(pairs) <= _FIELDS.most:
            reading.error(node, f"A form has 1 to {_FIELDS.most} fields, not {len(pairs)}.")
            return None
        questions, nodes = [], list[Node]()
        for _, key, value in pairs:
            label = Label("field label", limits.ITEM_LABEL).read(reading, key)
            if found := read_items(reading, value, _CHOICES):
                nodes += found[0]
                questions.append(Question(label, found[1]))
        if not pairs or len(questions) < len(pairs):
            return None
        form = replace(machine, parts=tuple(questions))
        return replace(form, source_labels=source_labels(reading, nodes, self.labels(form)))

    def labels(self, machine: Machine) -> Sequence[Text]:
        return [choice for question in machine.parts for choice in question.choices]

    def match(self, machine: Machine, typed: str, labels: Sequence[str]) -> bytes | None:
        rest = iter(labels)
        choices = [[next(rest) for _ in question.choices] for question in machine.parts]
        entry = listed(typed, lambda place: choices[place] if place < len(choices) else ())
        return entry if entry and len(entry) == len(choices) else None

    def advice(self, machine: Machine) -> str:
        fields = "; ".join(f"{each.label}: {' or '.join(each.choices)}" for each in machine.parts)
        return f"must give one choice for each field, in order, with commas between them. {fields}."

    def written(self, machine: Machine, entry: bytes) -> str:
        chosen = zip(machine.parts, entry, strict=True)
        return ", ".join(question.choices[index] for question, index in chosen)

    def parts(self, stock: Stock, card: Card) -> Value:
        return [
            laid_out(
                Field([]),
                label=stock.prose(question.label),
                choices=[stock.prose(choice) for choice in question.choices],
            )
            for question in machine_of(card).parts
        ]

    def solution(self, card: Card, way: Way) -> str:
        chosen = zip(
            machine_of(card).parts, (card.answers or ())[way.answer].entries[0], strict=True
        )
        return "\n".join(f"{field.label} – {field.choices[index]}" for field, index in chosen)

    def entries(self, card: Card) -> Iterator[str]:
        choices = (question.choices for question in machine_of(card).parts)
        return map(", ".join, itertools.product(*choices))

    def keys_for(self, logic: Choices, entry: bytes) -> str:
        chosen = zip(logic.fields, entry, strict=True)
        return "8".join(steps_round(0, index, len(field.choices), "46") for field, index in chosen)


KIND = Form()
