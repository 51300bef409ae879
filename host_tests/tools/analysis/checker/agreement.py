"""Compares what the check says of a random deck with what the box does with it.

`python -m host_tests.tools.analysis.checker.agreement 5000` tries that many, with a tally.
Given two numbers, it tries the seeds from the first up to the second.
"""

import gc
import re
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from escapement.adventure.devices.design import design_of
from escapement.adventure.devices.solving import shortest_solution, survey_of
from escapement.adventure.machines import kind_of
from escapement.adventure.model import Text
from escapement.adventure.notation.durations import parse_duration
from escapement.analysis.checker import check
from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from escapement.findings import AdventureFault, has_errors
from gamebox.rules import locks
from host_tests.tools.analysis.checker.brute_force import EveryPlay, TooManyMoments
from host_tests.tools.analysis.checker.decks import read
from host_tests.tools.analysis.checker.machinery import entries_of_steps, seconds_of_steps
from host_tests.tools.analysis.checker.rich_decks import RichDeck
from host_tests.tools.analysis.checker.sitting import Sitting

MOST_STEPS = 10_000
A_LOST_GAME = {"dead-end", "wrong-turn"}


def play_with_the_cards(adventure, script):
    """Follows a script, comments too. Players must hold what each step takes. Gives the state."""
    now = Sitting(adventure)
    by_number = {str(card.number): card for card in adventure.cards.values()}
    spare = 0  # seconds since the players last did anything
    for line in script.splitlines()[2:]:
        assert not now.box.is_over() or line.startswith(("# Wait", "penalty")), line
        verb, _, rest = line.partition(" ")
        if taking := re.fullmatch(r"# (?:Add .* take|Find|Follow \w+ to) (\w+).*", line):
            assert taking[1] in now.can_take(), line
            now.take([taking[1]])
            now.wait(0)
        elif working := re.fullmatch(r"# Work out (\w+) \+(\d+) on (\w+)\.", line):
            card = adventure.cards[working[3]]
            assert card in now.can_work_out() and not now.is_held_back(card), line
            now.learn(working[1], int(working[2]), card.id)
        elif verb == "wait":
            now.wait(parse_duration(rest))
            spare += parse_duration(rest)
        elif verb == "set":
            now.set(rest)
        elif verb == "code":
            _enter(now, rest.encode())
        elif verb == "machine":
            number, _, steps = rest.partition(" ")
            card = by_number[number]
            assert now.cards.up(card.id) and now.open(card), line
            assert seconds_of_steps(card, now.open(card), steps) <= spare, line
            for entry in entries_of_steps(now, card, now.open(card), steps):
                _enter(now, entry, now.open(card))
        else:
            assert verb in ("#", "penalty"), line
        spare *= verb in ("#", "penalty", "wait")
    assert script.count("\npenalty") == now.box.penalties.count
    return now.box.state


def _enter(now, entry, lock=None):
    before = now.again()
    verdict = now.enter(entry, lock)
    assert verdict.kind != locks.WAITING
    if verdict.outcome and (card := now.deck.get(verdict.lock.label)):
        (answer,) = (each for each in card.answers if entry in each.entries)
        assert before.knows(card, answer), f"{entry} for card {card.id}"


def keeps_any_order(adventure):
    """Whether the clock allows every order that the check allows for. Else it allows fewer."""
    events = adventure.events
    lone = len(events) == 1 and events[0].at and not events[0].outcome.lose
    takes_time = adventure.penalties.wait or any(each.per_second for each in _designs(adventure))
    return not events or bool(lone and not takes_time)


def _designs(adventure):
    return list(filter(None, map(design_of, adventure.locks())))


def _guards_a_shared_code(adventure):
    """The box may then ask which lock a code is for, so that the other does not take it."""
    codes = [
        (entry, lock.tries)
        for lock in adventure.locks()
        for answer in lock.answers
        for entry in answer.entries
        if lock.is_code
    ]
    counts = Counter(entry for entry, _ in codes)
    return any(tries and counts[entry] > 1 for entry, tries in codes)


def cut_short(adventure):
    """The same game, with searches that stop at two states, and a `proof` where there is one."""
    cards = dict(adventure.cards)
    for card in adventure.locks():
        if design := design_of(card):
            keys = shortest_solution(card) or shortest_solution(card, adventure.flags) or "1"
            parts = replace(design, most_states=2, proof=Text(keys.removesuffix("#") or "."))
            cards[card.id] = replace(card, machine=replace(card.machine, parts=parts))
    return replace(adventure, cards=cards)


def features(adventure, rules):
    designs = _designs(adventure)
    present = {
        "ticks": any(design.per_second for design in designs),
        "a penalty card": any(card.penalty for card in adventure.cards.values()),
        "a wait": adventure.penalties.wait,
        "a cut-off search": not all(survey_of(design).complete for design in designs),
        "carried-over state": any(survey_of(design).carried for design in designs),
    }
    kinds = {f"kind: {kind_of(card.machine).name}" for card in adventure.locks()}
    return rules | kinds | {f"has {name}" for name, is_there in present.items() if is_there}


def compare(adventure):
    """Asserts that the two agree. Returns what is to be said of the deck."""
    findings = check(adventure)
    rules = {found.rule for found in findings}
    assert "undecided" not in rules
    said = features(adventure, rules)
    is_cut_off = "has a cut-off search" in said
    wins = "unwinnable" not in rules and "code-clash" not in rules
    if wins:
        script = write_script(adventure, *solve(adventure))
        assert play_with_the_cards(adventure, script) == "won", script
    if not has_errors(findings):
        said.add("passes")
    if "code-clash" in rules:
        return said
    try:
        truth = EveryPlay(adventure, MOST_STEPS)
    except TooManyMoments:
        return said | {"too large to play out"}
    assert wins or is_cut_off or not truth.can_be_won()
    unreachable = {found.cards[0] for found in findings if found.rule == "unreachable"}
    sums = {found.cards[-1] for found in findings if found.rule == "accidental-sum"}
    assert unreachable <= truth.unreachable()
    assert len(sums) >= bool(truth.accidental_sums())
    if wins and truth.dead_ends():
        assert rules & A_LOST_GAME
    # What it takes as possible may not be, and then it says too much.
    is_wary = is_cut_off or "has carried-over state" in said or _guards_a_shared_code(adventure)
    if keeps_any_order(adventure) and not is_wary:
        assert unreachable == truth.unreachable()
        assert bool(sums) == bool(truth.accidental_sums())
        assert not rules & A_LOST_GAME or truth.stuck()
    for found in findings:
        assert (is_cut_off and found.rule == "unsolvable") or _is_true(found, truth), found
    if any(moment.state == "lost" for moment in truth.distance):
        said.add("can be lost")
    return said


def _is_true(found, truth):
    """Of a finding that something is never given."""
    if found.rule not in ("unsolvable", "never-chosen", "never-given"):
        return True
    card = truth.cards[found.cards[0]]
    if found.rule == "unsolvable":
        return not any(card.id in moment.holding for moment in truth.meant())
    if found.rule == "never-chosen":
        return any(len(answer.outcomes) > 1 for answer in truth.unheard(card))
    if "keys a second" in found.message:
        return True  # quicker fingers get it
    if "hint" in found.message:
        return card.number is None or not truth.gives_a_hint(card)
    return any(f"`{answer.typed}`" in found.message for answer in truth.unheard(card))


def read_deck(folder, seed):
    """None if its twists break the format, as two locks that wait for each other do."""
    try:
        adventure = read(folder, RichDeck(seed).source())
    except AdventureFault:
        return None
    return cut_short(adventure) if seed % 4 == 3 else adventure


def tally(folder, seeds):
    counts, disagreements = Counter(), []
    for seed in seeds:
        adventure = read_deck(folder, seed)
        if adventure is None:
            counts["refused by the reader"] += 1
            continue
        try:
            counts.update(["compared", *compare(adventure)])
        except AssertionError as disagreement:
            disagreement.add_note(f"The deck is RichDeck({seed}).")
            disagreements.append(disagreement)
    if disagreements:
        raise ExceptionGroup(f"Of {len(seeds)} decks: {dict(counts)}", disagreements)
    return counts


if __name__ == "__main__":
    gc.set_threshold(50_000)
    first, end = [0, *map(int, sys.argv[1:])][-2:]
    with tempfile.TemporaryDirectory() as scratch:
        for what, count in tally(Path(scratch), range(first, end)).most_common():
            print(f"{count:6} {what}")
