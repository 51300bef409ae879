"""The page's changes, as they come out in the text of the source."""

from pathlib import Path

import pytest

from escapement.adventure.notation.tree import parse
from escapement.findings import Fault
from escapement.web.writing.changes import changed

HEAD = "title: T  # mine\nstart: 1\ncards:\n  $key: {number: 7}\n"
MARK = {"what": "mark", "which": "$key", "values": {"x": 12.5, "y": 80}}
MOVE = {"what": "icon", "which": 0, "values": {"x": 1, "y": 2}}
ADD = {"what": "add", "values": {"icon": "cat"}}


def remove(index):
    return {"what": "remove", "which": index, "values": {}}


def after(card, change, newline="\n"):
    text = f"{HEAD}  1:{card}\n\n  # next\n  2:\n".replace("\n", newline)
    return changed(parse(Path("a.yaml"), text), "1", [change])


CASES = [
    (MARK, "", " {marks: {$key: {x: 12.5, y: 80}}}"),
    (MARK, " {shows: [7] }", " {shows: [7], marks: {$key: {x: 12.5, y: 80}} }"),
    (MARK, "\n    name: A  # so", "\n    name: A  # so\n    marks:\n      $key: {x: 12.5, y: 80}"),
    (MARK, "\n   text: |\n    a", "\n   text: |\n    a\n   marks:\n     $key: {x: 12.5, y: 80}"),
    (
        MARK,
        " {Marks: {07: {Y: 3,  x: '4', size: 5}}}",
        " {Marks: {07: {Y: 80,  x: 12.5, size: 5}}}",
    ),
    (
        MARK,
        "\n    marks:\n      2:\n        x: 1\n        y: 1  # why\n    name: A",
        "\n    marks:\n      2:\n        x: 1\n        y: 1  # why\n      $key: {x: 12.5, y: 80}"
        "\n    name: A",
    ),
    (MOVE, " {icons: key red}", " {icons: {icon: key red, x: 1, y: 2}}"),
    (MOVE, " {icons: [key, cat]}", " {icons: [{icon: key, x: 1, y: 2}, cat]}"),
    (
        MOVE,
        "\n    icons:\n    - icon: key",
        "\n    icons:\n    - icon: key\n      x: 1\n      y: 2",
    ),
    (ADD, "\n    name: A", "\n    name: A\n    icons:\n      - {icon: cat}"),
    (ADD, "\n    icons: key  # one", "\n    icons: [key, {icon: cat}]  # one"),
    (
        ADD,
        "\n    icons:\n     - {icon: key}",
        "\n    icons:\n     - {icon: key}\n     - {icon: cat}",
    ),
    (ADD, "\n    icons:\n      icon: key", "\n    icons:\n      - icon: key\n      - {icon: cat}"),
    (ADD, " {icons: []}", " {icons: [{icon: cat}]}"),
    (remove(0), " {icons: [key, cat]}", " {icons: [cat]}"),
    (remove(1), " {icons: [key, {icon: cat}]}", " {icons: [key]}"),
    (remove(0), " {icons: key}", " {icons: []}"),
    (remove(0), "\n    icons:\n    - key\n    - cat", "\n    icons:\n    - cat"),
    (remove(0), "\n    icons:\n    - key  # so\n    - cat", "\n    icons:\n      # so\n    - cat"),
    (remove(0), " {icons: [key, # so\n    cat]}", " {icons: [ # so\n              cat]}"),
    (remove(1), " {icons: [key, # so\n    cat]}", " {icons: [key # so\n    ]}"),
    (
        remove(0),
        "\n    icons:\n    - icon: key  # so\n      color: '#123456'\n    - cat",
        "\n    icons:\n    # so\n    - cat",
    ),
    ({"what": "crop", "values": {"zoom": 2}}, " {crop: fill}", " {crop: {zoom: 2}}"),
    ({"what": "card", "values": {"ground": "sea"}}, " {ground: room}", " {ground: sea}"),
]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(("change", "before", "wanted"), CASES)
def test_only_those_values_change(change, before, wanted, newline):
    whole = f"{HEAD}  1:{wanted}\n\n  # next\n  2:\n".replace("\n", newline)
    assert after(before, change, newline) == whole


@pytest.mark.parametrize(
    ("card", "change", "reason"),
    [
        (" {icons: &both [key]}\n  3: {icons: *both}", MOVE, "an alias"),
        (" {icons: key}", MOVE | {"values": {"x": 101, "y": 0}}, "from 0 to 100"),
        (" {icons: key}", MOVE | {"values": {"color": "a}, art: {b"}}, "Write a colour"),
        (" {icons: key}", MOVE | {"which": 1}, "no such icon"),
        ("", MARK | {"which": "9"}, "names a card"),
        ("", {"what": "card", "values": {"art": "../a.png"}}, "not something that this page"),
        ("", MARK | {"values": {"x": float("nan"), "y": 0}}, "A value is"),
    ],
)
def test_a_change_that_would_do_more_or_break_the_file_is_refused(card, change, reason):
    with pytest.raises(Fault, match=reason):
        after(card, change)
