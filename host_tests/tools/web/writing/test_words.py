"""The editor's words: a label for each key, and the check's findings as a form tells them."""

import ast
import json
import re
from pathlib import Path

import pytest

import escapement
from escapement.web.writing.desk import Desk
from escapement.web.writing.page import page_files

SETUP = json.loads(page_files()["setup.json"])

TRAIL = "title: T\npuzzles:\n  P: {%s}\n"
VARIED = "title: T\nvariants: 6\nvary: {a: {from: 2, to: 9}, %s}\npuzzles:\n  P: {%s}\n"
DECK = "title: T\nstart: 1\ncards:\n  1: {shows: [2, 3]}\n  2: {color: red}\n  %s\n"
WIN = "answers: {1234: {win: true}}"

SLIPS = [
    TRAIL % "",
    TRAIL % "answer: 1",
    TRAIL % "answer: 1, hints: ['', b]",
    TRAIL % "answer: [cat, Cat]",
    TRAIL % "answer: 1, answers: {2: Nearly}",
    TRAIL % "answer: '!!'",
    TRAIL % "answer: 3 cm, machine: number",
    TRAIL % "answer: 1/0",
    TRAIL % "answer: C, machine: {type: pick, items: [A, B]}",
    TRAIL % "answer: 'A, B', machine: {type: order, items: [A, B]}",
    TRAIL % "answer: 'B, A', machine: {type: order, items: [A, B, C]}",
    TRAIL % "answer: A, machine: {type: pick}",
    TRAIL % "answer: '', machine: {type: pick, items: [A, B]}",
    TRAIL % "answer: A, machine: {type: pick, items: [A]}",
    TRAIL % "answer: A, machine: {type: pick, items: [A, A]}",
    TRAIL % "answer: 1 2, machine: {type: dials, wheels: [1-4]}",
    TRAIL % "answer: 9, machine: {type: grid, size: 2x2}",
    TRAIL % "answer: B, machine: {type: maze, map: '#@A#'}",
    TRAIL % "answer: 1, time: 30, tune: x, icons: nosuchicon",
    TRAIL % "answer: 1, hints: {say: a, time: +1:00}, after: P",
    TRAIL % "answer: 1, layout: letter, art: a.svg",
    TRAIL % "answer: 1, time: soon",
    TRAIL % "answer: 1, ask: 🎈",
    TRAIL.replace("T\n", "''\nminutes: soon\n") % "answer: 1",
    TRAIL.replace("P:", "P" * 41 + ":") % "answer: 1",
    *(
        VARIED % (f"b: {{is: '{formula}'}}", "answer: $b")
        for formula in ("", "a x 2", "a / 2", "a * 1.5", "z", "b", "1 // (a - a)")
    ),
    VARIED % ("b: {from: 9, to: 2}", "answer: $b"),
    VARIED % ("b: {}", "answer: $b"),
    VARIED % ("b: {one_of: []}", "answer: $b"),
    VARIED % ("b: {is: a * 100}", "answer: $b, solution: It is 500., hints: x"),
    VARIED % ("b: {is: a}}\nrequire: a > 9\nstars: {hints: 1", "answer: $b"),
    VARIED.replace("variants: 6\n", "") % ("b: {is: a}", "answer: $b"),
    DECK % "3: {}",
    DECK % f"3: {{{WIN}}}\n  4: {{}}",
    DECK % f"3: {{color: blue}}\n  5: {{from: 2 + 3, {WIN}}}",
    DECK % f"3: {{color: blue, shows: 5}}\n  5: {{{WIN}}}",
]


def keys_in(shape):
    for name, key in shape.get("keys", {}).items():
        yield name
        yield from keys_in(key["shape"])
    for part in shape.get("of", ()):
        yield from keys_in(part)


def test_french_has_every_word_that_english_has():
    english, french = (SETUP["words"][language] for language in ("en", "fr"))
    for table in english.keys() - {"findings"}:
        assert french[table].keys() == english[table].keys()
    assert french["findings"].keys() >= english["findings"].keys()


def test_every_key_that_a_form_shows_has_a_label():
    labelled = {
        re.sub(r"^vary_|^penalties_|^stars_", "", each) for each in SETUP["words"]["en"]["labels"]
    }
    top = SETUP["adventure"]["keys"]
    entries = (top[name]["shape"]["of"][0] for name in ("cards", "puzzles"))
    shown = {*top, *(key for each in entries for key in each["keys"])}
    assert shown - labelled - SETUP["words"]["en"]["labels"].keys() == {
        "format",
        "cards",
        "puzzles",
    }


@pytest.mark.parametrize("name", SETUP["starters"])
def test_a_new_project_is_sound(name, tmp_path):
    (tmp_path / "adventure.yaml").write_text(SETUP["starters"][name]["text"], "utf-8")
    verdict = Desk(tmp_path / "adventure.yaml").check()
    assert verdict["sound"] and verdict["findings"] == []


def said_of_slips(folder):
    said = []
    (folder / "locale").mkdir()
    (folder / "locale" / "de.po").write_text('msgid "Other"\nmsgstr "Anders"\n')
    for source in SLIPS:
        (folder / "adventure.yaml").write_text(source, "utf-8")
        said += (each["message"] for each in Desk(folder / "adventure.yaml").check()["findings"])
    return said


def test_each_french_phrase_is_of_words_that_the_tools_still_have():
    files = Path(escapement.__file__).parent.rglob("*.py")
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    texts = "\n".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    parts = {part for each in SETUP["words"]["fr"]["phrases"] for part in each.split("{}")}
    assert [part for part in parts if part.strip() not in texts] == []


def test_each_rewording_is_of_something_that_the_check_says(tmp_path):
    said = said_of_slips(tmp_path)
    patterns = SETUP["words"]["fr"]["findings"]
    assert [each for each in patterns if not re.search(each, "\n".join(said))] == []
