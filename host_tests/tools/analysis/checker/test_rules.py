"""Each rule, on the potting shed with one slip made in it, or on a deck of its own."""

from pathlib import Path

import pytest

from escapement.adventure.source.reader import read_adventure
from escapement.analysis.checker import budget, check
from host_tests.tools.analysis.checker import decks

SHED = (Path(__file__).parents[3] / "samples/potting-shed.yaml").read_text(encoding="utf-8")
EXIT = "\n  99: {answers: {9999: {win: true}}, hints: Look., clues: [%s]}\n"


@pytest.fixture
def slip(tmp_path):
    """Checks the shed with one text replaced. Gives each finding's rule, cards and source line."""

    def findings(old, new):
        assert SHED.count(old) == 1
        source = SHED.replace(old, new)
        (tmp_path / "shed.yaml").write_text(source, encoding="utf-8")
        found = check(read_adventure(tmp_path / "shed.yaml")[0])
        return {(f.rule, f.cards, source.splitlines()[f.line - 1].strip()): f for f in found}

    return findings


@pytest.fixture
def deck(tmp_path):
    """Checks some cards, with a last lock 99 that needs the `clues`. Untidiness is let pass."""

    def findings(*cards, clues="", top=""):
        listed = "".join(f"\n  {card}" for card in cards)
        found = check(
            decks.read(tmp_path, f"\n{top}\nstart: [S, 99]\ncards:{listed}{EXIT % clues}")
        )
        return [each for each in found if each.rule not in ("never-discarded", "no-hints")]

    return findings


def rules(findings):
    return [(found.rule, *found.cards) for found in findings]


def test_the_shed_is_sound(slip):
    assert slip("The shed", "A shed") == {}


@pytest.mark.parametrize(
    ("old", "new", "expected", "words"),
    [
        ("12 + 31", "12 + 17", ("bad-sum", ("43", "12", "17"), "from: 12 + 17"), "both are blue"),
        ("17 + 8", "12 + 8", ("bad-sum", ("25", "12", "58"), "from: 12 + 8"), "that makes 20"),
        ("17 + 8", "17 + 9", ("bad-sum", ("25", "17"), "from: 17 + 9"), "nothing `gives` it"),
        ("12 + 31", "12 + 58", ("bad-sum", ("43", "12"), "from: 12 + 58"), "neither red nor blue"),
        ("12 + 31", "12 + 31 + 0", ("bad-sum", ("43", "12", "31"), "from: 12 + 31 + 0"), "not two"),
        ("17 + 8", "17 + $tap", ("unknown-card", ("$tap", "25"), "from: 17 + $tap"), "`from`"),
        ("clues: 43", "clues: 44", ("unknown-card", ("44", "58"), "clues: 44"), "lacks"),
        ("win: true", "time: 0s", ("unwinnable", (), "start: S"), "nothing has `win: true`"),
        ("58, 70]", "58]", ("unreachable", ("70",), "70:"), "nothing leads to it"),
        ("58, 70]", "58]", ("unwinnable", ("70",), "0482:"), "players need card 70 (Padlock)"),
        ("clues: 43", "clues: 31", ("never-discarded", ("31",), "31:"), None),
        ("clues: 43", "clues: 25", ("late-clue", ("58", "25"), "clues: 25"), "only after"),
        ("[17, 43, 58]", "[17, 58]", ("never-discarded", ("43",), "43:"), "used up"),
        ("    hints: The dents", "    text: The dents", ("no-hints", ("58",), "58:"), "without"),
        ("wrong: true", "wrong: false", ("wrong-turn", ("70",), "2840:"), "`wrong: true`"),
        ("The shed\n", "Shed\n    hints: Hm.\n", ("no-number", ("S",), "hints: Hm."), "`number`"),
        ("red 8", "red 70", ("modifier-is-card", ("58", "70"), "1 6:"), "red +70"),
    ],
)
def test_one_slip(slip, old, new, expected, words):
    found = slip(old, new)
    assert words in found[expected].message if words else expected not in found


def test_a_plain_answer_beside_the_win_is_one_error(slip):
    assert [found.severity for found in slip("wrong: true", "wrong: false").values()] == ["error"]


def test_a_dead_end_names_the_discard_its_line_and_the_shortest_play(slip):
    found = slip("Hose\n", "Hose\n    discards: 43\n")
    assert list(found) == [("dead-end", ("43", "17", "58"), "discards: 43")]
    assert next(iter(found.values())).message == (
        "Card 17 (Hose) discards 43 (Buried tin) while players still need it to solve 58 with 1 6, "
        "and the game can no longer be won. Shortest play: add 31 + 12 and take 43; find 17 on 43. "
        "Move the discard to a later card."
    )


def test_a_discard_that_every_play_makes_is_blamed_too(slip):
    found = {rule: each for (rule, _, _), each in slip("[12, 31]", "[12, 31, 70]").items()}
    assert set(found) == {"unwinnable", "dead-end"}
    assert "they have had to discard 70 (Padlock)" in found["unwinnable"].message


OBJECTS = ("S: {shows: [10, 11], leads_to: 21}", "10: {color: red}", "11: {color: blue}")


def test_an_accidental_sum_and_its_acceptance(deck):
    (found,) = deck(*OBJECTS, "21: {}")
    assert (found.rule, found.cards, found.line) == ("accidental-sum", ("10", "11", "21"), 8)
    assert "`accepts: 10 + 11` on card 21" in found.message
    assert deck(*OBJECTS, "21: {accepts: 11 + 10}") == []


def test_no_accidental_sum_to_a_card_that_has_left_the_deck_or_to_a_letter(deck):
    assert deck("S: {shows: [10, 11, 21]}", *OBJECTS[1:], "21: {}") == []
    assert deck("S: {shows: [10, 11], leads_to: B}", *OBJECTS[1:], "B: {number: 21}") == []


def test_numbers_on_routes_that_exclude_each_other_never_meet(deck):
    fork = "S: {leads_to: 21, answers: {1111: {reveals: 10}, 2222: {reveals: 11}}}"
    assert deck(fork, *OBJECTS[1:], "21: {}") == []


def test_a_hidden_card_outlasts_the_card_that_hides_it(deck):
    assert deck("S: {hides: {5: Look.}, leads_to: 6}", "5: {}", "6: {discards: S}", clues="5") == []


def test_a_modifier_goes_with_its_card(deck):
    cards = (
        "S: {gives: red 4, shows: 10, hides: {6: Look.}}",
        "10: {color: blue}",
        "6: {discards: S}",
    )
    assert rules(deck(*cards, "14: {from: 4 + 10}", clues="14")) == [("dead-end", "S", "6")]
    assert deck(*cards, "14: {from: 4 + 10}") == [], "losing a card that no win needs is no error"


def test_wrong_pins_lead_only_to_penalty_cards(deck):
    cards = (
        "S: {shows: 20, gives: red 7, machine: {type: card, pins: [1, 2, 4, 5]}}",
        "20: {color: blue}",
    )
    assert deck(*cards, "27: {from: 7 + 20}", "23: {from: 3 + 20, penalty: true}") == []
    assert rules(deck(*cards, "23: {from: 3 + 20}")) == [("bad-sum", "23", "20")]
    assert rules(deck(cards[0].replace("red 7", "red 13"), cards[1])) == [("bad-pins", "S")]


def test_events_keep_their_order(deck):
    events = "events: [{at: 2:00, discards: 5}, {at: %s, reveals: 5}]"
    cards = "S: {}", "5: {shows: 6}", "6: {}"
    assert deck(*cards, clues="6", top=events % "1:00") == []
    assert ("unwinnable", "99") in rules(deck(*cards, clues="6", top=events % "3:00"))


def test_an_event_that_is_due_at_once_leaves_no_time_for_a_sum(deck):
    cards = "S: {shows: 10, answers: {1111: {reveals: 11}}}", *OBJECTS[1:], "21: {}"
    events = "events: {after: S, at: %s, reveals: 21}"
    assert deck(*cards, top=events % "0s") == []
    assert rules(deck(*cards, top=events % "5s")) == [("accidental-sum", "10", "11", "21")]


def test_a_game_lost_without_a_discard_is_a_wrong_turn(deck):
    (found,) = deck("S: {answers: {1111: {reveals: 5}, 2222: Hm.}}", "5: {}", clues="5")
    assert (found.severity, found.rule) == ("error", "wrong-turn")
    assert "Once players solve S with 2222, they cannot solve S with 1111" in found.message
    event = "events: {at: 5:00, reveals: 5, unless: S}"
    (found,) = deck("S: {answers: {1111: Open.}}", "5: {}", clues="5", top=event)
    assert "cannot wait for the event at 5:00" in found.message


@pytest.mark.parametrize(
    ("third", "expected"),
    [
        ("{answers: {0123: Open.}}", [("code-clash", "1", "3")]),
        ("{answers: {77: {also: 0123}}}", [("code-clash", "1", "3")]),
        ("{answers: {123: Open.}}", []),
        ("{answers: {0123: Open.}, after: 2}", []),
        ("{answers: {0123: Open.}, machine: {type: number}}", []),
    ],
)
def test_a_box_only_table_is_checked_for_its_locks_alone(tmp_path, third, expected):
    table = f"""
        cards:
          1: {{answers: {{0123: {{reveals: 50}}}}, from: 7 + 8}}
          2: {{answers: {{55: Open.}}, after: 1}}
          3: {third}
        """
    found = rules(check(decks.read(tmp_path, table)))
    assert [each for each in found if each[0] != "no-hints"] == expected


def test_a_near_miss_that_opens_another_lock(deck):
    assert rules(deck("S: {answers: {9999: {wrong: true}}}")) == [("shadowed-code", "S", "99")]


def test_a_deck_without_numbers_is_checked_for_order(deck):
    cards = "S: {shows: [$key, $box]}", "$key: {color: blue}", "$box: {color: red}"
    found = deck(*cards, "$gem: {from: $key + $box}", clues="$gem")
    assert rules(found) == [("unnumbered", "$key", "$box", "$gem")]


@pytest.mark.parametrize(
    "source",
    [decks.side_by_side(600, forks=True), decks.one_after_another(600)],
    ids=["wide", "long"],
)
def test_600_cards_take_a_twentieth_of_the_budget(tmp_path, monkeypatch, source):
    for limit in ("CLAUSES", "CONFLICTS", "STEPS"):
        monkeypatch.setattr(budget, limit, getattr(budget, limit) // 20)
    found = {each.rule for each in check(decks.read(tmp_path, source))}
    assert found <= {"never-discarded", "modifier-is-card"}


def test_each_dead_end_among_many_branches_is_found(tmp_path):
    found = check(decks.read(tmp_path, decks.side_by_side(200, forks=True, early_discards=3)))
    assert [(each.rule, each.cards[0]) for each in found] == [("dead-end", f"1{n}") for n in "123"]
    assert all(each.message.count(";") == 2 for each in found), "three moves show each"


@pytest.mark.parametrize("limit", ["MOVES", "CLAUSES", "STEPS"])
def test_past_the_budget_the_report_is_never_clean(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(budget, limit, 10)
    (found,) = check(decks.read(tmp_path, decks.side_by_side(60, forks=True)))
    assert (found.severity, found.rule) == ("error", "undecided")


def test_a_play_is_not_called_shortest_unless_it_is(tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "SHORTENING", 0)
    found = check(decks.read(tmp_path, decks.side_by_side(30, forks=True, early_discards=1)))
    assert "A play that shows it: " in found[0].message


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("-5", "ignores `-`, so `5` passes for `-5`"),
        ("3.5", "ignores `.`, so `35` passes"),
        ("1/2", "ignores `/`"),
        ("C++", "ignores `+`, so `C` passes"),
        ("50%", "ignores `%`"),
        ("Catch-22", None),
        ("It's a mother-in-law!", None),
    ],
)
def test_signs_that_a_word_machine_ignores(tmp_path, typed, words):
    card = {"machine": {"type": "word"}, "hints": "Hm.", "answers": {typed: "Right."}}
    found = check(decks.read(tmp_path, {"cards": {5: card}}))
    assert rules(found) == ([("signs-in-words", "5")] if words else [])
    assert all(words in each.message for each in found)
