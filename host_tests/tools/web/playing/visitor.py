"""Somebody at the page, in Chromium."""

import base64
import io
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect

expect.set_options(timeout=30_000)

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}  # inside Safari's bars
GLANCE = 1000  # milliseconds: a reward ignores OK for 800, by a clock that keys put a little ahead
DELIBERATE = 550  # milliseconds: the box takes a key that comes again within 400 for a slip


@contextmanager
def playing(*arguments):
    """Yields the page's address. Ctrl-C must then end the command cleanly."""
    command = [sys.executable, "-m", "escapement", "play", "--no-browser", *map(str, arguments)]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background ignores Ctrl-C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        try:
            yield re.search(r"http\S+", run.stdout.readline())[0]
            run.send_signal(signal.SIGINT)
            assert "Traceback" not in run.communicate(timeout=30)[1]
            assert run.returncode == 0
        finally:
            run.kill()


def dots_of(memory):
    """A byte for each dot, row by row, from the display controller's memory."""
    return bytes(
        255 * (memory[y // 8 * 128 + x] >> y % 8 & 1) for y in range(64) for x in range(128)
    )


class Visitor:
    def __init__(self, page, address):
        self.page = page
        self.address = address
        self.faults = []
        self.requests = []
        page.on("pageerror", self.faults.append)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("response", lambda reply: reply.status < 400 or self.faults.append(reply.url))
        page.goto(address)
        self.display = page.locator("#spoken")
        expect(self.display).not_to_be_empty()

    def sees(self, words):
        expect(self.display).to_contain_text(words)

    def dots(self):
        encoded = self.page.evaluate("document.querySelector('#oled').toDataURL()").split(",")[1]
        return Image.open(io.BytesIO(base64.b64decode(encoded))).getchannel("A").tobytes()

    def click_keys(self, keys):
        for key in keys:
            self.page.click(f'[data-key="{key}"]')

    def read_until(self, words):
        """Pages on with OK."""
        while words not in (shown := self.display.text_content()):
            self.page.wait_for_timeout(GLANCE)
            self.page.keyboard.press("Enter")
            expect(self.display).not_to_have_text(shown)

    def start(self):
        """From the list, by way of the intro, to the first card face up."""
        self.read_until("#: Start")
        self.ok_on_the_clock("#: Pause")
        self.page.click(".card")
        self.shows_face(self.page.locator(".card").first)

    def shows_face(self, card):
        expect(card.locator("img")).to_have_attribute("data-picture", re.compile("face$"))

    def ok_on_the_clock(self, then):
        self.page.wait_for_timeout(1800)  # the box ignores an OK just after a message's last one
        self.click_keys("#")
        self.sees(then)

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def draw(self, *names):
        self.page.keyboard.press("/")
        self.page.keyboard.type(" ".join(map(str, names)) + "\n")
        self.page.keyboard.press("Escape")
        expect(self.card(names[-1])).to_be_visible()

    def discard(self, *names):
        for name in names:
            self.card(name).click()
            self.page.click("#lens [data-act=discard]")
            expect(self.card(name)).to_have_count(0)

    def wait_for_pictures(self):
        for image in self.page.locator("img:visible").all():
            image.evaluate("image => image.decode()")

    def centre(self, name):
        box = self.card(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
