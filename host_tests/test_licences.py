"""Each notice in the project is named in NOTICES.md, and goes into the wheel.

The libraries in web/vendor come whole, each with its own.
"""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_notice_is_left_out():
    files = (file for top in ("tools", "firmware", "boards") for file in (ROOT / top).rglob("*"))
    notices = {
        file.relative_to(ROOT).as_posix()
        for file in files
        if re.search("LICEN[CS]E|NOTICE|OFL|COPYING", file.name) and "vendor" not in file.parts
    } | {"LICENSE"}
    linked = re.findall(r"\]\((?!https:)(.*?)\)", (ROOT / "NOTICES.md").read_text("utf-8"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert set(linked) == notices == set(project["license-files"]) - {"NOTICES.md"}
