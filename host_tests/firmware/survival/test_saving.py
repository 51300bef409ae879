"""The saved game, and living beside the escape game."""

from pathlib import Path

import pytest

from gamebox.storage.files import sealed
from host_tests.firmware.survival.camp import OPEN, SAVE, Camp, first_day

# As version 1 wrote it. Every later firmware must go on reading it.
SAMPLE = (Path(__file__).parent / "version-1.save").read_bytes()
CONTENT = SAMPLE[7:]


def play_the_sample():
    camp = first_day(3)
    camp.press("5 8 4 9 * # 7 300# 9# # 4# 1# 9 3")
    camp.press("# 4", dice=[8, 2])
    return camp


def switched_on_with(save):
    camp = first_day(1)
    camp.box.flash.files[SAVE] = save
    camp.cut_power()
    return camp


def loaded(camp):
    return [name for name in camp.box.load("sys").modules if name.startswith("gamebox.survival")]


def test_the_kept_sample_is_what_the_box_writes():
    assert play_the_sample().box.flash.files[SAVE] == SAMPLE


def test_the_kept_sample_goes_on_and_can_be_undone():
    camp = switched_on_with(SAMPLE)
    assert "P3 against 300 ♥4/4 Grey 9+" in camp.press("#")
    assert (camp.stamina(), camp.damage(), camp.game.fight.dice) == ([3, 8, 8], [1, 0, 0], [9, 2])
    camp.press("0" * 9)
    assert (camp.stamina(), camp.damage(), camp.game.enemies) == ([8, 8, 8], [0, 0, 0], [])


def altered(at, byte):
    return sealed(CONTENT[:at] + bytes([byte]) + CONTENT[at + 1 :])


DAMAGED = {
    "a flipped bit": SAMPLE[:20] + bytes([SAMPLE[20] ^ 1]) + SAMPLE[21:],
    "cut short": SAMPLE[:30],
    "empty": sealed(b""),
    "another version": altered(0, 2),
    "a wrong length": altered(1, 20),
    "five players": altered(3, 5),
    "no such phase": altered(4, 9),
    "no such leader": altered(6, 3),
    "no such enemy": altered(13, 1),
    "half a step": sealed(CONTENT[:-1]),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_save_is_reported_once_and_the_box_goes_on(damage):
    camp = switched_on_with(DAMAGED[damage])
    assert "damaged" in camp.read()
    assert "Adventures" in camp.press("#")
    assert "Adventures" in camp.cut_power()
    assert "How many players?" in camp.press(OPEN)


def test_a_full_box_warns_once_and_catches_up():
    camp = first_day(1)
    camp.box.flash.full = True
    assert "Not saved" in camp.press("1")
    assert "Day 1" in camp.press("# 2")
    assert "will be lost" in camp.menu("Save and leave")
    camp.box.flash.full = False
    camp.press("*")
    camp.menu("Save and leave")
    camp.press(OPEN + "#")
    assert camp.stamina() == [9]


def test_a_saved_game_stays_until_a_new_one_has_begun():
    camp = first_day(2)
    camp.press("4")
    camp.menu("Save and leave")
    camp.press(OPEN + "0 # *" + OPEN + "#")
    assert camp.stamina() == [6, 10]
    camp.cut_power()
    camp.press("0 # 3")
    assert camp.stamina() == [8, 8, 8]
    camp.menu("Give up")
    assert "How many players?" in camp.press("#" + OPEN)


def test_it_is_loaded_only_while_it_is_played_and_both_games_keep_their_saves():
    camp = Camp()
    camp.press("# # # #")  # the plain timer is an escape game
    camp.cut_power()
    assert loaded(camp) == []
    camp.press("*" + OPEN + "1")
    assert "Survival companion" in camp.cut_power()
    assert "gamebox.rules" not in camp.box.load("sys").modules
    camp.press("#")
    assert loaded(camp)
    camp.menu("Save and leave")
    assert loaded(camp) == []
    assert not hasattr(camp.box.load("gamebox"), "survival")
    assert "Saved game 60:00" in camp.cut_power()
    assert loaded(camp) == []
    assert "Set-up" in camp.press("*" + OPEN + "#")


def test_a_long_game_takes_no_more_room_than_a_short_one():
    camp = first_day(1)
    sizes = set()
    for _round in range(12):
        camp.press("6 7 1# 5# 5# 1# # 9" if not sizes else "6 7 1# 9")
        camp.press("# # #")
        camp.go_on()
        camp.press("#")
        sizes.add(len(camp.box.flash.files[SAVE]))
        assert len(camp.box.firmware.stack) == 1
    assert camp.game.round == 13
    assert len(camp.box.firmware.activity.history.steps) == 20
    assert max(sizes) < 300


def test_a_roll_that_is_undone_comes_up_the_same_even_after_a_power_cut():
    camp = first_day(1)
    camp.press("7 1# 9# 5# 3# # #", dice=[6, 1])
    camp.press("1", dice=[11])
    camp.press("4 0 0 0")
    camp.wait()
    camp.cut_power()
    camp.press("# #")
    assert list(camp.game.fight.dice) == [6, 1]
    camp.press("1")
    assert list(camp.game.fight.dice) == [11, 1]
    camp.press("3", dice=[4])
