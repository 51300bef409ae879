from itertools import pairwise

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image

from escapement.analysis.checker.game import Game
from escapement.analysis.checker.wording import move_name
from escapement.commands import main
from escapement.paper.graph.chart import make_chart
from escapement.paper.graph.layout import GAP, lay_out
from host_tests.tools.analysis.checker.decks import RandomDeck, read, write

DECK = """
    start: S
    events: {at: 5:00, reveals: 9}
    cards:
      S: {shows: [1, 2, 3, 40, 70], hides: {8: Look.}}
      1: {color: red}
      2: {color: red, name: '#panic("x") <b>'}
      3: {color: blue}
      4: {from: 1 + 3, name: '#panic("x") <b>'}
      5: {from: 2 + 3, penalty: true}
      8: {name: A name that is far too long to fit in a box of the chart}
      9: {}
      40: {clues: 4, answers: {1111: {reveals: 41}, 2222: {reveals: 41}}}
      41: {}
      70: {clues: [4, 8, 41], answers: {9999: {win: true}}}
    """


def run(*arguments):
    return CliRunner().invoke(main, ["graph", *map(str, arguments)])


def test_stages_and_the_critical_path(tmp_path):
    adventure = read(tmp_path, DECK)
    chart = make_chart(Game(adventure))
    assert [chart.things_to_do(stage) for stage in (1, 2, 3)] == [2, 1, 1]
    path = [move_name(adventure, task.move) for task in chart.critical[1:]]
    assert path == ["add 1 + 3 and take 4", "solve 40 with 1111", "solve 70 with 9999"]
    arrows = {move_name(adventure, task.move) for task in chart.critical[-1].waits_for}
    assert arrows == {"find 8 on S", "solve 40 with 1111"}, "card 4 comes before 40 anyway"


def test_nothing_comes_after_the_win(tmp_path):
    late = DECK.replace("{at: 5:00,", "{after: 70, at: 5:00,")
    chart = make_chart(Game(read(tmp_path, late)))
    assert chart.stages[-1] == [chart.critical[-1]]
    assert [move.kind for move in chart.blocked] == ["event"]


def test_nothing_overlaps_and_every_arrow_has_a_lane(tmp_path):
    for seed in range(4):
        chart = make_chart(Game(read(tmp_path, RandomDeck(seed, size=60).source())))
        for row in lay_out(chart):
            for left, right in pairwise(row):
                assert right.x - left.x >= (left.width + right.width) / 2 + GAP - 1e-6
            for place in (place for place in row if place.is_box):
                assert [other.task for other in place.above] == place.task.waits_for
                assert all(other.row == place.row - 1 for other in place.above)


def test_the_picture_has_its_words_and_an_authors_text_stays_text(tmp_path):
    result = run(write(tmp_path, DECK), "-o", tmp_path / "chart.pdf")
    assert "Things to do at each stage: 2, 1, 1." in result.stdout
    words = pypdfium2.PdfDocument(tmp_path / "chart.pdf")[0].get_textpage().get_text_range()
    for expected in (
        "critical path has 3 steps",
        "2 things to do",
        '#panic("x") <b>',
        "…",
        "at 5:00",
    ):
        assert expected in words


def test_the_critical_path_is_coloured(tmp_path):
    assert run(write(tmp_path, DECK), "-o", tmp_path / "chart.PNG").exit_code == 0
    picture = Image.open(tmp_path / "chart.PNG").convert("RGB")
    below_the_legend = picture.crop((0, picture.height // 2, *picture.size))
    assert (0xC2, 0x41, 0x0C) in {color for _, color in below_the_legend.getcolors(1 << 16)}


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (DECK.replace("[4, 8, 41]", "[4, 6]") + "  6: {}", "never get to solve 70 with 9999"),
        (
            "\ncards: {1: {answers: {11: Open.}}, 2: {after: 1, answers: {22: {win: true}}}}",
            "2 steps",
        ),
        ("\ncards: {1: {hints: Look.}}", "0 things to do"),
    ],
)
def test_unfinished_decks_and_box_only_tables_are_drawn(tmp_path, monkeypatch, source, said):
    monkeypatch.chdir(tmp_path)
    assert said in run(write(tmp_path, source)).output
    assert (tmp_path / "deck-graph.svg").read_text(encoding="utf-8").startswith("<svg")


def test_an_unknown_kind_of_picture_is_wrong_usage(tmp_path):
    assert run("tutorial", "-o", tmp_path / "chart.gif").exit_code == 2


def test_flags_and_inputs_are_arrows_and_losses_are_left_out(tmp_path):
    source = """
        flags: [lid, power]
        inputs: lid
        start: [1, 9]
        events: {left: 0s, lose: true}
        cards:
          1: {after: lid, answers: {1111: {sets: power}}}
          9: {tries: 3, answers: {9999: [{after: power, win: true}, {lose: true}]}}
        """
    result = run(write(tmp_path, source), "-o", tmp_path / "chart.pdf")
    assert (
        "path: set lid; solve 1 with 1111; solve 9 with 9999 after setting power." in result.stdout
    )
    assert "Things to do at each stage: 1, 1, 1." in result.stdout and not result.stderr
    words = pypdfium2.PdfDocument(tmp_path / "chart.pdf")[0].get_textpage().get_text_range()
    assert "Set lid" in words and "→ power" in words and "Event" not in words
