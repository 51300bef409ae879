"""Marking constants for mpy-cross changes neither what a module does nor its line numbers."""

import pytest

from escapement.hardware import firmware_files
from escapement.hardware.usb.constants import mark_constants, public_constants, spell_out_imports


@pytest.mark.parametrize(
    ("source", "marked"),
    [
        ("_LONGEST = 13  # digits", "_LONGEST = const(13)"),
        ("_LOW, _HIGH = -1, 0x10", "_LOW = const(-1); _HIGH = const(16)"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import a", "\nif False:\n    import a"),
        (
            "TYPE_CHECKING = False\n# TYPE_CHECKING\nif TYPE_CHECKING: a\nif not TYPE_CHECKING: b",
            "\n# TYPE_CHECKING\nif False: a\nif not False: b",
        ),
    ],
)
def test_what_is_marked(source, marked):
    assert mark_constants(source) == marked


@pytest.mark.parametrize(
    "source",
    [
        "PUBLIC = 1",
        "_A, PUBLIC = 1, 2",
        "_ON = True",
        "_PAIR = (1, 2)",
        "_A, _B = b'ab'",
        "_A = _B = 1",
        "_TWICE = 1\n_TWICE += 1",
        "def above(): return _LATE\n_LATE = 1",
        "text = 'TYPE_CHECKING'",
    ],
)
def test_what_is_left_alone(source):
    assert mark_constants(source) == source


def test_no_line_of_the_firmware_moves():
    for path in firmware_files.sources().values():
        source = path.read_text(encoding="utf-8")
        assert mark_constants(source).count("\n") == source.count("\n")


SHARED = """A, B = range(1, 3)
LOW, WORD = 0, "é"
ON, TUNE, LONG, SUM, _OWN = True, (1, 2), "eleven long", A + B, 1
TWICE = 1
TWICE += 1
"""


def test_only_plain_constants_are_shared():
    assert public_constants(SHARED) == {"A": 1, "B": 2, "LOW": 0, "WORD": "é"}


@pytest.mark.parametrize(
    ("source", "spelt"),
    [
        ("from m import A, f\nf('é', A, A.real)", "from m import f\nf('é', (1), (1).real)"),
        ("if x:\n from m import (\n A,\n WORD as W,\n )\nW * A", "if x:\n pass\n\n\n\n('é') * (1)"),
        ("from other import A\nA", None),
        ("from m import A\ndef f(A): return A", None),
        ("from m import A\nf'{A}'", None),
    ],
)
def test_imported_constants_are_spelt_out(source, spelt):
    assert spell_out_imports(source, {"m": public_constants(SHARED)}) == (spelt or source)
