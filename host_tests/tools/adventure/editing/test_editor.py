"""The editor of YAML: each change as it comes out in the text."""

import random
import re
from pathlib import Path

import pytest

from escapement.adventure.editing import editor as module
from escapement.adventure.editing.editor import Editor
from escapement.adventure.notation.tree import Items, Pairs, parse
from escapement.findings import Fault

CASES = [
    ("a: 1  # c\n", ("set", ("A",), "Yes, sir."), "a: Yes, sir.  # c\n"),
    ("a: {b: 1}\n", ("set", ("a", "b"), "Yes, sir."), 'a: {b: "Yes, sir."}\n'),
    ("z:\na: 1", ("set", ("b", "c", "d"), True), "z:\na: 1\nb:\n  c: {d: true}"),
    ("a: [1, 2]\n", ("set", ("a", 1), "0482"), "a: [1, 0482]\n"),
    ("a:\n- 1  # c\n- 2\nb:\n", ("set", ("a",), "x"), "a:\n# c\n  x\nb:\n"),
    ("a: Yes, sir\n", ("add", ("a",), "no"), 'a: ["Yes, sir", no]\n'),
    ('a: ""\n', ("add", ("a",), "b"), "a: [b]\n"),
    ("a: 1\nb: 2\n", ("delete", ("a",)), "b: 2\n"),
    ("a: 1\nb:\n  c: 2\nd: 3\n", ("delete", ("b",)), "a: 1\nd: 3\n"),
    ("a:\n- b: 1\n  c: 2\n", ("delete", ("a", 0, "b")), "a:\n- c: 2\n"),
    ("a: {b: 1,}\n", ("delete", ("a", "b")), "a: {}\n"),
    ("a: [1, 2, 3]\n", ("move", ("a", 2), 0), "a: [3, 1, 2]\n"),
    ("a:\n- 1  # x\n# y\n- 2\n", ("move", ("a", 1), 0), "a:\n# y\n- 2\n- 1  # x\n"),
    ("a: |\n  # t\n\nb:\n  c: 1\n", ("move", ("a",), 1), "b:\n  c: 1\n\na: |\n  # t\n"),
]
SOURCE = """\
title: T  # c1
cards:
  # c2
  1:
    hints:
    - One.  # c3
    - say: "Two # three"  # c4
      after: [a, b]
    icons: [key,  # c5
      {icon: cat, x: 1}]
    text: |
      Long
  2: {name: B, marks: {1: {x: 1}}}  # c6
  3:
"""
VALUES = ["a", "a, b: #", "- ", "", "two\nlines\x85", 4, ["a", {"b": "c?"}], {"k": {"l": "'"}}]


def opened(text):
    return Editor(parse(Path("a.yaml"), text))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("before", "change", "after"), CASES)
def test_only_that_value_changes(before, change, after, newline):
    editor = opened(before.replace("\n", newline))
    getattr(editor, change[0])(*change[1:])
    assert editor.document().text == after.replace("\n", newline)


def paths(node, path=()):
    if isinstance(node, Pairs | Items):
        keyed = enumerate(node.items) if isinstance(node, Items) else node.pairs
        for key, each in keyed:
            below = (*path, getattr(key, "text", key))
            yield from (below, *paths(each, below))


@pytest.mark.parametrize("seed", range(40))
def test_any_changes_read_back_and_lose_no_comment(seed):
    chance, editor = random.Random(seed), opened(SOURCE)
    for _ in range(4):
        path = chance.choice(list(paths(editor.document().root)))
        value = chance.choice(VALUES)
        verb, *rest = chance.choice([("set", value), ("add", value), ("move", 0), ("delete",)])
        if len(path) > 1:
            getattr(editor, verb)(path, *rest)
    assert sorted(re.findall(r"# c(\d)", editor.document().text)) == list("123456")


def test_a_change_sees_those_before_it_and_separate_ones_share_one_parse(monkeypatch):
    editor, parsed = opened("a: {}\nb: {}\n"), []
    monkeypatch.setattr(module, "parse", lambda *given: parsed.append(1) or parse(*given))
    editor.set(("a", "x"), 1)
    editor.set(("b", "x"), 2)
    assert not parsed
    editor.add(("a", "x"), 3)
    editor.set(("c",), 4)
    assert editor.document().text == "a: {x: [1, 3]}\nb: {x: 2}\nc: 4\n"


@pytest.mark.parametrize(
    ("text", "path", "reason"),
    [
        ("a: [1]\n", ("a", 1), "nothing at a > 1"),
        ("a: &x [1]\nb: *x\n", ("a", 0), "write it out in full"),
        ("a: b: c\n", ("a",), "YAML cannot read"),
    ],
)
def test_what_cannot_be_done_is_refused(text, path, reason):
    with pytest.raises(Fault, match=reason):
        editor = opened(text)
        editor.set(path, "z")
        editor.document()
