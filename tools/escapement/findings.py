"""What the tools say about an adventure or a box that is at fault."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Severity = Literal["error", "warning"]

ALLOWABLE = ("wrong-turn", "too-large", "undecided", "bad-pins")
"""The rules whose errors an author may accept."""

STAND_INS: dict[str, str] = {}
"""Each temporary folder into which a zip was unpacked, and that zip as the user named it."""


def as_named(text: object) -> str:
    """A path or a message, with no temporary folder in it."""
    text = str(text)
    for folder, archive in STAND_INS.items():
        text = text.replace(folder, archive)
    return text


@dataclass(frozen=True)
class Finding:
    severity: Severity
    rule: str
    file: Path
    line: int
    message: str
    """What is wrong, in the author's terms, and the remedy."""
    cards: tuple[str, ...] = ()

    def __str__(self) -> str:
        return as_named(f"{self.file}:{self.line}: {self.severity}: {self.message} [{self.rule}]")


class Fault(Exception):
    """A problem that the user can mend. Its text is shown as it is, and the exit status is 1."""

    def __str__(self) -> str:
        return as_named(super().__str__())


class AdventureFault(Fault):
    """An adventure has errors. `findings` holds them all, and its warnings too."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = in_order(findings)
        super().__init__("\n".join(map(str, self.findings)))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity == "error" for finding in findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Each once, in the order of their lines."""
    return sorted(dict.fromkeys(findings), key=lambda each: (each.file, each.line))


def refuse_errors(findings: Iterable[Finding]) -> list[Finding]:
    """Gives them back in order, if they are only warnings."""
    ordered = in_order(findings)
    if has_errors(ordered):
        raise AdventureFault(ordered)
    return ordered
