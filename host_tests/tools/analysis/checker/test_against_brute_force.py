"""Small random decks: the checker and a search through every order of play must agree."""

import re
from collections import Counter

import pytest

from escapement.analysis.checker import check
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.progress import hidden_objects
from escapement.analysis.checker.together import pairs
from escapement.analysis.checker.winning import shortest_win
from escapement.analysis.walkthrough.solution import solve
from host_tests.tools.analysis.checker.brute_force import EveryPlay
from host_tests.tools.analysis.checker.decks import RandomDeck, read

SEEDS = range(120)


def played_out(folder, seeds, **options):
    adventures = (read(folder, RandomDeck(seed, **options).source()) for seed in seeds)
    return [EveryPlay(adventure) for adventure in adventures]


@pytest.fixture(scope="module")
def decks(tmp_path_factory):
    return played_out(tmp_path_factory.mktemp("decks"), SEEDS)


def moves_shown(message):
    if "from the start" in message:
        return 0
    return re.search(r"Shortest play: (.*?)\. ", message)[1].count(";") + 1


def compare_findings(truth):
    """Returns the rules that the deck breaks."""
    findings = check(truth.adventure)
    rules = {found.rule for found in findings}
    assert not rules & {"undecided", "bad-sum", "unknown-card", "code-clash"}
    assert ("unwinnable" in rules) == (truth.shortest_win() is None)
    assert {f.cards[0] for f in findings if f.rule == "unreachable"} == truth.unreachable()
    sums = {}
    for found in findings:
        if found.rule == "accidental-sum":
            terms = map(int, re.search(r"accepts: (\d+) \+ (\d+)", found.message).groups())
            terms = tuple(sorted(terms))
            sums[str(sum(terms)), terms] = moves_shown(found.message)
    assert sums == truth.accidental_sums()
    if "unwinnable" not in rules:
        assert bool(rules & {"dead-end", "wrong-turn"}) >= bool(truth.stuck())
        assert bool(rules & {"dead-end", "wrong-turn"}) <= bool(truth.stuck())
    return rules


def test_findings_and_the_lengths_of_their_plays(decks):
    broken = Counter(rule for truth in decks for rule in compare_findings(truth))
    for rule in ("unwinnable", "unreachable", "accidental-sum", "dead-end", "wrong-turn"):
        assert 2 <= broken[rule] <= len(decks) - 20, "the decks must try each rule both ways"


def test_without_choices_every_lost_game_is_a_dead_end(tmp_path):
    for truth in played_out(tmp_path, range(1000, 1060), choices=False):
        rules = compare_findings(truth)
        if "unwinnable" not in rules:
            assert ("dead-end" in rules) == bool(truth.stuck())


def test_a_solution_wins_in_the_fewest_moves(decks):
    for truth in decks:
        if truth.shortest_win() is not None:
            game, moves = solve(truth.adventure)
            assert game.replay(moves) & game.won
            plan = shortest_win(Plays(Inference(game)))
            unasked = [move for move in moves if move not in plan]
            assert all(move.kind == "event" for move in unasked)
            misses = any(move.kind == "miss" for move in game.moves)
            assert len(plan) <= truth.shortest_win() <= len(moves) or misses


def test_pairs_miss_nothing(decks):
    for truth in decks:
        listed = {
            (tuple(sorted((pair.red.value, pair.blue.value))), card)
            for pair in pairs(truth.adventure)
            for card in pair.in_deck
        }
        for moment in truth.playing():
            in_deck = [card for card in truth.cards if moment.cards.in_deck(card)]
            sums = truth.sittings[moment].sums()
            assert {(terms, card) for terms in sums for card in in_deck} <= listed


def compare_proofs(truth, exactly):
    for found in hidden_objects(truth.adventure):
        solvable = {lock for each in truth.distance for lock in each.holding if lock in truth.cards}
        without = [each for each in truth.distance if each.cards.in_deck(found.hidden.card)]
        proofs = solvable - {lock for each in without for lock in each.holding}
        assert found.proved_by & solvable <= proofs
        assert not exactly or found.proved_by & solvable == proofs


def compare_reach(truth):
    """Returns how many times an object was out of reach."""
    objects = hidden_objects(truth.adventure)
    hiding = [card for card in truth.cards.values() if card.id not in truth.unreachable()]
    assert {(each.on, each.hidden) for each in objects} >= {
        (card.id, hidden) for card in hiding for hidden in card.hides
    }
    seen = {}
    for moment in truth.playing():
        seen.setdefault(moment.holding, set()).update(moment.cards.seen)
    waiting = 0
    for done, cards in seen.items():
        for found in objects:
            within_reach = found.on in cards and done >= set(found.hidden.after)
            assert any(needs <= done for needs in found.needs) == within_reach
            waiting += not within_reach
    return waiting


def test_a_lock_never_proves_an_object_that_can_still_be_in_the_deck(decks):
    for truth in decks:
        compare_proofs(truth, exactly=False)


def test_hidden_objects_are_offered_exactly_when_within_reach_and_unproved(tmp_path):
    waiting = 0
    for truth in played_out(tmp_path, range(2000, 2080), discards=False, choices=False):
        compare_proofs(truth, exactly=True)
        waiting += compare_reach(truth)
    assert waiting > 10
