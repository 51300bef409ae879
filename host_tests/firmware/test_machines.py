"""Working each kind of machine by its keys."""

import pytest

from escapement.hardware.boards.wiring import Wiring
from host_tests.firmware.playing import EVERYTHING, started

# The keys that open a machine and do half the work, the keys that finish it, and its message.
HALVES = [
    ("11B010", "709#", "The safe opens."),
    ("12B1", "6#", "Water gurgles."),
    ("13B5", "8665" + "8665#", "The pegs drop through."),
    ("14B6888", "66" + "8888" + "622#", "The calendar clicks."),
    ("15B8", "62#", "The totem splits."),
    ("16B#11", "3#", "The dancer bows."),
    ("17B#2221", "233333#", None),
    ("18B2", "2#", "The marble rolls out."),
]


def with_machine(machine, answer):
    return started(
        f"title: T\ncards:\n  5:\n    machine: {machine}\n    answers:\n      {answer}: Yes."
    )


@pytest.mark.parametrize(("begun", "rest", "message"), [each for each in HALVES if each[2]])
def test_a_machine_is_as_it_was_left_even_after_a_power_cut(begun, rest, message):
    table = started(EVERYTHING)
    opening = begun[: begun.index("B") + 1] + "#" * ("#" in begun)
    table.play(f"keys {begun}", "keys A*")
    assert table.play("power-cut")["score"]["total"] == 0
    assert message in table.text(f"keys {opening}{rest}")


def test_a_word_is_spelt_by_taps_and_star_takes_one_letter_back():
    table = started(EVERYTHING)
    table.play("keys 17B#222")
    table.box.run(1500, 100)  # long enough for the C to settle, so the same key gives an A
    assert "cryptex falls apart" in table.text("keys 2" + "333" + "9*" + "33#")


def test_star_takes_one_press_of_a_sequence_back():
    assert "The dancer bows." in started(EVERYTHING).text("keys 16B#114*3#")


@pytest.mark.parametrize("word", ["CAFÉ", "cafe", "C. offee", "Kafe"])
def test_every_accepted_spelling_opens_a_word_lock(word):
    assert "falls apart" in started(EVERYTHING).text(f"machine 17 {word}")


def test_a_translation_can_have_its_own_answer():
    table = started(EVERYTHING, "fr")
    assert "se disloque" in table.text("machine 17 expresso")
    assert "salue" in table.text("machine 16 haut haut gauche")


@pytest.mark.parametrize(
    ("machine", "right", "wrong"),
    [
        ("{type: word}", "ключ", "клюв"),
        ("{type: word}", "κλειδί", "κλειδα"),
        ("{type: word}", "їжак є", "іжак"),
        ("{type: word}", "R2D2 101", "R2D2 10"),
        ("{type: word}", "a" * 20, "a" * 19),
        ("{type: number}", "0" * 12, "0" * 13),
        ("{type: grid, size: 8x4}", "1 8 25 32", "1 8 25"),
        ("{type: grid, size: 8x1}", "8", "7"),
        ("{type: grid, size: 8x2}", "9 16", "9"),
        ("{type: grid, size: 2x4}", "3 8", "3"),
        ("{type: dials, wheels: 8, symbols: 0-9}", "0 0 0 0 0 0 0 0", "0 0 0 0 0 0 0 9"),
        (
            "{type: dials, wheels: 8, symbols: [Wednesdays, 鍵鍵鍵鍵鍵]}",
            "Wednesdays " * 8,
            "鍵鍵鍵鍵鍵 " * 8,
        ),
        ("{type: dials, wheels: 3, symbols: 0-99}", "99 50 2", "99 49 2"),
        ("{type: sequence, buttons: [a]}", "a " * 32, "a " * 31),
        (
            "{type: sequence, buttons: [" + ", ".join(f"long-label-{n}" for n in range(9)) + "]}",
            "long-label-8 long-label-0",
            "long-label-8",
        ),
        ("{type: sequence, buttons: [鍵鍵鍵鍵鍵鍵鍵鍵鍵鍵鍵鍵, b]}", "b b", "b"),
    ],
)
def test_machines_at_their_limits_work_and_fit(machine, right, wrong):
    table = with_machine(machine, right)
    assert table.text(f"machine 5 {wrong}").startswith("Wrong answer.")
    assert table.text(f"machine 5 {right}") == "Yes."


def test_labels_that_do_not_fit_together_take_turns():
    labels = [f"long-label-{n}" for n in range(9)]
    table = with_machine(f"{{type: sequence, buttons: [{', '.join(labels)}]}}", labels[0])
    table.play("keys 5B")
    table.box.run(8000, 100)
    assert set(labels) <= table.box.ever_shown


def test_a_held_key_keeps_a_wheel_turning():
    table = started(EVERYTHING)
    table.play("keys 21B")
    table.box.close("8")
    table.box.run(1500)
    assert 8 <= table.box.screen().entry()[0] <= 12


def test_a_dead_end_of_a_panel_costs_once_and_returns_to_its_start():
    table = started(EVERYTHING)
    report = table.play("machine 18 6", "machine 18 6")
    assert report["score"]["machines"] == {"count": 1, "lost": 30}
    assert "The marble rolls out." in table.text("keys 18B22#")


def test_a_script_presses_on_after_a_dead_end():
    assert "The marble rolls out." in started(EVERYTHING).text("machine 18 6 2 2")


def test_a_script_opens_wheels_without_trying_them():
    table = with_machine("{type: dials, wheels: 2, symbols: 0-9, prompt: Turn.}", "1 1")
    report = table.play("machine 5")
    assert (report["text"], report["score"]["total"]) == ("Turn.", 0)


def test_a_keypad_without_letters_plays_everything_alike():
    script = (EVERYTHING / "walkthrough.script").read_text(encoding="utf-8").splitlines()
    twelve = started(EVERYTHING, wiring=Wiring(columns=(6, 7, 8))).reports(*script)
    assert twelve == started(EVERYTHING).reports(*script)
    assert twelve[-1]["state"] == "won"


@pytest.mark.parametrize("size", ["3x2", "8x2"])
def test_a_short_prompt_stands_above_a_low_grid(size):
    table = with_machine(f"{{type: grid, size: {size}, prompt: Push the proper pegs.}}", "1")
    table.play("keys 5B5")
    assert table.box.showing() == "Grid"
    assert "Push the proper pegs." in table.box.texts()


def test_one_ok_too_many_after_the_clue_does_not_try_the_wheels():
    table = with_machine("{type: dials, wheels: 2, symbols: 0-9, prompt: Turn.}", "1 1")
    assert table.slowly("5B8*5B##")["score"]["machines"]["count"] == 0
    assert table.slowly("#")["score"]["machines"]["count"] == 1


def test_a_panel_that_uses_zero_has_its_menu_on_ok():
    screens = "{a: {say: A, keys: {0: b}}, b: {say: B, keys: {0: c}}, c: C}"
    table = with_machine(f"{{type: panel, screens: {screens}}}", "c")
    table.play("keys 5B0#")
    assert table.box.showing() == "Menu"
    assert table.text("pause", "machine 5 0 0") == "A\nB\nC\nYes."


@pytest.mark.parametrize(("buttons", "echo"), [("[S, T, A]", "TAS_"), ("[up, T, A]", "231_")])
def test_a_sequence_of_single_letters_is_spelt_out(buttons, echo):
    table = with_machine(f"{{type: sequence, buttons: {buttons}}}", "T A")
    table.play("keys 5B231")
    assert echo in table.box.transcript.spoken()
