"""Ordinary programs that some tests run. They are found on PATH."""

import shutil
from pathlib import Path

from host_tests.rigs import debian
from host_tests.rigs.cache import not_provided

# Debian's package, and the names that its program goes by.
PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "openscad": ["openscad"],
    "git": ["git"],
}


def find(package) -> Path:
    for name in PROGRAMS[package]:
        if path := shutil.which(name):
            return Path(path)
    raise not_provided(package)


def chromium() -> Path:
    return find("chromium")


def firefox() -> Path:
    return find("firefox-esr")


def openscad() -> Path:
    return find("openscad")


def find_all():
    return [find(package) for package in PROGRAMS]


def provide():
    debian.install([name for name in PROGRAMS if not any(map(shutil.which, PROGRAMS[name]))])
