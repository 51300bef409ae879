"""What `escapement play` keeps from one run to the next."""

import json
import shutil

import pytest
from click.testing import CliRunner
from websockets.sync.client import connect

from escapement.commands import main
from escapement.web.playing.keeping import Folder
from escapement.web.playing.session import Session
from host_tests.rigs.adventures import built
from host_tests.tools.web.playing.sitting import SAMPLES, Sitting
from host_tests.tools.web.playing.visitor import playing

SHED = SAMPLES / "potting-shed.yaml"
TABLE = SAMPLES / "released" / "1.0" / "tutorial" / "tutorial.esc"
KEPT = SAMPLES / "formats" / "1.1" / "play"


def run(*names, language=None):
    return Sitting(*names, language=language, keeper=Folder())


def stop(sitting):
    sitting.session.close()


def resume(sitting):
    assert "Go on with the game?" in sitting.box.display()["text"]
    sitting.session.advance(500)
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


def win_the_tutorial(sitting, after=0):
    sitting.start()
    sitting.session.advance(after)
    sitting.enter("53B15#")
    sitting.enter("7294C")


def results_of(sitting):
    kept = sitting.box.load("gamebox.storage.results")
    return [kept.parse(line) for name in kept.shelf() for line in kept.lines(name)]


def leave_a_tutorial():
    other = run("tutorial")
    other.start()
    stop(other)


def test_each_adventure_offers_its_own_game_and_replaces_no_other(left_halfway):
    leave_a_tutorial()
    both = run("tutorial", SHED)
    assert "Tutorial" in both.box.display()["text"]
    both.press("*8#")
    resume(both)
    assert (both.game().hints, both.lying()) == (1, ["S", "12"])
    stop(both)
    resume(run("tutorial"))


def test_a_first_game_of_one_adventure_leaves_that_of_another(left_halfway):
    both = run("tutorial", SHED)
    both.press("*")
    both.start()
    assert both.box.play().saved.adventure == "tutorial"
    stop(both)
    resume(run(SHED))


def test_a_game_that_the_players_replace_does_not_come_back(left_halfway, data_folder):
    again = run(SHED)
    again.press("*#0")
    assert "replaces the saved one" in again.box.display()["text"]
    again.start()
    stop(again)
    resume(last := run(SHED))
    assert last.game().hints == 0
    assert [file.name for file in data_folder.glob("games/*")] == ["potting-shed.json"]


def test_two_runs_side_by_side_keep_the_scores_results_and_settings_of_both(tmp_path):
    (twin := tmp_path / "twin.yaml").write_text(
        "title: Twin\ncards: {1: {answers: {1234: {win: true}}}}"
    )
    runs = quick, slow, other = [run(each, language="en") for each in ("tutorial",) * 2 + (twin,)]
    for sitting in runs:
        sitting.session.keep()
    for sitting, setting in ((quick, "volume"), (slow, "brightness")):
        setattr(sitting.box.firmware.settings, setting, 1)
        sitting.box.firmware.settings.save()
    win_the_tutorial(quick)
    win_the_tutorial(slow, after=120_000)
    other.start()
    other.enter("1234C")
    for sitting in runs:
        sitting.session.keep()
    # All three ended at once, and have one number. A team is then entered for one of them.
    mine = results_of(slow)[-1]
    mine.numbers["team"] = 7
    slow.box.load("gamebox.storage.results").keep(mine)
    for sitting in runs:
        stop(sitting)

    again = run("tutorial", twin)
    scores = again.box.load("gamebox.storage.scores").Scores()
    assert scores.best("tutorial")[1] < 120 and scores.best("twin")
    kept = sorted((each.adventure, each.numbers["team"]) for each in results_of(again))
    assert kept == [("tutorial", 0), ("tutorial", 7), ("twin", 0)]
    assert (again.box.firmware.settings.volume, again.box.firmware.settings.brightness) == (1, 1)


def test_two_runs_of_one_adventure_each_keep_their_game(left_halfway):
    first, second = run(SHED), run(SHED)
    resume(first)
    second.start()
    stop(first)
    stop(second)
    both = [run(SHED), run(SHED)]
    for sitting in both:
        resume(sitting)
    assert sorted(sitting.game().hints for sitting in both) == [0, 1]


def test_the_companions_game_leaves_the_shared_file_of_version_1(data_folder):
    shutil.copytree(KEPT, data_folder)
    kept = json.loads((KEPT / "box.json").read_text())
    kept["files"]["survival"] = "AAEC"
    (data_folder / "box.json").write_text(json.dumps(kept))
    stop(run("tutorial"))
    assert "survival" not in (data_folder / "box.json").read_text()
    assert run("tutorial").box.saved_files()["survival"] == bytes([0, 1, 2])


def test_under_watch_the_game_comes_back_with_the_first_good_build(left_halfway):
    session = Session({}, None, Folder(), None)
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
        '{"version": 3, "files": {}, "tables": {}, "played": []}',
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


def test_the_hosts_choices_of_two_runs_are_both_kept_until_their_games_start():
    def rows(sitting):
        return sitting.box.load("gamebox.storage.prepared")

    runs = [run(SHED, language="en") for _ in range(2)]
    for sitting, name in zip(runs, (b"one", b"two"), strict=True):
        rows(sitting).write_rows([(name, bytes(16))])
        sitting.session.keep()
    assert [name for name, _ in rows(run(SHED)).rows_held()] == [b"one", b"two"]
    runs[0].box.load("gamebox.storage.files").remove("prepared")
    runs[0].session.keep()
    assert [name for name, _ in rows(run(SHED)).rows_held()] == [b"two"]
