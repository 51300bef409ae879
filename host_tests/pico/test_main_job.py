"""From a Pico that holds only MicroPython to a won game."""

import pytest

from escapement import shipped
from escapement.simulator.script import parse_script, play_script
from host_tests.rigs import shell
from host_tests.rigs.adventures import built
from host_tests.rigs.pico import EmulatedPico
from host_tests.rigs.pico.twins import Twins

pytestmark = pytest.mark.pico


def test_the_tutorial_is_flashed_and_won_and_looks_and_sounds_as_in_the_simulator():
    pico = EmulatedPico()
    assert "tutorial: installed and verified" in shell.run("escapement flash tutorial", pico=pico)

    adventure, table = built("tutorial")
    walkthrough = (shipped.ADVENTURES / "tutorial" / "walkthrough.script").read_text()
    start, *steps = (line for line in walkthrough.splitlines() if line[:1] not in ("#", "w"))
    script = "\n".join([start, "wait 0:03", "hint 53", "penalty", "code 1111", *steps])
    twins = Twins(pico, {"tutorial": table}, language=None)
    *_, last = play_script(twins, "tutorial", parse_script(script, adventure))

    assert last["state"] == "won"
    assert {"LanguageList", "AdventureList", "Clock", "Tale", "Result"} <= twins.kinds
    assert len(twins.screens) > 25
    assert "/save/crashes" not in pico.files()
    pico.check_stack()
    assert pico.files()["/save/scores"]

    twins.run(1000)
    heard = [tone.hertz for tone in pico.buzzer.tones()]
    assert len(heard) > len(twins.screens)
    click = 2093
    fanfare = [hertz for _, hertz, duty in twins.tones if duty and hertz != click][-11:]
    assert (fanfare[0], fanfare[-1]) == (523, 1568)
    remaining = iter(heard[-24:])
    for pitch in fanfare:
        assert any(hertz == pytest.approx(pitch, rel=0.01) for hertz in remaining), fanfare
