"""The page's addresses. The server that mounts them admits only its own host and origin."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from escapement.adventure import icons
from escapement.adventure.editing.saving import Outdated
from escapement.adventure.face_model import GROUNDS, Icon
from escapement.adventure.notation.colours import NAMED, parse_colour
from escapement.findings import Fault
from escapement.paper.deck.scene import draw_icon
from escapement.web.faces import Faces
from escapement.web.writing.changes import BadRequest
from escapement.web.writing.easel import DPI, Easel
from escapement.web.writing.manuscript import Manuscript
from escapement.web.writing.review import findings_of, graph_of

_STATIC = Path(__file__).parent / "static"
_MOST_BYTES = 20_000
_MOST_FOUND = 60

Handler = Callable[[Request], Awaitable[Response]]


class Placing:
    """A page for each adventure that is watched."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._desks = [_Desk(source) for source in sources]
        names = [f"{source.resolve().parent.name}/{source.name}" for source in sources]
        listing = Route("/decks.json", _answer(None, lambda: names))
        self.mounts = [
            Mount(f"/deck/{number}", routes=[listing, *desk.routes()])
            for number, desk in enumerate(self._desks, 1)
        ]
        self.links = [("edit_cards", "deck/1/")] if sources else []
        """For the players' page: the name of one of its words, and an address."""

    def close(self) -> None:
        for desk in self._desks:
            desk.close()


class _Desk:
    def __init__(self, source: Path) -> None:
        self._manuscript = Manuscript(source)
        self._faces = Faces(system_fonts=False)
        self._easel = Easel(self._manuscript, self._faces)
        self._painter = self._faces.painter
        self._reviewer = ThreadPoolExecutor(max_workers=1)  # a drag must not wait for the checker

    def close(self) -> None:
        self._reviewer.shutdown(wait=False, cancel_futures=True)
        self._faces.close()

    def routes(self) -> list[Route | Mount]:
        easel, source = self._easel, self._manuscript.file

        def face(card: str, kind: str) -> bytes:
            return easel.face(card, kind if kind in DPI else "small")

        return [
            Route("/deck.json", _answer(self._painter, easel.deck)),
            Route("/pieces.json", _answer(self._painter, easel.pieces, "card")),
            Route("/face.png", _answer(self._painter, face, "card", "kind", media="image/png")),
            Route("/art.png", _answer(self._painter, easel.art, "card", media="image/png")),
            Route("/findings.json", _answer(self._reviewer, lambda: findings_of(source))),
            Route(
                "/graph.svg",
                _answer(self._reviewer, lambda: graph_of(source), media="image/svg+xml"),
            ),
            Route(
                "/icons.json", _answer(None, lambda word: icons.search(word)[:_MOST_FOUND], "word")
            ),
            Route(
                "/icon.svg", _answer(None, _icon, "name", "colour", "flat", media="image/svg+xml")
            ),
            Route("/choices.json", _answer(None, lambda: {"grounds": GROUNDS, "colours": NAMED})),
            Route("/change", self._change, methods=["POST"]),
            Mount("/", StaticFiles(directory=_STATIC, html=True)),
        ]

    async def _change(self, request: Request) -> Response:
        # A browser names the origin of every POST, so one that names none is not from the page.
        if request.headers.get("origin") != f"http://{request.headers.get('host')}":
            return PlainTextResponse("Only the page itself may change the adventure.", 403)
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                return PlainTextResponse("That is too much for one change.", 413)
        return await _run(self._painter, lambda: {"revision": self._write(body)})

    def _write(self, body: bytes) -> str:
        try:
            asked = dict(json.loads(body))
        except (ValueError, TypeError, RecursionError) as error:
            raise BadRequest("A change is a JSON object.") from error
        if asked.get("undo"):
            return self._manuscript.undo()
        return self._manuscript.change(*map(asked.get, ("revision", "card", "changes")))


def _icon(name: str, colour: str, flat: str) -> bytes:
    try:
        if name in icons.names():
            return draw_icon(
                Icon(name, colour=parse_colour(colour) if colour else None, flat=bool(flat))
            )
    except ValueError as error:
        raise BadRequest(str(error)) from error
    raise BadRequest("There is no such icon.")


def _answer(
    worker: ThreadPoolExecutor | None, job: Callable[..., Any], *names: str, media: str = ""
) -> Handler:
    """Runs `job` on the named parts of the query."""

    async def handle(request: Request) -> Response:
        arguments = [request.query_params.get(name, "") for name in names]
        return await _run(worker, lambda: job(*arguments), media)

    return handle


async def _run(
    worker: ThreadPoolExecutor | None, job: Callable[[], Any], media: str = ""
) -> Response:
    try:
        made = await asyncio.get_running_loop().run_in_executor(worker, job)
    except (Fault, OSError) as fault:
        status = {BadRequest: 400, Outdated: 409}.get(type(fault), 422)
        return PlainTextResponse(str(fault), status)
    return Response(made, media_type=media) if media else JSONResponse(made)
