"""The Worker's way to the box, which is the page's port, and to the page's own words."""

import functools
from collections.abc import Callable
from typing import Any

from escapement.hardware.usb.link import Link, Trouble
from escapement.web.worker.calls import Refused, ask


def linked(name: str = "USB") -> Link:
    """The page has stopped the box, and restarts it afterwards."""

    def run(code: str) -> tuple[str, str]:
        try:
            printed, error = ask("run", code)
        except Refused as refusal:
            raise ConnectionError from refusal
        return printed, error

    return Link(run, name)


def worded_by_the_page(function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def answer(*values: Any) -> Any:
        try:
            return function(*values)
        except Trouble as trouble:
            return {"trouble": trouble.reason, "facts": trouble.facts}

    return answer
