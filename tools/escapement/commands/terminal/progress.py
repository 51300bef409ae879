"""Says how far a long job has come. A short one stays silent."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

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


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[str, int], None]]:
    """What it gives is told what is being sent, and how many of the bytes are done."""
    from rich import progress  # slow to load, and most commands have no bar
    from rich.console import Console

    console = Console(stderr=True)
    with progress.Progress(
        progress.TextColumn("  {task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda label, done: bar.update(task, description=label, completed=done)
