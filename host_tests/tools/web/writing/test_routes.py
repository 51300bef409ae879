"""The editor's addresses under `play --watch`, asked as its page asks them."""

import codecs
import json

import pytest
from click.testing import CliRunner
from starlette.applications import Starlette
from starlette.testclient import TestClient

from escapement.commands import main
from escapement.web.guard import OwnOriginOnly
from escapement.web.writing.routes import Editing

OWN = "http://127.0.0.1:8000"
SOURCE = "title: T\r\nstart: 1\r\ncards:\r\n  1: {shows: 2}\r\n  2: {icons: key}\r\n"
EDITED = SOURCE.replace("key", "cat")


@pytest.fixture
def source(tmp_path):
    (tmp_path / "deck").mkdir()
    (tmp_path / "deck" / "a.yaml").write_bytes(codecs.BOM_UTF8 + SOURCE.encode())
    return tmp_path / "deck" / "a.yaml"


@pytest.fixture
def ask(source):
    editing = Editing([source])
    client = TestClient(OwnOriginOnly(Starlette(routes=editing.mounts)), f"{OWN}/write/0/")

    def ask(name, *values, origin=OWN):
        return client.post(name, json=values, headers={"origin": origin} if origin else {})

    yield ask
    editing.close()


def write(ask, files=None, **options):
    revision = ask("manuscript/read").json()["revision"]
    return ask("manuscript/write", revision, EDITED, files or {}, **options)


def test_a_change_is_written_as_the_file_was_and_redraws_its_own_card(ask, source):
    def faces():
        return [ask("easel/small", index, 1).json() for index in (0, 1)]

    stored, before = source.read_bytes(), faces()
    assert write(ask).status_code == 200
    assert source.read_bytes() == stored.replace(b"key", b"cat")
    assert [old == new for old, new in zip(before, faces(), strict=True)] == [True, False]


def test_an_edit_made_meanwhile_is_never_written_over(ask, source):
    revision = ask("manuscript/read").json()["revision"]
    source.write_bytes(edited := source.read_bytes() + b"# mine\r\n")
    assert ask("manuscript/write", revision, EDITED, {}).json()["kind"] == "Outdated"
    assert source.read_bytes() == edited


@pytest.mark.parametrize("origin", [None, "null", "http://example.com", "http://127.0.0.1:8001"])
def test_only_the_page_can_write(ask, source, origin):
    stored = source.read_bytes()
    assert write(ask, origin=origin).status_code == 403
    assert source.read_bytes() == stored


def test_a_source_that_links_out_of_its_folder_is_not_written(ask, source, tmp_path):
    outside = source.rename(tmp_path / "outside.yaml")
    source.symlink_to(outside)
    assert "outside its folder" in write(ask).text
    assert b"cat" not in outside.read_bytes()


@pytest.mark.parametrize("content", [None, {"base64": "AAAA"}])
@pytest.mark.parametrize("name", ["../b.png", "notes.txt", "art/mine.png", "art/../../b.png"])
def test_no_file_is_touched_but_translations_and_new_pictures(ask, source, tmp_path, name, content):
    (source.parent / "art").mkdir()
    (source.parent / "art" / "mine.png").write_bytes(b"mine")
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    assert write(ask, {name: content}).json()["kind"] == "BadRequest"
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize(
    "name", ["manuscript/_put", "desk/nothing", "other/read", "../1/desk/check"]
)
def test_nothing_else_can_be_asked(ask, name):
    assert ask(name).status_code == 404


def test_while_the_source_has_an_error_the_table_keeps_its_cards(ask, source):
    ask("easel/small", 1, 1)
    source.write_text(SOURCE.replace("key", "kee"))
    (found, *_) = ask("desk/check").json()["findings"]
    assert "no icon `kee`" in found["message"] and found["path"] == ["cards", "2", "icons"]
    assert ask("easel/printed", "x-en", "2", "face", 70, 1).json().startswith("data:image/png")


def test_the_page_shows_every_error_that_the_check_does(ask, source):
    (source.parent / "map.png").write_bytes(b"\x89PNG\r\n\x1a\nspoilt")
    source.write_text(
        SOURCE.replace("icons: key", "answers: {1234: {win: true, picture: map.png}}")
    )
    checked = json.loads(CliRunner().invoke(main, ["check", "--json", str(source)]).stdout)
    errors = [each["message"] for each in checked if each["severity"] == "error"]
    assert len(errors) == 1 and "map.png" in errors[0]
    shown = ask("desk/check").json()["findings"]
    assert [each["message"] for each in shown if each["severity"] == "error"] == errors
