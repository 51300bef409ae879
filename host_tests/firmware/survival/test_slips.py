"""A slip of the finger costs nothing, and the companion's screens tell the truth."""

import pytest

from host_tests.firmware.doubling import harms_if_doubled
from host_tests.firmware.survival.camp import OPEN, SAVE, Camp, first_day
from host_tests.firmware.survival.tour import tour

LETHAL_ENEMY = "7 30# 10# 4# 3# 1#"


class ClumsyCamp(Camp):
    def __init__(self):
        super().__init__()
        self.harmful = set()

    def strike(self, key):
        box, struck = self.box, self.box.showing()
        super().strike(key)
        files = box.flash.files
        if harms_if_doubled(box, key, lambda: (files.get(SAVE), files.get(SAVE + ".open"))):
            self.harmful.add((struck, key))


def test_in_a_whole_game_only_the_keys_that_count_count_twice():
    camp = ClumsyCamp()
    for _name in tour(camp):
        pass
    counters = {"Board": "123456", "Sheet": "134679", "OtherChanges": "134679", "FightDice": "46"}
    assert ("Board", "3") in camp.harmful
    assert [each for each in camp.harmful if each[1] not in counters.get(each[0], "")] == []


def test_the_last_win_outlives_any_number_of_quick_presses_and_is_offered_as_over():
    camp = first_day(1)
    camp.press("8 5")
    camp.box.press("####")
    assert "Won: P1" in camp.read()
    assert "The game is over See the result?" in camp.cut_power()
    assert "Undone: win" in camp.press("# 0")


def test_the_lead_moves_only_on_purpose_and_with_a_word():
    camp = first_day(2)
    camp.press("#")
    camp.box.press("88")
    assert camp.game.leader == 0
    assert "Player 2 leads." in camp.press("8")


def test_the_key_that_the_night_names_works_there():
    camp = first_day(1)
    camp.press("# # #")
    assert "Ongoing threats" in camp.press("8")


def test_the_lead_is_not_offered_to_nobody():
    camp = first_day(2)
    camp.press("# # # #")
    camp.go_on()
    assert "passes it to" in camp.press("# #")
    camp.menu("Adjust, or win")
    assert "P1 keeps the lead. " in camp.press("5 #")
    assert "Day 2" in camp.press("#")


def test_only_those_in_play_are_offered_the_fight():
    camp = first_day(4)
    camp.press("8 ### 4444 #" + LETHAL_ENEMY)
    assert "2 3: Another fighter" in camp.box.transcript.body()


def test_an_impossible_die_is_named():
    assert "No die shows 13" in first_day(1).press(LETHAL_ENEMY + "7 13#")


def test_a_value_that_was_typed_over_comes_back():
    camp = first_day(1)
    camp.press(LETHAL_ENEMY)
    camp.menu("Correct the enemy")
    assert "Defence? 8_ * Clear" in camp.press("8")
    assert "Defence? 10_ * Back" in camp.press("*")


def test_a_fighter_who_was_moved_away_ends_a_lethal_fight():
    camp = first_day(2)
    assert "Has P1 left its space too?" in camp.press(LETHAL_ENEMY + "9 #")
    camp.press("#")
    assert camp.game.fight is None


@pytest.mark.parametrize("count", [2, 30])
def test_dice_on_show_outlive_a_power_cut(count):
    camp = first_day(2)
    shown = camp.press(f"9 {count}#"), camp.box.screen().faces
    camp.cut_power()
    assert (camp.press("#"), camp.box.screen().faces) == shown
    camp.press("*")
    camp.cut_power()
    assert "Day 1" in camp.press("#")


def test_a_new_game_has_none_of_the_old_dice():
    camp = first_day(2)
    camp.press("9#")
    camp.cut_power()
    camp.press("0 # 1")
    assert "Set-up" in camp.cut_power()
    camp.press("#")
    assert camp.box.showing() == "Prompt"
    camp.menu("Save and leave")
    assert "Set-up" in camp.press(OPEN)


def test_a_screen_reader_gets_the_figures_and_the_header():
    camp = first_day(2)
    spoken = camp.box.transcript.spoken
    camp.press("6 8 4 9 * 5")
    assert spoken() == (
        "Not enough stamina Player 1: Stamina 4, Hearts 2/3, Leads, Ongoing threats 1. "
        "Player 2: Stamina 10, Hearts 3/3. 1-6: Spend stamina 7: Fight 8: Adjust 9: Dice "
        "*: Menu 0: Undo #: End turn"
    )
    camp.press("9 #", dice=[3, 12])
    assert spoken().startswith("Total: 15 3 12 ")
    camp.press("#" + LETHAL_ENEMY)
    camp.press("#", dice=[11, 5])
    assert "Grey 10+: 11, Hit, Stays. Red 4+: 5, Hurt, Hearts 1/3." in spoken()
