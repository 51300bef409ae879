"""What the box keeps of a game, and for how long."""

import re

import pytest

from escapement.debrief import collecting, page, sheet
from gamebox.storage import files
from host_tests.faults.everything import NAME, play, resume, tables
from host_tests.firmware.playing import EVERYTHING, SAMPLES, Table, started
from host_tests.firmware.tour import choose
from host_tests.rigs.unix.playing import UnixBox, box_files
from host_tests.rigs.volumes import cuts
from host_tests.tools.debrief.classroom import filled, give_up, results_of, saved_files, set_team

TRAIL = """
    title: Walk
    puzzles:
      Shed:
        ask: What?
        answer: lantern
        answers: {torch: {time: 0s, wrong: true}}
        hints: [Light., Oil.]
      Cake: {ask: How much?, answer: 3/4}
      Steps: {ask: Sort., machine: {type: order, items: [A, B, C]}, answer: "C, B, A"}
      Bag: {ask: Pack., machine: {type: pick, items: [Map, Rope, Cat]}, answer: Map}
      Who:
        ask: Who?
        machine: {type: form, fields: {Thief: [Cook, Maid], Room: [Hall, Attic]}}
        answer: Cook, Hall
"""
SHORT = "title: Short\ncards: {1: {answers: {1234: {win: true}}}}"


def by_puzzle(box, *columns):
    rows = sheet.rows_of(results_of(box), by_puzzle=True)
    return {row["Puzzle"]: tuple(row[column] for column in columns) for row in rows}


def test_a_trails_story_has_each_time_hint_and_entry_across_power_cuts():
    table = started(TRAIL)
    table.play("wait 10s", "answer torch", "answer torch", "answer lanturn", "power-cut", "start")
    table.play("answer candlestickmaker", "hint", "hint", "wait 50s", "answer lantern")
    table.play("wait 20s", "answer 2/8", "power-cut", "start", "answer 0.75", "answer B, C, A")
    table.play("wait 5s", "answer C, B, A", "answer Rope, Cat", "answer Map", "answer Maid, Attic")
    table.play("wait 1:00")
    give_up(table.box)
    assert by_puzzle(table.box, "Opened", "Solved", "Spent", "Hints", "Wrong answers") == {
        "Shed": (0, 60, 60, 2, "TORCH | LANTURN | CANDLESTICKMAKER"),
        "Cake": (60, 80, 20, 0, "2/8"),
        "Steps": (80, 85, 5, 0, "B, C, A"),
        "Bag": (85, 85, 0, 0, "Rope, Cat"),
        "Who": (85, "", 60, 0, "Maid, Attic"),
    }


def test_a_decks_story_words_every_machine_and_places_bare_codes():
    table = started(EVERYTHING)
    table.play("machine 12 2 5", "machine 14 1 4 5 12", "machine 15 moon fish fish", "hint 20")
    table.play("machine 16 up down", "machine 18 6", "code 0106", "machine 11 010709")
    table.play("machine 13 1 8 15", "code 2840", "code 0482")
    wrong = {name: entries for name, (entries,) in by_puzzle(table.box, "Wrong answers").items()}
    assert {name: entries for name, entries in wrong.items() if entries} == {
        "Valves": "2 5",
        "Calendar": "1 4 5 12",
        "Totem": "#2 #3 #3",
        "Music box": "up down",
        "Maze": "The floor gives way.",
        "Street door": "0106 | 2840",
    }
    assert by_puzzle(table.box, "Hints")["Abacus"] == (1,)


def test_a_decks_debrief_says_where_a_team_stood():
    table = started(EVERYTHING)
    table.play("wait 1:00", "machine 11 010709", "hint 1", "wait 30s", "machine 12 2", "code 0106")
    give_up(table.box)
    text = " ".join(re.sub("<[^>]*>", " ", page.as_html(results_of(table.box))).split())
    assert "1 of 11 solved 12 Valves · 0:30 spent · 0 hints · 1 wrong" in text
    assert "1 Card 1" in text
    assert "Codes with no card – – 0 0106" in text


def test_a_devices_wrong_answer_is_its_values():
    table = started("""
        title: Pump
        cards:
          5:
            name: Pump
            machine:
              type: device
              submit: true
              state: {level: {min: -3, max: 300, start: 0}}
              keys: {1: level += 2}
              draw: text(0, 0, level)
            answers: {full: {when: level == 2, win: true}}
    """)
    table.play("machine 5 111", "machine 5 1")
    assert by_puzzle(table.box, "Wrong answers") == {"Pump": ("6",)}


def box_after(games, **options):
    table = Table(SHORT)
    table.box.flash.files |= filled(games, **options)
    return table


def numbers(box):
    return [each.numbers["game"] for each in results_of(box)]


def begin(box):
    box.power_off()
    box.power_on()
    box.press("#")
    return " ".join(box.transcript.spoken().split())


def test_two_hundred_lessons_keep_their_stories_within_the_share():
    for games in (200, 251, 700):
        held = filled(games)
        found, _ = collecting.read_box("box", {p.removeprefix("/save/"): held[p] for p in held})
        assert [each.numbers["game"] for each in found[-200:]] == [*range(games - 199, games + 1)]
        assert all(each.story for each in found[-200:])
        assert sum(len(file) // 4088 + 1 for file in held.values()) * 4 <= 192


def test_the_box_warns_before_uncollected_results_go_and_not_once_they_are_collected():
    assert "not collected" not in begin(box_after(200).box)
    table = box_after(239)
    box = table.box
    table.play("start", "code 1234", "keys *")
    choose(box, "Back to the list")
    assert "not collected" in begin(box)
    path, receipt = collecting.receipt(results_of(box))
    box.flash.files[path] = receipt
    assert "not collected" not in begin(box)


def test_long_stories_go_sooner_but_not_unannounced_and_their_totals_stay():
    box = box_after(36, padding=3000).box
    assert "not collected" in begin(box)
    assert all(each.story for each in results_of(box))
    box = box_after(80, padding=3000).box
    assert numbers(box) == [*range(1, 81)]
    assert not results_of(box)[0].story


def test_stories_give_way_on_a_box_that_is_nearly_full():
    table = started(SHORT)
    table.box.flash.free_blocks = 7
    table.play("code 1234")
    assert [each.story for each in results_of(table.box)] == [None]


def test_the_list_on_the_box_reaches_every_result_and_the_released_ones():
    box = Table(SHORT).box
    box.flash.files["/save/results"] = files.sealed(b"lesson 1 77 0 3 61 600")
    box.flash.files |= filled(120)
    box.power_off()
    box.power_on()
    box.press("*")
    choose(box, "Results")
    box.press("#")
    assert box.screen().count == 121
    box.press("2")
    assert "Chosen: Team 77 3★ 1:01" in box.transcript.body()


def test_the_sample_of_version_2_opens_whole():
    sample = SAMPLES / "formats/1.2/results"
    held = {file.name: file.read_bytes() for file in (sample / "save").iterdir()}
    from_file = collecting.read_file("sample", (sample / "team-3.results").read_bytes())
    for (result,) in (collecting.read_box("box", held)[0], from_file):
        assert [result.numbers[name] for name in ("team", "variant", "seconds")] == [3, 3, 1540]
        row = sheet.rows_of([result], by_puzzle=True)[4]
        assert (row["Puzzle"], row["Opened"], row["Wrong answers"]) == ("The clock", 780, "5 | 20")


def test_a_new_team_makes_no_second_result_even_against_an_earlier_copy():
    table = started(SHORT)
    table.play("code 1234")
    before = results_of(table.box)
    set_team(table.box, 7)
    for both in (before + results_of(table.box), results_of(table.box) + before):
        assert [each.numbers["team"] for each in collecting.merge(both)] == [7]
    assert saved_files(table.box)["stories.1"].count(b'"story"') == 1


@pytest.mark.unix
@pytest.mark.parametrize("earlier", [0, 250], ids=["the first", "as the oldest go"])
def test_a_power_cut_at_each_write_of_a_result_loses_and_doubles_nothing(earlier):
    def on(box):
        held = {path.removeprefix("/save/"): file for path, file in box.files().items()}
        found, complaints = collecting.read_box("box", held)
        assert complaints == []
        return found

    with UnixBox(box_files(tables(), music=0) | filled(earlier)) as box:
        box.choose(NAME)
        play(box, "start", "machine 15 moon fish fish", "machine 11 010709", "machine 13 1 8 15")
        before = bytes(box.volume)
        box.writes.clear()
        play(box, "code 0482")
        operations = [write.operation for write in box.writes]
        *others, whole = on(box)
        assert "#2 #3 #3" in [deed.entry for deed in whole.story.deeds]
        assert len(others) == min(earlier, 200)
        box.power_off()
        states = set()
        for volume in cuts(before, operations):
            box.set_volume(volume)
            states.add(state := resume(box)["state"])
            found = on(box)
            if state == "won":
                last = found.pop()
                assert (last.numbers["game"], last.story.deeds) == (earlier + 1, whole.story.deeds)
            assert found[-200:] == others
            assert not box.crashes()
            box.power_off()
        assert states == {"paused", "won"}


def test_a_story_that_the_heap_has_no_room_for_costs_neither_its_result_nor_the_next_story():
    def no_room(_lock):
        raise MemoryError

    table = started(SHORT)
    table.box.firmware.activity.table.name = no_room
    assert table.play("code 1234")["state"] == "won"
    table.play("power-cut")
    (result,) = collecting.read_box("box", saved_files(table.box))[0]
    assert result.story
