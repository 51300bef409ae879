import fcntl
import os

import pytest
from playwright.sync_api import sync_playwright

from host_tests.rigs import programs
from host_tests.rigs.site import built_site, served
from host_tests.tools.web.playing.sitting import export


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may read or change the games of whoever runs it."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data" / "escapement"


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def chromium(playwright):
    with playwright.chromium.launch(executable_path=programs.chromium()) as browser:
        yield browser


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture(scope="module")
def site(site_folder):
    """The address of the project's site."""
    with served(site_folder) as address:
        yield address


@pytest.fixture(scope="session")
def tutorial_file(tmp_path_factory):
    """Drawing its cards is slow, so the workers of one run share it."""
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder
    with (folder / "tutorial.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "tutorial.html").exists():
            export("tutorial", "-o", folder / "tutorial.html")
    return folder / "tutorial.html"
