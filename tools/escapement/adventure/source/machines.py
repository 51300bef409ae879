"""Reads a card's `machine`: the keys that all have, and then those of its kind."""

from escapement.adventure.machines import kinds
from escapement.adventure.model import Machine
from escapement.adventure.notation import keys
from escapement.adventure.notation.tree import Node, Scalar, is_blank
from escapement.adventure.notation.values import Fields, Reading


def any_machine() -> keys.Keys:
    own = {name: key for kind in kinds().values() for name, key in kind.keys.items()}
    return {**keys.MACHINE, **own}


def read_machine(reading: Reading, node: Node) -> Machine | None:
    """None if it is too broken for its answers to be understood."""
    if isinstance(node, Scalar) and not is_blank(node):
        fields = Fields({"type": node}, {"type": node.line})
    else:
        fields = reading.fields(node, any_machine(), "a machine")
    reading.require(fields, "type", node, "number")
    name = reading.keyword(fields["type"], kinds())
    machine = Machine(
        name or "",
        prompt=reading.text(fields["prompt"], "prompt"),
        picture=reading.image(fields["picture"]),
        tune=reading.tune(fields["tune"]),
        line=node.line,
    )
    if name is None:
        return None
    kind = kinds()[name]
    for key, example in kind.required.items():
        reading.require(fields, key, node, example)
    for key in fields.nodes:
        if key not in kind.keys and key not in keys.MACHINE:
            owners = " or ".join(f"`{each.name}`" for each in kinds().values() if key in each.keys)
            message = f"`{key}` is for the type {owners}, not `{name}`. Remove it."
            reading.error(fields.lines[key], message)
    return kind.read(reading, fields, machine)
