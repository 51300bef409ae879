import codecs
import json

import pytest
from click.testing import CliRunner
from starlette.applications import Starlette
from starlette.testclient import TestClient

from escapement.commands import main
from escapement.web.guard import OwnOriginOnly
from escapement.web.writing import manuscript
from escapement.web.writing.routes import Placing

OWN = "http://127.0.0.1:8000"
SOURCE = "title: T\r\nstart: 1\r\ncards:\r\n  1: {shows: 2}\r\n  2: {icons: key}\r\n"
PLACE = [{"what": "mark", "which": "2", "values": {"x": 20, "y": 30}}]


@pytest.fixture
def source(tmp_path):
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck" / "a.yaml").write_bytes(codecs.BOM_UTF8 + SOURCE.encode())
    return tmp_path / "deck" / "a.yaml"


@pytest.fixture
def client(source):
    placing = Placing([source])
    yield TestClient(OwnOriginOnly(Starlette(routes=placing.mounts)), f"{OWN}/deck/1/")
    placing.close()


def request_for(client):
    return {"revision": client.get("deck.json").json()["revision"], "card": "1", "changes": PLACE}


def post(client, request, origin=OWN):
    return client.post("change", json=request, headers={"origin": origin} if origin else {})


def test_a_change_is_written_redraws_its_own_card_and_can_be_undone(client, source):
    def faces():
        return [card["face"] for card in client.get("deck.json").json()["cards"]]

    stored, before = source.read_bytes(), faces()
    assert post(client, request_for(client)).status_code == 200
    assert source.read_bytes() == stored.replace(b"2}", b"2, marks: {2: {x: 20, y: 30}}}")
    assert [old == new for old, new in zip(before, faces(), strict=True)] == [False, True]
    assert post(client, {"undo": True}).status_code == 200
    assert source.read_bytes() == stored


def test_an_edit_made_meanwhile_is_never_written_over(client, source, monkeypatch):
    def edit():
        source.write_bytes(source.read_bytes() + b"# mine\r\n")

    post(client, request_for(client))
    request = request_for(client)
    edit()
    edited = source.read_bytes()
    assert [post(client, each).status_code for each in (request, {"undo": True})] == [409, 409]
    assert source.read_bytes() == edited

    monkeypatch.setattr(manuscript, "changed", lambda *_: edit() or SOURCE)
    assert post(client, request_for(client)).status_code == 409
    assert source.read_bytes() == edited + b"# mine\r\n"


@pytest.mark.parametrize("origin", [None, "null", "http://example.com", "http://127.0.0.1:8001"])
def test_only_the_page_can_write(client, source, origin):
    stored = source.read_bytes()
    assert post(client, request_for(client), origin).status_code == 403
    assert source.read_bytes() == stored


def test_a_source_that_links_out_of_its_folder_is_not_written(client, source, tmp_path):
    outside = source.rename(tmp_path / "outside.yaml")
    source.symlink_to(outside)
    assert "outside its folder" in post(client, request_for(client)).text
    assert b"marks" not in outside.read_bytes()


@pytest.mark.parametrize("request_", [[1], "a", {"card": {}}, {"changes": [[]]}, {"card": "../b"}])
def test_nonsense_is_refused(client, request_):
    merged = request_for(client) | request_ if isinstance(request_, dict) else request_
    assert post(client, merged).status_code == 400


def test_while_the_source_has_an_error_the_last_deck_stays(client, source):
    client.get("deck.json")
    source.write_text(SOURCE.replace("key", "kee"))
    deck = client.get("deck.json").json()
    assert "no icon `kee`" in deck["errors"][0]
    assert client.get("face.png", params={"card": "2"}).content.startswith(b"\x89PNG")


def test_one_link_leads_to_every_deck_that_is_watched(source, client):
    assert Placing([]).links == []
    assert client.get("decks.json").json() == ["deck/a.yaml"]


def test_the_page_shows_every_error_that_the_check_does(client, source):
    (source.parent / "map.png").write_bytes(b"\x89PNG\r\n\x1a\nspoilt")
    source.write_text(
        SOURCE.replace("icons: key", "answers: {1234: {win: true, picture: map.png}}")
    )
    checked = json.loads(CliRunner().invoke(main, ["check", "--json", str(source)]).stdout)
    errors = [each["message"] for each in checked if each["severity"] == "error"]
    assert len(errors) == 1 and "map.png" in errors[0]
    shown = client.get("findings.json").json()
    assert [each["message"] for each in shown if each["severity"] == "error"] == errors
