"""What the other commands would say of the deck: its findings, and its graph."""

from pathlib import Path
from typing import Any

from escapement.adventure.model import Adventure
from escapement.analysis.checker.budget import Undecided
from escapement.analysis.checker.game import Game
from escapement.findings import Fault, Finding, has_errors, in_order
from escapement.paper.graph.chart import make_chart
from escapement.paper.graph.picture import draw
from escapement.project import Project


def findings_of(source: Path) -> list[dict[str, Any]]:
    project = Project(source)
    findings = in_order([*project.findings, *project.misprints(translations=False)])
    adventure = None if has_errors(project.read_findings) else project.adventure
    return [_shown(each, adventure) for each in findings]


def graph_of(source: Path) -> bytes:
    adventure = Project(source).adventure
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
