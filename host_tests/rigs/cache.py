"""The folder where fetched and built programs are kept between runs."""

from pathlib import Path

from escapement.hardware.runtime.steps import Unavailable, run

__all__ = ["CACHE", "Unavailable", "not_provided", "run"]

CACHE = Path(__file__).parents[2] / ".cache"


def not_provided(what):
    return Unavailable(f"{what} is not set up; `python -m host_tests.rigs.provide` says why")
