"""Games that can be lost, locks that count tries, and hints that cost or wait."""

import pytest

from host_tests.firmware.playing import started

VAULT = """
    title: The Vault
    minutes: 10
    flags: [jammed]
    outro: Rich!
    events:
      - {left: 0s, lose: true, say: The guards arrive.}
    cards:
      11:
        tries: 3
        answers:
          1234: Click.
          4321: {say: Backwards., wrong: true, time: 0s}
          6666: {say: The alarm rings., wrong: true, lose: true}
      12:
        machine: number
        tries: 2
        spent: {say: The dial jams., sets: jammed, time: -2:00}
        hints:
          - {say: Force it., after: jammed}
          - {say: Listen closely., time: -1:30}
        answers: {77: The dial gives.}
      13:
        hints: [{say: Too soon., after: 11}]
        answers:
          5000: {win: true}
          5001: {say: The roof falls in., lose: true}
"""


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("code 6666", "The alarm rings."),
        ("code 5001", "The roof falls in."),
        ("wait 10:00", "The guards arrive."),
    ],
)
def test_a_loss_has_its_message_no_outro_and_no_stars_and_outlives_a_power_cut(step, told):
    table = started(VAULT)
    lost = table.play(step)
    assert told in lost["text"]
    assert "Rich" not in lost["text"]
    assert (lost["state"], lost["score"]["stars"]) == ("lost", None)
    after = table.play("power-cut", "start", "wait 1:00", "code 5000")
    assert (after["state"], after["score"]) == ("lost", lost["score"])
    assert told in table.text("review")


def test_sudden_death_comes_at_its_second_and_a_penalty_can_bring_it():
    assert started(VAULT).play("wait 9:59")["state"] == "running"
    assert started(VAULT).play("wait 20:00")["remaining"] == 0
    assert started(VAULT).play("wait 9:30", "penalty")["state"] == "lost"


def test_the_last_try_loses_by_default():
    table = started(VAULT)
    assert "Tries left: 2" in table.text("machine 11 1111")
    assert table.play("machine 11 2222", "power-cut", "start")["state"] == "running"
    assert table.play("machine 11 3333")["state"] == "lost"


@pytest.mark.parametrize(
    "steps",
    [
        3 * ["machine 11 1111"],
        ["machine 11 1111", "machine 11 2222", "machine 11 4321"],
        ["code 1234", "machine 11 1111", "machine 11 2222", "machine 11 3333"],
    ],
    ids=["the same again", "a free miss", "once solved"],
)
def test_what_uses_no_try(steps):
    assert started(VAULT).play(*steps)["state"] == "running"


def test_a_spent_lock_that_does_not_lose_stays_open_and_is_spent_once():
    table = started(VAULT)
    spent = table.play("machine 12 1", "machine 12 2")
    assert "The dial jams." in spent["text"]
    assert spent["score"]["total"] == 240
    assert "jams" not in table.text("machine 12 3")
    assert "The dial gives." in table.text("machine 12 77")


def test_a_costly_hint_names_its_price_first_and_can_be_refused():
    table = started(VAULT)
    asked = table.play("keys 12A")
    assert "1:30" in asked["text"]
    assert "Listen" not in asked["text"]
    assert table.score("keys *")["total"] == 0
    taken = table.play("hint 12")
    assert "Listen closely." in taken["text"]
    assert (taken["score"]["total"], taken["score"]["hints"]) == (90, 1)


def test_a_hint_is_held_back_until_its_time():
    table = started(VAULT)
    held = table.play("hint 13")
    assert "yet" in held["text"]
    assert held["score"]["hints"] == 0
    assert "Too soon." in table.text("code 1234", "hint 13")
    assert "Force it." in table.text("machine 12 1", "machine 12 2", "hint 12")
