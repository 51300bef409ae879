"""Files as other programs save them, and as people type them."""

import os
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from escapement.adventure.notation.tunes import parse_tune
from escapement.adventure.source.reader import read_adventure
from escapement.commands import main

LOCK = "title: T\nintro: Find ∠A.\ncards:\n  1: {answers: {1234: {win: true}}, hints: Up.}\n"


def checked(tmp_path, text):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    return CliRunner().invoke(main, ["check", str(tmp_path / "a.yaml")]).output


def test_a_ringtone_s_underscore_is_a_sharp():
    notes = parse_tune("bell:d=4,o=5,b=120:c,8f_5,a_").notes
    assert [hertz for hertz, _ in notes] == [523, 740, 932]


@pytest.mark.parametrize("folder", ["Locale", "LOCALE"])
def test_translations_are_found_in_any_letter_case(tmp_path, folder):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as packed:
        packed.writestr("adventure.yaml", LOCK)
        packed.writestr(f"{folder}/fr.po", 'msgid "Up."\nmsgstr "En haut."\n')
    adventure, _ = read_adventure(tmp_path / "a.zip")
    assert adventure.translations["fr"].cards["1"].hints[0].say == "En haut."


def test_an_answer_too_long_for_a_key_is_told_a_way_that_works(tmp_path):
    items = [f"Step {each} {'x' * 70}" for each in range(14)]
    answer = ", ".join(reversed(items))
    top = f"title: T\ncards:\n  1:\n    hints: x\n    machine: {{type: order, items: {items}}}\n"
    said = checked(tmp_path, f"{top}    answers:\n      {answer}: {{win: true}}\n")
    assert "a.yaml:7: error: YAML allows 1024 characters before a colon" in said
    mended = f"{top}    answers:\n      ? {answer}\n      : {{win: true}}\n"
    assert checked(tmp_path, mended).startswith("No errors")


def test_a_plus_left_from_a_listing_is_found_on_its_own_line(tmp_path):
    said = checked(tmp_path, "title: T\ncards:\n+  2:\n    name: A\n  3: {name: B}\n")
    assert "a.yaml:3: error: This line starts with the `+`" in said


def test_an_icon_s_name_run_together_is_suggested(tmp_path):
    said = checked(tmp_path, "title: T\nstart: 1\ncards:\n  1: {icons: oilcan green}\n")
    assert "There are oil-can." in said


def test_output_that_windows_would_give_a_code_page_is_whole(tmp_path):
    (tmp_path / "a.yaml").write_text(LOCK, "utf-8")
    (tmp_path / "a.script").write_text("start\n")
    played = subprocess.run(
        [sys.executable, "-m", "escapement", "play", "a.yaml", "--script", "a.script"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert played.returncode == 0 and "Find ∠A." in played.stdout.decode()
