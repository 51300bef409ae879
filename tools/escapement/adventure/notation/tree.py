"""YAML as a tree of texts that know their place. No scalar ever becomes anything but text."""

import functools
import json
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError
from ruamel.yaml.reader import ReaderError

from escapement.adventure.notation import limits
from escapement.adventure.notation.files import refusal
from escapement.findings import AdventureFault, Finding

QUOTES = "If this is a text, put it in quotes."
_MOST_REPAIRS = 25
_LONGEST_KEY = 1024
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_VALUE = re.compile(r"( *(?:- +)*(?:[\w$][\w$ -]*: +)?)(\S.*)")
_LISTING_MARK = re.compile(r"(?m)^\+(  |\r?$|\w+:)")
_COLON = re.compile(" *:")
_MISREAD = re.compile(r"""[*&!%@`|>"'\[{,?-]|.*:(\s|$)""")


@dataclass(eq=False, kw_only=True)
class Node:
    line: int
    column: int
    start: int
    end: int
    """`start` and `end` index the file's text."""
    unused_anchor: str | None = None


@dataclass(eq=False)
class Scalar(Node):
    text: str
    plain: bool
    """Typed without quotes."""


@dataclass(eq=False)
class Items(Node):
    flow: bool
    items: list[Node] = field(default_factory=list)


@dataclass(eq=False)
class Pairs(Node):
    flow: bool
    pairs: list[tuple[Scalar, Node]] = field(default_factory=list)

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs if name.text.lower() == key), None)


@dataclass(frozen=True)
class Document:
    file: Path
    text: str
    root: Node | None
    findings: list[Finding]


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and not node.text


@functools.lru_cache(
    maxsize=2
)  # an edit and its check read the same text, and nothing alters a tree
def parse(file: Path, text: str) -> Document:
    """Raises AdventureFault if no tree can be made.

    Prose that breaks YAML's syntax is reported and then read as if quoted, so that the
    mistakes after it are found in the same pass.
    """
    if marked := _LISTING_MARK.search(text):
        message = "This line starts with the `+` that marks a new line in a listing. Remove it."
        raise refusal(file, text.count("\n", 0, marked.start()) + 1, message)
    repairs: list[Finding] = []
    while True:
        builder = _Builder(file, text)
        try:
            with warnings.catch_warnings(action="ignore"):
                return Document(file, text, builder.document(), repairs + builder.findings)
        except ReaderError as error:
            line = text.count("\n", 0, error.position) + 1
            message = f"This line has the control character U+{error.character:04X}. Remove it."
            raise refusal(file, line, message) from error
        except (ValueError, OverflowError, AssertionError) as error:
            # ruamel's own, for an escape beyond Unicode or a %YAML version that it lacks
            message = "YAML cannot read an escape (\\U...) or a % line here. Remove it."
            raise refusal(file, builder.line, message) from error
        except MarkedYAMLError as error:
            finding, repaired = _repair(file, text, error)
            if any(finding.line == earlier.line for earlier in repairs):
                raise AdventureFault(repairs) from error
            repairs.append(finding)
            if not repaired or len(repairs) > min(_MOST_REPAIRS, limits.FILE_BYTES // len(text)):
                raise AdventureFault(repairs) from error
            text = repaired


def _repair(file: Path, text: str, error: MarkedYAMLError) -> tuple[Finding, str | None]:
    lines = _LINE.findall(text)
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = error.context_mark.line if error.context_mark and "block" not in error.context else at
    problem = f"YAML cannot read this line ({error.problem})."
    if "\t" in lines[at] and "'\\t'" in error.problem:
        message = "This line has a tab, which YAML does not allow there. Use spaces."
        return Finding("error", "source", file, at + 1, message), None
    if len(lines[at].partition(": ")[0]) > _LONGEST_KEY:
        message = (
            f"YAML allows {_LONGEST_KEY} characters before a colon, and this answer is longer. "
            "Put `? ` before it, and start the next line with `: ` and its outcome."
        )
        return Finding("error", "source", file, at + 1, message), None
    for line in range(opened, max(opened - 2, -1), -1):
        if re.match(r" *([\w$]+:|-)?\xa0", lines[line]):
            message = "This line has a no-break space where YAML needs a plain one. Type it again."
            return Finding("error", "source", file, line + 1, message), None
    match = _VALUE.match(lines[opened].rstrip())
    if match and match[1].strip() and _MISREAD.match(match[2]) and not _is_valid(match[0]):
        quoted = json.dumps(match[2], ensure_ascii=False)
        remedy = f"If this is a text, put it in quotes: {quoted[:200]}"
        if match[2][0] in "[{\"'":
            remedy = f"Close what {match[2][0]} opens, with nothing after it. {remedy}"
        lines[opened] = f"{match[1]}{quoted}\n"
        return Finding("error", "source", file, opened + 1, f"{problem} {remedy}"), "".join(lines)
    remedy = (
        "Check that it is indented like its neighbours, and that each key has a colon and a space "
        "after it. A text with a colon in it needs quotes."
    )
    return Finding("error", "source", file, opened + 1, f"{problem} {remedy}"), None


def _is_valid(line: str) -> bool:
    """Whether a line is sound by itself, so that the fault lies in its indentation."""
    try:
        _Builder(Path(), line).document()
    except (MarkedYAMLError, AdventureFault, ValueError, OverflowError):
        return False
    return True


class _Builder:
    """Builds from the parser's events, so that a limit stops it as soon as it is passed."""

    def __init__(self, file: Path, text: str) -> None:
        self.file = file
        self.text = text
        self.line = 1
        self.findings: list[Finding] = []
        self.events: Iterator[Any] = YAML(typ="base", pure=True).parse(text)
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.values = 0
        self.characters = 0

    def document(self) -> Node | None:
        root = None
        for event in self.events:
            if isinstance(event, events.NodeEvent):
                if root is None or is_blank(root):
                    root = self.node(event, 1)
                elif not is_blank(self.node(event, 1)):
                    self.error(event, "A second document starts here. Remove the --- above it.")
        return root

    def error(self, event: Any, message: str) -> None:
        line = event.start_mark.line + 1
        self.findings.append(Finding("error", "source", self.file, line, message))

    def count(self, values: int, characters: int) -> None:
        self.values += values
        self.characters += characters
        if self.values > limits.VALUES or self.characters > limits.CHARACTERS:
            raise refusal(
                self.file,
                self.line,
                f"With its aliases expanded, this file passes the limit of {limits.VALUES} values "
                f"or {limits.CHARACTERS} characters. Make it smaller.",
            )

    def node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        self.line = mark.line + 1
        place = {
            "line": self.line,
            "column": mark.column,
            "start": mark.index,
            "end": event.end_mark.index,
        }
        if depth > limits.NESTING:
            message = f"This is nested too deeply. The limit is {limits.NESTING} levels."
            raise refusal(self.file, self.line, message)
        if isinstance(event, events.AliasEvent):
            return self.alias(event) or Scalar(f"*{event.anchor}", False, **place)
        values, characters = self.values, self.characters
        node: Node
        if isinstance(event, events.ScalarEvent):
            node = Scalar(event.value, not event.style, **place)
            self.count(1, len(event.value))
        elif isinstance(event, events.SequenceStartEvent):
            node = Items(bool(event.flow_style), self.children(depth, 1), **place)
        else:
            node = Pairs(bool(event.flow_style), self.pairs(depth), **place)
        if event.tag is not None:
            self.error(event, f"YAML takes a word that starts with ! for a tag. {QUOTES}")
            if isinstance(node, Scalar):
                node.text, node.plain = self.text[node.start : node.end], False
        if event.anchor:
            node.unused_anchor = event.anchor
            self.anchors[event.anchor] = node, self.values - values, self.characters - characters
        return node

    def alias(self, event: Any) -> Node | None:
        if event.anchor not in self.anchors:
            self.error(event, f"YAML takes *{event.anchor} for an alias, of nothing. {QUOTES}")
            return None
        node, values, characters = self.anchors[event.anchor]
        node.unused_anchor = None
        self.count(values, characters)
        return node

    def children(self, depth: int, per_entry: int) -> list[Node]:
        self.count(1, 0)
        nodes: list[Node] = []
        while not isinstance(event := next(self.events), events.CollectionEndEvent):
            nodes.append(self.node(event, depth + 1))
            if len(nodes) > limits.CARDS * per_entry:
                message = f"Too many cards or entries. The limit is {limits.CARDS}."
                raise refusal(self.file, nodes[-1].line, message)
        return nodes

    def pairs(self, depth: int) -> list[tuple[Scalar, Node]]:
        nodes = self.children(depth, 2)
        pairs = []
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = f"YAML reads a list or a mapping here, where a key belongs. {QUOTES}"
                self.findings.append(Finding("error", "source", self.file, key.line, message))
                continue
            if is_blank(value) and not value.unused_anchor:
                # ruamel places an absent value at whatever comes next.
                colon = _COLON.match(self.text, key.end)
                value.line = key.line
                value.start = value.end = colon.end() if colon else key.end
            pairs.append((key, value))
        return pairs
