import pytest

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
