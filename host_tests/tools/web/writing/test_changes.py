"""What the forms ask for, as it comes out in the text of the source."""

from pathlib import Path

import pytest

from escapement.adventure.notation.tree import parse
from escapement.findings import Fault
from escapement.web.writing.changes import changed

HEAD = "title: T  # mine\nstart: 1\ncards:\n  $key: {number: 7}\n"


def pairs(**values):
    return {"pairs": list(values.items())}


def change(verb, *path, **more):
    return {"do": verb, "path": ["cards", "1", *path], **more}


def remove(index):
    return change("delete", "icons", index)


MARK = change("set", "marks", "$key", "x", value="12.5")
MOVE = change("set", "icons", 0, value=pairs(icon="key", x="1"))
ADD = change("add", "icons", value=pairs(icon="cat"))


def after(card, change, newline="\n"):
    text = f"{HEAD}  1:{card}\n\n  # next\n  2:\n".replace("\n", newline)
    return changed(parse(Path("a.yaml"), text), [change]).text


CASES = [
    (MARK, " {shows: [7] }", " {shows: [7], marks: {$key: {x: 12.5}} }"),
    (MARK, "\n    name: A  # so", "\n    name: A  # so\n    marks:\n      $key: {x: 12.5}"),
    (MARK, "\n   text: |\n    a", "\n   text: |\n    a\n   marks:\n     $key: {x: 12.5}"),
    (MARK, " {Marks: {$key: {Y: 3,  X: '4'}}}", " {Marks: {$key: {Y: 3,  X: 12.5}}}"),
    (MOVE, " {icons: key}", " {icons: {icon: key, x: 1}}"),
    (MOVE, " {icons: [key, cat]}", " {icons: [{icon: key, x: 1}, cat]}"),
    (ADD, "\n    name: A", "\n    name: A\n    icons:\n      - {icon: cat}"),
    (ADD, "\n    icons: key  # one", "\n    icons: [key, {icon: cat}]  # one"),
    (ADD, "\n    icons:\n      icon: key", "\n    icons:\n      - icon: key\n      - {icon: cat}"),
    (ADD, " {icons: []}", " {icons: [{icon: cat}]}"),
    (remove(0), " {icons: [key, cat]}", " {icons: [cat]}"),
    (remove(1), " {icons: [key, {icon: cat}]}", " {icons: [key]}"),
    (remove(0), " {icons: key}", " {icons: []}"),
    (remove(0), "\n    icons:\n    - key  # so\n    - cat", "\n    icons:\n      # so\n    - cat"),
    (remove(1), " {icons: [key, # so\n    cat]}", " {icons: [key # so\n    ]}"),
    (
        remove(0),
        "\n    icons:\n    - icon: key  # so\n      color: '#123456'\n    - cat",
        "\n    icons:\n    # so\n    - cat",
    ),
    (change("set", "name", value="B"), " {name: A, novel: [1]}", " {name: B, novel: [1]}"),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("change", "before", "wanted"), CASES)
def test_only_those_values_change(change, before, wanted, newline):
    whole = f"{HEAD}  1:{wanted}\n\n  # next\n  2:\n".replace("\n", newline)
    assert after(before, change, newline) == whole


@pytest.mark.parametrize(
    "typed", ["a}, art: {b", "7: 8 # no", "- x", "*a", "null", " 0033", "a\nb"]
)
@pytest.mark.parametrize("card", [" {name: A}", "\n    name: A"])
def test_whatever_is_typed_stays_text(card, typed):
    root = parse(Path("a.yaml"), after(card, change("set", "name", value=typed))).root
    assert [value.text for _, value in root.get("cards").get("1").pairs] == [typed]


def test_what_names_a_puzzle_follows_its_new_name_and_goes_with_it():
    text = "puzzles:\n  A: {answer: 1}\n  B: {ask: A, after: [a, C]}\n  C: {after: A}\n"

    def made(**change):
        return changed(parse(Path(), text), [{"path": ["puzzles", "A"], **change}]).text

    renamed = "puzzles:\n  Z: {answer: 1}\n  B: {ask: A, after: [Z, C]}\n  C: {after: Z}\n"
    assert made(do="rename", to="Z") == renamed
    assert made(do="delete") == "puzzles:\n  B: {ask: A, after: [C]}\n  C: {}\n"


@pytest.mark.parametrize(
    ("card", "change", "reason"),
    [
        (" {icons: &both [key]}\n  3: {icons: *both}", MOVE, "an alias"),
        (" {icons: key}", remove(1), "nothing at"),
        ("", change("run"), "not something that this page"),
        ("", change("set", "name", value=1.5), "A value is"),
    ],
)
def test_a_change_that_would_do_more_or_break_the_file_is_refused(card, change, reason):
    with pytest.raises(Fault, match=reason):
        after(card, change)
