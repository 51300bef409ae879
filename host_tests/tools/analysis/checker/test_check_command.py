import json

import pytest
from click.testing import CliRunner

from escapement.commands import main
from host_tests.tools.analysis.checker.decks import write

UNREACHABLE = "\nstart: S\ncards:\n  S: {answers: {1234: {win: true}}, hints: Hm.}\n  08: {}\n"
UNHINTED = "\nstart: S\ncards:\n  S: {number: 1, answers: {1234: {win: true}}}\n"


def run(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)])


@pytest.mark.parametrize(("sample", "unhinted"), [("potting-shed", []), ("box-only", ["40", "52"])])
def test_the_samples_are_sound(request, sample, unhinted):
    result = run(request.config.rootpath / f"host_tests/samples/{sample}.yaml", "--json")
    found = [(each["rule"], *each["cards"]) for each in json.loads(result.stdout)]
    assert (result.exit_code, found) == (0, [("no-hints", card) for card in unhinted])


def test_an_error_as_json(tmp_path):
    result = run(write(tmp_path, UNREACHABLE), "--json")
    (error,) = (each for each in json.loads(result.stdout) if each["severity"] == "error")
    assert (error["rule"], error["cards"], error["line"]) == ("unreachable", ["8"], 5)
    assert result.exit_code == 1


@pytest.mark.parametrize("source", ["\ncards: {1: {hint: Look.}}", "\ncards: [unclosed"])
def test_source_errors_come_as_json_too(tmp_path, source):
    result = run(write(tmp_path, source), "--json")
    assert {(each["rule"], each["line"]) for each in json.loads(result.stdout)} == {("source", 2)}
    assert (result.exit_code, result.stderr) == (1, "")


def test_warnings_do_not_fail(tmp_path):
    result = run(write(tmp_path, UNHINTED))
    assert (result.exit_code, result.stdout) == (0, "1 warning.\n")
    assert "deck.yaml:4: warning: Card S is a lock without `hints`" in result.stderr


def test_what_the_box_cannot_draw_is_reported(tmp_path):
    (found,) = json.loads(run(write(tmp_path, "\ncards: {1: {hints: 🗝}}"), "--json").stdout)
    assert (found["severity"], found["line"]) == ("warning", 2)
    assert "🗝" in found["message"]


@pytest.mark.parametrize("command", ["build", "walkthrough"])
def test_other_commands_stop_at_errors_and_pass_warnings_on(tmp_path, command):
    def result(deck):
        words = [command, str(write(tmp_path, deck)), "-o", str(tmp_path / "made")]
        return CliRunner().invoke(main, words)

    refused = result(UNREACHABLE)
    assert refused.exit_code == 1 and "No play reveals card 8" in refused.stderr
    assert not (tmp_path / "made").exists()
    warned = result(UNHINTED)
    assert warned.exit_code == 0 and "[no-hints]" in warned.stderr
