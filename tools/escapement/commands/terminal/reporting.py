"""Findings, on standard error."""

from collections.abc import Iterable

import click

from escapement.findings import Finding, in_order
from escapement.project import Playable, for_one_box


def report(findings: Iterable[Finding]) -> None:
    for finding in in_order(findings):
        click.echo(finding, err=True)


def built(playables: Iterable[Playable]) -> dict[str, Playable]:
    """By id, and ready for one box. Their warnings are printed."""
    held = for_one_box(playables)
    for each in held.values():
        report(each.findings)
    return held
