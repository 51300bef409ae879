"""A test that needs what this machine lacks is skipped with the reason. In CI it fails."""

import pytest

from host_tests.rigs import programs, runtime, unix
from host_tests.rigs.cache import Unavailable
from host_tests.rigs.provide import in_ci

TIERS = {
    "unix": unix.micropython,
    "pico": runtime.uf2,
    "browser": programs.chromium,
    "firefox": programs.firefox,
}


def _skip_if_unavailable():
    try:
        return (yield)
    except Unavailable as reason:
        if in_ci():
            raise
        pytest.skip(str(reason))


@pytest.fixture(autouse=True)
def _tiers(request):
    for marker, find in TIERS.items():
        if request.node.get_closest_marker(marker):
            find()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    return (yield from _skip_if_unavailable())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    return (yield from _skip_if_unavailable())
