"""Reads `variants`, `vary` and `require`."""

import keyword
import re
from graphlib import CycleError, TopologicalSorter

from escapement.adventure.devices.keys import INTEGER
from escapement.adventure.devices.syntax import RuleError
from escapement.adventure.notation import limits, prose, shapes
from escapement.adventure.notation.keys import Fields, Group, Key, Keys, ListOf, Named
from escapement.adventure.notation.suggestions import suggestion
from escapement.adventure.notation.tree import Items, Node, Scalar
from escapement.adventure.notation.values import Reading
from escapement.adventure.notation.variant import NAME
from escapement.adventure.variants.entries import Entry, Variation
from escapement.adventure.variants.formulas import SHOWN, Formula, is_reserved

_KINDS = ("from", "is", "one_of", "shuffle")


def read_variation(reading: Reading, top: Fields) -> Variation:
    """It is of no use if a mistake was noted."""
    count = top.read("variants") or 1
    if "variants" not in top:
        message = "Say how many variants there are to be, as in `variants: 20`."
        reading.error(min(top.lines.values()), message)
    pairs = list(_VARY.pairs(reading, top["vary"], _name))
    if len(pairs) > _VARY.most:
        reading.error(
            pairs[_VARY.most][1], f"There are {len(pairs)} names. The limit is {_VARY.most}."
        )
        pairs = []
    entries = {name: _entry(reading, name, key, node) for name, key, node in pairs}
    nodes = _CONDITIONS.nodes(reading, top["require"])
    conditions = [formula for node in nodes if (formula := _formula(reading, node))]
    formulas = [*(each.formula for each in entries.values() if each.formula), *conditions]
    for formula in formulas:
        _compile(reading, formula, entries)
    for condition in conditions:
        if condition.length is not None:
            reading.error(condition.line, "This is a list. Put each condition after a dash.")
    for entry in entries.values():
        _check_with(reading, entry, entries)
    return Variation(count, _in_order(reading, entries), tuple(conditions))


def _name(text: str) -> str:
    name = text.lower()
    if keyword.iskeyword(name) or is_reserved(name):
        raise ValueError(f"`{text}` is a word of the rule language. Choose another name.")
    if not re.fullmatch(NAME, name) or not name.isidentifier() or len(name) > limits.KEY_NAME:
        raise ValueError(
            f"`{text}` cannot be a name. Use up to {limits.KEY_NAME} letters, digits and _, with a "
            "letter first. The $ belongs only where the name is used."
        )
    return name


def _entry(reading: Reading, name: str, key: Scalar, node: Node) -> Entry:
    fields = ENTRY.read(reading, node)
    kinds = [kind for kind in _KINDS if kind in fields or (kind == "from" and "to" in fields)]
    if len(kinds) != 1:
        if fields.sound:
            message = f"Give `{name}` just one of `from` and `to`, `is`, `one_of`, or `shuffle`."
            reading.error(key, message)
        return Entry(name, key.line)
    follows, digits = fields.read("with") or "", fields.read("digits") or 0
    if "is" in fields:
        if follows:
            reading.error(fields.lines["with"], "`is` settles the value already. Remove `with`.")
        return Entry(name, key.line, formula=_formula(reading, fields.nodes["is"]), digits=digits)
    if kinds == ["from"]:
        return Entry(name, key.line, _span(reading, fields, node), follows=follows, digits=digits)
    listed = fields.nodes[kinds[0]]
    shape = _SHUFFLED if "shuffle" in fields else _CHOICES
    if (doubt := prose.split_sentence(listed)) and doubt[0] == "error":
        reading.error(listed, doubt[1])
    nodes = shape.nodes(reading, listed)
    for each in nodes:
        reading.whole_line(each)
    choices = tuple(text for each in nodes if (text := reading.typed(each)) is not None)
    if not isinstance(listed, Items) or not nodes:
        reading.error(listed, f"List the choices in brackets, as in `{kinds[0]}: [Cook, Maid]`.")
    entry = Entry(name, key.line, range(0), choices, "shuffle" in fields, None, follows, digits)
    if digits and entry.numbers is None:
        reading.error(fields.lines["digits"], "`digits` is for whole numbers. Remove it.")
    return entry


def _span(reading: Reading, fields: Fields, node: Node) -> range:
    fields.require("from", node, "1")
    fields.require("to", node, "9")
    low, high = fields.read("from"), fields.read("to")
    if low is None or high is None:
        return range(0)
    if high < low:
        reading.error(node, f"`to` is less than `from`, {low}. Swap them.")
    return range(low, high + 1)


def _formula(reading: Reading, node: Node) -> Formula | None:
    parts = [reading.typed(each) for each in (node.items if isinstance(node, Items) else [node])]
    if None in parts:
        return None
    text = ", ".join(filter(None, parts))
    try:
        return Formula(f"[{text}]" if isinstance(node, Items) else text, node.line)
    except RuleError as error:
        cut = text.count("(") + text.count("[") > text.count(")") + text.count("]")
        reading.error(node, f"{error}{' If it has a comma, put it in quotes.' * cut}")
        return None


def _compile(reading: Reading, formula: Formula, entries: dict[str, Entry]) -> None:
    lengths = {}
    for name in formula.names:
        bare = name.removeprefix(SHOWN)
        if (entry := entries.get(bare)) is None:
            reading.error(formula.line, f"`{bare}` is not in `vary`. {suggestion(bare, entries)}")
            return
        if name != bare and entry.numbers is None:
            message = f"`${bare}` is a text. Write `{bare}` for the place of its choice, from 0."
            reading.error(formula.line, message)
        elif (
            name in formula.reckoned_with and name == bare and entry.numbers and not entry.shuffled
        ):
            message = f"Here `{name}` is the place of its choice, from 0."
            reading.note("warning", formula.line, f"{message} For the number, write `${name}`.")
        lengths[name] = entry.length
    try:
        formula.compile(lengths)
    except RuleError as error:
        reading.error(formula.line, str(error))


def _check_with(reading: Reading, entry: Entry, entries: dict[str, Entry]) -> None:
    if not entry.follows:
        return
    other = entries.get(entry.follows)
    if other is None:
        message = f"`{entry.follows}` is not in `vary`. {suggestion(entry.follows, entries)}"
    elif entry.shuffled != other.shuffled or (other.formula and other.length is not None):
        message = "A `shuffle` goes only `with` another, and no other list goes with anything."
    elif other.size and entry.size and other.size != entry.size:
        ours, theirs = (len(each.choices or each.span) for each in (entry, other))
        message = (
            f"`{entry.name}` has {ours} values, and `{other.name}` has {theirs}. Make them agree."
        )
    else:
        return
    reading.error(entry.line, message)


def _in_order(reading: Reading, entries: dict[str, Entry]) -> dict[str, Entry]:
    needs = {name: [*entry.needs, *entry.quotes(entries)] for name, entry in entries.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"`{circle[0]}` depends on itself ({', '.join(circle)}). Break the circle."
        reading.error(entries[circle[0]].line, message)
        return entries
    return {name: entries[name] for name in order if name in entries}


_CHOICES = ListOf(shapes.Words(), limits.VARIANTS, "choices")
_SHUFFLED = ListOf(shapes.Words(), limits.SHUFFLED, "items")
_ENTRY_KEYS: Keys = {
    "from": Key(INTEGER, "The least whole number that it can be."),
    "to": Key(INTEGER, "The greatest whole number that it can be."),
    "is": Key(ListOf(shapes.Typed()), "How it is worked out from other names: boats * crates."),
    "one_of": Key(_CHOICES, "The numbers, texts, icons or pictures that it can be."),
    "shuffle": Key(_SHUFFLED, "A list, which comes in another order each time."),
    "with": Key(
        shapes.Typed(lambda name: name.lower().removeprefix("$")),
        "Another name, whose place among the choices it takes.",
    ),
    "digits": Key(shapes.Number(1, limits.NUMBER_DIGITS), "Pads it with zeros to so many digits."),
}
ENTRY = Group("a name that varies", _ENTRY_KEYS)
_VARY = Named(ENTRY, "boats: {from: 3, to: 9}", limits.NAMES)
_CONDITIONS = ListOf(shapes.Typed(), limits.NAMES, "conditions")
VARIATION: Keys = {
    "variants": Key(shapes.Number(1, limits.VARIANTS), "How many variants it has."),
    "vary": Key(_VARY, "The names whose values vary. Elsewhere, $name stands for the value."),
    "require": Key(_CONDITIONS, "Conditions that each variant's values meet: load % 10 != 0."),
}
