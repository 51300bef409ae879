"""Serves the pages on loopback, and keeps the players' up to date over a WebSocket."""

import asyncio
import json
import mimetypes
import socket
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import click
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from escapement.adventure.model import Adventure, Card
from escapement.adventure.notation.archive import zip_of
from escapement.findings import Fault
from escapement.hardware.boards.wiring import Wiring
from escapement.paper.deck.press import Side
from escapement.project import Playable, Project
from escapement.web.faces import Faces
from escapement.web.guard import OwnOriginOnly
from escapement.web.playing.keeping import Folder
from escapement.web.playing.parcel import parcel
from escapement.web.playing.portable.room import changes
from escapement.web.playing.session import Session
from escapement.web.playing.watch import Watcher
from escapement.web.writing.routes import Editing

_WEB = Path(__file__).parent
_DPI = {"small": 90, "table": 260, "close": 600}
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FRAME = 0.025  # seconds
_KEEP_EVERY = 0.5  # seconds
_BACKLOG = 200  # frames of sound kept for a page that has stopped listening


def serve(
    playables: Sequence[Playable],
    *,
    language: str | None,
    port: int,
    open_browser: bool,
    watch: bool,
    keep: bool,
    wiring: Wiring | None,
    variant: int = 1,
    clear_pin: bool = False,
) -> None:
    """Until Ctrl-C. With `watch`, it begins at `variant`, and waits for errors to be mended.

    With `keep`, games, settings and scores pass from one run to the next.
    """
    built = {} if watch else {each.file: (each.adventure, each.table) for each in playables}
    session = Session(built, language, Folder() if keep else None, wiring, clear_pin)
    session.variants = {each.file: variant for each in playables if watch}
    app = make_app(session, [each.file for each in playables] if watch else [])
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise Fault(f"Port {port} cannot be used. Give another --port, or none.") from error
    with listener, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        click.echo(f"The box is at {address} (Ctrl-C to stop)")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", ws_max_size=4096)
        uvicorn.Server(config).run([listener])


def make_app(session: Session, watched: Sequence[Path]) -> ASGIApp:
    # Python asks the Windows registry, where other programs leave types that browsers refuse.
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    pages: set[_Page] = set()
    clock = _Clock(session)
    faces = Faces(system_fonts=True)  # of one edition: players are at one table at a time
    editing = Editing(watched)
    session.links = editing.links
    if watched:
        session.open_workbench(ThreadPoolExecutor(1))  # the box must not wait for a search

    async def live(link: WebSocket) -> None:
        await link.accept()
        page = _Page(link, session, clock)
        pages.add(page)
        session.box.wake()
        try:
            await page.attend()
        finally:
            pages.remove(page)
            session.box.let_go()

    def draw(edition: Adventure, card: Card, side: Side, dpi: int) -> bytes:
        if edition is not faces.edition:
            faces.turn_to(edition)
            for finding in faces.press.bad_art:
                click.echo(finding, err=True)
        return faces.press.image(card, side, dpi)

    async def picture(request: Request) -> Response:
        stamp, label, side, size = request.path_params.values()
        found = session.visible(stamp, label, side)
        if not found or side not in ("face", "back") or size not in _DPI:
            return PlainTextResponse("That card is not on the table.", 404)
        try:
            png = await asyncio.wrap_future(faces.painter.submit(draw, *found, side, _DPI[size]))
        except (Fault, OSError) as fault:
            click.echo(f"Card {label}: {fault}", err=True)
            return PlainTextResponse(str(fault), 500)
        return Response(png, media_type="image/png", headers={"Cache-Control": "max-age=36000"})

    async def for_a_real_box(_request: Request) -> Response:
        built = dict(session.built)
        for source, (adventure, _) in list(built.items()):
            if adventure.variant and source in watched:  # the session has one variant only
                try:
                    whole = Project(zip_of(source) or source)
                    built[source] = adventure, await asyncio.to_thread(getattr, whole, "table")
                except Fault as fault:
                    click.echo(fault, err=True)
                    return PlainTextResponse(str(fault), 409)
        return JSONResponse(parcel(built.values()))

    @asynccontextmanager
    async def lifespan(_app: Starlette) -> AsyncIterator[None]:
        async with asyncio.TaskGroup() as group:
            jobs = [_keep_time(session, clock, pages), _keep_games(session)]
            jobs += [Watcher(each, session).run() for each in watched]
            tasks = [group.create_task(job) for job in jobs]
            yield
            for task in tasks:
                task.cancel()
        session.close()
        faces.close()
        editing.close()

    routes = [
        WebSocketRoute("/live", live),
        Route("/cards/{stamp}/{label}/{side}/{size}.png", picture),
        Route("/parcel.json", for_a_real_box),
        *editing.mounts,
        Mount("/static", StaticFiles(directory=_WEB / "static")),
        Mount("/", StaticFiles(directory=_WEB / "playing" / "static", html=True)),
    ]
    return OwnOriginOnly(Starlette(routes=routes, lifespan=lifespan))


class _Clock:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._before = time.monotonic_ns() // 1_000_000

    def catch_up(self) -> None:
        before, self._before = self._before, time.monotonic_ns() // 1_000_000
        self._session.advance(self._before - before)


async def _keep_time(session: Session, clock: _Clock, pages: "set[_Page]") -> None:
    while True:
        await asyncio.sleep(_FRAME)
        clock.catch_up()
        tones = session.box.new_tones()
        for page in pages:
            page.tell("tones", tones)
            for notices in session.announcements:
                page.tell("notice", notices)
        session.announcements.clear()


async def _keep_games(session: Session) -> None:
    while True:
        await asyncio.sleep(_KEEP_EVERY)
        session.keep()


class _Page:
    """One open page. It is sent what has changed, so a slow one holds nothing up."""

    def __init__(self, link: WebSocket, session: Session, clock: _Clock) -> None:
        self._link = link
        self._clock = clock
        self._session = session
        self._shown: dict[str, Any] = {}
        self._news: dict[str, list[Any]] = {}
        self._stirred = asyncio.Event()

    def tell(self, subject: str, items: Sequence[Any]) -> None:
        if items:
            self._news[subject] = [*self._news.get(subject, ()), *items][-_BACKLOG:]
        self._stirred.set()

    async def attend(self) -> None:
        speaking = asyncio.create_task(self._speak())
        try:
            while (message := await self._link.receive())["type"] == "websocket.receive":
                with suppress(json.JSONDecodeError, RecursionError):
                    request = json.loads(message.get("text") or "")
                    self._clock.catch_up()  # after a stall, an OK would otherwise seem too hasty
                    self.tell("notice", self._session.act(request))
                    self._session.advance(0)  # a key need not wait for the next frame
        finally:
            speaking.cancel()

    async def _speak(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            while True:
                view = self._session.view()
                news, self._shown, self._news = changes(view, self._shown) | self._news, view, {}
                if news:
                    await self._link.send_text(json.dumps(news))
                await self._stirred.wait()
                self._stirred.clear()
