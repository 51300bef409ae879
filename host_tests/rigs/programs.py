"""Ordinary programs that some tests run. Most are found on PATH."""

import os
import shutil
import threading
from contextlib import suppress
from pathlib import Path

from host_tests.rigs.cache import CACHE, Unavailable, not_provided, run

# Debian's package, and the names that its program goes by.
PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox-esr": ["firefox-esr", "firefox"],
    "openscad": ["openscad"],
    "git": ["git"],
}
NODE = {"nodejs": "node", "npm": "npm"}  # `make lint` needs only these
_CONDA = threading.Lock()  # its cache takes one at a time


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


def actionlint() -> Path:
    program = CACHE / "actionlint" / "bin" / "actionlint"
    if not program.is_file():
        raise not_provided("actionlint")
    return program


def provide_actionlint():
    from_conda_forge("actionlint=1.7", CACHE / "actionlint")


def from_conda_forge(package, prefix):
    conda = next(filter(shutil.which, ["micromamba", "mamba", "conda"]), None)
    if conda is None:
        raise Unavailable("install micromamba")
    shutil.rmtree(prefix, ignore_errors=True)
    channel = ["--override-channels", "--channel", "conda-forge"]
    with _CONDA:
        run(conda, "create", "--yes", "--prefix", prefix, *channel, package)


def find_all():
    return [find(package) for package in PROGRAMS]


def provide():
    install([name for name in PROGRAMS if not any(map(shutil.which, PROGRAMS[name]))])


def install(packages):
    if not shutil.which("apt-get") or os.geteuid() != 0:
        raise Unavailable(f"install these packages: {' '.join(packages)}")
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    # A third party's list that cannot be fetched fails the update, and does not matter.
    with suppress(Unavailable):
        run("apt-get", "update")
    run("apt-get", "install", "--yes", "--no-install-recommends", *packages, env=quiet)
