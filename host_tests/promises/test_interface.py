"""The check that `make lint` runs notices what it should, and only that."""

import re

import pytest

from host_tests.promises.interface import breaks

OLD = "VERSION = 1\ndef deal(cards, face_up=False): ...\ndef _shuffle(): ...\n"


def tree(root, deck, table=""):
    for package, name, code in (
        ("tools/escapement", "deck", deck),
        ("firmware/gamebox", "table", table),
    ):
        (root / package).mkdir(parents=True)
        (root / package / "__init__.py").touch()
        (root / package / f"{name}.py").write_text(code)
    return root


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("deal", "hand_out", "deal: .*removed"),
        ("VERSION = 1", "", "VERSION: .*removed"),
        ("cards,", "cards, players,", r"required \(players\)"),
        (", face_up=False", "", r"removed \(face_up\)"),
        ("False", "True", "default was changed"),
    ],
)
def test_a_break_is_named(tmp_path, old, new, said):
    found = breaks(tree(tmp_path / "old", OLD), tree(tmp_path / "new", OLD.replace(old, new)))
    assert re.search(said, "\n".join(found))


def test_a_new_value_a_new_default_and_a_private_name_are_no_break(tmp_path):
    new = "VERSION = 2\ndef deal(cards, face_up=False, twice=False): ...\n"
    assert breaks(tree(tmp_path / "old", OLD), tree(tmp_path / "new", new)) == []


def test_a_name_that_only_mypy_sees_does_not_count(tmp_path):
    guarded = OLD + "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    Hand = list\n"
    seen, unseen = tree(tmp_path / "seen", OLD + "Hand = list"), tree(tmp_path / "unseen", guarded)
    assert breaks(unseen, tree(tmp_path / "gone", OLD)) == []
    assert breaks(seen, unseen) == ["escapement.deck.Hand: Public object was removed"]


@pytest.mark.parametrize(("arguments", "count"), [("cards, face_up=False", 0), ("cards", 1)])
def test_a_moved_name_is_followed(tmp_path, arguments, count):
    moved = "VERSION = 1\nfrom gamebox.table import deal\n"
    new = tree(tmp_path / "new", moved, f"def deal({arguments}): ...")
    assert len(breaks(tree(tmp_path / "old", OLD), new)) == count
