"""Short ways to put an adventure on a simulated box and play it."""

import functools
import tempfile
import textwrap
from pathlib import Path

from escapement.adventure.source.reader import read_adventure
from escapement.project import Project
from escapement.simulator.portable.player import Player
from escapement.simulator.script import parse_script
from escapement.table import compile_table
from host_tests.firmware.looking import InspectedBox

SAMPLES = Path(__file__).parents[1] / "samples"
EVERYTHING = SAMPLES / "everything"


@functools.cache
def compiled(source):
    """The adventure and its table, from a project, a path, a shipped name, or lines of YAML."""
    if isinstance(source, Project):
        return source.adventure, source.table
    if "\n" in str(source):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "sample.yaml")
            path.write_text(textwrap.dedent(source), encoding="utf-8")
            return compiled.__wrapped__(path)
    adventure, _warnings = read_adventure(source)
    table, findings = compile_table(adventure)
    assert [each for each in findings if each.severity == "error"] == []
    return adventure, table


class Table:
    """Players with one adventure chosen. `play` takes script steps and returns the last report."""

    def __init__(self, source, language="en", **options):
        self.adventure, table = compiled(source)
        self.edition = self.adventure.translations.get(language, self.adventure)
        self.box = InspectedBox({self.adventure.id: table}, language, **options)
        if self.adventure.variant:
            self.box.given_variants[self.adventure.id] = self.adventure.variant.number
        self.player = Player(self.box, self.adventure.id)

    def reports(self, *steps):
        parsed = parse_script("\n".join(steps), self.edition, self.adventure)
        reports = [self.player.play(step.action_for(self.player)) for step in parsed]
        assert not self.box.crashes(), self.box.crashes()
        assert not self.box.faults, self.box.faults
        return reports

    def play(self, *steps):
        return self.reports(*steps)[-1]

    def slowly(self, keys):
        """As a `keys` step, but no key follows itself so closely as to be a double press."""
        self.box.messages.clear()
        self.box.press_deliberately(keys)
        self.box.run(200, 100)
        return self.player.report()

    def text(self, *steps):
        return self.play(*steps)["text"]

    def score(self, *steps):
        return self.play(*steps)["score"]


def started(source, language="en", **options):
    table = Table(source, language, **options)
    table.play("start")
    return table
