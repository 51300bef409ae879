"""The cable between a page's Web Serial and the pty of an emulated or a stand-in box."""

import os
import select
from contextlib import contextmanager, suppress
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js")


class Cable:
    def __init__(self, patience=0.005):
        """A read waits so many seconds. Under Playwright, a write has to wait for it."""
        self.is_busy = False
        self._fatal, self._latest = None, b""
        self._patience = patience
        self._port = self._open = None
        self._plugs = 0

    def lead_to(self, context):
        context.expose_function("cable", self.serve)
        context.add_init_script(path=SCRIPT)

    def pull_at(self, text):
        """The cable is pulled when the page writes these bytes."""
        self._fatal, self._latest = text, b""

    @contextmanager
    def plugged(self, box, **options):
        """The box is an `EmulatedPico` or a `SerialBox`."""
        with box.serial_port(**options) as self._port:
            self._plugs += 1
            try:
                yield
            finally:
                self._port = None
                self._close()

    def serve(self, action, value=None):
        try:
            return getattr(self, f"_{action}_port")(value)
        except OSError:
            self._close()
            return None

    def _choose_port(self, _):
        return self._port and self._plugs

    def _open_port(self, plug):
        if self._port and plug == self._plugs and not self.is_busy:
            self._close()
            self._open = os.open(self._port, os.O_RDWR | os.O_NOCTTY)
            return True
        return False

    def _write_port(self, sent):
        self._latest = self._latest[-100:] + bytes(sent)
        if self._fatal and self._fatal in self._latest:
            self._fatal = None
            self._close()
        if self._open:
            os.write(self._open, bytes(sent))

    def _read_port(self, _):
        if not (port := self._open):
            return None
        if select.select([port], [], [], self._patience)[0]:
            return list(os.read(port, 65536)) or None
        return []

    def _close_port(self, _):
        self._close()

    def _close(self):
        port, self._open = self._open, None
        with suppress(TypeError):
            os.close(port)
