"""A card's `machine`: the keys that all have, and then those of its kind."""

from dataclasses import replace

from escapement.adventure.machines import kinds
from escapement.adventure.model import Machine
from escapement.adventure.notation import shapes
from escapement.adventure.notation.keys import PICTURE, TUNE, Either, Group, Key
from escapement.adventure.notation.tree import Node, Scalar, is_blank
from escapement.adventure.notation.values import Reading

_TYPE = Key(shapes.Choice(tuple(kinds())), "How the players work it.", required="number")
_PROMPT = Key(shapes.Words("prompt"), "What the box says on opening it.")
_CHOICE = Key(shapes.Flag(), "True for a decision, which the box does not call right.")
_COMMON = Group(
    "a machine",
    {"type": _TYPE, "prompt": _PROMPT, "picture": PICTURE, "tune": TUNE, "choice": _CHOICE},
)
_OF_KIND = {
    name: _COMMON.plus({"type": _TYPE._replace(shape=shapes.Choice((name,))), **kind.keys})
    for name, kind in kinds().items()
}
_OF_ANY_KIND = _COMMON.plus(
    {
        name: key._replace(required="")
        for each in kinds().values()
        for name, key in each.keys.items()
    }
)
MACHINE = Either(_TYPE.shape, *_OF_KIND.values())


def read_machine(reading: Reading, node: Node | None) -> Machine | None:
    """None if it is absent, or too broken for its answers to be understood."""
    if node is None:
        return None
    if isinstance(node, Scalar) and not is_blank(node):
        fields = _COMMON.only(reading, "type", node)
    else:
        fields = _OF_ANY_KIND.read(reading, node)
    machine = Machine(**fields.values(*_COMMON.keys), line=node.line)
    if not machine.type:
        return None
    kind, fields = kinds()[machine.type], replace(fields, keys=_OF_KIND[machine.type].keys)
    for name, key in kind.keys.items():
        fields.require(name, node, key.required)
    for name in fields.nodes:
        if name not in fields.keys:
            owners = " or ".join(f"`{each.name}`" for each in kinds().values() if name in each.keys)
            message = f"`{name}` is for the type {owners}, not `{kind.name}`. Remove it."
            reading.error(fields.lines[name], message)
    return kind.read(reading, fields, machine)
