"""The exported tutorial, opened from its file and won, in each browser and at each size."""

import functools
import time

import pytest

from host_tests.tools.web.playing.browsers import chromium_window, firefox_window
from host_tests.tools.web.playing.visitor import GLANCE, LAPTOP, PHONE

SPOKEN = "document.querySelector('#spoken').textContent"
STORED = "Object.values(localStorage).join()"
LYING = "[...document.querySelectorAll('.card')].map((card) => card.dataset.card).sort().join()"


class Newcomer:
    def __init__(self, window, file):
        self.window = window
        window.open(file.as_uri())
        window.wait_for(SPOKEN)

    def sees(self, words):
        self.window.wait_for(f"{SPOKEN}.includes({words!r})")

    def press(self, keys):
        for key in keys:
            self.window.click(f'[data-key="{key}"]')

    def read_until(self, words):
        while words not in (shown := self.window.evaluate(SPOKEN)):
            time.sleep(GLANCE / 1000)
            self.press("#")
            self.window.wait_for(f"{SPOKEN} !== {shown!r}")

    def draw(self, typed, lying):
        self.window.click("#wanted")
        self.window.type(f"{typed}\n\x1b")
        self.window.wait_for(f"{LYING} === {lying!r}")

    def picture_width(self, selector):
        image = f"document.querySelector({selector!r})"
        return self.window.wait_for(f"{image}.complete && {image}.naturalWidth")


@pytest.fixture(
    params=[
        pytest.param("chromium", marks=pytest.mark.browser),
        pytest.param("firefox", marks=pytest.mark.firefox),
    ]
)
def browser(request, tmp_path):
    if request.param == "firefox":
        return functools.partial(firefox_window, tmp_path)
    return functools.partial(chromium_window, request.getfixturevalue("playwright"), tmp_path)


def begin(player):
    player.sees("English")
    player.read_until("#: Start")
    time.sleep(1.8)  # the box ignores an OK just after a message's last one
    player.press("#")
    player.sees("#: Pause")
    player.window.click(".card")
    player.draw("14 21 48 53 80", "14,21,48,53,80,W")
    player.draw("14+21", "14,21,35,48,53,80,W")


def win(player):
    player.window.click('[data-card="35"]')
    assert player.picture_width("#lens img") > 800
    player.window.click("#lens input")
    player.window.type("17\n")
    player.window.click("#lens [data-act=close]")
    player.window.wait_for(f"{LYING}.includes('17')")
    player.press("53B15#")
    player.sees("The shutter opens")
    player.read_until("#: Pause")
    player.draw("17+5", "14,17,21,22,35,48,53,80,W")
    player.press("7294C")
    player.sees("You are free!")


def test_on_a_phone(browser, tutorial_file):
    with browser(PHONE) as window:
        player = Newcomer(window, tutorial_file)
        begin(player)
        win(player)


def test_on_a_laptop_whose_browser_is_closed_halfway(browser, tutorial_file):
    with browser(LAPTOP) as window:
        begin(Newcomer(window, tutorial_file))
        window.wait_for(f"{STORED}.includes(JSON.stringify('35'))")  # just after it is shown
    with browser(LAPTOP) as window:
        player = Newcomer(window, tutorial_file)
        player.sees("Go on with the game?")
        assert "saved game" in window.text("#advice")
        player.press("#")
        window.wait_for(f"{LYING} === '14,21,35,48,53,80,W'")
        time.sleep(1.8)
        player.read_until("#: Pause")
        win(player)
        player.read_until("★")
