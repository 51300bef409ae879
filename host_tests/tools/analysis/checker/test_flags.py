"""Flags, lists of outcomes, losses and tries."""

import pytest

from escapement.analysis.checker import check
from escapement.analysis.checker.progress import hidden_objects
from host_tests.tools.analysis.checker.decks import read

ALARM = """
    flags: alarm
    start: [1, 9]
    events: [%s]
    cards:
      1: {answers: {1111: Open., 2222: {wrong: true, sets: alarm}}}
      9:
        %s
        answers: {9999: [{unless: alarm, win: true}, %s]}
    """
JAMMED = "{wrong: true, say: Jammed.}"


def findings(folder, source):
    untidy = ("never-discarded", "no-hints")
    return [found for found in check(read(folder, source)) if found.rule not in untidy]


def rules(folder, source):
    return [found.rule for found in findings(folder, source)]


def test_a_flag_that_leaves_the_game_neither_won_nor_lost(tmp_path):
    (found,) = findings(tmp_path, ALARM % ("", "", JAMMED))
    assert (found.severity, found.rule, found.cards, found.line) == (
        "error",
        "dead-end",
        ("1", "9"),
        6,
    )
    assert found.message.startswith("Once players try 2222 on 1, the flag `alarm` is set, so")
    assert "Shortest play: try 2222 on 1." in found.message


@pytest.mark.parametrize(
    ("event", "last"),
    [
        ("{after: alarm, at: 0s, lose: true}", JAMMED),
        ("{after: alarm, at: 30s, lose: true}", JAMMED),
        ("{after: alarm, left: 0s, lose: true}", JAMMED),
        ("", "{lose: true}"),
    ],
)
def test_a_loss_that_the_flag_brings_is_no_dead_end(tmp_path, event, last):
    assert rules(tmp_path, ALARM % (event, "", last)) == []


@pytest.mark.parametrize(
    ("event", "tries"),
    [
        ("{left: 0s, lose: true}", ""),
        ("{after: 1, at: 9:00, lose: true}", ""),
        ("{after: alarm, at: 30s, unless: 1, lose: true}", ""),
        ("", "tries: 3"),
    ],
)
def test_a_loss_that_has_another_cause_or_can_be_averted_mends_nothing(tmp_path, event, tries):
    assert rules(tmp_path, ALARM % (event, tries, JAMMED)) == ["dead-end"]


@pytest.mark.parametrize("guarded", ["ash", "bell"])
def test_one_slip_s_loss_does_not_hide_another_s_dead_end(tmp_path, guarded):
    source = """
        flags: [ash, bell]
        start: 9
        events: {after: %s, at: 30s, lose: true}
        cards:
          9:
            answers:
              1111: {wrong: true, sets: ash}
              2222: {wrong: true, sets: bell}
              9999: [{unless: [ash, bell], win: true}, {wrong: true}]
        """
    (found,) = findings(tmp_path, source % guarded)
    assert found.rule == "dead-end" and f"`{guarded}`" not in found.message


def test_a_slip_that_cannot_help_hides_no_dead_end_either(tmp_path):
    source = """
        flags: ash
        start: [1, 9]
        events: {after: ash, at: 90s, lose: true}
        cards:
          1: {answers: {1000: Open., 1111: {wrong: true, sets: ash},
              2222: {wrong: true, sets: ash, discards: 9}}}
          9: {answers: {9999: [{after: ash, win: true}, Too soon.]}}
        """
    first, last = findings(tmp_path, source)
    assert first.message.startswith("Once players solve 1 with 1000")  # then it sets no flag
    assert last.message.startswith("Once players solve 9 with 9999 without setting ash")


def test_one_answer_s_loss_does_not_excuse_another_answer(tmp_path):
    source = """
        flags: ash
        start: 9
        events: {after: ash, at: 90s, lose: true}
        cards:
          9:
            answers:
              1000: {sets: ash}
              1111: {wrong: true, sets: ash}
              9999: [{after: ash, win: true}, Too soon.]
        """
    (found,) = findings(tmp_path, source)
    assert found.message.startswith("Once players solve 9 with 9999 without setting ash")


@pytest.mark.parametrize(("outcome", "severity"), [("say: Ping.", "warning"), ("sets: a", "error")])
def test_an_unsolvable_device_is_an_error_where_the_deck_needs_it(tmp_path, outcome, severity):
    source = """
        flags: a
        start: [1, 9]
        cards:
          1:
            machine: {type: device, state: {n: {max: 4}}, keys: {1: {do: n += 2}}}
            answers: {odd: {when: n == 3, %s}}
          9: {answers: {9999: {win: true, sets: a}}}
        """
    (found,) = findings(tmp_path, source % outcome)
    assert (found.rule, found.severity) == ("unsolvable", severity)


def test_a_lock_that_is_solved_too_soon_for_its_better_outcome(tmp_path):
    source = """
        flags: lid
        inputs: lid
        start: [1, 9]
        cards:
          1: {answers: {1111: [{after: lid, reveals: 5}, %s]}}
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """
    assert rules(tmp_path, source % "Empty.") == ["dead-end"]
    assert rules(tmp_path, source % "{wrong: true, say: Shut.}") == []


@pytest.mark.parametrize(
    ("spent", "expected"),
    [("", []), (", spent: {time: -5:00}", []), (", spent: {discards: 9}", ["dead-end"])],
)
def test_the_last_try(tmp_path, spent, expected):
    source = f"\nstart: 9\ncards: {{9: {{tries: 3{spent}, answers: {{9999: {{win: true}}}}}}}}"
    assert rules(tmp_path, source) == expected


def test_tries_that_cannot_run_out(tmp_path):
    source = """
        start: 9
        cards:
          9:
            tries: %d
            spent: {discards: 9}
            machine: {type: panel, screens: {a: {keys: {1: pit, 2: z}}, pit: Ouch., z: Out.}}
            answers: {pit: {wrong: true}, z: {win: true}}
        """
    assert rules(tmp_path, source % 1) == ["dead-end"]
    assert rules(tmp_path, source % 2) == ["idle-tries"]


@pytest.mark.parametrize("start", ["start: 9", ""])
def test_a_flag_that_nothing_sets(tmp_path, start):
    source = (
        f"\nflags: key\n{start}\ncards: {{9: {{after: key, answers: {{9999: {{win: true}}}}}}}}"
    )
    unset, unwinnable = findings(tmp_path, source)
    assert (unset.rule, unset.line, unwinnable.rule) == ("unset-flag", 2, "unwinnable")
    assert "players need the flag `key`" in unwinnable.message
    assert rules(tmp_path, source + "\ninputs: key") == []


def test_an_input_must_be_read_but_a_flag_may_be_for_a_prop(tmp_path):
    source = """
        flags: [chest, lid]
        inputs: lid
        cards: {9: {answers: {9999: {sets: chest}}}}
        """
    assert rules(tmp_path, source) == ["unread-input"]


def test_outcomes_and_hints_that_nobody_sees(tmp_path):
    source = """
        flags: [ash, bell]
        start: [1, 9]
        outro:
          - {unless: ash, say: Never.}
          - {after: bell, say: Loud.}
          - Quiet.
        answers: {5555: {sets: bell}}
        cards:
          1:
            hints:
              - {after: bell, say: Sometimes.}
              - {after: ash, say: Too late.}
            answers:
              1111:
                - {after: bell, sets: ash}
                - {after: [bell], unless: 9, sets: ash}
                - {sets: ash}
          9: {after: ash, answers: {9999: {win: true}}}
        """
    found = findings(tmp_path, source)
    assert [(each.rule, each.line) for each in found] == [
        ("never-chosen", 5),
        ("never-given", 13),
        ("never-chosen", 17),
    ]
    assert "never fit" in found[0].message and "an earlier one fits too" in found[2].message


def test_hidden_objects_wait_for_flags(tmp_path):
    source = """
        flags: [lid, bell]
        inputs: lid
        start: [S, 1]
        answers: {5555: {sets: bell, reveals: 20}}
        cards:
          S: {hides: {2: {say: Look., after: lid}}}
          1: {answers: {1111: [{after: lid, reveals: 10}, {wrong: true}]}}
          10: {hides: {3: Look.}}
          20: {hides: {4: Look.}}
          2: {}
          3: {}
          4: {}
        """
    needs = {each.hidden.card: each.needs for each in hidden_objects(read(tmp_path, source))}
    assert needs == {"2": ({"lid"},), "3": ({"1", "lid"},), "4": ({"bell"},)}


@pytest.mark.parametrize(
    ("card", "rule"),
    [
        ("1: {hints: Hm., answers: {7239: Wrong order., 9372: {win: true}}}", "plain-answer"),
        ("1: {hints: Hm., answers: {7239: Wrong order., 9372: {reveals: 4}}}", "plain-answer"),
        ("1: {answers: {9372: Open.}}", "no-hints"),
        ("A: {hints: Hm.}", "no-number"),
        (
            "1: {hints: Hm., answers: {12: Open.}}, 2: {answers: {12: {wrong: true}}}",
            "shadowed-code",
        ),
    ],
)
def test_warnings_about_locks_apply_to_box_only_tables(tmp_path, card, rule):
    assert [found.rule for found in check(read(tmp_path, f"\ncards: {{{card}}}"))] == [rule]
