"""Which values each variant gets, and what is refused."""

import csv
from pathlib import Path

import pytest

from escapement.project import Project

SAMPLE = Path(__file__).parents[3] / "samples/formats/1.2/variants"
PUZZLE = "puzzles: {P: {answer: 1}}\n"


def dealt(project, name):
    return [each.variant.values[name] for each in project.variants]


def test_a_printed_variant_stays_true():
    with (SAMPLE / "dealt.tsv").open(newline="") as file:
        printed = list(csv.DictReader(file, delimiter="\t"))
    assert printed == [
        {**each.variant.values, "tiles": each.cards["Chart"].machine.parts.proof}
        for each in Project(SAMPLE).variants
    ]
    assert len({row["tiles"] for row in printed}) > 20


def test_no_value_comes_again_until_all_have_come(project):
    values = dealt(project("variants: 70\nvary: {n: {from: 3, to: 9}}\n" + PUZZLE), "n")
    rounds = ["".join(values[at : at + 7]) for at in range(0, 70, 7)]
    assert {"".join(sorted(each)) for each in rounds} == {"3456789"}
    assert len(set(rounds)) == 10


def test_a_value_that_is_ruled_out_does_not_hold_up_the_pack(project):
    vary = "variants: 60\nvary: {a: {from: 1, to: 4}, b: {from: 1, to: 60}}\n"
    source = project(vary + "require: a != 2 and b > 0\n" + PUZZLE)
    a = dealt(source, "a")
    assert {"".join(sorted(a[at : at + 3])) for at in range(0, 60, 3)} == {"134"}
    assert len(set(dealt(source, "b"))) == 60


def test_what_is_not_tied_to_a_name_leaves_its_values_alone(project):
    a, b = "a: {from: 1, to: 50}", "b: {from: 1, to: 50}"
    before = dealt(project(f"variants: 20\nvary: {{{a}, {b}}}\nrequire: a < b\n{PUZZLE}"), "a")
    more = f"z: {{from: 0, to: 9}}, {b}, twice: {{is: 2 * a}}, {a}"
    after = project(f"variants: 99\nvary: {{{more}}}\nrequire: [z != 3, a < b]\n{PUZZLE}")
    assert dealt(after, "a")[:20] == before


def test_a_condition_guards_a_division_wherever_it_stands(project):
    vary = "variants: 20\nvary: {a: {from: 0, to: 3}, q: {is: 12 // a}}\n"
    source = project(vary + "require: [q > 3, a != 0]\n" + PUZZLE)
    assert set(dealt(source, "q")) == {"12", "6", "4"}


N = "n: {from: 0, to: 3}"


@pytest.mark.parametrize(
    ("vary", "rest", "line", "said"),
    [
        (N, "require: n > 3", 5, "No values meet `n > 3`"),
        ("n: {from: 0, to: 999999}", "require: n < 0", 5, "For variant 1, none of 50,000 tries"),
        ("n: {is: n + 1}", "", 4, "`n` depends on itself"),
        ("n: {one_of: [$n]}", "", 4, "`n` depends on itself"),
        (N + "\n  q: {is: 12 // n}", "", 5, "`12 // n` divides by zero"),
        (N + "\n  q: {is: m + 1}", "", 5, "`m` is not in `vary`"),
        (N + "\n  q: {is: n / 2}", "", 5, "divide with `//`"),
        (N + "\n  q: {is: '__import__(n)'}", "", 5, "There is no `__import__(...)`"),
        (N + "\n  q: {one_of: [A, B], with: n}", "", 5, "`q` has 2 values, and `n` has 4"),
        (N + "\n  m: {is: n}\n  q: {one_of: [A], with: m}", "", 6, "only the places 0 to 0"),
        ("n: {from: 3}", "", 4, "`to` is missing"),
        ("n: {from: 3, to: 1}", "", 4, "Swap them"),
        ("n: {from: 1, to: 3, is: 4}", "", 4, "just one of"),
        ("n: {one_of: []}", "", 4, "List the choices"),
        ("n: 3", "", 4, "Expected indented lines"),
        ("$n: {is: 3}", "", 4, "The $ belongs only where"),
        ("boats: {is: 3}", "intro: $baots for $5 or $dollars", 5, "The nearest is `$boats`"),
        (N, "flags: [n]", 4, "`n` is a flag already"),
        (N, "events: {at: 1s, after: $n}", 5, "`after` is the same in all variants"),
        (N, "minutes: 1$n", 5, "`minutes` is the same in all variants"),
    ],
)
def test_a_mistake_is_told_with_its_line(project, vary, rest, line, said):
    first = project(f"variants: 9\nvary:\n  {vary}\n{rest}\n{PUZZLE}").read_findings[0]
    assert (first.severity, first.line) == ("error", line)
    assert said in first.message


def test_a_division_by_zero_names_its_variant(project):
    zero = dealt(project(f"variants: 4\nvary: {{{N}}}\n{PUZZLE}"), "n").index("0") + 1
    (found,) = project(f"variants: 4\nvary: {{{N}, q: {{is: 1 // n}}}}\n{PUZZLE}").findings
    assert found.message.startswith(f"In variant {zero},")


def test_a_name_is_no_card(project):
    cards = f"variants: 2\nvary: {{{N}}}\nstart: 1\ncards:\n"
    assert "a card's key already" in project(cards + "  $n:\n").findings[0].message
    assert "`shows` is the same" in project(cards + "  1: {shows: $n}\n").findings[0].message


def test_reckoning_with_the_place_of_a_number_is_pointed_out(project):
    source = project("variants: 2\nvary: {p: {one_of: [5, 9]}, q: {is: p * 2}}\n" + PUZZLE)
    assert sorted(dealt(source, "q")) == ["0", "2"]
    assert "For the number, write `$p`" in source.read_findings[0].message


@pytest.mark.parametrize(
    ("condition", "met"), [("a and b", {"11"}), ("a or b", {"01", "10", "11"})]
)
def test_a_condition_may_begin_with_a_bare_name(project, condition, met):
    vary = "variants: 12\nvary: {a: {from: 0, to: 1}, b: {from: 0, to: 1}}\n"
    source = project(f"{vary}require: {condition}\n{PUZZLE}")
    assert set(map(str.__add__, dealt(source, "a"), dealt(source, "b"))) == met
