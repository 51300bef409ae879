"""Joins the settings, scores, results and host's choices of two sittings. Neither loses any."""

import io
import json

from escapement.debrief.portable.saving import is_volume
from escapement.web.playing.portable.remote import RemoteBox
from gamebox.storage import expiry, files, results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Files: TypeAlias = dict[str, bytes]

# They are not joined. At worst, a variant or a warning comes again.
_ONLY_MINE = ("dealt", expiry.COLLECTED, expiry.EXPIRING)


def merge(box: RemoteBox, before: "Files", mine: "Files", theirs: "Files") -> "Files":
    """`theirs`, with what has changed from `before` to `mine`.

    The box gets the joint scores and results. It keeps its own settings, which it has in memory.
    """
    gone = [name for name in before if name not in mine and _may_go(name)]
    merged = {name: file for name, file in theirs.items() if name not in gone}
    for name, file in mine.items():
        if name == "prepared":
            continue
        if name not in theirs:
            merged[name] = file
        elif file == before.get(name):
            continue
        elif name in _ONLY_MINE:
            merged[name] = file
        elif is_volume(name):
            merged[name] = _lines(b"", file, theirs[name])
        elif name == "scores":
            merged[name] = _scores(box, _content(file), theirs[name])
        else:
            join = _lines if name == results.NAME else _settings
            joint = join(*[_content(each.get(name, b"")) for each in (before, mine, theirs)])
            merged[name] = files.sealed(joint, file[0] if file else files.VERSION)
    if mine.get("prepared") != before.get("prepared"):
        merged["prepared"] = _prepared(box, before, theirs, mine)
    for name, file in merged.items():
        if (name == "scores" or _is_of_results(name)) and file != mine.get(name):
            box.put_saved_file(name, file)
    return merged


def _may_go(name: str) -> bool:
    return _is_of_results(name) or name == expiry.EXPIRING


def _is_of_results(name: str) -> bool:
    return name == results.NAME or is_volume(name)


def _scores(box: RemoteBox, mine: bytes, their_file: bytes) -> bytes:
    """The firmware says which is the better."""
    scores = box.load("gamebox.storage.scores").Scores
    own = scores()
    box.put_saved_file("scores", their_file)
    joint = scores()
    for line in mine.decode().split("\n"):
        adventure = line.split(" ")[0]
        best = own.best(adventure)
        if best:
            joint.offer(adventure, *best)
    return box.saved_files()["scores"]


def _prepared(box: RemoteBox, before: "Files", theirs: "Files", mine: "Files") -> bytes:
    """A row for each game. The box is left with its own."""
    prepared, held = box.load("gamebox.storage.prepared"), []
    for each in (before, theirs, mine):
        box.put_saved_file("prepared", each.get("prepared", b""))
        held.append(prepared.rows_held())
    known, joint, own = held
    changed = [row[0] for row in known + own if (row in known) != (row in own)]
    kept = [row for row in joint if row[0] not in changed]
    prepared.write_rows(kept + [row for row in own if row[0] in changed])
    merged = box.saved_files()["prepared"]
    box.put_saved_file("prepared", mine.get("prepared", b""))
    return merged


def _lines(before: bytes, mine: bytes, theirs: bytes) -> bytes:
    known, own, joint = (each.split(b"\n") for each in (before, mine, theirs))
    kept = [line for line in joint if not line or line in own or line not in known]
    return b"\n".join(kept + [line for line in own if line not in known and line not in joint])


def _settings(before: bytes, mine: bytes, theirs: bytes) -> bytes:
    known, joint = _values(before), _values(theirs)
    for key, value in _values(mine).items():
        # A box first saves its settings when its language is chosen: the rest is nobody's choice.
        if key not in joint or (known.get(key) != value and (known or key == "language")):
            joint[key] = value
    return json.dumps(joint).encode()


def _values(settings: bytes) -> "dict[str, Any]":
    try:
        return dict(json.loads(settings.decode()))
    except (ValueError, TypeError):
        return {}


def _content(file: bytes) -> bytes:
    try:
        return files.unsealed(io.BytesIO(file)) or b""
    except files.Damaged:
        return b""
