"""Chromium and Firefox behind the same few methods, with real clicks, taps and keys.

Playwright drives only its own build of Firefox, so an ordinary one is driven by WebDriver BiDi.
"""

import base64
import itertools
import json
import subprocess
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from host_tests.rigs import programs

PATIENCE = 90  # seconds
_KEYS = {"\n": "\ue007", "\x1b": "\ue00c"}

# Processes and pages that Firefox would start for nothing, at a cost of seconds.
_FIREFOX_SPARED = (
    "fission.autostart",
    "dom.ipc.processPrelaunch.enabled",
    "browser.newtab.preload",
    "browser.newtabpage.enabled",
)


class Window:
    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"{expression}: {self.text('#spoken, #lost')}"
            time.sleep(0.1)
        return value

    def text(self, selector):
        return self.evaluate(f"document.querySelector({selector!r}).textContent")

    def click(self, selector):
        """Waits until the element is what a finger on its middle would touch."""
        middle = self.wait_for(f"""(() => {{
            const element = document.querySelector({selector!r});
            const {{ x, y, width, height }} = element?.getBoundingClientRect() ?? new DOMRect();
            const middle = [Math.round(x + width / 2), Math.round(y + height / 2)];
            return element?.contains(document.elementFromPoint(...middle)) && middle;
        }})()""")
        self.click_at(*middle)


class ChromiumWindow(Window):
    def __init__(self, page, touch):
        self._page = page
        self.open, self.evaluate = page.goto, page.evaluate
        self.click_at = page.touchscreen.tap if touch else page.mouse.click

    def type(self, text):
        for key in text:
            self._page.keyboard.press({"\n": "Enter", "\x1b": "Escape"}.get(key, key))


class FirefoxWindow(Window):
    def __init__(self, socket, device):
        self._socket = socket
        self._numbers = itertools.count()
        self._pointer = "touch" if device.get("has_touch") else "mouse"
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport=device["viewport"])

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, expression):
        reply = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
        self._perform(type="pointer", parameters={"pointerType": self._pointer}, actions=steps)

    def type(self, text):
        presses = itertools.product([_KEYS.get(key, key) for key in text], ("keyDown", "keyUp"))
        self._perform(type="key", actions=[{"type": step, "value": key} for key, step in presses])

    def picture(self):
        shot = self._ask("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(shot["data"])

    def quit(self):
        self._ask("browser.close")

    def _perform(self, **source):
        self._ask(
            "input.performActions", context=self._tab, actions=[{"id": source["type"], **source}]
        )

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            pass
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def chromium_window(playwright, profile, device):
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=programs.chromium(), **device
    ) as browser:
        yield ChromiumWindow(browser.pages[0], device.get("has_touch"))


@contextmanager
def firefox_window(profile, device):
    profile.mkdir(exist_ok=True)
    spared = (f'user_pref("{name}", false);' for name in _FIREFOX_SPARED)
    (profile / "user.js").write_text("\n".join(spared))
    announced = profile / "WebDriverBiDiServer.json"
    announced.unlink(missing_ok=True)
    command = [programs.firefox(), "--headless", "--no-remote", "--profile", profile]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*command, "--remote-debugging-port", "0"], **quiet) as firefox:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (announced.exists() and announced.stat().st_size):
                assert firefox.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(announced.read_text()))
            with connect(address, open_timeout=PATIENCE, max_size=None, proxy=None) as socket:
                window = FirefoxWindow(socket, device)
                yield window
                window.quit()
            firefox.wait(PATIENCE)
        finally:
            firefox.kill()
