"""A stray key dismisses no reward and joins no entry; typing over a message still works."""

import pytest
from PIL import Image

from escapement.hardware.boards.wiring import Wiring
from host_tests.firmware.doubling import harms_if_doubled, in_a_copy
from host_tests.firmware.playing import EVERYTHING, Table, started

DRAGON = EVERYTHING.parents[2] / "adventures" / "dragon-bedtime"
GAME = """
    title: Strays
    cards:
      1: {hints: [First., {say: Second., free: true}]}
      2: {answers: {2085: {say: A key., reveals: 7}, 0482: Zero., 0042: Zeros., 12345: Five.}}
      3: {answers: {1357: {say: Out., win: true}}}
      4:
        machine: {type: number, tune: "t:d=4,o=5,b=120:c"}
        answers: {071: Open.}
      5:
        machine: {type: panel, screens: {a: {say: A, keys: {6: b}}, b: {}}}
        answers: {b: {reveals: [35, 45]}}
      6:
        answers:
          9999:
            say: The door swings open on a long gallery,
              hung with portraits of people who all seem to disapprove.
            reveals: 8
"""


def stakes(box):
    play = box.firmware.activity
    game = play.game
    counts = game.hints, game.penalties.count, game.codes.count, game.machines.count
    return counts, game.state, bytes(game.facts), "/save/game" in box.flash.files


def harms_if_overrun(box, key):
    """On the message that `key` brought up: the same again more slowly, or a digit at once."""
    message, press = box.screen(), type(box).press
    if message.invites_keys or message.is_news:
        return False

    def is_harmed(pause, stray):
        before = stakes(box), dict(box.firmware.activity.saved.machines)
        box.run(pause, 100)
        press(box, stray)
        if (message.is_reward or stray.isdigit()) and box.screen() is not message:
            return True
        while stray.isdigit() and box.screen() is message:
            box.run(400, 400)
            press(box, "#")
        after = stakes(box), box.firmware.activity.saved.machines
        return after != before or box.firmware.stack[0].typed or box.crashes()

    slips = [(0, "6")] + [(500, key)] * (key.isdigit() or message.is_reward)
    return any(in_a_copy(lambda slip=slip: is_harmed(*slip)) for slip in slips)


@pytest.mark.parametrize(
    ("source", "columns"),
    [(EVERYTHING, (6, 7, 8, 9)), (EVERYTHING, (6, 7, 8)), (DRAGON, (6, 7, 8, 9))],
    ids=["4x4", "3x4", "maze"],
)
def test_no_key_of_a_whole_game_does_harm_when_it_is_doubled_or_overrun(source, columns):
    table = Table(source, wiring=Wiring(columns=columns))
    box, harmful, pressed, rewards = table.box, set(), [], set()

    def press(keys):
        for key in keys:
            if [key] == pressed[-1:]:
                box.run(400, 400)
            struck = box.screen()
            type(box).press(box, key)
            pressed.append(key)
            top = box.screen()
            message = top if box.showing() in ("Tale", "Question") else None
            is_a_move = key.isdigit() and hasattr(top, "lock")  # which counts each time
            if not is_a_move and harms_if_doubled(
                box, key, lambda message=message: (stakes(box), message in box.firmware.stack)
            ):
                harmful.add(("doubled", struck.title, key, top.title))
            if box.showing() == "Tale" and top is not struck:
                rewards.update([top] * top.is_reward)
                if harms_if_overrun(box, key):
                    harmful.add(("overrun", struck.title, key, top.title))

    box.press = press
    if source == EVERYTHING:
        table.play("start", "hint 11", "hint 11", "keys 11#", "hidden", "penalty", "code 5555")
        table.play("keys D#0", "pause", "start", "machine 12 2", "keys *2#*")
    table.play(*(source / "walkthrough.script").read_text(encoding="utf-8").splitlines())
    assert table.player.state() == "won"
    assert len(pressed) > 60
    assert len(rewards) > 3
    assert harmful == set()


def outcome(table):
    report = table.player.report()
    score = report["score"]
    return table.box.transcript.body()[0], score["penalties"]["count"], score["codes"]["count"]


@pytest.mark.parametrize("pause", [0, 500, 3000])
@pytest.mark.parametrize(
    ("first", "then", "wanted"),
    [
        ("D#0", "02085#", ("A key.", 0, 0)),
        ("D#0", "2085#", ("A key.", 0, 0)),
        ("D#", "0482#", ("Zero.", 1, 0)),
        ("D#", "0042#", ("Zeros.", 1, 0)),
        ("D#", "0483#", ("Wrong code. You lose 1:00.", 1, 1)),
        ("1A*1A", "0482#", ("Zero.", 0, 0)),
        ("1111#", "2085#", ("A key.", 0, 1)),
    ],
)
def test_a_code_typed_over_a_message_is_the_code_that_was_meant(first, then, wanted, pause):
    table = started(GAME)
    table.box.press(first)
    for key in then:
        table.box.run(pause if key == then[0] else min(pause, 500), 100)
        table.box.press(key)
    assert outcome(table) == wanted


@pytest.mark.parametrize("keys", ["5B6666", "5B68", "2085#6", "2085#D", "9999#6"])
def test_a_reward_outlasts_a_stray_key_which_is_then_forgotten(keys):
    table = started(GAME)
    table.slowly(keys)
    table.box.run(3000, 100)
    assert any(line.startswith("Take card") for line in table.box.transcript.body())
    table.box.press("*")
    assert table.play("keys 1357#")["state"] == "won"


def test_a_reward_comes_back_after_a_whole_entry_was_typed_over_it():
    table = started(GAME)
    assert table.score("keys 2085#1111#*")["codes"]["count"] == 1
    assert table.text("wait 1s") == "A key.\nTake card 7."


def test_slow_typing_over_an_unread_reward_sends_no_part_of_a_code():
    table = started(GAME)
    table.play("keys 9999#1")
    table.box.run(1500, 100)
    assert table.score("keys 2345#")["codes"]["count"] == 0


def test_a_zero_that_replayed_a_clue_leaves_no_wrong_number():
    table = started(GAME)
    assert table.score("keys 4B071#")["machines"]["count"] == 0
    assert "Open." in table.text("machine 4 071")


def test_the_cards_to_take_are_on_the_first_page():
    table = started(GAME)
    table.play("keys 9999#")
    assert table.box.transcript.body()[0] == "Take card 8."
    assert table.box.screen().pages.count > 1


def test_a_picture_that_fills_a_page_comes_after_a_rewards_cards_and_words(tmp_path):
    Image.new("1", (128, 48), 1).save(tmp_path / "ship.png")
    (tmp_path / "adventure.yaml").write_text(
        """title: T
cards:
  5:
    answers: {"1234": {say: The anchor bites., picture: ship.png, reveals: 72, discards: 5}}
  72: {hints: Row.}
"""
    )
    table = started(tmp_path)
    table.play("keys 1234#")
    box = table.box
    assert box.transcript.body() == ["Take card 72.", "Discard 5.", "The anchor bites."]
    box.run(2000, 500)
    box.press_deliberately("#")
    assert box.screen().pages.at_end()
    assert box.transcript.body() == ["A picture."]


def test_a_cut_on_an_undone_penalty_does_not_say_that_time_was_lost():
    table = started(GAME)
    assert table.text("keys D#0", "power-cut").endswith("0:00 Penalty undone")


def test_a_script_ends_a_pause_though_the_display_has_gone_dark():
    assert started(GAME).play("pause", "wait 10:00", "start")["state"] == "running"
