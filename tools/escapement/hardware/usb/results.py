"""The results that a box has kept."""

from escapement.debrief import collecting
from escapement.debrief.records import Result
from escapement.hardware.usb.link import Link
from escapement.hardware.usb.requests import call, put
from gamebox.storage import files


def read_results(link: Link) -> tuple[list[Result], list[str]]:
    """Oldest first, and a complaint if some are damaged."""
    sizes = link.ask(call("sizes", files.FOLDER))
    names = filter(collecting.is_of_results, (path.rpartition("/")[2] for path in sizes))
    paths = {name: files.path_of(name) for name in names}
    held = {name: link.read_whole(path, sizes[path]) for name, path in paths.items()}
    return collecting.read_box(link.port, held)


def note_collected(link: Link, found: list[Result]) -> None:
    """The box then lets those go without a warning."""
    link.run(put(*collecting.receipt(found), 0))
