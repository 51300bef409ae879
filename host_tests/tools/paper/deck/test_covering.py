import shutil

import pytest
from click.testing import CliRunner
from PIL import Image

from escapement import shipped
from escapement.commands import main

DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 550 660" font-size="40">
<rect width="550" height="660" fill="tan"/><g opacity=".4" transform="translate(30 60)">
<text>Door <tspan font-weight="bold">{{9}}</tspan></text></g>
<text x="255" y="345">55</text><text x="300" y="300">9</text>%s</svg>"""
BOTH = ("shows: 9", "hides: {55: Look.}", "marks: {55: drawn}")


@pytest.mark.parametrize(
    ("lines", "more", "complaint"),
    [
        ((*BOTH, "crop: {zoom: 2}"), "", "its crop cuts off the number 9 in"),
        ((*BOTH, "crop: {x: 0, y: 0, zoom: 2}"), "", "its crop cuts off the number 55 in"),
        ((*BOTH, "crop: {x: 0, y: 0, zoom: 1.5}"), "", None),
        ((*BOTH, "crop: {zoom: 2}"), '<text x="200" y="400">{{9}}</text>', None),
        (("shows: 9", "text: Take 9.", "crop: {zoom: 2}"), "", None),
        (("crop: {zoom: 9}",), "", None),
        ((*BOTH, "icons: plain-square"), "", "its icons hide the number 55 in"),
        ((*BOTH, "icons: [{icon: plain-square, x: 80, y: 80}]"), "", None),
        (
            (*BOTH, "crop: {x: 0, y: 0, zoom: 1.5}", "icons: [{icon: plain-square, x: 80, y: 80}]"),
            "",
            "its icons hide the number 55 in",
        ),
    ],
)
def test_a_number_that_players_need_must_stay_in_sight(proofed, tmp_path, lines, more, complaint):
    (tmp_path / "a.svg").write_text(DRAWING % more)
    findings = proofed("art: a.svg", *lines).findings
    assert complaint in findings if complaint else not findings


@pytest.mark.parametrize("size", ["poker", "large"])
def test_so_it_must_at_any_size(proofed, tmp_path, size):
    (tmp_path / "a.svg").write_text(DRAWING % "")
    findings = proofed("art: a.svg", *BOTH, "crop: {zoom: 2}", size=size).findings
    assert "cuts off the number 9 in" in findings


def test_the_check_says_so_at_the_line_of_the_crop(tmp_path):
    source = shutil.copytree(shipped.ADVENTURES / "undersong", tmp_path / "a") / "adventure.yaml"
    before, art, after = source.read_text("utf-8").partition("    art: art/wet-room.svg\n")
    source.write_text(f"{before}    crop: {{zoom: 2.5}}\n{art}{after}", "utf-8")
    result = CliRunner().invoke(main, ["check", str(source)])
    assert result.exit_code == 1
    line = before.count("\n") + 1
    assert f":{line}: error: Card W: its crop cuts off the numbers " in result.output


@pytest.mark.parametrize("art", ["a.png", "a.svg"])
@pytest.mark.parametrize(
    ("mark", "line", "complaint"),
    [
        ("{drawn: true, x: 10, y: 50}", "crop: fill", "error: Card 1: its crop cuts off the"),
        ("{drawn: true, x: 10, y: 50}", "crop: {x: 0, y: 50}", None),
        ("{drawn: true, x: 50, y: 50}", "icons: plain-square", "error: Card 1: its icons hide"),
        ("{drawn: true, x: 8, y: 50}", "icons: plain-square", None),
        ("drawn", "crop: fill", "warning: Card 1: nothing says whether its crop keeps the number"),
    ],
)
def test_a_number_that_is_no_text_is_where_the_author_says(
    proofed, tmp_path, art, mark, line, complaint
):
    Image.new("RGB", (80, 40)).save(tmp_path / "a.png")
    (tmp_path / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="5 5 8 4"/>')
    proof = proofed(f"art: {art}", "hides: {55: Look.}", f"marks: {{55: {mark}}}", line)
    assert complaint in proof.findings if complaint else not proof.findings
    assert "55" not in proof.text
