"""`escapement check`."""

import json

import click

from escapement.commands.terminal.reporting import report
from escapement.findings import (
    Finding,
    as_named,
    has_errors,
)
from escapement.project import Project


@click.command()
@click.argument("adventure")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as a JSON list.")
def command(adventure: str, as_json: bool) -> None:
    """Prove a deck sound over every order of play.

    Finds cards that no play reveals, sums that are wrong or work by accident, discards that come
    too early and codes that clash. Exits with 1 if there is an error; warnings do not count.
    """
    findings = Project(adventure).verdict
    if as_json:
        click.echo(json.dumps([_as_json(found) for found in findings], indent=2))
    else:
        report(findings)
        click.echo(_summary(findings))
    if has_errors(findings):
        raise SystemExit(1)


def _as_json(found: Finding) -> dict[str, object]:
    return {
        "severity": found.severity,
        "rule": found.rule,
        "cards": list(found.cards),
        "file": as_named(found.file),
        "line": found.line,
        "message": as_named(found.message),
    }


def _summary(findings: list[Finding]) -> str:
    counts = []
    for severity in ("error", "warning"):
        if count := sum(found.severity == severity for found in findings):
            counts.append(f"{count} {severity}{'s' if count > 1 else ''}")
    return f"{' and '.join(counts)}." if counts else "No errors and no warnings."
