"""Writes an edited source back, and only while its file is as the editor saw it."""

import codecs
from pathlib import Path

from escapement.adventure.editing.editor import Editor
from escapement.adventure.notation.files import revise
from escapement.adventure.source.reader import read_edition
from escapement.findings import AdventureFault, Fault


class Outdated(Fault):
    def __init__(self) -> None:
        super().__init__("The file was edited meanwhile, so nothing was written. Try again.")


def sound_text(editor: Editor) -> str:
    """Raises Fault unless it reads as an adventure."""
    try:
        read_edition(editor.document())
    except AdventureFault as fault:
        reason = next(each.message for each in fault.findings if each.severity == "error")
        message = f"Nothing was written, because the file would have an error: {reason}"
        raise Fault(message) from fault
    return editor.document().text


def save(file: Path, before: str, after: str) -> None:
    stored = file.read_bytes()
    mark = codecs.BOM_UTF8 if stored.startswith(codecs.BOM_UTF8) else b""
    if stored != mark + before.encode():
        raise Outdated
    revise(file, mark + after.encode())
