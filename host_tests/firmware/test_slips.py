"""A slip of the finger, or of the power, costs nothing; and the box tells the truth."""

import pytest

from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import EVERYTHING, started
from host_tests.firmware.tour import INQUEST, choose

GAME = """
    title: Slips
    minutes: 12
    penalties: {button: 3:00}
    flags: [dark]
    events:
      - {left: 10:00, say: Ten left., time: -10s, sets: dark}
      - {at: 0s, after: dark, say: It is dark.}
    cards:
      1: {hints: [First., Second., Third.], hides: {8: Under it., 9: Behind it.}}
      2:
        machine: number
        answers: {1: {say: A key., reveals: 6}, 2: {say: A map., reveals: 7}}
      3: {answers: {1234: {say: Out., win: true}}}
      4: {machine: {type: dials, wheels: 2, symbols: [A, B]}, answers: {B B: Click.}}
      5: {machine: word, answers: {OWL: Hoot.}}
"""


def spoken(table):
    return table.box.transcript.spoken()


def cut_and_resume(box):
    box.power_off()
    box.power_on()
    box.press("#")


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        (EVERYTHING, {"number", "grid", "dials", "sequence", "word", "panel"}),
        (INQUEST, {"form", "pick", "order", "number", "device"}),
    ],
    ids=["everything", "inquest"],
)
def test_each_key_in_each_kind_of_machine_is_safe_a_second_later(source, wanted):
    table = started(source)
    box, kinds = table.box, set()
    for card in table.adventure.cards.values():
        if not card.machine or card.machine.type == "card":
            continue
        table.play("start", f"keys {card.number}B")
        while box.showing() == "Tale":
            box.press_deliberately("#")
        if box.showing() == "Clock":  # not yet
            continue
        kind, states = box.showing(), set()
        for key in "25868":
            box.press(key + "8" * (kind == "Order"))  # what is only lifted has not moved yet
            if box.showing() != kind:
                break
            state = box.screen().state
            box.run(920, 20)  # a second from the key's contact
            cut_and_resume(box)
            machine = box.firmware.stack[1]
            assert (machine.lock.label, machine.state) == (card.label, state)
            del box.firmware.stack[2:]  # an untouched machine gives its clue again
            states.add(state)
        if states - {b""}:
            kinds.add(card.machine.type)
    assert kinds >= wanted


def test_a_double_press_does_not_walk_into_a_dead_end():
    screens = "{a: {say: A, keys: {1: b}}, b: {say: B, keys: {1: pit, 2: out}}, pit: P, out: O}"
    answers = "{out: Free., pit: {wrong: true}}"
    card = f"{{machine: {{type: panel, screens: {screens}}}, answers: {answers}}}"
    table = started(f"title: T\ncards: {{5: {card}}}")
    assert table.score("keys 5B11")["machines"]["count"] == 0
    assert table.score("machine 5 1 1")["machines"]["count"] == 1


def test_working_a_machine_that_opened_by_itself_ends_the_pause():
    table = started(GAME)
    table.play("keys 2B3")
    table.box.run(1000, 100)
    cut_and_resume(table.box)
    assert table.player.state() == "paused"
    assert table.play("keys 4")["state"] == "running"
    assert "34_" in table.box.texts()


@pytest.mark.parametrize(
    ("keys", "words"), [("2B1#", "A key. Take card 6."), ("1A", "First."), ("A##", "Under it.")]
)
def test_a_message_comes_back_after_a_power_cut_until_it_has_been_read(keys, words):
    table = started(GAME)
    table.slowly(keys)
    for _cut in range(2):
        cut_and_resume(table.box)
        assert words in spoken(table)
        table.box.run(1000, 100)
    table.box.press("#")
    table.box.run(1000, 100)
    cut_and_resume(table.box)
    assert table.box.showing() == "Clock"


def test_asking_again_warns_and_the_earlier_hints_are_one_key_away_each_under_its_number():
    table = started(GAME)
    assert table.score("hint 1", "hint 1", "keys 1A")["hints"] == 2
    assert "It counts in your score." in spoken(table)
    assert "0: Re-read" in spoken(table)
    seen = []
    for key in "0#*##":
        assert table.score(f"keys {key}")["hints"] == 2
        table.box.run(400, 400)
        seen.append(" ".join([table.box.transcript.title, *table.box.transcript.body()[:1]]))
    assert seen[:4] == ["Hint 1/2 First.", "Hint 2/2 Second."] * 2
    assert table.box.showing() == "Clock"


def test_a_solved_machine_says_so_shows_its_own_reward_and_charges_nothing():
    table = started(GAME)
    told = "You solved this before.\nA key.\nTake card 6."
    assert table.text("machine 2 1", "keys 2B") == told
    assert table.text("machine 2 2") == told
    report = table.play("machine 2 3")
    assert report["text"] == told + "\nWrong answer. It is solved: no time lost."
    assert (report["remaining"], report["score"]["machines"]["count"]) == (720, 0)
    table.play("keys 2B*")
    assert table.box.showing() == "Clock"


def test_a_second_right_answer_does_not_mix_its_words_with_the_first_reward():
    table = started("""
        title: N
        cards:
          4:
            machine:
              type: panel
              screens:
                hi: {say: "1: key. 2: map.", keys: {1: key, 2: map}}
                key: Here is the key.
                map: Here is the map.
            answers: {key: {reveals: 8}, map: {reveals: 9}}
    """)
    assert table.text("machine 4 1").endswith("Here is the key.\nTake card 8.")
    again = table.text("machine 4 2")
    assert "You solved this before.\nTake card 8." in again
    assert "Here is the map." not in again


def test_undoing_a_penalty_takes_back_what_it_set_off():
    table = started(GAME)
    assert table.play("wait 39s", "keys D#")["remaining"] == 720 - 39 - 180 - 10
    assert table.play("keys 0")["remaining"] == 720 - 39
    assert table.text("power-cut", "start") == ""
    assert "Penalty undone" in table.text("review")
    assert "Ten left." not in table.text("review")
    assert table.text("wait 1:20") == ""
    assert table.text("wait 1s") == "Ten left.\nYou lose 0:10.\nIt is dark."


def test_an_event_that_was_read_is_said_to_come_again_and_one_that_was_due_stands():
    table = started(GAME)
    table.play("penalty", "keys *")
    choose(table.box, "Review")
    assert "will come again" in table.text("keys 2#0")
    table.play("wait 1:50", "penalty", "wait 20s", "keys *")
    choose(table.box, "Review")
    assert table.text("keys 88#0").endswith("Penalty undone.")
    assert table.text("wait 1s") == ""


def test_time_is_not_up_once_the_penalty_is_undone():
    table = started(GAME)
    table.play("wait 9:55", "keys D#", "keys 0")
    report = table.play("wait 1s")
    assert (report["text"], report["remaining"]) == ("", 114)


def test_an_event_stands_once_an_answer_may_rest_on_it():
    table = started(GAME)
    table.play("penalty", "machine 2 1", "power-cut", "keys *")
    choose(table.box, "Review")
    report = table.play("keys 2#0")
    assert (report["remaining"], report["score"]["penalties"]["count"]) == (710, 0)
    assert table.text("start", "wait 2:00") == ""


def test_nobody_works_on_at_a_machine_in_a_game_that_an_event_has_ended():
    table = started(GAME.replace("time: -10s, sets: dark", "lose: true, sets: dark"))
    table.play("wait 1:55", "keys 2B3")
    table.box.game_time_runs = True
    table.box.run(7000, 100)
    assert spoken(table).startswith("Game over Ten left.")


def test_skipping_does_not_deny_what_was_skipped():
    table = started(GAME)
    assert "those that you skipped" in table.text("keys A#00")


def test_the_review_has_the_digits_of_a_wrong_code():
    assert "Wrong code 0070" in started(GAME).text("code 0070", "power-cut", "review")
    long = started("title: T\ncards: {1: {answers: {12345678: Yes.}}}", "de")
    long.play("code 09870005", "keys *88888#")
    assert "× 09870005" in long.box.texts()


def test_the_star_key_says_when_it_erases():
    table = started(GAME)
    legends = []
    for keys in ("5B", "2", "*"):
        table.play(f"keys {keys}")
        legends.append(table.box.transcript.legend()[0])
    assert legends == ["*: Back", "*: Erase", "*: Back"]


def test_a_screen_reader_gets_the_clock_the_wheels_and_the_stars():
    table = started(GAME)
    assert table.box.transcript.status == "12:00"
    table.play("keys 4B68")
    assert spoken(table).startswith("Machine 4 A, Chosen: B 4 6: Wheel")
    table.play("code 1234")
    assert spoken(table).startswith("5/5 ★ 0:00")


@pytest.mark.parametrize(
    ("source", "keys", "words"),
    [
        (EVERYTHING, "13B565", "5 × 3. Switched on: 1, 2. Chosen: 2"),
        (INQUEST, "5B68", "Who: Maid. Chosen: Where: Hall. When: Dawn."),
        (INQUEST, "6B25", "Newt: No. Chosen: A salamander with a very long tail: Yes."),
        (INQUEST, "7B58", "1: Egg. Chosen: 2: Moth. 3: Pupa."),
        (INQUEST, "9B#", "Chosen: The motive: An old debt that was never repaid. The accomplice"),
    ],
    ids=["grid", "form", "pick", "order", "long form"],
)
def test_a_screen_reader_gets_switches_and_lists_whole(source, keys, words):
    table = started(source)
    table.slowly(keys)
    assert words in spoken(table)


def test_a_long_label_slides_along_to_its_end():
    table = started(INQUEST)
    table.play("keys 6B2")
    table.box.run(6000, 100)
    assert any(text.endswith("long tail") for text in table.box.ever_shown)


def test_star_leads_out_of_a_number_that_has_a_sign():
    table = started(INQUEST)
    table.slowly("8B#3**")
    assert (table.box.showing(), table.box.screen().state) == ("Number", b"")
    table.slowly("**")
    assert table.box.showing() == "Clock"


def test_the_plain_timer_is_only_a_timer():
    box = InspectedBox({}, timer=0)
    box.game_time_runs = False
    box.power_on()
    box.press("#0#")
    assert "From 1 to 999 minutes" in box.transcript.spoken()
    box.press_deliberately("5##*")
    choose(box, "Settings")
    rows = [box.screen().row(row)[0] for row in range(box.screen().count)]
    assert rows == ["Language", "Volume", "Music", "Notifications", "Brightness", "Host's PIN"]
    box.press("*#")
    for key in "ABC1":
        box.press(key)
        assert "only a timer" in box.transcript.spoken()
        box.press("*")
    box.press("*")
    choose(box, "Finish")
    box.press("#")
    box.run(200)
    assert " ".join(box.transcript.body()) == "5/5 ★ 0:00 Penalties 0 0:00 Paused 0:00"
