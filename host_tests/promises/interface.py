"""Fails if a program written against the release would no longer run.

griffe compares the public names and arguments of today's packages with the released ones. The
released code is kept as a sample, so a shallow clone or a source archive needs no history.
"""

import ast
import shutil
import sys
import tempfile
from pathlib import Path

import griffe

ROOT = Path(__file__).parents[2]
# The .py files of commit aaae4f6, from `git archive`.
RELEASED = ROOT / "host_tests" / "samples" / "released" / "1.0" / "code.tar.xz"
PACKAGES = ("escapement", "gamebox")


class _AsItRuns(griffe.Extension):
    """Drops what only mypy sees. griffe knows typing's TYPE_CHECKING, but not the firmware's."""

    def on_module_node(self, *, node, **_):
        if any(getattr(each, "name", "") == "__getattr__" for each in node.body):
            return  # it imports those names when they are asked for
        for each in node.body:
            if isinstance(each, ast.If) and ast.unparse(each.test) == "TYPE_CHECKING":
                each.body = []


def _packages(root):
    """Both at once, so that a name may move from one to the other."""
    loader = griffe.GriffeLoader(
        search_paths=[root / "tools", root / "firmware"],
        allow_inspection=False,
        extensions=griffe.load_extensions(_AsItRuns),
    )
    packages = [loader.load(name, try_relative_path=False) for name in PACKAGES]
    loader.resolve_aliases(implicit=True, external=False)
    return packages


def _put_back(old, new):
    """griffe accepts a name that is imported into its old place, and compares no further."""
    for name, was in list(old.members.items()):
        now = new.members.get(name)
        if name == "TYPE_CHECKING":
            del old.members[name]
            continue
        if now is None or was.is_alias:
            continue
        if now.is_alias and now.resolved:
            now = new.members[name] = now.final_target
        if not now.is_alias:
            _put_back(was, now)
    return new


def breaks(old_root, new_root):
    """A constant's new value, such as a version's, is no break."""
    return [
        f"{each.obj.path}: {each.kind.value}{_argument(each)}"
        for old, new in zip(_packages(old_root), _packages(new_root), strict=True)
        for each in griffe.find_breaking_changes(old, _put_back(old, new))
        if each.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE and not _is_looked_up(each)
    ]


def _is_looked_up(breakage):
    """griffe compares defaults as text. One that now comes from a table is left to the tests."""
    changed = breakage.kind is griffe.BreakageKind.PARAMETER_CHANGED_DEFAULT
    return changed and isinstance(breakage.new_value.default, griffe.ExprSubscript)


def _argument(breakage):
    values = (breakage.old_value, breakage.new_value)
    return next((f" ({each.name})" for each in values if isinstance(each, griffe.Parameter)), "")


def main():
    with tempfile.TemporaryDirectory() as released:
        shutil.unpack_archive(RELEASED, released, filter="data")
        found = breaks(Path(released), ROOT)
    if found:
        advice = "Keep a moved name importable from its old place, and give new arguments defaults."
        sys.exit("\n".join([*found, f"{len(found)} breaks of the released interface. {advice}"]))
    print("The released interface is whole.")


if __name__ == "__main__":
    main()
