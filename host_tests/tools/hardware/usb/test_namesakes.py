"""Two adventures whose folders have the same name."""

from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from escapement.commands import flash, main
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from gamebox.storage import volumes
from gamebox.storage.files import sealed
from host_tests.rigs.unix.serial_box import SerialBox

pytestmark = pytest.mark.unix

TABLE = "/adventures/game.esc"
SAVES = {
    "/save/scores": sealed(b"\ngame 5 60 0\nendgame 1 99 9\n"),
    "/save/results": sealed(b"game 1 0 0 5\ngames 2 0 0 1"),
    "/save/results.1": volumes.sealed(b"game 3 0 0 4") + volumes.sealed(b"games 4 0 0 2"),
}


@pytest.fixture
def source(tmp_path):
    def write(title, hint="Up."):
        folder = tmp_path / title / "game"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "adventure.yaml").write_text(f"title: {title}\ncards: {{1: {{hints: {hint}}}}}\n")
        return folder

    return write


@pytest.fixture
def box(source):
    """It holds The Attic, with a score and a game in progress."""
    tables = {"game": Project(source("The Attic")).table}
    played = SimulatedBox(tables)
    Player(played, "game")
    played.press_deliberately("##")
    game = {"/save/game": bytes(played.flash.files["/save/game"])}
    return SerialBox(contents.new_box(tables, Wiring()) | SAVES | game)


def test_another_adventure_is_refused_until_it_is_to_replace_the_first(escapement, box, source):
    shed = source("The Shed")
    refused = escapement("flash", shed, on=box)
    assert (refused.exit_code, box.operations) == (1, [])
    assert all(word in refused.stderr for word in ("The Attic", "The Shed", "`id`", "--replace"))
    escapement("flash", shed, "--replace", on=box)
    assert box.files()[TABLE] == Project(shed).table
    assert {path: held for path, held in box.files().items() if path.startswith("/save")} == {
        "/save/scores": sealed(b"\ngame.old 5 60 0\nendgame 1 99 9\n"),
        "/save/results": sealed(b"game.old 1 0 0 5\ngames 2 0 0 1"),
        "/save/results.1": volumes.sealed(b"game.old 3 0 0 4") + volumes.sealed(b"games 4 0 0 2"),
    }


@pytest.mark.parametrize(("title", "flags"), [("the attic", ["--replace"]), ("Loft", ["--same"])])
def test_the_same_adventure_keeps_all_that_was_saved(escapement, box, source, title, flags):
    before, edited = box.files(), source(title, "Down.")
    escapement("flash", edited, *flags, on=box)
    assert box.files() == {**before, TABLE: Project(edited).table}


def test_the_scores_of_one_that_was_removed_are_not_handed_on_unasked(escapement, box, source):
    escapement("remove", "game", on=box)
    assert "that was removed" in escapement("flash", source("The Shed"), on=box).stderr
    assert box.operations == []


@pytest.mark.parametrize(
    ("typed", "flashed", "scored"),
    [("", False, True), ("Same", True, True), ("replace", True, False)],
)
def test_a_terminal_is_asked(box, source, monkeypatch, typed, flashed, scored):
    monkeypatch.setattr(flash, "sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True)))
    shed = source("The Shed")
    with box.serial_port() as port:
        CliRunner().invoke(main, ["flash", str(shed), "--port", port], input=typed + "\n")
    assert (box.files()[TABLE] == Project(shed).table) == flashed
    assert (SAVES.items() <= box.files().items()) == scored
