"""Stars, best scores, the review, and beginning again."""

import pytest
import zxingcpp
from PIL import ImageOps

from escapement.simulator.picture import to_image
from host_tests.firmware.playing import started
from host_tests.firmware.tour import choose
from host_tests.tools.debrief.classroom import set_team

GAME = """
    title: {}
    minutes: 20
    outro: In time.
    outro_late: Too late.
    cards:
      1:
        hints: [a, b, c, d, e, f, g, h, i, j]
        answers:
          1234: {{say: Out., win: true}}
"""
SHORT = GAME.format("Short")


def back_to_the_list(table):
    table.play("keys *")
    choose(table.box, "Back to the list")


@pytest.mark.parametrize(
    ("time", "hints", "stars"),
    [("20:00", 2, 5), ("20:01", 0, 4), ("25:01", 3, 2), ("1:00", 6, 3), ("30:01", 10, 0)],
)
def test_stars(time, hints, stars):
    report = started(SHORT).play(f"wait {time}", *["hint 1"] * hints, "code 1234")
    assert report["score"]["stars"] == stars
    assert report["text"].endswith("In time." if time <= "20:00" else "Too late.")


def test_the_best_score_is_kept_and_listed():
    table = started(SHORT)
    for time, best in [("5:00", "5:00"), ("6:00", "5:00"), ("4:00", "4:00")]:
        table.play("start", f"wait {time}", "code 1234")
        assert ("Best score!" in table.box.texts()) == (time == best)
        back_to_the_list(table)
        table.box.power_off()
        table.box.power_on()
        assert f"5★ {best}" in table.box.texts()


def test_with_the_timer_off_time_is_hidden_costs_nothing_and_is_no_record():
    table = started(SHORT, timer=0)
    table.play("wait 1:00", "keys 1A")
    assert not any(":" in text for text in table.box.texts())
    report = table.play("wait 60:00", "code 1234")
    assert (report["score"]["stars"], report["text"]) == (5, "Out.\nIn time.")
    assert "No timer" in table.box.texts()
    assert "/save/scores" not in table.box.flash.files


@pytest.mark.parametrize(
    ("title", "shared"),
    [("Short", "Short"), ("Été à Ζάκυνθος", "Été à Ζάκυνθος"), ("Ж" * 60, "Ж" * 17)],
)
def test_the_qr_code_decodes_from_the_pixels(title, shared):
    table = started(GAME.format(title))
    table.play("wait 12:34", "hint 1", "code 1234", "keys *#")
    glass = ImageOps.expand(to_image(table.box.pixels(), 4).convert("L"), 20)
    (found,) = zxingcpp.read_barcodes(glass)
    assert found.bytes.decode() == f"{shared}\n5/5 12:34 Hints 1"


def test_the_review_keeps_the_latest_errors_and_exact_totals():
    table = started(SHORT)
    table.play("hint 1", "keys " + "".join(f"{code}#" for code in range(2000, 2205)))
    report = table.play("review", "keys *88888#2")
    assert table.box.screen().count == 201
    assert "Hint for 1" in table.box.texts()
    assert report["score"]["codes"] == {"count": 205, "lost": 205 * 60}


def test_giving_up_asks_first_and_the_next_game_is_clean():
    table = started(SHORT)
    for answer, state in (("*", "paused"), ("#", "lost")):
        table.play("start", "hint 1", "keys *")
        choose(table.box, "Give up")
        table.box.press(answer)
        assert table.play("power-cut")["state"] == state
    back_to_the_list(table)
    assert table.text("start", "hint 1") == "a"


def test_a_saved_game_is_replaced_only_after_a_question_and_a_start():
    table = started(SHORT)
    table.play("hint 1", "keys *")
    choose(table.box, "Save and leave")
    assert "replaces the saved one" in table.text("keys #0")
    assert table.play("keys #")["state"] == "ready"
    assert table.score("power-cut")["hints"] == 1


def test_a_score_that_a_full_box_cannot_keep_is_not_called_the_best():
    table = started(SHORT)
    table.box.flash.full = True
    assert table.play("code 1234")["state"] == "won"
    assert "Best score!" not in table.box.texts()


def test_the_qr_code_names_the_team():
    table = started(GAME.format("Short"))
    table.play("code 1234")
    set_team(table.box, 12)
    table.play("keys *#")
    glass = ImageOps.expand(to_image(table.box.pixels(), 4).convert("L"), 20)
    assert zxingcpp.read_barcodes(glass)[0].text == "Short\nTeam 12\n5/5 0:00 Hints 0"
