"""What the release shipped and stored gives the results that it gave then. Wording may change."""

import functools
import json
import shutil
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.script import parse_script, play_script

KEPT = Path(__file__).parents[1] / "samples" / "released" / "1.0"
NAMES = ["tutorial", "rise-and-shine", "undersong", "vanishing-point"]


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(KEPT / "sources.tar.xz", folder, filter="data")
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


def released_table(name):
    return (KEPT / name / f"{name}.esc").read_bytes()


@pytest.mark.parametrize("name", NAMES)
def test_a_released_source_and_script(sources, name):
    script = KEPT / name / "stumbling.script"
    result = CliRunner().invoke(main, ["play", f"{sources / name}", f"--script={script}", "--json"])
    assert result.exit_code == 0, result.output
    assert_same(map(json.loads, result.stdout.splitlines()), results(name, "stumbling"))


@pytest.mark.parametrize("name", NAMES)
def test_a_released_table(sources, name):
    play(SimulatedBox({name: released_table(name)}), sources / name, results(name, "walkthrough"))


@pytest.mark.parametrize("table", ["released", "released source", "shipped today"])
@pytest.mark.parametrize("name", NAMES)
def test_a_saved_game_goes_on_to_the_same_end(sources, name, table):
    source = name if table == "shipped today" else sources / name
    box = SimulatedBox(
        {name: released_table(name) if table == "released" else Project(source).table}
    )
    for file in (KEPT / name / "save").iterdir():
        box.flash.files[f"/save/{file.name}"] = file.read_bytes()
    released = results(name, "stumbling")
    cut = [each["step"] for each in released].index("power-cut")
    play(box, source, released[cut:])


def test_every_released_command_and_flag_is_still_there():
    for name, flags in json.loads((KEPT / "commands.json").read_text()).items():
        command = main.get_command(click.Context(main), name)
        known = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        assert known >= set(flags), name
