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


def test_a_game_that_was_played_is_printed_and_the_box_is_not_written_to(escapement):
    table = started("title: T\nminutes: 10\ncards: {1: {hints: a, answers: {1234: {win: true}}}}")
    table.play("hint 1", "wait 2:05", "pause", "wait 30s", "code 1234")
    box = box_with(table.box.flash.files[RESULTS])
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
