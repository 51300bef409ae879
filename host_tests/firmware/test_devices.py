"""Devices on the simulated box."""

import random
import re
import textwrap

import pytest

from escapement.adventure.devices.design import design_of
from escapement.adventure.devices.solving import shortest_solution
from escapement.hardware.boards.wiring import read_board
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from escapement.table import compile_table, fonts
from host_tests.firmware.looking import ROOT, expect_screen
from host_tests.firmware.playing import compiled, started
from host_tests.tools.adventure.devices.sources import GALLERY, device

# By card: the name of its picture in the manual, and the keys that lead to it.
PICTURED = {
    1: ("jugs", "12"),
    2: ("wheel", "666"),
    3: ("boiler", "33" + "." * 28),
    4: ("moths", "..."),
    5: ("pins", "...5....."),
    6: ("parrot", "21"),
    7: ("door", "828"),
    8: ("radio", "3" * 12),
    9: ("scales", "14"),
    10: ("mirrors", "1"),
    11: ("clocks", ""),
    12: ("tiles", ""),
    13: ("lights", ""),
    14: ("tune", "319" + "." * 12),
    15: ("maze", "668"),
    16: ("form", "686"),
    17: ("pick", "588"),
    18: ("order", "58"),
}
COUNTER = device("keys: {1: {do: a += 1, repeat: true}, 2: b += 1}", answers="{}")


def opened(source, card=7, keys="", **options):
    table = started(source, music=0, **options)
    box = table.box
    box.press(f"B{card}#")
    while not hasattr(box.screen(), "lock"):
        box.run(500)
        box.press("#")
    box.run(2000, 2000)
    for key in keys:
        box.screen().tick_once() if key == "." else box.press(key)
    box.turn()
    return table, box


def ticking(per_second):
    return device(
        f"ticks: {{per_second: {per_second}, do: a += 1}}", "{a: {max: 9999}}", answers="{}"
    )


@pytest.mark.parametrize("number", PICTURED)
def test_each_machine_of_the_gallery_looks_as_the_manual_shows_it_and_is_solved(number):
    name, keys = PICTURED[number]
    table, box = opened(GALLERY, number, keys)
    expect_screen(box, f"devices/{name}")
    card = table.adventure.cards[str(number)]
    if name == "door":
        assert "bolt" not in table.text("machine 7 8 2 2 8")
        table.play("machine 6 2 1 1 3")
    solution = shortest_solution(card, ["password"]) or card.answers[0].typed
    report = table.play(f"machine {number} {solution.rstrip('#')}")
    assert card.answers[0].outcomes[-1].say in report["text"]
    assert report["score"]["machines"]["count"] == 0


def test_the_manual_quotes_the_gallery():
    gallery = (GALLERY / "adventure.yaml").read_text(encoding="utf-8")
    manual = (ROOT / "docs" / "machines.md").read_text(encoding="utf-8")
    whole, *parts = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert "The scales balance." in started(whole).text("machine 27 1 2 3 2 1 2")
    assert [part for part in parts if textwrap.indent(part, "    ") not in gallery] == []


def test_a_near_miss_costs_its_time_and_puts_the_device_back():
    table = started(GALLERY)
    report = table.play("machine 1 1 2 1 1 2 3 2 1 2")
    assert "It slops over." in report["text"] and "The scales balance." in report["text"]
    assert report["score"]["machines"] == {"count": 1, "lost": 60}


def test_a_3x4_keypad_works_and_resets_a_device_and_the_review_tells_of_it():
    table = started(GALLERY, wiring=read_board("keypad-3x4"))
    table.play("machine 1 1 2 1", "machine 1 1", "machine 1 1 2 3 2 1 2", "machine 2 6")
    review = " ".join(table.text("review").split())
    assert "Solved 1 The scales balance." in review
    assert "Error on 1 It slops over." in review and "Error on 2" in review


def test_submit_charges_each_wrong_setting_once_and_leaves_it_as_it_is():
    table, box = opened(GALLERY, 2, "6" * 19)
    assert box.showing() == "Device"
    assert table.score("machine 2 6", "machine 2 6", "machine 2")["machines"]["count"] == 1
    table.play("machine 2 6 6")
    table.slowly("B2##")
    assert box.screen().values == [2]


def test_leaving_and_a_power_cut_keep_it_and_reset_is_free():
    table, box = opened(COUNTER, keys="112")
    box.run(1000 - 80)  # the last key closed 80 ms ago
    table.play("power-cut", "keys B7#")
    assert box.screen().values[:2] == [2, 1]
    assert table.play("keys 1*B7#")["state"] == "running"
    assert box.screen().values[:2] == [3, 1]
    assert table.score("machine 7", "keys B7#")["machines"]["count"] == 0
    assert box.screen().values[:2] == [0, 0]


def test_a_device_is_saved_under_its_own_message_and_after_a_reset():
    more = f"words: {{tale: {'so ' * 20}}}\nkeys: {{1: a += 1; say(tale)}}"
    table, box = opened(device(more), keys="1")
    box.run(1000 - 80)
    table.play("power-cut", "keys B7#")
    assert box.screen().values[0] == 1
    box.press("08#")
    box.run(1000 - 80)
    table.play("power-cut", "keys B7#")
    assert box.screen().values[0] == 0


@pytest.mark.parametrize(("key_every", "most"), [(0, 16), (300, 16), (1000, 60), (5000, 28)])
def test_a_ticking_device_writes_at_most_once_a_second_and_keeps_the_clock(key_every, most):
    """One write in 15 erases a block, so that is 4 erases a minute."""
    more = "ticks: {per_second: 2, do: a += 1}\nkeys: {1: a += 1}"
    table, box = opened(device(more, "{a: {max: 9999}}", answers="{}"))
    writes = []
    box.load("gamebox.storage.files").change.announce = writes.append
    box.game_time_runs = True
    for _ in range(60_000 // (key_every or 1000)):
        box.press("1" if key_every else "")
        box.run(key_every - 80 if key_every else 1000, 20)
    assert 0 < sum(writes) <= most
    box.game_time_runs = False
    assert 3600 - 61 <= table.play("power-cut")["remaining"] <= 3600 - 50


def test_only_a_key_that_says_so_repeats():
    _, box = opened(COUNTER)
    for key in "12":
        box.close(key)
        box.run(1000)
        box.open(key)
        box.run(100)
    assert box.screen().values[0] > 4 and box.screen().values[1] == 1


@pytest.mark.parametrize("per_second", [1, 3, 10])
def test_ticks_keep_time_with_the_clock(per_second):
    _, box = opened(ticking(per_second))
    box.game_time_runs = True
    box.run(20_050)
    assert box.screen().values == [20 * per_second]


def test_there_are_no_ticks_under_a_menu_or_in_another_step():
    table, box = opened(ticking(10), keys="..")
    screen, box.game_time_runs = box.screen(), True
    box.press("0")
    before = screen.values[0]
    box.run(3000, 100)
    box.game_time_runs = False
    table.play("keys *", "wait 1:00", "pause", "keys B7#")
    assert box.screen().values == [before]


def test_a_key_that_faults_does_nothing_at_all():
    keys = "words: {hi: Hello}\nkeys:\n  1: 'a += 1; beep(777, 50); say(hi); lamps[a + 1] = 1'"
    _, box = opened(device(keys), keys="1")
    assert 777 in [tone[1] for tone in box.tones] and "Hello" in box.transcript.spoken()
    box.run(3000, 100)
    box.tones.clear()
    box.press("1")
    assert box.screen().values == [1, 0, 0, 0, 1]
    assert 777 not in [tone[1] for tone in box.tones] and "Hello" not in box.transcript.spoken()


def test_a_long_saying_is_a_message_and_a_muted_tune_is_written():
    more = f"words: {{tale: {'so ' * 20}}}\ntunes: {{call: morse E}}\n"
    more += "keys: {1: say(tale), 2: play(call)}"
    assert started(device(more), volume=0).text("machine 7 1 2").split() == [*["so"] * 20, "♪", "."]


@pytest.mark.parametrize("rule", ["say(tale)", "say([tale, saga][a % 2])", "b = 1"])
def test_ticks_that_keep_talking_let_the_players_leave(rule):
    words = f"words: {{tale: {'so ' * 12}, saga: {'la ' * 12}}}"
    more = f"{words}\nticks: {{per_second: 10, do: 'a = (a + 1) % 8; {rule}'}}"
    _, box = opened(device(more, answers="slip: {when: b, wrong: true}"))
    box.game_time_runs = True
    box.run(300)
    assert box.showing() == "Tale"
    box.press("#")
    box.run(700)
    box.press("*")
    assert box.showing() == "Clock"


def test_a_picture_follows_a_flag_that_is_set_while_it_is_on_show():
    top = "flags: [lit]\nevents: {at: 5s, sets: lit}"
    _, box = opened(device("draw: text(0, 0, 40 + lit)", top=top))
    assert box.transcript.body() == ["40"]
    box.game_time_runs = True
    box.run(6000, 100)
    assert box.transcript.body() == ["41"]


def test_nothing_is_drawn_outside_the_picture():
    shapes = "fill(-99999, -99999, 999999, 999999); line(0, -999999999, 5, 9); disc(0, 0, 99999999)"
    _, plain = opened(device(""))
    _, box = opened(
        device(f"draw: {shapes}; circle(3, 3, 0); text(0, -5, 8, 0); rect(0, 0, -5, 0)")
    )
    assert box.pixels()[:128] + box.pixels()[896:] == plain.pixels()[:128] + plain.pixels()[896:]
    assert box.pixels()[256:896] == b"\xff" * 640


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it"])
def test_nine_long_labels_take_turns_and_are_listed(language):
    keys = ", ".join(f"{key}: {{label: Work the lever no. {key}}}" for key in range(1, 10))
    table, box = opened(device(f"keys: {{{keys}}}\nsubmit: true"), language=language)
    assert "9: Work the lever no. 9" in box.transcript.spoken()
    for _ in range(11):
        box.run(2500, 500)
        assert "#" in box.texts()
    assert {f"Work the lever no. {key}" for key in range(1, 10)} <= box.ever_shown
    assert "1: Work the lever no. 1" in table.text("keys 0", "keys #")


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it"])
@pytest.mark.parametrize("label", ["Turn {}", "Work lever {}"])
def test_the_key_that_tries_is_in_sight_whichever_labels_have_their_turn(language, label):
    keys = ", ".join(f"{key}: {{label: {label.format(key)}}}" for key in range(1, 5))
    _, box = opened(device(f"keys: {{{keys}}}\nsubmit: true"), language=language)
    lines = set()
    for _ in range(6):
        box.run(2500, 500)
        lines.add(tuple(box.screen().legend()))
        assert box.texts()[-2:] == list(box.screen().ok_key())
    assert len(lines) > 1
    assert box.faults == set()


def test_tiny_letters_are_five_pixels_by_eight():
    _, box = opened(device("words: {word: MiW.é}\ndraw: tiny(0, 0, word)"))
    assert box.pixels()[128:153] == b"".join(fonts.tiny().glyphs[each] for each in "MiW.é")


def test_labels_and_words_are_translated(tmp_path):
    more = "words: {full: Full}\nkeys: {1: {label: Fill, do: a = 3}}\ndraw: text(0, 0, full)"
    (tmp_path / "adventure.yaml").write_text(device(more))
    (tmp_path / "locale").mkdir()
    phrases = {"Full": "Plein", "Fill": "満たす", "Open.": "Ouvert."}
    catalog = "".join(f'msgid "{key}"\nmsgstr "{text}"\n\n' for key, text in phrases.items())
    (tmp_path / "locale" / "fr.po").write_text(catalog, encoding="utf-8")
    table, box = opened(tmp_path, language="fr")
    assert box.transcript.body() == ["Plein"]
    # The line of keys has no such letters, so they are listed on opening.
    assert table.text("machine 7 1").split() == ["1:", "満たす", "Ouvert."]


def test_spoilt_rules_neither_hang_nor_crash_the_box():
    adventure, _ = compiled.__wrapped__(GALLERY)
    chance = random.Random(2)
    devices = {number: design_of(card) for number, card in adventure.cards.items()}
    for program in [design.program for design in devices.values() if design]:
        code = bytearray(program.code)
        for _ in range(6):
            code[chance.randrange(len(code))] = chance.randrange(30)
        vars(program)["code"] = bytes(code)
    box = SimulatedBox({adventure.id: compile_table(adventure)[0]})
    player = Player(box, adventure.id)
    player.play(["start"])
    for number in filter(devices.get, devices):
        player.play(["machine", number, "1.25.468"])
    assert box.crashes() == ""


@pytest.mark.parametrize("part", [{"entries": ()}, {"cells": b"\0"}, {"entries": ("x",) * 13}])
def test_a_device_with_a_part_missing_is_refused_at_no_cost(part):
    adventure, _ = compiled.__wrapped__(COUNTER)
    vars(design_of(adventure.cards["7"]).program).update(part)
    box = SimulatedBox({adventure.id: compile_table(adventure)[0]})
    player = Player(box, adventure.id)
    player.play(["start"])
    report = player.play(["machine", "7", "1"])
    assert "Machine 7 is damaged" in report["text"]
    assert (report["remaining"], box.crashes()) == (3600, "")
