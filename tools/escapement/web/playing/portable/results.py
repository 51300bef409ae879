"""The results of a page's box, as a file to save."""

from escapement.debrief.portable import saving
from escapement.web.playing.portable.remote import RemoteBox
from gamebox.storage import expiry, files, results


def results_file(box: RemoteBox) -> dict[str, str]:
    """It is named after the last game, so that a teacher can tell those of a class apart."""
    lines = [line for line in saving.lines_of(box.saved_files()) if line]
    games = [line for line in lines if not line.startswith(b"{")]
    if not games:
        return {"name": "", "text": ""}
    last = results.parse(games[-1])
    team, latest = last.numbers["team"], box.load("gamebox.storage.results").next_number() - 1
    box.put_saved_file(expiry.COLLECTED, files.sealed(str(latest).encode()))
    name = last.adventure.lstrip(".") + ("-team-%d" % team if team else "") + ".results"
    return {"name": name, "text": saving.file_of(lines).decode()}
