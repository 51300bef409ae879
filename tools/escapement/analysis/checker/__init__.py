"""Proves a deck sound over every order of play, or says how it goes wrong."""

from collections.abc import Iterator
from dataclasses import replace

from escapement.adventure.model import Adventure
from escapement.adventure.variants.findings import merged
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.facts import union
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.inference import Inference
from escapement.analysis.checker.plays import Plays
from escapement.analysis.checker.plot import Plot, plot_of
from escapement.analysis.checker.rules import (
    advice,
    allowing,
    codes,
    dead_ends,
    flags,
    machines,
    reach,
    references,
    sums,
    variants,
)
from escapement.analysis.checker.wording import finding
from escapement.findings import Finding, in_order


def check(first: Adventure, *others: Adventure) -> list[Finding]:
    """All that is wrong with an adventure, or with these of its variants, in the order of lines."""
    proofs: dict[Plot, list[Finding]] = {}
    found = {}
    for each in (first, *others):
        findings = [*codes.shared_codes(each), *advice.on_cards(each), *machines.on_machines(each)]
        findings += variants.solved_at_start(each)
        if (plot := plot_of(each) if others else ()) not in proofs:
            proofs[plot] = _proof(each)
        found[each.variant_number] = list(allowing.not_allowed(each, findings + proofs[plot]))
    listed = merged(found, first.variant.count if first.variant else 0)
    return in_order([*listed, *variants.spelt_out([first, *others])])


def _proof(adventure: Adventure) -> list[Finding]:
    findings = []
    try:
        for found in _findings(adventure):
            findings.append(found)
    except Undecided as reason:
        message = (
            f"This deck is too tangled to check in full: {reason}. It may have errors that "
            "are not listed. Fewer alternative routes and fewer early discards make it simpler."
        )
        line = adventure.lines.get("cards", 1)
        findings.append(finding(adventure, "error", "undecided", line, message))
    return findings


def _findings(adventure: Adventure) -> Iterator[Finding]:
    """The cheapest first, so that they are known even if the budget runs out."""
    yield from flags.idle_flags(adventure)
    if not adventure.box_only:
        yield from references.unknown_cards(adventure)
        yield from sums.bad_sums(adventure)
        yield from advice.unnumbered(adventure)
    in_play = _table_findings if adventure.box_only else _deck_findings
    known = set()
    for found in in_play(adventure):
        known.add((found.rule, found.line))
        yield found
    shared = {codes.sharing(adventure)}
    for language, edition in adventure.translations.items():
        if codes.sharing(edition) not in shared:
            shared.add(codes.sharing(edition))
            for found in in_play(edition):
                if (found.rule, found.line) not in known:
                    yield replace(
                        found, message=f"In the `{language}` translation: {found.message}"
                    )


def _deck_findings(adventure: Adventure) -> Iterator[Finding]:
    game = Game(adventure)
    yield from advice.modifiers_like_cards(game)
    yield from advice.never_discarded(game)
    inference = Inference(game)
    yield from reach.late_clues(inference)
    plays = Plays(inference)
    yield from reach.out_of_reach(plays)
    yield from dead_ends.dead_ends(plays)
    yield from sums.accidental_sums(plays)
    yield from flags.never_chosen(plays, can_finish=False)
    yield from flags.never_given(adventure, plays)


def _table_findings(table: Adventure) -> Iterator[Finding]:
    """Its cards may forbid an order that its locks allow, so a dead end is not certain.

    A trail has no cards.
    """
    game = Game(table)
    plays = Plays(Inference(game))
    has_win = any(outcome.win for outcome in table.outcomes())
    if has_win:
        needs = union(move.when.needs for move in game.moves)
        yield from reach.unwinnable(plays, plays.ever(needs | game.won))
        for found in dead_ends.dead_ends(plays):
            yield found if table.is_trail else _unless_the_cards_forbid_it(found)
    yield from flags.never_chosen(plays, can_finish=not has_win)
    yield from flags.never_given(table, plays)


def _unless_the_cards_forbid_it(found: Finding) -> Finding:
    message = f"{found.message} If the cards rule that play out, nothing is wrong."
    return replace(found, severity="warning", message=message)
