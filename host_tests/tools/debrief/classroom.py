"""Six teams play a lesson, each on its own box and with its own variant."""

import functools
import json
from pathlib import Path

from escapement.debrief import collecting
from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from escapement.simulator.script import parse_script
from host_tests.firmware.tour import choose

LESSON = "lesson"
_RIGHT = {
    "window": "{panes}/{strips}",
    "oil": "4/7, 9/18, 22/47",
    "gulls": "1/{slices}",
    "chart": "{gap}",
    "clock": "10",
    "lamp": "{left}",
}
# Each step is the seconds before it, and a hint, a puzzle's right answer, or a wrong answer.
_TEAMS = {
    1: "95 window; 80 oil; 130 gulls; 40 chart; 150 20; 70 clock; 110 lamp",
    2: "70 2/{panes}; 60 hint; 75 window; 120 oil; 170 1/3; 90 gulls; 35 {tripled}; 50 chart;"
    "140 20; 60 hint; 130 clock; 160 lamp",
    3: "110 1/2; 90 window; 60 22/47, 9/18, 4/7; 85 oil;"
    "200 1/3; 45 hint; 120 gulls; 70 chart; 130 5; 100 hint; 90 20; 80 hint; 260 give-up",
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


@functools.cache
def played(team):
    project = Project(Path(__file__).with_name("lesson.yaml"), [team])
    values = {name: str(value) for name, value in project.adventure.variant.values.items()}
    box = SimulatedBox({LESSON: project.table})
    box.given_variants[LESSON] = team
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
    assert not box.crashes()
    return box


@functools.cache
def class_files():
    return {f"team-{team}.results": collecting.as_file(results_of(played(team))) for team in _TEAMS}


@functools.cache
def filled(games, padding=0):
    """The files of a box on which the class has played so many games, kept by the firmware."""
    box = SimulatedBox({})
    results, stories = (box.load(f"gamebox.storage.{name}") for name in ("results", "stories"))
    models = [results_of(played(team))[0] for team in _TEAMS]
    for game in range(1, games + 1):
        model = models[game % len(models)]
        results.keep(results.Kept(LESSON, model.numbers | {"game": game}))
        story = model.story.line.decode().replace("[1,", f"[{game},", 1) + " " * padding
        names = model.story.names.line.decode()
        stories.keep(game, [story], json.loads(names)["names"], [names])
    going = max(results.last_to_go_soon(), stories.last_to_go_soon(games))
    box.load("gamebox.storage.expiry").note(going)
    return {f"/save/{name}": file for name, file in saved_files(box).items() if name != "settings"}
