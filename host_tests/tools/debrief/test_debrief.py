"""`escapement results` with files, as a teacher and an author use it."""

import csv
import random
import re
from html.parser import HTMLParser

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.debrief import collecting, page, sheet
from escapement.debrief.portable.saving import file_of
from escapement.findings import Fault
from gamebox.storage.volumes import unsealed
from host_tests.tools.debrief.classroom import class_files

HOSTILE = """
title: <script>alert(1)</script>
puzzles:
  =cmd|<i>:
    ask: Which?
    machine: {type: pick, items: ['=1+1', '"><img src=x>', fine]}
    answer: fine
  Sum: {ask: How much?, answer: 3/4}
"""


def run(*arguments, status=0, script=None):
    result = CliRunner().invoke(main, list(map(str, arguments)), script, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


@pytest.fixture
def teams(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in class_files().items():
        (tmp_path / name).write_bytes(content)
    return list(class_files())


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.rows = set(), [""]
        self.feed(re.sub(r"<title>[^<]*</title></rect>", "</rect>", file.read_text("utf-8")))
        self.text = "\n".join(" ".join(row.split()) for row in self.rows)

    def handle_starttag(self, tag, _attributes):
        self.tags.add(tag)
        if tag == "tr":
            self.rows.append("")

    def handle_data(self, data):
        self.rows[-1] += f" {data}"


def rows(file, delimiter=","):
    return list(csv.DictReader(file.read_text("utf-8-sig").splitlines(), delimiter=delimiter))


def test_the_debrief_of_a_class_counts_each_game_once(teams, tmp_path):
    run("results", *teams[:4], "-o", "class.results")
    run("results", *teams[2:], "-o", "class.results")
    assert "6 results" in run("results", "class.results", *teams, "-o", "debrief.html")
    text = Page(tmp_path / "debrief.html").text
    for expected in (
        "Teams that finished 4 / 6 Median time 18:38 Hints taken 12 Slowest puzzle The gulls",
        "Team 3 Variant 3 1 2 3 4 5 25:40 gave up 3 hints · 5 wrong",
        "1 The window 6 / 6 2:45 0 2/5 · 2/7 2 teams 1/2 2 teams 3/6",
        "5 The clock 4 / 5 4:52 1 20 3 teams 5",
        "Team 3 4 of 6 solved 5 The clock · 11:00 spent · 2 hints · 2 wrong",
        "1 The window 2 teams answered “1/2”. Make it a near miss",
        "2 teams needed the solution.",
    ):
        assert expected in text
    assert "answered “2/5”" not in text
    run("results", "class.results", "--language", "fr-CA", "-o", "bilan.html")
    assert "Équipe 5 3 résolues sur 6" in Page(tmp_path / "bilan.html").text
    assert len(run("results", "class.results", "--by-puzzle").splitlines()) == 1 + 6 * 6
    assert len(run("results", "class.results", "--last", 2).splitlines()) == 1 + 2


def test_every_language_has_every_word():
    words = [page._Words(language)._words.keys() for language in ("en", "fr")]
    assert words[0] == words[1]


def test_a_scripts_results_keep_what_was_typed_as_text(tmp_path):
    (source := tmp_path / "hostile.yaml").write_text(HOSTILE)
    script = 'start\nanswer =1+1\nanswer "><img src=x>\nanswer fine\nanswer 1/2\nanswer 3/4\n'
    file = tmp_path / "game.results"
    run("play", source, "--script", "-", "--results", file, script=script)
    run("results", file, "--by-puzzle", "-o", tmp_path / "puzzles.csv")
    assert [(row["Puzzle"], row["Wrong answers"]) for row in rows(tmp_path / "puzzles.csv")] == [
        ("'=cmd|<i>", "'=1+1 | \"><img src=x>"),
        ("Sum", "'1/2"),
    ]
    run("results", file, "-o", tmp_path / "debrief.html")
    shown = Page(tmp_path / "debrief.html")
    assert not shown.tags & {"script", "img", "i"}
    assert '"><img src=x>' in shown.text
    assert "there is no hint. Write one." in shown.text
    unfinished = run("play", source, "--script", "-", "--results", file, script="start", status=1)
    assert "did not end" in unfinished


def test_a_sheet_keeps_its_rows_and_what_the_teacher_added(teams, tmp_path):
    run("results", *teams[:2], "-o", file := tmp_path / "class.csv")
    header, first, second = csv.reader(file.read_text("utf-8-sig").splitlines())
    first[header.index("Team")] = "The Foxes"
    edited = [["Class 5B"], [], ["Mark", *map(str.upper, header)], ["=8+1", *first], ["", *second]]
    file.write_text("".join(";".join(line) + "\n" for line in edited), "utf-8")
    run("results", teams[0], teams[2], "-o", file)
    title, _, _, *games = csv.reader(file.read_text("utf-8-sig").splitlines(), delimiter=";")
    assert title == ["Class 5B"]
    assert [(game[0], game[4]) for game in games] == [("=8+1", "The Foxes"), ("", "2"), ("", "3")]


@pytest.mark.parametrize("name", ["questions.csv", "adventure.yaml", "notes.results"])
def test_someone_elses_file_is_not_written_over(teams, tmp_path, name):
    (tmp_path / name).write_text("question,answer\n")
    assert name in run("results", *teams, "-o", name, status=1)
    assert (tmp_path / name).read_text() == "question,answer\n"


def test_bad_files_are_refused_by_name_and_the_others_are_read(teams, tmp_path):
    good = class_files()[teams[0]]
    bad = {
        "cut.results": (good[: good.rindex(b"\n{")], "is damaged at its end"),
        "edited.results": (good.replace(b" 695 ", b" 595 "), "is damaged at line 2"),
        "deep.results": (file_of([b'{"a":' + b"[" * 100_000]), "is damaged at line 2"),
        "large.results": (good + b"\n" * collecting.LARGEST, "is too large"),
        "new.results": (good.replace(b"results 2", b"results 3"), "is from a newer Escapement"),
        "photo.jpg": (b"\xff\xd8\xff", "is no file of results"),
        "empty.results": (b"", "is no file of results"),
    }
    for name, (content, _) in bad.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / teams[1]).write_bytes(b"\xef\xbb\xbf" + good.replace(b"\n", b" \r\n\r\n"))
    output = run("results", *bad, "gone.results", ".", *teams[1:], "-o", "class.csv", status=1)
    assert [name for name, (_, why) in bad.items() if f"{name} {why}" not in output] == []
    assert "Cannot read gone.results" in output
    assert [row["Team"] for row in rows(tmp_path / "class.csv")] == ["1", "3", "4", "5", "6"]


def test_a_forged_file_is_refused_or_shown_but_never_crashes():
    lines = [unsealed(line) for line in class_files()["team-3.results"].splitlines()[1:-1]]
    forgeries = [b"-1", b"0", b"99999", b"1e9", b"4000000000", b"null", b"[]", b'"\\ud800"', b"{}"]
    chance, shown = random.Random(1), 0
    for _ in range(500):
        at = chance.randrange(len(lines))
        spot = chance.choice(list(re.finditer(rb'\d+|"[^"]*"|\[[^][]*\]', lines[at])))
        line = lines[at][: spot.start()] + chance.choice(forgeries) + lines[at][spot.end() :]
        try:
            found = collecting.read_file("forged", file_of([*lines[:at], line, *lines[at + 1 :]]))
        except Fault:
            continue
        shown += len(page.as_html(found).encode() + sheet.as_csv(found, True)) < 20_000
        assert sheet.as_csv(found)
    assert shown > 50
