import itertools
import json

import pytest

from escapement.findings import Fault
from escapement.web.playing.words import all_words
from host_tests.tools.web.playing.sitting import SAMPLES, SHED, Sitting


@pytest.fixture
def sitting():
    sitting = Sitting("tutorial")
    sitting.start()
    return sitting


def test_drawing_says_why_a_card_does_not_come(sitting):
    assert sitting.do("draw", "w, 014 ２１ 99 14") == [
        ("no_such_card", "99"),
        ("already_out", "14"),
    ]
    sitting.do("discard", "14")
    assert sitting.do("draw", "14") == [("already_discarded", "14")]
    assert sitting.lying() == ["W", "21"]
    sitting.do("take_back", "14")
    sitting.do("put_back", "21")
    assert sitting.lying() == ["W", "14"]
    assert "21" in sitting.table()["deck"]


def test_a_typed_sum_draws_its_total(sitting):
    assert sitting.do("draw", "14+21, 17 + 5 21+48") == [("no_such_card", "69")]
    assert sitting.do("draw", "1+2+3 +4 10+20+32") == [("no_such_card", "10")]
    assert sitting.do("draw", "W+1 14+") == [("no_such_card", "W+1"), ("no_such_card", "14+")]
    assert sitting.lying() == ["W", "35", "22", "62"]


def test_a_screen_reader_gets_plain_spaces():
    assert "Tutoriel : L'h" in Sitting("tutorial", language="fr").box.display()["text"]


def test_a_screen_reader_is_not_told_of_each_second(sitting):
    before = sitting.box.display()
    sitting.session.advance(3000)
    after = sitting.box.display()
    assert after["text"] == before["text"]
    assert after["status"] != before["status"]


def test_a_screen_reader_gets_what_a_drawn_card_says_openly(sitting):
    assert "The clockmaker has gone home" in sitting.table()["backs"]["W"]
    sitting.do("draw", "W 35")
    faces = sitting.table()["faces"]
    assert set(faces) == {"W", "35"}
    assert faces["W"].startswith("The workshop. Place or clue. A number in a picture")
    assert "Shows 14, 21, 48, 53, 80." in faces["W"]
    assert "Crosses out 14, 21." in faces["35"]
    assert "17" not in faces["35"]  # which is hidden in its picture


def test_undo_takes_back_one_step_at_a_time(sitting):
    tables = [sitting.table()]
    for steps in (
        [("draw", "W")],
        [("draw", "14 21"), ("draw", "99")],
        [("move", "14", 5, 5, 0), ("move", "14", 9, 5, 90)],
        [("discard", "21")],
        [("put_back", "14")],
        [("clear",)],
    ):
        for step in steps:
            sitting.do(*step)
        tables.append(sitting.table())
    for earlier in reversed(tables[:-1]):
        sitting.do("undo")
        assert sitting.table() == earlier
    assert not sitting.table()["can_undo"]


def test_hours_away_are_made_up_exactly(sitting):
    sitting.session.advance(1000)
    before = sitting.game().played
    sitting.session.advance(8 * 3_600_000)
    assert sitting.game().played - before == pytest.approx(8 * 3_600_000, abs=100)


def test_every_language_has_every_word():
    english = all_words()["en"]["page"]
    for words in all_words().values():
        assert {name: "{card}" in text for name, text in words["page"].items()} == {
            name: "{card}" in text for name, text in english.items()
        }


@pytest.mark.parametrize("shape", [0.2, 1.5, 9])
def test_new_cards_never_cover_others(sitting, shape):
    sitting.do("shape", shape)
    sitting.do("move", "W", 40, 30, 0)
    sitting.do("draw", " ".join(sitting.table()["deck"]))
    assert len(sitting.lying()) == 10
    for one, other in itertools.combinations(sitting.table()["lying"], 2):
        assert abs(one["x"] - other["x"]) >= 61 or abs(one["y"] - other["y"]) >= 112


def test_the_page_is_told_nothing_of_a_face(sitting):
    told = json.dumps(sitting.session.view())
    assert not [secret for secret in ("Crank", "cabinet", "7294", "art/") if secret in told]
    assert sitting.table()["deck"] == ["14", "17", "21", "22", "35", "48", "53", "62", "80"]


def test_the_other_start_cards_come_when_the_first_is_turned(tmp_path):
    (tmp_path / "shed.yaml").write_text(SHED.replace("start: S", "start: [S, 12]"))
    sitting = Sitting(tmp_path / "shed.yaml")
    sitting.start()
    assert [(each["card"], each["face_up"]) for each in sitting.table()["lying"]] == [("S", False)]
    sitting.do("draw", "S")
    assert sitting.lying() == ["S", "12"]


def test_a_power_cut_keeps_the_table_and_a_new_game_clears_it(sitting):
    sitting.do("draw", "W 14")
    for answer, lying in (("#", ["W", "14"]), ("*#0#", ["W"])):
        sitting.do("power", False)
        assert not any(sitting.box.pixels())
        sitting.do("power", True)
        sitting.press(answer)
        assert sitting.lying() == lying


def test_the_table_follows_the_adventure_and_the_language_of_the_box():
    sitting = Sitting("tutorial", SAMPLES / "box-only.yaml", language=None)
    assert sitting.table()["advice"] == "choose_advice"
    sitting.press("8##")
    assert sitting.table()["title"].startswith("Tutoriel")
    assert sitting.session.view()["words"]["page"]["draw"] == "Piocher"
    sitting.do("power", False)
    sitting.do("power", True)
    sitting.press("8#")
    assert sitting.table()["advice"] == "printed_advice"
    assert sitting.do("draw", "14") == []


def test_keys_that_arrive_in_a_burst_are_all_taken_and_cost_no_time(sitting):
    sitting.session.advance(1000)
    before = sitting.game().played
    for key, closed in itertools.product("11223344", (True, False)):
        sitting.do("key", key, closed)
    for _ in range(200):
        sitting.session.advance(25)
    assert sitting.box.screen().typed == "11223344"
    assert sitting.game().played - before == pytest.approx(5000, abs=100)


def test_a_key_is_let_go_when_its_page_goes(sitting):
    sitting.do("key", "5", True)
    sitting.box.let_go()
    sitting.session.advance(100)
    assert sitting.box.parts.closed == set()


def test_nonsense_changes_nothing(sitting):
    before = sitting.table()
    for message in (
        None,
        ["key", "12", True],
        ["move", "W", float("nan"), 0, 0],
        ["move", "14", 0, 0, 0],
        ["discard", "W"],
        ["take_back", "80"],
        ["shape", 0],
        ["change_deck"],
        ["move", "W", True, 0, 0],
        [["draw"], "W"],
        ["undo"],
    ):
        assert sitting.session.act(message) == []
    sitting.session.advance(100)
    assert (sitting.table(), sitting.box.crashes()) == (before, "")


def test_two_adventures_cannot_share_an_id(tmp_path):
    (tmp_path / "tutorial.yaml").write_text(SHED)
    with pytest.raises(Fault, match="both be `tutorial`"):
        Sitting("tutorial", tmp_path / "tutorial.yaml")


def test_the_table_asks_for_what_the_box_asks_for():
    sitting = Sitting(SAMPLES / "potting-shed.yaml", language=None)
    sitting.session.advance(0)
    assert sitting.table()["advice"] == "language_advice"
    sitting.press("#")
    assert sitting.table()["advice"] == "choose_advice"


def test_a_box_left_on_its_clock_wakes_seldom_and_shows_each_second_on_time():
    sitting = Sitting(SAMPLES / "potting-shed.yaml")
    sitting.start()
    sitting.session.advance(2000)
    first_shown, wakes = {}, 0
    while len(first_shown) < 21:
        sitting.session.advance(sitting.box.stride())
        first_shown.setdefault(sitting.box.display()["status"], sitting.game().played)
        wakes += 1
    assert wakes < 20 * 4
    assert max(played % 1000 for played in list(first_shown.values())[1:]) <= 200
