"""What each release shipped and stored gives the results that it gave then. Wording may change."""

import functools
import json
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from escapement.hardware.boards.wiring import Wiring, read_board
from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.script import parse_script, play_script

KEPT = Path(__file__).parents[1] / "samples" / "released"
RELEASES = ["1.0", "1.1"]
ADVENTURES = [
    "1.0/tutorial",
    "1.0/rise-and-shine",
    "1.0/undersong",
    "1.0/vanishing-point",
    "1.1/dragon-bedtime",
    "1.1/shadow-in-pawn",
    "1.1/gallery",
]
GALLERY = Path(__file__).parents[2] / "docs" / "gallery"


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    for release in RELEASES:
        shutil.unpack_archive(KEPT / release / "sources.tar.xz", folder / release, filter="data")
    return folder


@functools.cache
def adventure_at(folder):
    return read_adventure(folder)[0]


def results(name, script):
    return [json.loads(line) for line in (KEPT / name / f"{script}.jsonl").read_text().splitlines()]


def like(report, released):
    """Only the fields that the release had, since a report may gain others."""
    if not isinstance(released, dict):
        return report
    return {key: like(report[key], value) for key, value in released.items()}


def assert_same(reports, released):
    assert [like(*pair) for pair in zip(reports, released, strict=True)] == released
    assert released[-1]["state"] == "won"


def play(box, source, released):
    adventure = adventure_at(source)
    steps = parse_script("\n".join(each["step"] for each in released), adventure)
    assert_same(play_script(box, adventure.id, steps), released)


def id_of(name):
    return name.split("/")[1]


def released_table(name):
    return (KEPT / name / f"{id_of(name)}.esc").read_bytes()


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_released_source_and_script(sources, name):
    script = KEPT / name / "stumbling.script"
    result = CliRunner().invoke(main, ["play", f"{sources / name}", f"--script={script}", "--json"])
    assert result.exit_code == 0, result.output
    assert_same(map(json.loads, result.stdout.splitlines()), results(name, "stumbling"))


@pytest.mark.parametrize("name", ADVENTURES)
def test_a_released_table(sources, name):
    box = SimulatedBox({id_of(name): released_table(name)})
    play(box, sources / name, results(name, "walkthrough"))


@pytest.mark.parametrize("table", ["released", "released source", "shipped today"])
@pytest.mark.parametrize("name", ADVENTURES)
def test_a_saved_game_goes_on_to_the_same_end(sources, name, table):
    today = GALLERY if id_of(name) == "gallery" else id_of(name)
    source = today if table == "shipped today" else sources / name
    box = SimulatedBox(
        {id_of(name): released_table(name) if table == "released" else Project(source).table}
    )
    for file in (KEPT / name / "save").iterdir():
        box.flash.files[f"/save/{file.name}"] = file.read_bytes()
    released = results(name, "stumbling")
    cut = [each["step"] for each in released].index("power-cut")
    play(box, source, released[cut:])


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_command_and_flag_is_still_there(release):
    for name, flags in json.loads((KEPT / release / "commands.json").read_text()).items():
        command = main.get_command(click.Context(main), name)
        known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert known >= set(flags), name


def test_a_released_board_file_gives_the_wiring_that_it_gave():
    wiring, stored = read_board(KEPT / "1.1/chest.toml"), (KEPT / "1.1/chest.json").read_bytes()
    assert wiring == Wiring.from_json(stored)
    for props in ("outputs", "inputs"):
        prop = json.loads(stored)[props][0]
        assert like(json.loads(wiring.to_json())[props][0], prop) == prop
