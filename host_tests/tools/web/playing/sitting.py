"""A session of `escapement play`, worked by the messages that its page would send."""

from pathlib import Path

from click.testing import CliRunner

from escapement.commands import main
from escapement.web.playing.session import Session
from host_tests.rigs.adventures import built

SAMPLES = Path(__file__).parents[3] / "samples"
SHED = (SAMPLES / "potting-shed.yaml").read_text("utf-8")
CHEST = """
title: Chest
flags: [catch, bell, lid, secret]
inputs: [lid]
events: {after: lid, at: 0s, say: It creaks.}
cards:
  1: {hints: Count., answers: {1234: {say: Click., sets: [catch, bell, secret]}}}
"""
CHEST_BOARD = """
outputs.catch = {pin = 15}
outputs.bell = {pin = 14, mode = "pulse", ms = 10}
inputs.lid = {pin = 18}
"""


def export(*arguments, status=0):
    """Returns all that the command printed."""
    result = CliRunner().invoke(main, ["export", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def chest(folder):
    """Returns an adventure with props, and a board file for it."""
    (folder / "chest.yaml").write_text(CHEST)
    (folder / "chest.toml").write_text(CHEST_BOARD)
    return folder / "chest.yaml", folder / "chest.toml"


class Sitting:
    def __init__(self, *names, language="en", keeper=None, wiring=None):
        held = {Path(name): built(Path(name)) for name in names}
        self.session = Session(held, language, keeper, wiring)
        self.box = self.session.box

    def do(self, *message):
        return self.session.act(list(message))

    def press(self, keys):
        for key in keys:
            self.do("key", key, True)
            self.do("key", key, False)
            self.session.advance(100)

    def read(self):
        while self.box.showing() in ("Message", "Tale", "Question"):
            self.session.advance(400)
            self.press("#")
        self.session.advance(2000)

    def enter(self, keys):
        self.press(keys)
        self.read()

    def start(self):
        self.enter("#")
        self.press("#")
        assert self.game().state == "running"

    def game(self):
        return self.box.play().game

    def table(self):
        return self.session.view()["table"]

    def lying(self):
        return [each["card"] for each in self.table()["lying"]]


class Author(Sitting):
    def __init__(self, source, text=SHED):
        self.source, self.text = source, text
        source.write_text(text)
        super().__init__(source)

    def save(self, *changes):
        text = self.text
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        self.source.write_text(text)
        self.session.install(self.source, *built(self.source))
        self.session.advance(0)
        assert self.box.crashes() == ""
        return self.session.announcements.pop()

    def solved(self):
        game = self.game()
        return [game.adventure.lock(n).label for n in range(game.terms.locks) if game.facts[n]]

    def flags(self):
        return [name for name, fact in self.box.flags().items() if self.game().facts[fact]]
