"""A trail through the commands that an author runs."""

import json

import pypdfium2
from click.testing import CliRunner

from escapement.commands import main
from host_tests.firmware.playing import SAMPLES

ORCHARD = SAMPLES / "formats/1.2/trail/source"
ONE_WAY = """
title: T
flags: key
puzzles:
  Hall: {hints: H, answers: {1: {sets: key}, 2: Fine.}}
  Attic: {hints: H, answer: 1½, after: key}
"""


def run(*arguments, status=0, **options):
    result = CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False, **options)
    assert result.exit_code == status, result.output
    return result.stdout


def test_a_dead_end_is_an_error_and_a_mixed_number_is_warned_of(tmp_path):
    (tmp_path / "t.yaml").write_text(ONE_WAY, encoding="utf-8")
    findings = json.loads(run("check", tmp_path / "t.yaml", "--json", status=1))
    found = {(each["severity"], each["rule"], each["line"]) for each in findings}
    assert found >= {("error", "dead-end", 5), ("warning", "signs-in-words", 6)}


def test_its_walkthrough_wins_and_its_graph_names_the_puzzles(tmp_path):
    played = run("play", ORCHARD, "--script", "-", input=run("walkthrough", ORCHARD, "--script"))
    assert "[won" in played
    assert "solve Gate with ladder" in run("graph", ORCHARD, "-o", tmp_path / "graph.svg")


def test_a_new_trail_prints_its_sign_and_the_hosts_sheet(tmp_path):
    run("new", tmp_path / "hunt", "--trail")
    run("cards", tmp_path / "hunt", "-o", tmp_path / "signs.pdf")
    pages = pypdfium2.PdfDocument((tmp_path / "signs.pdf").read_bytes())
    sign, sheet = (page.get_textpage().get_text_range() for page in pages)
    assert "Bookshelf" in sign
    assert "14" not in sign
    assert all(each in sheet for each in ("Bookshelf", "Put up its sign", "umbrella", "14"))
