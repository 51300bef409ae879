"""`escapement play --script`, and the shipped adventures played by it."""

import json

import pytest
from click.testing import CliRunner

from escapement import shipped
from escapement.commands import main
from host_tests.firmware.playing import SAMPLES, Table

SHED = SAMPLES / "potting-shed.yaml"


def play(adventure, script, *options):
    return CliRunner().invoke(
        main, ["play", str(adventure), "--script", "-", *options], input=script
    )


def reports(adventure, script, *options):
    result = play(adventure, script, "--json", *options)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_potting_shed_ends_as_its_script_says():
    last = reports(SHED, (SAMPLES / "potting-shed.script").read_text())[-1]
    assert last == {
        "step": "code 0482",
        "text": "The padlock springs open.\nFresh air at last.",
        "state": "won",
        "remaining": 270,
        "score": {
            "total": 330,
            "hints": 1,
            "stars": 5,
            "penalties": {"count": 0, "lost": 0},
            "codes": {"count": 1, "lost": 30},
            "machines": {"count": 1, "lost": 60},
        },
    }


def test_a_box_only_table_plays_with_its_accents():
    script = "start\nhint 14\nhint 14\nhint B\ncode 1907\ncode 0033"
    assert [each["text"] for each in reports(SAMPLES / "box-only.yaml", script)[1:]] == [
        "Où avez-vous déjà vu ce symbole ?",
        "Take another hint?\nIt counts in your score.\nRegardez l'œil du portrait.",
        "La lettre est à lire dans un miroir.",
        "Prenez la carte 52.",
        "Vous êtes libres !",
    ]


def test_the_box_speaks_its_language_around_an_untranslated_adventure():
    *_, wrong, hint = reports(SHED, "start\ncode 1111\nhint 31", "--language", "DE")
    assert wrong["text"] == "Falscher Code. Ihr verliert 1:00."
    assert hint["text"] == "The soil has been disturbed."


def test_a_script_as_people_save_it():
    messy = "\ufeff# Title\r\n\r\n  START \r\nWait\t2 min\r\n\t# note\r\nHINT 031\r\nkeys c 1111 #"
    clean = "start\nwait 2:00\nhint 31\nkeys C1111#"
    assert [{**each, "step": ""} for each in reports(SHED, messy.encode())] == [
        {**each, "step": ""} for each in reports(SHED, clean)
    ]


def test_a_malformed_script_names_each_line_and_plays_nothing():
    result = play(SHED, "start\nwait 5\nhimt 3\nkeys 1E\nmachine 58 9\npause now\nhint\n")
    assert (result.exit_code, result.stdout) == (2, "")
    assert [line.split(":")[1] for line in result.stderr.splitlines()] == list("234567")


def test_a_script_that_is_not_utf8_is_named_as_such():
    result = play(SHED, "start".encode("utf-16"))
    assert (result.exit_code, "UTF-8" in result.stderr) == (2, True)


def test_weeks_of_overtime_are_counted_exactly_up_to_the_stated_limit():
    steps = "start\nwait 400 h\npenalty\npause\npower-cut\ncode 0482\n"
    assert reports(SHED, steps)[-1]["score"]["total"] == 400 * 3600 + 60
    refused = play(SHED, steps + "wait 601 h")
    assert (refused.exit_code, ":7:" in refused.stderr) == (2, True)


def test_a_very_long_code_is_refused_by_the_box_and_not_by_the_script():
    last = reports(SHED, f"start\ncode {'0482' * 5}")[-1]
    assert (last["text"], last["remaining"]) == ("No code here has that many digits.", 600)


def test_a_word_that_the_keys_cannot_spell_is_malformed(tmp_path):
    source = tmp_path / "word.yaml"
    source.write_text("title: T\ncards: {1: {machine: {type: word}, answers: {lamp: Lit.}}}")
    assert play(source, "start\nmachine 1 lampЖ").exit_code == 2


def test_a_language_is_named_by_its_code():
    assert play(SHED, "start", "--language", "french").exit_code == 2
    assert "Code faux" in play(SHED, "start\ncode 1111", "--language", "FR-ca").stdout


def test_screens_are_saved_for_each_step(tmp_path):
    result = play(SHED, "start\nkeys 31A", "--screens", str(tmp_path))
    assert "> keys 31A  [running, 10:00 left]\n    The soil" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["001.png", "002.png"]


def test_steps_go_on_after_raw_keys_have_left_the_game():
    left = "start\nhint 31\nkeys *2#\nkeys 0#\nkeys *2#\nstart\nhint 31"
    last = reports(SHED, left)[-1]
    assert (last["text"], last["score"]["hints"]) == ("The soil has been disturbed.", 1)


@pytest.mark.parametrize("name", shipped.adventure_names())
def test_each_shipped_adventure_is_sound_and_is_won_in_both_languages(name):
    checked = CliRunner().invoke(main, ["check", name, "--json"])
    assert json.loads(checked.stdout) == []
    script = (shipped.ADVENTURES / name / "walkthrough.script").read_text("utf-8").splitlines()
    english, french = (Table(name, language).play(*script) for language in ("en", "fr"))
    assert english["state"] == french["state"] == "won"
    assert english["text"] != french["text"]
