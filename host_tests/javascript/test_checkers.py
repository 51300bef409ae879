"""Each checker of JavaScript can fail, and a new file is checked without being named."""

import json
import shutil

import pytest

from host_tests.javascript.checkers import EXEMPT, HERE, TOP, complaints

UNTYPED = "export const twice = (number) => number * 2;\n"


@pytest.mark.parametrize(
    ("file", "text", "failing"),
    [
        ("tools/new.js", UNTYPED, ["tsc"]),
        ("tools/new.js", "debugger;\n", ["Biome"]),
        ("host_tests/new.mjs", "debugger;\n", ["Biome"]),
        ("host_tests/new.mjs", UNTYPED, []),
        (EXEMPT[0], f"{UNTYPED}debugger;\n", []),
    ],
)
def test_what_fails(tmp_path, file, text, failing):
    shutil.copy(TOP / "biome.json", tmp_path)
    files = {"main.js": f'import "./{EXEMPT[0]}";\n', EXEMPT[0]: "export {};\n", file: text}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    found = complaints(tmp_path)
    assert list(found) == failing
    assert all(file in said for said in found.values())


def test_the_exempt_files_exist():
    assert [file for file in EXEMPT if not (TOP / file).is_file()] == []


def test_each_package_has_a_checksum_and_names_no_registry():
    _, *packages = json.loads((HERE / "package-lock.json").read_text())["packages"].values()
    assert packages
    assert all("integrity" in each and "resolved" not in each for each in packages)
