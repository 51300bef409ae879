"""Reads the names of the flags, and which of them are inputs."""

import keyword

from escapement.adventure.model import Text
from escapement.adventure.notation import limits, shapes
from escapement.adventure.notation.keys import ListOf
from escapement.adventure.notation.tree import Node, Scalar
from escapement.adventure.notation.values import Reading

FLAGS = ListOf(shapes.Typed(), limits.FLAGS, "flags")
INPUTS = ListOf(shapes.Typed(), limits.FLAGS, "inputs")


def read_flags(reading: Reading, node: Node | None) -> tuple[str, ...]:
    def parse(text: str) -> str:
        name = text.lower()
        # A device's rules read it by this name.
        if not name.isidentifier() or not name[0].isalpha() or keyword.iskeyword(name):
            raise ValueError(
                f"`{text}` cannot be a flag. Use letters, digits and _, as in `door_open`, "
                "and no word of the rules, such as `if` or `not`."
            )
        if len(name) > limits.FLAG_NAME:
            raise ValueError(f"A flag's name has at most {limits.FLAG_NAME} characters.")
        if reading.names.has(name):
            raise ValueError(f"`{text}` is the name of a {reading.noun}. Give the flag another.")
        return name

    flags: list[str] = []
    for each in FLAGS.nodes(reading, node):
        if (name := reading.parsed(each, parse)) in flags:
            reading.error(each, f"The flag `{name}` is listed twice. Remove one.")
        elif name:
            flags.append(name)
    return tuple(flags)


def read_inputs(reading: Reading, node: Node | None) -> dict[str, Text]:
    inputs = {}
    for each in INPUTS.nodes(reading, node):
        if (name := reading.parsed(each, reading.flag_name)) and isinstance(each, Scalar):
            label = Text(name.replace("_", " ").capitalize(), reading.file, each.line)
            inputs[name] = reading.translated(label, "a switch, in the menu", True)
    return inputs


def read_sets(reading: Reading, node: Node | None) -> tuple[str, ...]:
    def parse(text: str) -> str:
        if (name := reading.flag_name(text)) in reading.inputs:
            raise ValueError(f"`{name}` is an input, which only its switch sets. Use another flag.")
        return name

    return tuple(dict.fromkeys(reading.each(FLAGS.nodes(reading, node), parse)))
