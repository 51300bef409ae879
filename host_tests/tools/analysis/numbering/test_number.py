import re
import signal

import pytest
from click.testing import CliRunner

from escapement.adventure.source.reader import read_adventure
from escapement.analysis import checker
from escapement.commands import main
from host_tests.tools.analysis.numbering.decks import heap, lines_of_inquiry

CHEST = """\
# A comment that must stay.
title:   The Chest   # and its odd spacing
start: S
cards:
    S:
        shows: [$key, $Chest, 12, $lever]
        text: It costs $5, and $other is no card.

    $key:   # the small one
        # first
        color: blue
    $chest: {color: red, hints: "Try card $key."}
    12: {color: red}
    $lever:
        gives: blue 6
    $open:
        from: $key + $chest
        shows: [$blank, $empty]
    $pulled: { from: 12 + $lever }
    $blank:
    $empty: {}
    $door:
        from: 12 + $key
        answers:
            0482: {win: true}"""


@pytest.fixture
def number(tmp_path):
    def run(text, *options):
        run.file.write_bytes(text if isinstance(text, bytes) else text.encode())
        return CliRunner().invoke(main, ["number", str(run.file), *options])

    run.file = tmp_path / "deck.yaml"
    return run


def sound_numbers(file):
    adventure, _ = read_adventure(file)
    found = checker.check(adventure)
    assert [each for each in found if each.severity == "error" or each.rule == "unnumbered"] == []
    return {name: card.number for name, card in adventure.cards.items() if card.number is not None}


def deck(*cards, shown):
    return "\n".join(["title: T", f"start: [{shown}]", "cards:", *(f"  {c}" for c in cards), ""])


def test_sums_work_and_texts_get_the_numbers(number):
    assert number(CHEST).exit_code == 0
    numbers = sound_numbers(number.file)
    assert numbers["$key"] + numbers["$chest"] == numbers["$open"]
    assert numbers["$pulled"] == 18
    assert 6 not in numbers.values()
    cards = read_adventure(number.file)[0].cards
    assert cards["$chest"].hints[0].say == f"Try card {numbers['$key']}."
    assert cards["S"].text == "It costs $5, and $other is no card."


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_nothing_but_the_numbers_is_written(number, mark, newline):
    text = mark + CHEST.replace("\n", newline)
    number(text)
    written = number.file.read_bytes().decode()
    assert written.count("number: ") == 8
    assert re.sub(rf"({newline} +| ?)number: \d+(,(?= from)|, )?", "", written) == text


def test_numbers_stay_unless_chosen_afresh(number):
    fixed = CHEST.replace("color: blue", "color: blue\n        number: 41")
    number(fixed)
    first = number.file.read_text()
    assert sound_numbers(number.file)["$key"] == 41
    assert "Every card has its number" in number(first).output
    assert number.file.read_text() == first
    broken = re.sub(r"(\$open:\n +number: )\d+", r"\g<1>999", first)
    assert number(broken, "--afresh", "--keep", "KEY").exit_code == 0
    assert sound_numbers(number.file)["$key"] == 41
    assert number(first, "--afresh", "--keep", "nobody").exit_code == 2


def test_a_number_left_blank_is_filled_in(number):
    cards = ("$a:", "  number:  # later", "$b: {number: , answers: {1: {win: true}}}")
    assert number(deck(*cards, shown="$a, $b")).exit_code == 0
    assert f"number: {sound_numbers(number.file)['$a']}  # later" in number.file.read_text()


def test_a_dry_run_writes_nothing(number):
    assert "18  $pulled" in number(CHEST, "--dry-run").output
    assert number.file.read_text() == CHEST


def test_sixty_cards_in_two_lines_of_inquiry_fit_within_99(number):
    number(lines_of_inquiry(20, 2))
    assert max(sound_numbers(number.file).values()) <= 99


def test_higher_numbers_are_used_only_when_needed(number):
    cards = "98: {color: red}", "$b: {color: blue}", "$c: {from: 98 + $b, answers: {1: {win: on}}}"
    number(deck(*cards, shown="98, $b"))
    assert sound_numbers(number.file) == {"98": 98, "$b": 1, "$c": 99}
    assert "some are higher" in number(deck(*cards, "1: {}", shown="98, $b, 1")).output
    assert sound_numbers(number.file)["$c"] > 99


def test_a_sum_may_force_a_card_onto_a_modifier(number):
    cards = "5: {color: red}", "A: {gives: blue 10}", "B: {gives: blue 15}", "$c: {from: 5 + 10}"
    assert "15  $c" in number(deck(*cards, shown="5, A, B")).output


BYSTANDERS = "$x: {color: red}", "$y: {color: blue}", "$z: {from: $x + $y}"
TWINS = "$a: {color: red}", "$b: {color: blue}", "$c: {from: $a + $b}", "$d: {from: $b + $a}"
ACCIDENT = (
    "10: {color: red}",
    "20: {color: blue}",
    "11: {color: red}",
    "$b: {color: blue}",
    "30: {from: 11 + $b}",
)


@pytest.mark.parametrize(
    ("cards", "shown", "named"),
    [
        (TWINS, "$a, $b", {"$a", "$b", "$c", "$d"}),
        (ACCIDENT, "10, 20, 11, $b", {"10", "20", "30"}),
        (
            ("50: {color: red}", "$b: {color: blue}", "20: {from: 50 + $b}"),
            "50, $b",
            {"50", "$b", "20"},
        ),
        (
            ("11: {color: red}", "35: {color: blue}", "46: {}", "$c: {from: 11 + 35}"),
            "11, 35, 46",
            {"11", "35", "46", "$c"},
        ),
    ],
)
def test_a_conflict_names_its_cards_and_no_others(number, cards, shown, named):
    text = deck(*BYSTANDERS, *cards, shown=f"$x, $y, {shown}")
    result = number(text)
    assert result.exit_code == 1
    listed = re.search("no numbering: cards (.*) conflict", result.output)[1]
    assert set(re.split(", | and ", listed)) == named
    assert number.file.read_text() == text


def test_an_accepted_accident_is_no_conflict(number):
    cards = *ACCIDENT[:-1], "30: {from: 11 + $b, accepts: 10 + 20}"
    assert "19  $b" in number(deck(*cards, shown="10, 20, 11, $b")).output


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (CHEST.replace("color: blue", "color: red"), "both are red"),
        (CHEST.replace("$key + $chest", "$kye + $chest"), "$kye"),
        (deck("$a: &same {name: A}", "$b: *same", shown="$a, $b"), "write it out in full"),
        ("title: T\ncards:\n  $a:\n", "no `start`"),
    ],
)
def test_a_deck_that_cannot_be_numbered_is_left_alone(number, text, says):
    result = number(text)
    assert (result.exit_code, number.file.read_text()) == (1, text)
    assert says in result.output


def test_no_number_is_chosen_below_the_lowest(number):
    result = number(CHEST, "--lowest", "18")
    chosen = [int(found) for found in re.findall(r"^ *(\d+)  \$", result.stdout, re.M)]
    assert (len(chosen), min(chosen)) == (8, 18)  # $pulled is 12 + 6
    refused = number(CHEST, "--lowest", "19")
    assert (refused.exit_code, "from 19 to" in refused.stderr) == (1, True)


def test_ctrl_c_is_no_verdict_on_the_deck(number):
    """A timer of processor time, so that it strikes in mid-search however busy the computer is."""
    text = lines_of_inquiry(40, 40)
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        for delay in (0.15, 0.4):
            signal.setitimer(signal.ITIMER_VIRTUAL, delay)
            result = number(text)
            assert (result.output.strip(), number.file.read_text()) == ("Aborted!", text)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def test_a_crowded_table_gets_higher_numbers(number):
    number(heap(120, 5))
    assert len(sound_numbers(number.file)) == 126
