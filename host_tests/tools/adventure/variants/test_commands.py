"""Variants as an author meets them, in the commands."""

import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from escapement.commands import main
from escapement.project import Project

VARY = "variants: 8\nvary:\n  a: {from: 11, to: 19}\n  code: {is: 101 * a}\n"
DECK = """start: 1
intro: Count to $a.
cards:
  1: {text: FACE, hints: Look., answers: {$code: {win: true}}}
"""
TRAIL = "puzzles:\n  Shed: {text: FACE, ask: How much?, answer: $code, hints: Look.}\n"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        result = CliRunner().invoke(main, line.split(), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    return run


def values(name):
    return {each.variant.number: each.variant.values[name] for each in Project(".").variants}


def pages(file):
    return [page.extract_text() for page in PdfReader(file).pages]


def test_a_class_set_has_a_marked_deck_for_each_team_and_keeps_its_sides_in_step(project, run):
    project(VARY + DECK.replace("FACE", "$a crates"))
    assert "1 card of each of 2 variants" in run("cards . --variant 3-4 -o set.pdf")
    back_3, face_3, back_4, face_4, aid = pages("set.pdf")
    for number, back, face in (3, back_3, face_3), (4, back_4, face_4):
        assert back.count(f"Variant {number}") == 2  # on the card, and on its sheet
        assert f"Count to {values('a')[number]}" in back
        assert f"{values('a')[number]} crates" in face
    assert "How to play" in aid


def test_a_deck_that_serves_all_bears_no_variant_and_no_intro_that_varies(project, run):
    project(VARY + DECK)
    assert "serves all 8 variants" in run("cards . --variant 1-6 -o deck.pdf")
    back, _face, _aid = pages("deck.pdf")
    assert "Variant" not in back and "Count" not in back


@pytest.mark.parametrize(("face", "signs"), [("A shed", 1), ("$a pots", 2)])
def test_the_host_of_a_trail_has_a_sheet_for_each_variant(project, run, face, signs):
    project(VARY + TRAIL.replace("FACE", face))
    run("cards . --variant 2,5 -o signs.pdf")
    *printed, second, fifth = pages("signs.pdf")
    assert len(printed) == signs and ("Variant 5" in printed[-1]) == (signs == 2)
    assert "Variant 2" in second and values("code")[2] in second
    assert "Variant 5" in fifth and values("code")[5] in fifth


def test_the_check_finds_a_face_that_overflows_in_a_later_variant(project, run):
    tale = f"  tale: {{one_of: [Short., {'So long. ' * 200}]}}\n"
    project(VARY + tale + DECK.replace("FACE", "$tale"))
    long = [number for number, text in values("tale").items() if text != "Short."]
    (found,) = json.loads(run("check . --json", status=1))
    assert (found["rule"], found["line"]) == ("fit", 10)
    assert found["message"].startswith(f"In variant {long[0]}: Card 1: its text does not fit.")
    assert found["message"].endswith(f"Likewise in {long[1]}, {long[2]}, {long[3]}.")


def test_a_walkthrough_of_several_is_one_answer_key(project, run):
    project(VARY + TRAIL)
    codes = values("code")
    key = run("walkthrough . --variant 2-8")
    assert f"| “Shed” | {' | '.join(codes[number] for number in range(2, 8))} |" in key
    assert f"|  | Variant 8 |\n| --- | --- |\n| “Shed” | {codes[8]} |" in key


@pytest.mark.parametrize("played", [".", "t.esc"])
def test_a_script_plays_variant_1_unless_told(project, run, played):
    project(VARY + DECK.replace("FACE", "$a crates"))
    run("build . -o t.esc")
    for option, other in ("", "--variant 7"), ("--variant 7", ""):
        run(f"walkthrough . {option} -o won.script")
        for told, state in (option, "won"), (other, "running"):
            last = run(f"play {played} --script won.script --json {told}").splitlines()[-1]
            assert json.loads(last)["state"] == state
    assert "no variant 9" in run(f"play {played} --script won.script --variant 9", status=1)


@pytest.mark.parametrize(
    ("lock", "rule"),
    [
        ("answers: {$code: {win: true}, 1515: {say: No., wrong: true}}", "source"),
        ("answers: {$code: {win: true}}}\n  2: {hints: L., answers: {1515: Hm.}", "code-clash"),
        (
            "machine: {type: device, state: {x: {max: 20}}, draw: 'text(0, 0, 9 // (a - 15))',"
            " keys: {2: {label: Up, do: x += 1}}}, answers: {up: {when: x == 3, win: true}}",
            "rule-fault",
        ),
        (
            "machine: {type: device, state: {x: {max: 20}}, draw: 'text(0, 0, x)', keys: {2:"
            " {label: Up, do: x += 1}}}, answers: {up: {when: x == 3 and a != 15, win: true}}",
            "unsolvable",
        ),
    ],
)
def test_a_fault_of_one_variant_is_found_and_named(project, run, lock, rule):
    project(VARY.replace("8", "9") + f"cards:\n  1: {{hints: Look., {lock}}}\n")
    found = json.loads(run("check . --json", status=1))
    project(VARY.replace("8", "9") + TRAIL)
    (faulty,) = (number for number, value in values("a").items() if value == "15")
    errors = [each for each in found if each["severity"] == "error"]
    assert rule in [each["rule"] for each in errors]
    assert all(each["message"].startswith(f"In variant {faulty}: ") for each in errors)


def test_a_spelt_out_value_and_a_lock_that_starts_solved_are_warned_of(project, run):
    dials = "machine: {type: dials, wheels: 2, symbols: 1-9}"
    project(
        VARY.replace("8", "9")
        + f"puzzles:\n  Safe: {{ask: Go., {dials}, answer: $a, hints: It is 17.}}\n"
    )
    found = json.loads(run("check . --json"))
    assert sorted(each["rule"] for each in found) == ["solved-at-start", "spelt-out"]


def test_help_that_is_made_of_names_spells_nothing_out(project, run):
    vary = "variants: 2\nvary:\n  a: {one_of: [cat, dog]}\n  b: {one_of: [owl, cat], with: a}\n"
    project(vary + "puzzles:\n  Pets: {ask: Who?, answer: $a $b, hints: $a and $b.}\n")
    assert json.loads(run("check . --json")) == []


def test_translate_lists_a_text_once_and_none_that_is_only_a_name(project, run, tmp_path):
    project(VARY + TRAIL.replace("FACE", "$a pots").replace("How much?", "$a"))
    run("translate . fr")
    listed = re.findall(r'msgid "(.+)"', (tmp_path / "locale/fr.po").read_text())
    assert sorted(listed) == ["$a pots", "Look.", "Shed", "T"]
