"""`python -m host_tests.rigs.workbench build/site`: try My box by hand, with emulated Picos.

It serves the site on loopback, with the page's Web Serial bridged to whichever Pico is plugged in.
/workbench shows that Pico, and has its keys, its cable and its BOOTSEL drive.
"""

import functools
import io
import json
import sys
import threading
from contextlib import ExitStack
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from escapement.simulator.picture import to_image
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, flash_of_uf2
from host_tests.rigs.pico.flash import SIZE
from host_tests.rigs.web_serial import SCRIPT, Cable

_PAGE = Path(__file__).with_suffix(".html")
_BLANK = b"\xff" * SIZE
_HELD_MS = 80


class Workbench:
    def __init__(self):
        self.cable = Cable(patience=0.25)
        self._flashes = {}
        self._name = self._pico = None
        self._plugged = ExitStack()
        self._turn = threading.Lock()

    def act(self, action, content):
        """Returns how things stand."""
        with self._turn:
            getattr(self, f"do_{action}")(content)
            if self._pico:
                return f"Pico {self._name} is plugged in, and running."
            if self._name:
                return f"Pico {self._name} is plugged in, and shows up as the drive RPI-RP2."
            return "No Pico is plugged in."

    def screen(self):
        picture = io.BytesIO()
        to_image(self._pico.pixels() if self._pico else bytes(1024), 4).save(picture, "PNG")
        return picture.getvalue()

    def do_look(self, _):
        pass

    def do_unplug(self, _=None):
        self._plugged.close()
        if self._pico:
            self._flashes[self._name] = bytes(self._pico.flash.content)
        self._name = self._pico = None

    def do_bootsel(self, name):
        self.do_unplug()
        self._name = name.decode()

    def do_plug(self, name):
        self.do_bootsel(name)
        if self._name in self._flashes:
            self._pico = EmulatedPico(self._flashes[self._name])
            self._plugged.enter_context(self.cable.plugged(self._pico))

    def do_drag(self, uf2):
        """With no file, it is official MicroPython."""
        if self._name and not self._pico:
            onto = self._flashes.get(self._name, _BLANK)
            self._flashes[self._name] = flash_of_uf2(uf2 or runtime.uf2().read_bytes(), onto)
            self.do_plug(self._name.encode())

    def do_press(self, keys):
        for key in keys.decode() if (pico := self._pico) else ():
            done = threading.Event()
            pico.at(now := pico.now, functools.partial(pico.close, key))
            pico.at(now + _HELD_MS, functools.partial(pico.open, key))
            pico.at(now + 6 * _HELD_MS, done.set)
            done.wait(60)


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    bench = Workbench()

    def do_GET(self):
        path = self.path.partition("?")[0]
        if path == "/workbench":
            self._send(_PAGE.read_bytes(), "text/html")
        elif path == "/workbench/screen.png":
            self._send(self.bench.screen(), "image/png")
        elif path == "/box/static/main.js":
            self._send(b'import "/cable.js";' + Path(self.translate_path(path)).read_bytes())
        elif path == "/cable.js":
            self._send(SCRIPT.read_bytes())
        else:
            super().do_GET()

    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/cable":
            self._send(json.dumps(self.bench.cable.serve(*json.loads(content))).encode())
        else:
            said = self.bench.act(self.path.removeprefix("/workbench/"), content)
            self._send(said.encode(), "text/plain")

    def _send(self, content, kind="text/javascript"):
        self.send_response(200)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    handler = functools.partial(_Handler, directory=sys.argv[1])
    with ThreadingHTTPServer(("127.0.0.1", int(*sys.argv[2:3])), handler) as server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"The site is at {address}, and the Picos are at {address}workbench", flush=True)
        try:
            server.serve_forever()
        finally:
            _Handler.bench.do_unplug()
