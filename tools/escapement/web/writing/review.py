"""What the other commands would say of the deck: its findings, and its graph."""

from pathlib import Path
from typing import Any

from escapement.adventure.model import Adventure
from escapement.adventure.source.reader import read_adventure
from escapement.analysis.checker import check
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.game import Game
from escapement.findings import AdventureFault, Fault, Finding, in_order
from escapement.paper.deck.press import open_press
from escapement.paper.graph.chart import make_chart
from escapement.paper.graph.picture import draw


def findings_of(source: Path) -> list[dict[str, Any]]:
    try:
        adventure, findings = read_adventure(source)
    except AdventureFault as fault:
        return [_shown(each, None) for each in fault.findings]
    findings = [*findings, *check(adventure)]
    if adventure.cards and not adventure.box_only:
        with open_press(adventure) as press:
            findings += press.proof()
    return [_shown(each, adventure) for each in in_order(findings)]


def graph_of(source: Path) -> bytes:
    adventure, _ = read_adventure(source)
    try:
        return draw(adventure, make_chart(Game(adventure)), "svg")
    except Undecided as reason:
        raise Fault(f"This deck is too tangled to draw: {reason}.") from reason


def _shown(finding: Finding, adventure: Adventure | None) -> dict[str, Any]:
    cards = adventure.cards.values() if adventure else ()
    return {
        "severity": finding.severity,
        "where": f"{finding.file.name}:{finding.line}",
        "message": finding.message,
        "cards": [card.id for card in cards if {card.id, card.label} & set(finding.cards)],
    }
