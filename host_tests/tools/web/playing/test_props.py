"""Lamps and switches, in the page and in scripts."""

import json
from concurrent.futures import ThreadPoolExecutor

from click.testing import CliRunner

from escapement.commands import main
from escapement.hardware.boards.wiring import read_board
from host_tests.tools.web.playing.sitting import Sitting, chest


def props(sitting):
    return {name: dict(each) for name, each in sitting.session.view()["props"].items()}


def test_only_what_is_wired_is_shown_and_a_short_pulse_can_be_seen(tmp_path):
    source, board = chest(tmp_path)
    assert props(Sitting(source)) == {"lamps": {}, "switches": {}}
    sitting = Sitting(source, wiring=read_board(board))
    sitting.start()
    sitting.press("1234C")
    sitting.session.advance(200)
    assert props(sitting) == {"lamps": {"bell": True, "catch": True}, "switches": {"lid": False}}
    sitting.read()
    sitting.do("switch", "lid", True)
    sitting.session.advance(1500)
    assert props(sitting) == {"lamps": {"bell": False, "catch": True}, "switches": {"lid": True}}
    assert "It creaks." in sitting.box.display()["text"]


def test_an_author_sees_every_flag_and_can_set_only_the_inputs(tmp_path):
    sitting = Sitting(chest(tmp_path)[0])
    sitting.session.open_workbench(ThreadPoolExecutor(1))
    sitting.start()
    for flag in ("lid", "secret", "nothing"):
        sitting.do("switch", flag, True)
    lamps = {"catch": False, "bell": False, "secret": False}
    assert props(sitting) == {"lamps": lamps, "switches": {"lid": True}}


def test_a_script_reports_the_outputs_of_a_board(tmp_path):
    source, board = map(str, chest(tmp_path))
    command = ["play", source, "--board", board, "--json", "--script", "-"]
    lines = CliRunner().invoke(main, command, input="start\ncode 1234").stdout.splitlines()
    assert [json.loads(line)["props"]["catch"] for line in lines] == [False, True]
