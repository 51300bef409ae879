"""Notices where YAML, without complaint, has eaten part of an author's sentence."""

import re
from itertools import pairwise

from escapement.adventure.notation.tree import Items, Node, Pairs, Scalar
from escapement.findings import Severity

Doubt = tuple[Severity, str]

_COMMENT = re.compile(r"([ \t]+)(#[^\r\n]*)")
_NEXT_LINE = re.compile(r"[ \t]*\r?\n( +)(#[0-9][^\r\n]*)")
_COLON = re.compile(r"\s*:")
_SENTENCE_ENDS = tuple(".!?…。！？")


def lost_words(node: Scalar, source: str) -> Doubt | None:
    """`Take card #12` loses its end to a comment, and `&c. are here` its start to an anchor."""
    if node.unused_anchor and node.plain:
        return "error", f"YAML drops `&{node.unused_anchor}` from this text. Put it in quotes."
    if not node.plain:
        return None
    if match := _COMMENT.match(source, node.end):
        gap, comment = match[1], match[2].rstrip()
        spaced = comment[1:2] in (" ", "\t")
        if spaced and len(gap) > 1:
            return None
        return "warning" if spaced else "error", (
            f"YAML drops `{comment[:40]}` from this text, as a comment. Put the whole text in "
            "quotes or, if it is a comment, two spaces before the # and one after it."
        )
    if (match := _NEXT_LINE.match(source, node.end)) and node.text:
        line = source[source.rfind("\n", 0, node.start) + 1 : node.start]
        if len(match[1]) > len(line) - len(line.lstrip()):
            message = f"YAML drops the next line, `{match[2][:40]}`, as a comment."
            return "warning", f"{message} If it is part of this text, put the text in quotes."
    return None


def split_sentence(node: Node) -> Doubt | None:
    """`[Look up, then left.]` is two texts to YAML."""
    if not isinstance(node, Items) or not node.flow:
        return None
    for first, second in pairwise(node.items):
        if not (isinstance(first, Scalar) and isinstance(second, Scalar)):
            continue
        if not (first.plain and second.plain):
            continue
        message = (
            f"YAML cuts this at the comma after `{first.text[-40:]}`. "
            "Put each text in quotes, or on a line of its own after a dash."
        )
        runs_on = first.text[:1].isupper() and second.text[:1].islower()
        if first.text.endswith(_SENTENCE_ENDS):
            if runs_on:
                return "warning", message
        elif runs_on or second.text.endswith(_SENTENCE_ENDS):
            return "error", message
        elif " " in first.text or " " in second.text:
            return "warning", message
    return None


def split_value(node: Node | None, source: str) -> tuple[Scalar, str] | None:
    """`{1234: Take cards 11, 12}` ends its text at the comma, and has a second key, `12`."""
    if not isinstance(node, Pairs) or not node.flow:
        return None
    for (_, text), (key, _) in pairwise(node.pairs):
        is_prose = isinstance(text, Scalar) and text.plain and text.text
        if is_prose and not _COLON.match(source, key.end):
            return key, (
                f"YAML cuts this text at the comma before `{key.text[:40]}`. Put the whole text "
                "in quotes or, if that is a key, a colon after it."
            )
    return None
