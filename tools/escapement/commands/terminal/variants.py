"""The option that chooses among an adventure's variants."""

import re
from collections.abc import Callable

import click

from escapement.adventure.notation import limits

Command = Callable[..., None]


def variant_option(about: str) -> Callable[[Command], Command]:
    """The command gets `variants`: the numbers in ascending order, or none."""
    return click.option(
        "--variant", "variants", metavar="N|N-M", multiple=True, callback=_numbers, help=about
    )


def _numbers(_context: click.Context, _option: object, typed: tuple[str, ...]) -> tuple[int, ...]:
    numbers: set[int] = set()
    for part in (part for each in typed for part in each.split(",")):
        match = re.fullmatch(r" *([0-9]{1,4}) *(?:[-–] *([0-9]{1,4}) *)?", part)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= limits.VARIANTS:
            raise click.BadParameter("write a variant's number, as in 7, or several, as in 1-6.")
        numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))
