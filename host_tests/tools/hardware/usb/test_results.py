"""`escapement results` as a teacher uses it."""

import csv
from contextlib import ExitStack

import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from gamebox.storage.files import sealed
from host_tests.firmware.playing import started
from host_tests.rigs.unix.serial_box import SerialBox

pytestmark = pytest.mark.unix

RESULTS = "/save/results"


def box_with(results):
    return SerialBox(contents.new_box({}, Wiring()) | ({RESULTS: results} if results else {}))


def box_after(played):
    saves = {path: file for path, file in played.flash.files.items() if path.startswith("/save/")}
    return SerialBox(contents.new_box({}, Wiring()) | saves)


def test_a_game_that_was_played_is_printed_and_the_box_is_not_written_to(escapement):
    table = started("title: T\nminutes: 10\ncards: {1: {hints: a, answers: {1234: {win: true}}}}")
    table.play("hint 1", "wait 2:05", "pause", "wait 30s", "code 1234")
    box = box_after(table.box)
    heading, row = escapement("results", on=box).output.splitlines()
    assert heading.split()[:5] == ["Game", "Adventure", "Team", "Ending", "Stars"]
    assert " ".join(row.split()) == "1 sample won 5 2:05 10:00 0:30 1 0 0 0 no no"
    assert box.operations == []


def test_all_boxes_go_into_one_sheet_whose_text_stays_text(escapement, plug, tmp_path):
    names = ["attic", "=1+1", "1e5", "mar-1", "true", "@x"]
    lines = [f"{name} {game} 7 2 0 61 600" for game, name in enumerate(names, start=1)]
    held = [sealed("\n".join(lines[:3]).encode()), sealed("\n".join(lines[3:]).encode()), b"junk"]
    with ExitStack() as stack:
        for results in held:
            plug(stack.enter_context(box_with(results).serial_port()))
        result = escapement("results", "--all", "-o", tmp_path / "class.csv")
    assert result.exit_code == 1
    assert "are damaged" in result.stderr
    assert "1 of 3 boxes were not read" in result.stderr
    with open(tmp_path / "class.csv", encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert {row["Adventure"] for row in rows} == {"attic", *(f"'{name}" for name in names[1:])}
    assert {(row["Team"], row["Ending"], row["Time (s)"]) for row in rows} == {
        ("7", "given up", "61")
    }
    assert len({row["Box"] for row in rows}) == 2


def test_a_box_with_no_results_leaves_an_old_sheet_alone(escapement, tmp_path):
    sheet = tmp_path / "class.csv"
    sheet.write_text("last week")
    assert "no results" in escapement("results", "-o", sheet, on=box_with(None)).output
    assert sheet.read_text() == "last week"


def test_a_box_and_its_own_file_count_once_and_the_box_learns_what_is_safe(escapement, tmp_path):
    table = started("title: T\ncards: {1: {name: Door, answers: {1234: {win: true}}}}")
    table.play("wait 1:00", "code 0007", "wait 5s", "code 1234")
    box, file = box_after(table.box), tmp_path / "class.results"
    assert "Wrote 1 result" in escapement("results", "-o", file, on=box).output
    assert box.files()["/save/collected"] == sealed(b"1")
    _heading, row = escapement("results", file, "--by-puzzle", on=box).output.splitlines()
    assert " ".join(row.split()[1:]) == "1 sample Door 0:00 1:05 1:05 0 no 1 0007"


def test_like_games_of_two_released_boxes_stay_two_in_an_earlier_sheet(escapement, plug, tmp_path):
    sheet = tmp_path / "class.csv"
    sheet.write_text(
        "Box,Game,Adventure,Team,Ending,Stars,Time (s),Limit (s),Paused (s),Hints,Penalties,"
        "Wrong codes,Machine errors,Adjusted,Free errors\n"
        "COM3,1,attic,,lost,0,600,600,0,0,0,0,0,no,no\n"
        "COM3,9,cellar,4,won,5,61,600,0,0,0,0,0,no,no\n"
    )
    with ExitStack() as stack:
        for _ in range(2):
            plug(stack.enter_context(box_with(sealed(b"attic 1 0 1 0 600 600")).serial_port()))
        assert escapement("results", "--all", "-o", sheet).exit_code == 0
    rows = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert [row["Adventure"] for row in rows] == ["attic", "cellar", "attic"]
