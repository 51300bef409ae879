"""Six teams play the shipped lesson, each on its own box and with its own variant."""

import functools

from escapement.debrief import collecting
from escapement.project import Project
from escapement.simulator.portable.player import Player
from escapement.simulator.script import parse_script
from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.tour import choose

LESSON = "fair-shares"
_RIGHT = {
    "window": "{panes}/{strips}",
    "oil": "{high}/{high_of}, {half}/{half_of}, {low}/{low_of}",
    "gulls": "1/{slices}",
    "chart": "{gap}",
    "clock": "{time}",
    "lamp": "{left}",
}
# Each step is the seconds before it, and a hint, a puzzle's right answer, or a wrong answer.
_TEAMS = {
    1: "95 window; 80 oil; 130 gulls; 40 chart; 150 20; 70 clock; 110 lamp",
    2: "70 2/{panes}; 60 hint; 75 window; 120 oil; 170 1/3; 90 gulls; 35 {tripled}; 50 chart;"
    "140 20; 60 hint; 130 clock; 160 lamp",
    3: "110 1/2; 90 window; 60 {low}/{low_of}, {half}/{half_of}, {high}/{high_of}; 85 oil;"
    "200 1/3; 45 hint; 120 gulls; 70 chart; 130 {past}; 100 hint; 90 20; 80 hint; 260 give-up",
    4: "60 1/2; 50 window; 100 oil; 240 hint; 110 hint; 30 gulls; 55 chart; 210 hint; 95 clock;"
    "85 {right}; 70 lamp",
    5: "150 2/{panes}; 80 hint; 70 3/6; 90 hint; 100 window; 190 oil; 210 1/3; 80 hint; 190 hint;"
    "40 gulls; 90 {tripled}; 150 give-up",
    6: "130 window; 140 oil; 160 1/{third}; 100 gulls; 45 chart; 280 clock; 120 90; 75 lamp",
}


def saved_files(box):
    held = box.flash.files.items()
    return {path.removeprefix("/save/"): file for path, file in held if path.startswith("/save/")}


def results_of(box, label="box"):
    found, complaints = collecting.read_box(label, saved_files(box))
    assert complaints == []
    return found


def give_up(box):
    box.press("*")
    choose(box, "Give up")
    box.press("#")
    box.run(400, 400)


def set_team(box, team):
    """From the result."""
    box.press("*")
    choose(box, "Team number")
    box.press_deliberately(f"{team}#")
    box.run(400, 400)


def _play(team):
    project = Project(LESSON, [team])
    values = {name: str(value) for name, value in project.adventure.variant.values.items()}
    box = InspectedBox({LESSON: project.table})
    player = Player(box, LESSON)

    def do(step):
        (parsed,) = parse_script(step, project.adventure)
        player.play(parsed.action_for(player))

    do("start")
    for step in _TEAMS[team].split(";"):
        seconds, deed = step.split(maxsplit=1)
        do(f"wait {seconds}s")
        if deed == "give-up":
            give_up(box)
        else:
            do(deed if deed == "hint" else "answer " + _RIGHT.get(deed, deed).format(**values))
    set_team(box, team)
    assert not box.crashes() and not box.faults
    return results_of(box, f"box {team}")


@functools.cache
def class_files():
    return {f"team-{team}.results": collecting.as_file(_play(team)) for team in _TEAMS}
