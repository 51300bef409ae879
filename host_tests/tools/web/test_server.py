import io
import mimetypes
import socket
import time

import pytest
import uvicorn
from click.testing import CliRunner
from PIL import Image
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from escapement import shipped
from escapement.commands import main
from escapement.web import server
from host_tests.tools.web.playing.sitting import Sitting

HERE = "localhost:8000"
STRANGERS = [
    {"origin": "http://elsewhere.example"},
    {"origin": "http://localhost:8001"},
    {"origin": "null"},
    {"host": "elsewhere.example:8000", "origin": "http://elsewhere.example:8000"},
    {"host": "localhost.elsewhere.example"},
]


@pytest.fixture(scope="module")
def sitting():
    sitting = Sitting("tutorial")
    sitting.start()
    return sitting


@pytest.fixture
def client(sitting):
    """It calls the application directly: no socket is opened."""
    with TestClient(server.make_app(sitting.session, []), base_url=f"http://{HERE}") as client:
        yield client


@pytest.mark.parametrize("headers", STRANGERS)
def test_other_origins_and_hosts_are_refused(client, headers):
    assert client.get("/", headers=headers).status_code == 403
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect(f"ws://{HERE}/live", headers=headers).__enter__()


def test_its_own_page_is_served_and_may_load_nothing_from_elsewhere(client):
    policy = client.get("/").headers["content-security-policy"]
    assert policy == "default-src 'self'; frame-ancestors 'none'"
    with client.websocket_connect(
        f"ws://{HERE}/live", headers={"origin": f"http://{HERE}"}
    ) as link:
        parts = ["words", "screen", "props", "table", "results", "errors", "links"]
        assert list(link.receive_json()) == parts
        link.send_text("not JSON")
        link.send_bytes(b"\xff")
        link.send_json(["draw", "99"])
        notice = next(news["notice"] for news in iter(link.receive_json, None) if "notice" in news)
    assert notice == [["no_such_card", "99"]]


def test_types_do_not_come_from_the_windows_registry(sitting):
    mimetypes.add_type("text/plain", ".js")
    mimetypes.add_type("text/plain", ".css")
    client = TestClient(server.make_app(sitting.session, []), base_url=f"http://{HERE}")
    assert client.get("/main.js").headers["content-type"].startswith("text/javascript")
    assert client.get("/box.css").headers["content-type"].startswith("text/css")


def test_opening_the_page_wakes_a_display_that_has_gone_dark():
    waiting = Sitting("tutorial")
    waiting.session.advance(610_000)
    assert not any(waiting.box.pixels())
    client = TestClient(server.make_app(waiting.session, []))
    with client.websocket_connect(f"ws://{HERE}/live", headers={"host": HERE}) as link:
        link.receive_json()
    waiting.session.advance(1000)
    assert any(waiting.box.pixels())


def test_a_face_is_served_only_once_it_is_drawn(client, sitting):
    def get(card, side):
        return client.get(f"{sitting.table()['folder']}/{card}/{side}/small.png")

    assert [get(card, "face").status_code for card in ("W", "35", "99")] == [404] * 3
    assert get("35", "FACE").status_code == 404
    assert get("35", "back").status_code == 200
    sitting.do("draw", "35")
    assert Image.open(io.BytesIO(get("35", "face").content)).size == (216, 397)


def test_with_no_argument_it_holds_every_shipped_adventure_and_listens_on_loopback(monkeypatch):
    sessions, addresses = [], []
    monkeypatch.setattr(server, "make_app", lambda session, watched: sessions.append(session))
    monkeypatch.setattr(uvicorn.Server, "run", lambda _, on: addresses.append(on[0].getsockname()))
    result = CliRunner().invoke(main, ["play", "--no-browser", "--language", "en"])
    assert result.exit_code == 0, result.output
    assert addresses[0][0] == "127.0.0.1"
    assert f"http://127.0.0.1:{addresses[0][1]}/" in result.stdout
    assert set(sessions[0].box.screen().names) >= set(shipped.adventure_names())


def test_a_busy_port_gets_a_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(main, ["play", "tutorial", "--no-browser", "--port", port])
    assert result.exit_code == 1
    assert f"Port {port} cannot be used" in result.stderr


def test_a_request_after_a_stall_finds_the_box_at_the_true_time(sitting, monkeypatch):
    """Or an OK would seem too hasty for the message that it closes."""
    monkeypatch.setattr(server, "_FRAME", 3600)
    client = TestClient(server.make_app(sitting.session, []), base_url=f"http://{HERE}")
    with client, client.websocket_connect(f"ws://{HERE}/live") as link:
        link.receive_json()
        before = sitting.box.parts.time.now
        time.sleep(0.2)
        link.send_json(["draw", "99"])
        assert "notice" in link.receive_json()
        assert sitting.box.parts.time.now - before >= 200
