"""Says how far a long job has come. A short one stays silent."""

import sys
import time

import click

PATIENCE = 2.0
"""Seconds before the first word, and between two."""


class Progress:
    def __init__(self) -> None:
        self._spoke = time.monotonic()

    def __call__(self, step: str, done: int, total: int) -> None:
        if time.monotonic() - self._spoke < PATIENCE:
            return
        self._spoke = time.monotonic()
        line = f"{step}: {done} of {total}"
        # A terminal's next line is written over this one.
        click.echo(f"{line:<28}\r" if sys.stderr.isatty() else f"{line}\n", nl=False, err=True)
