"""What `escapement play` keeps from one run to the next."""

import json
import shutil

import pytest
from click.testing import CliRunner
from websockets.sync.client import connect

from escapement.commands import main
from escapement.web.playing.keeping import Keeper
from escapement.web.playing.session import Session
from host_tests.rigs.adventures import built
from host_tests.tools.web.playing.sitting import SAMPLES, Sitting
from host_tests.tools.web.playing.visitor import playing

SHED = SAMPLES / "potting-shed.yaml"
TABLE = SAMPLES / "released" / "1.0" / "tutorial" / "tutorial.esc"
KEPT = SAMPLES / "formats" / "1.1" / "play"


def run(*names, language=None):
    return Sitting(*names, language=language, keeper=Keeper())


def stop(sitting):
    sitting.box.save_clock()
    sitting.session.keep()


def resume(sitting):
    assert "Go on with the game?" in sitting.box.display()["text"]
    sitting.press("#")


@pytest.fixture
def left_halfway():
    sitting = run(SHED, language="en")
    sitting.start()
    sitting.do("draw", "S 12")
    sitting.enter("31A")
    sitting.session.advance(63_000)
    stop(sitting)
    return sitting


def test_the_game_and_its_table_come_back(left_halfway):
    again = run("tutorial", SHED)
    resume(again)
    assert (again.game().played, again.game().hints) == (left_halfway.game().played, 1)
    assert again.table()["lying"] == left_halfway.table()["lying"]


def test_a_run_with_other_adventures_shares_settings_and_scores_and_leaves_the_game(left_halfway):
    other = run("tutorial")
    other.start()
    other.enter("53B15#")
    other.enter("7294C")
    stop(other)
    again = run(SHED, language="fr")
    assert again.box.firmware.settings.language == "fr"
    assert again.box.load("gamebox.storage.scores").Scores().best("tutorial")
    again.press("#")
    assert again.lying() == ["S", "12"]


def test_a_game_that_the_box_replaces_does_not_come_back(left_halfway):
    both = run("tutorial", SHED)
    both.press("*")
    both.start()
    assert both.box.play().saved.adventure == "tutorial"
    stop(both)
    assert run(SHED).box.showing() == "AdventureList"


def test_under_watch_the_game_comes_back_with_the_first_good_build(left_halfway):
    session = Session({}, None, Keeper(), None)
    session.keep()
    session.install(SHED, *built(SHED))
    assert "Go on with the game?" in session.box.display()["text"]


def test_the_files_of_this_release_open(data_folder):
    shutil.copytree(KEPT, data_folder)
    sitting = run(SHED)
    resume(sitting)
    assert (sitting.game().hints, sitting.lying()) == (1, ["S", "12"])


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[]",
        '{"version": 2}',
        '{"version": 1, "files": {"../x/y": ""}, "tables": {}, "played": []}',
        '{"version": 1, "files": {}, "played": [],'
        ' "tables": {"potting-shed": {"lying": [["S", "x", 0, 0, true]], "discards": []}}}',
    ],
)
def test_a_file_that_cannot_be_read_is_set_aside(data_folder, capsys, content):
    data_folder.mkdir(parents=True)
    (data_folder / "box.json").write_text(content)
    assert run(SHED, language="en").box.showing() == "AdventureList"
    assert "is set aside" in capsys.readouterr().err
    assert (data_folder / "box.unread").read_text() == content


def test_a_folder_that_cannot_be_written_does_not_stop_the_play(data_folder, capsys):
    data_folder.parent.write_text("a file")
    sitting = run(SHED, language="en")
    stop(sitting)
    sitting.start()
    stop(sitting)
    assert capsys.readouterr().err.count("cannot be kept") == 1


def test_the_command_keeps_a_setting_unless_it_is_fresh_and_plays_a_built_table(data_folder):
    def first_screen(*options):
        with (
            playing(TABLE, *options) as address,
            connect(f"ws{address[4:]}live", proxy=None, open_timeout=60) as page,
        ):
            return json.loads(page.recv())["screen"]["text"]

    assert "Tutoriel" in first_screen("--language", "fr")
    kept = (data_folder / "box.json").read_bytes()
    assert "Tutorial" in first_screen("--fresh", "--language", "en")
    assert (data_folder / "box.json").read_bytes() == kept


def test_a_script_plays_a_built_table_and_keeps_nothing(data_folder):
    def play(script):
        return CliRunner().invoke(main, ["play", str(TABLE), "--script", "-"], input=script)

    assert "won" in play("start\nkeys 53B15#\ncode 7294").stdout
    assert ":2: error: With a built table" in play("start\nmachine 53 1 5").stderr
    assert not data_folder.exists()
