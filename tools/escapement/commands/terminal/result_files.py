"""Reads files of results, and writes results without losing those that a file held."""

from pathlib import Path

from escapement.debrief import collecting, page, sheet
from escapement.debrief.records import Result
from escapement.files import write_whole
from escapement.findings import Fault

_PAGES = (".html", ".htm")


def read_results_file(path: Path) -> list[Result]:
    return collecting.read_file(str(path), _start_of(path))


def add_to_file(path: Path, found: list[Result]) -> None:
    try:
        held = read_results_file(path) if _holds_something(path) else []
    except Fault as fault:
        raise Fault(f"{fault} It is not written over: name another output.") from fault
    write_whole(path, collecting.as_file(collecting.merge(held + found)))


def write_results(path: Path, found: list[Result], by_puzzle: bool, language: str | None) -> None:
    """Its suffix says in which form."""
    if path.suffix.lower() == collecting.SUFFIX:
        add_to_file(path, found)
    elif path.suffix.lower() in _PAGES:
        write_whole(path, page.as_html(found, language).encode())
    else:
        try:
            earlier = _start_of(path) if _holds_something(path) else b""
            write_whole(path, sheet.as_csv(found, by_puzzle, earlier))
        except sheet.NotOurs as fault:
            raise Fault(f"{path} {fault}, and is left alone. Name another output.") from fault


def _holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def _start_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(collecting.LARGEST + 1)
    except OSError as error:
        raise Fault(f"Cannot read {path}: {error.strerror}.") from error
