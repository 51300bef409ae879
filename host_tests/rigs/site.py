"""The project's site, with no UF2 file, served under a path on loopback."""

import fcntl
import functools
import os
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from escapement.project import open_shipped
from escapement.web.site.whole import write_site
from host_tests.javascript import checkers


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def built_site(tmp_path_factory):
    """The workers of one run share it. It has no play/, which is an export like any other."""
    top = tmp_path_factory.getbasetemp()
    top = top.parent if "PYTEST_XDIST_WORKER" in os.environ else top
    folder = top / "host" / "some" / "path"
    with (top / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "written.txt").exists():
            checkers.provide()
            write_site(folder, checkers.TOP, top / "nothing", open_shipped())
    return folder


@contextmanager
def served(folder):
    """Gives its address. Playwright's offline mode spares service workers, so leave this."""
    handler = functools.partial(_Quiet, directory=folder.parents[1])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{'/'.join(folder.parts[-2:])}/"
        finally:
            server.shutdown()
