import pytest

from host_tests.tools.web.box.owner import Owner
from host_tests.tools.web.playing.visitor import LAPTOP


@pytest.fixture(scope="module")
def sitting(chromium, site):
    """Python is slow to start, so the tests of a file take turns at one page."""
    with chromium.new_context(**LAPTOP) as context:
        yield Owner(context, f"{site}box/")


@pytest.fixture
def owner(sitting):
    yield sitting
    if sitting.button("Undo my choices").count():
        sitting.press("Undo my choices")
    assert sitting.faults == []
