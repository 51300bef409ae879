from textwrap import dedent

import pytest

from escapement.adventure.source.reader import read_adventure
from escapement.findings import AdventureFault


class Folder:
    """An adventure's folder, in which a test writes a source and reads it back."""

    def __init__(self, path):
        self.path = path
        self.source = path / "adventure.yaml"

    def put(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return file

    def findings(self, text=None):
        if text is not None:
            self.put(self.source.name, text)
        try:
            return read_adventure(self.path)[1]
        except AdventureFault as fault:
            return fault.findings

    def read(self, text):
        assert self.findings(text) == []
        return read_adventure(self.path)[0]


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "attic")
