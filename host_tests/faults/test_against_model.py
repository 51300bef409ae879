"""Random keys, waits and power cuts, on MicroPython and on an independent model of the rules.

Set FUZZ_ROUNDS for a longer run.
"""

import os
from collections import Counter

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from host_tests.faults.model import LIMIT, LOCKS, SOURCE, Keys, Rules
from host_tests.firmware.playing import compiled
from host_tests.rigs.unix.playing import UnixBox, box_files
from host_tests.rigs.volumes import volume_of

pytestmark = pytest.mark.unix

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "50"))
STEP = 250
PHRASES = ["111#", "112C", "C211#", "1A", "1A#", "2A", "A12#", "A#", "A##", "A#0#", "D#", "#"]
PHRASES += ["12B", "B12#22#", "1B", "11B111#"]
WAY_OUT = {1: "111#", 2: "121#", 12: "12B0*21#", 11: "111C", 21: "222#"}


class Table(RuleBasedStateMachine):
    def __init__(self, box, volumes, reached):
        super().__init__()
        self.box, self.volumes, self.reached = box, volumes, reached

    @initialize(automatic=st.booleans())
    def start(self, automatic):
        self.rules = Rules(automatic)
        self.keys = Keys(self.rules)
        self.box.set_volume(self.volumes[automatic])
        self.box.choose("sample")
        self.box.play(["start"])

    def teardown(self):
        if hasattr(self, "rules"):
            self.box.power_off()
            self.box.writes.clear()
            rules = self.rules
            self.reached.update([rules.state, *(f"event {event}" for event in rules.fired)])
            self.reached.update(kind for kind, losses in rules.losses.items() if losses)

    def read_messages(self):
        box = self.box
        while True:
            box.run(1600, 800)
            if box.showing() != "Tale":
                return
            while box.showing() == "Tale":
                box.press("#")

    @rule(keys=st.text("11220358ABCD*##", min_size=1, max_size=8) | st.sampled_from(PHRASES))
    def press(self, keys):
        box = self.box
        for key in keys:
            if self.rules.state == "won":
                return
            if self.keys.screen == "Question" and key == "#":
                box.press("#" * (box.ask("box.screen().pages.count") - 1))
            box.press(key)
            self.keys.press(key)
            if box.showing() == "Menu" and self.keys.screen != "Menu":
                box.press("*")
            self.read_messages()
            self.agrees()

    def return_to_clock(self):
        while self.rules.state != "won" and (self.keys.screen != "Clock" or self.keys.typed):
            self.press("*")

    @rule(locks=st.integers(1, 5))
    def make_headway(self, locks):
        """Random keys alone would hardly ever win."""
        for lock in [lock for lock in WAY_OUT if lock not in self.rules.solved][:locks]:
            self.return_to_clock()
            self.press(WAY_OUT[lock])

    @rule(keys=st.text("12#*", min_size=1, max_size=6))
    def work_the_machine(self, keys):
        self.return_to_clock()
        self.press("12B" + keys + "#")

    @rule(steps=st.integers(1, 280))
    def wait(self, steps):
        self.box.ask("setattr(box, 'game_time_runs', True)")
        self.box.run(steps * STEP, STEP)
        self.box.ask("setattr(box, 'game_time_runs', False)")
        for _ in range(steps):
            self.rules.advance(STEP)
        self.read_messages()

    @rule(taken_ago=st.sampled_from([None, 1, 240, 241]))
    def undo_the_last_penalty(self, taken_ago):
        box, rules = self.box, self.rules
        self.return_to_clock()
        if taken_ago:
            self.press("D#")
            self.wait(taken_ago)
        if rules.state == "won" or not rules.penalties_at:
            return
        box.press("*")
        box.press("8" * box.ask("[item[0] for item in box.screen().items].index('Review')") + "#")
        rows = box.ask("[box.screen().row(row)[0] for row in range(box.screen().count)]")
        box.press("8" * rows.index("Penalty"))
        box.press("#0")
        while box.showing() != "Clock":
            box.press("*")
        self.reached["undo"] += rules.played - rules.penalties_at[-1] <= 60_000
        rules.undo()
        rules.advance(0)
        self.read_messages()

    @rule()
    def cut_the_power(self):
        rules = self.rules
        self.box.play(["power-cut"])
        account = self.box.account()
        assert max(rules.last_deed, rules.played - 10_000) <= account["played"] <= rules.played
        self.reached["time forgotten"] += account["played"] < rules.played
        rules.played = account["played"]
        rules.state = "won" if rules.state == "won" else "paused"
        if self.keys.screen == "Number":  # digits that were not yet sent may be forgotten
            lock = self.keys.subject
            kept = account["machines"].get(str(list(LOCKS).index(lock)), [])
            self.keys.entered[lock] = bytes(kept).decode()
        self.keys.go("Clock")

    @invariant()
    def agrees(self):
        rules, report = self.rules, self.box.ask("box.player.report()")
        won = rules.state == "won"
        losses = {
            kind: {"count": len(each), "lost": sum(each)} for kind, each in rules.losses.items()
        }
        assert report["state"] == rules.state
        assert report["remaining"] == LIMIT - rules.total()
        assert report["score"] == {
            "total": rules.total(),
            "hints": rules.hints,
            "stars": rules.stars() if won else None,
            **losses,
        }
        assert self.box.showing() == ("Result" if won else self.keys.screen)
        self.box.ask("box.messages.clear() or box.tones.clear()")


def test_the_box_and_the_model_agree():
    tables, reached = {"sample": compiled(SOURCE)[1]}, Counter()
    volumes = [volume_of(box_files(tables, music=0, automatic=mode)) for mode in (0, 1)]
    with UnixBox({}) as box:
        box.ask("setattr(parts, 'display', None)")  # its model is the slow part
        run_state_machine_as_test(
            lambda: Table(box, volumes, reached),
            settings=settings(
                max_examples=ROUNDS,
                stateful_step_count=30,
                derandomize=True,
                deadline=None,
                suppress_health_check=list(HealthCheck),
            ),
        )
    wanted = {"won", "paused", "event 1", "event 2", "codes", "machines", "undo", "time forgotten"}
    assert wanted <= (+reached).keys()
