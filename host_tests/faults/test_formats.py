"""Files that versions 1.0 and 1.1 wrote, which every later firmware must still open whole.

host_tests/samples/formats is never made again: a new format adds a new folder beside it.
"""

from pathlib import Path

import pytest

from host_tests.faults.everything import resume
from host_tests.rigs.unix.playing import UnixBox, box_files

pytestmark = pytest.mark.unix

KEPT = Path(__file__).parents[1] / "samples" / "formats" / "1.0"


def files_in(version, folder=""):
    kept = [path for path in (version / folder).rglob("*") if path.is_file()]
    return {f"/{path.relative_to(version).as_posix()}": path.read_bytes() for path in kept}


@pytest.fixture
def box():
    with UnixBox(box_files({}) | files_in(KEPT)) as box:
        yield box
        assert box.crashes() == ""


def test_settings_and_scores(box):
    box.power_on()
    assert box.account()["settings"] == {
        "language": "fr",
        "volume": 1,
        "music": 0,
        "notifications": 0,
        "timer": 1,
        "automatic": 1,
        "brightness": 2,
        "pin": "",
        "wrong_pins": 0,
        "team": 0,
    }
    assert box.ask("box.firmware.stack[0]._scores.best('everything')") == [5, 75, 1]


def test_the_settings_and_scores_of_1_1():
    kept = (KEPT.with_name("1.1") / "owner").iterdir()
    with UnixBox(box_files({}) | {f"/save/{file.name}": file.read_bytes() for file in kept}) as box:
        box.power_on()
        assert box.account()["settings"] == {
            "language": "de",
            "volume": 2,
            "music": 0,
            "notifications": 0,
            "timer": 0,
            "automatic": 1,
            "brightness": 4,
            "pin": "",
            "wrong_pins": 0,
            "team": 0,
        }
        assert box.ask("box.load('gamebox.storage.scores').Scores().best('gallery')") == [3, 370, 9]


def test_the_saved_game_with_its_log_clock_and_machines(box):
    account = resume(box)
    assert (account["state"], account["played"]) == ("paused", 317_000)
    assert account["machines"] == {"3": [0, 1, 2, 3]}
    assert box.showing() == "Clock"  # it cannot know of a message that was left unread
    game = account["game"]
    assert game["hints"] == [3, [[11, 3]]]
    assert game["losses"] == [[1, 120], [14, 840], [1, 30]]
    assert game["facts"] == [1] + 12 * [0] + 3 * [1]  # the first lock, and the events
    assert game["objects"] == [1, 0]

    box.power_off()
    box.choose("everything")
    assert "Déjà" in box.play(["code", "6013"])["text"]
    assert box.play(["review"])["text"].count("Code faux") == 14
    assert box.play(["machine", "13", "586658665#"])["state"] == "running"
    assert box.play(["code", "0482"])["state"] == "won"


def test_the_table_in_both_its_languages_with_its_glyphs_pictures_and_tunes(box):
    box.power_on()
    table = (KEPT / "adventures" / "everything.esc").read_bytes()
    assert box.ask(f"read_whole_table(text_of({table!r}))") == "read"
    box.power_off()
    box.choose("everything")
    assert "鍵は時計の裏にあります" in box.play(["hint", "90"])["text"].replace("\n", "")
    assert box.ask("box.firmware.canvas.body.columns('鍵α')") == 3
    assert box.play(["machine", "15", "8688#"])["score"]["machines"]["count"] == 1

    box.ask("box.firmware.activity.table.speak('en')")
    box.ask("box.tones.clear()")
    assert "The dancer bows." in box.play(["machine", "16", "113#"])["text"]
    assert 523 in [hertz for _, hertz, _ in box.ask("box.tones")]


def test_settings_with_a_pin_that_was_guessed_at():
    settings = (KEPT.with_name("1.2") / "host" / "settings").read_bytes()
    with UnixBox(box_files({}) | {"/save/settings": settings}) as box:
        box.power_on()
        assert box.account()["settings"]["wrong_pins"] == 2
        box.ask("box.press_deliberately('*#0471#')")
        assert box.ask("box.showing()") == "SettingsList"


def test_the_choices_of_a_host_who_has_prepared_a_game():
    prepared = (KEPT.with_name("1.2") / "host" / "prepared").read_bytes()
    files = files_in(KEPT, "adventures") | {"/save/prepared": prepared}
    with UnixBox(box_files({}) | files) as box:
        box.choose("everything")
        game = "box.firmware.activity.game"
        assert box.ask(f"{game}.limit, {game}.free_errors, {game}.team") == [1200, True, 7]


def test_version_2_with_the_hosts_choices_the_players_place_and_the_results():
    files = files_in(KEPT, "adventures") | files_in(KEPT.with_name("1.1"), "save")
    with UnixBox(box_files({}) | files) as box:
        account = resume(box)
        assert box.ask("[type(each).__name__ for each in box.firmware.stack]") == [
            "Clock",
            "Dials",
            "Tale",
        ]
        assert account["machines"] == {"3": [1, 2, 0, 0]}
        assert account["game"]["losses"] == [[0, 0], [7, 420], [1, 30]]
        game = "box.firmware.activity.game"
        assert box.ask(f"{game}.limit, {game}.team, box.firmware.activity.paused()") == [
            1500,
            7,
            75,
        ]
        box.power_off()
        box.choose("everything")
        review = box.play(["review"])["text"]
        assert "Wrong code 0106" in review
        assert "Penalty undone" in review
        assert review.count("gutter") == 1  # it was taken back with the penalty, and came again
        results = "box.load('gamebox.storage.results')"
        assert box.ask(f"[line.decode() for line in {results}.lines('results')]") == [
            "everything 1 3 2 0 61 1800 0 1 0 1 0 1 1"
        ]
        assert box.crashes() == ""
