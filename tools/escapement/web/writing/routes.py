"""The editor's addresses under `play --watch`. The server admits only its own host and origin."""

import asyncio
import base64
import functools
import json
import mimetypes
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Mount, Route

from escapement.adventure.notation import limits
from escapement.findings import Fault
from escapement.web.writing.changes import BadRequest
from escapement.web.writing.desk import Desk
from escapement.web.writing.easel import Easel
from escapement.web.writing.manuscript import Manuscript
from escapement.web.writing.page import page_files, policy

_MOST_BYTES = 2 * limits.ZIPPED_FILE_BYTES


class Editing:
    """One page, at /write/, for all the adventures that are watched."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._names = [f"{source.resolve().parent.name}/{source.name}" for source in sources]
        self._hands = [
            {"manuscript": Manuscript(each), "desk": Desk(each), "easel": Easel(each)}
            for each in sources
        ]
        # A thread for each kind, so that no edit waits for a check, and no check for a picture.
        self._threads = {kind: ThreadPoolExecutor(1) for kind in ("manuscript", "desk", "easel")}
        routes = [
            Route("/{deck:int}/{hand}/{name}", self._ask, methods=["POST"]),
            Route("/{name:path}", self._file),
        ]
        self.mounts = [Mount("/write", routes=routes)] if sources else []
        self.links = [("edit_cards", "write/")] if sources else []
        """For the players' page: the name of one of its words, and an address."""

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(wait=False, cancel_futures=True)

    @functools.cached_property
    def _files(self) -> dict[str, bytes]:
        return page_files(watched=self._names)

    def _file(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self._files:
            return PlainTextResponse("There is no such file.", 404)
        headers = {"Content-Security-Policy": f"{policy()}; frame-ancestors 'self'"}
        return Response(self._files[name], 200, headers, mimetypes.guess_type(name)[0])

    async def _ask(self, request: Request) -> Response:
        # A browser names the origin of every POST, so one that names none is not from the page.
        if request.headers.get("origin") != f"http://{request.headers.get('host')}":
            return PlainTextResponse("Only the page itself may change the adventure.", 403)
        deck, hand, name = request.path_params.values()
        known = deck < len(self._hands) and hand in self._threads and not name.startswith("_")
        if not known or not (job := getattr(self._hands[deck][hand], name, None)):
            return PlainTextResponse("The page never asks for that.", 404)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                return PlainTextResponse("That is too much for one change.", 413)
        try:
            answer = await asyncio.wrap_future(self._threads[hand].submit(job, *_values(body)))
        except (Fault, OSError) as fault:
            refusal = {"fault": str(fault), "kind": type(fault).__name__}
            return Response(json.dumps(refusal), 422, media_type="application/json")
        return Response(json.dumps(answer, default=_from_bytes), media_type="application/json")


def _values(body: bytearray) -> list[Any]:
    try:
        return list(json.loads(body, object_hook=_to_bytes))
    except (ValueError, TypeError, RecursionError) as error:
        raise BadRequest("A request is a JSON list.") from error


def _to_bytes(sent: dict[str, Any]) -> Any:
    return base64.b64decode(sent["base64"]) if sent.keys() == {"base64"} else sent


def _from_bytes(content: bytes) -> dict[str, str]:
    return {"base64": base64.b64encode(content).decode()}
