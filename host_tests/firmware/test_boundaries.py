"""Imports point one way."""

import ast

import pytest

from escapement.hardware import firmware_files

ESCAPE_GAME = ("gamebox.rules", "gamebox.screens", "gamebox.table", "gamebox.storage.saved_game")
PURE = {"array", "binascii", "hashlib", "struct"}
ON_THE_BOX = PURE | {
    "deflate",
    "framebuf",
    "gc",
    "io",
    "json",
    "machine",
    "micropython",
    "os",
    "random",
    "sys",
    "time",
}


def imports(path):
    """Those that run: what only the type checker reads is left out."""
    tree = ast.parse(path.read_bytes())
    tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING")]
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


IMPORTS = {name: set(imports(path)) for name, path in firmware_files.sources().items()}


def imported_by(*folders):
    found = [names for module, names in IMPORTS.items() if module.startswith(folders)]
    assert found
    return set().union(*found)


def test_the_firmware_imports_only_what_a_pico_has():
    assert {name.split(".")[0] for name in imported_by("gamebox")} <= {"gamebox", *ON_THE_BOX}


@pytest.mark.parametrize("rules", ["gamebox/rules", "gamebox/survival/rules"])
def test_rules_are_pure(rules):
    others = {name for name in imported_by(rules) if not name.startswith(rules.replace("/", "."))}
    assert {name.split(".")[0] for name in others} <= PURE


def test_only_drivers_touch_the_hardware():
    touching = [
        module for module, names in IMPORTS.items() if "machine" in {n.split(".")[0] for n in names}
    ]
    assert touching
    assert [module for module in touching if not module.startswith("gamebox/drivers/")] == []


def test_neither_game_imports_the_other_and_what_they_share_imports_neither():
    escape = imported_by("gamebox/rules", "gamebox/screens", "gamebox/table")
    assert not any(name.startswith("gamebox.survival") for name in escape)
    assert not any(name.startswith(ESCAPE_GAME) for name in imported_by("gamebox/survival"))
    shared = imported_by("gamebox/ui", "gamebox/drivers")
    assert not any(name.startswith((*ESCAPE_GAME, "gamebox.survival")) for name in shared)
