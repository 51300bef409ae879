"""Makes one list of what was found in each variant."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from escapement.findings import Finding, in_order

_NAMED = 3
_VALUES = re.compile(r"`[^`]*`|-?[0-9][0-9 .,]*")


def merged(found: Mapping[int, Iterable[Finding]], count: int) -> list[Finding]:
    """By variant, of `count` in all. What only some show names the first, in the first's words."""
    shown: dict[Finding, list[int]] = {}
    for number, findings in found.items():
        for finding in dict.fromkeys(findings):
            shown.setdefault(finding, []).append(number)
    everywhere = len(found) > 1 or count <= 1
    listed, alike = [], dict[Finding, list[tuple[Finding, list[int]]]]()
    for finding, numbers in shown.items():
        if everywhere and len(numbers) == len(found):
            listed.append(finding)
        else:
            kind = replace(finding, message=_VALUES.sub("", finding.message))
            alike.setdefault(kind, []).append((finding, numbers))
    for group in alike.values():
        first = group[0][1][0]
        others = sorted({number for _, numbers in group for number in numbers} - {first})
        for finding, numbers in group:
            if numbers[0] == first:
                message = f"In variant {first}: {finding.message}{_likewise(others)}"
                listed.append(replace(finding, message=message))
    return in_order(listed)


def _likewise(others: list[int]) -> str:
    if not others:
        return ""
    more = f" and {len(others) - _NAMED} more" if others[_NAMED:] else ""
    return f" Likewise in {', '.join(map(str, others[:_NAMED]))}{more}."
