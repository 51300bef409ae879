from escapement import shipped
from escapement.hardware.boards.wiring import read_board
from escapement.simulator.box import SimulatedBox
from escapement.simulator.script import parse_script, play_script
from host_tests.rigs.adventures import built

MISTAKES = "start\nhint 53\nhidden\npenalty\ncode 1111\nmachine 53 2\npause\nreview\n"


def test_the_whole_tutorial_plays_the_same_on_a_3x4_keypad():
    adventure, table = built("tutorial")
    walkthrough = (shipped.ADVENTURES / "tutorial" / "walkthrough.script").read_text("utf-8")
    steps = parse_script(MISTAKES + walkthrough, adventure)

    def played(board):
        box = SimulatedBox({"tutorial": table}, wiring=read_board(board))
        return list(play_script(box, "tutorial", steps))

    small = played("keypad-3x4")
    assert small == played("reference")
    score = small[-1]["score"]
    assert small[-1]["state"] == "won"
    assert score["hints"] >= 2
    assert all(score[kind]["count"] for kind in ("penalties", "codes", "machines"))
