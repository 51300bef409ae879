"""The companion, played by its keys."""

import random

from host_tests.firmware.survival.camp import OPEN, SAVE, Camp, first_day


def test_a_whole_two_player_game_with_a_power_cut_in_a_fight():
    camp = Camp()
    camp.press(OPEN + "2")
    checklist = " ".join(camp.go_on() for _item in range(8))
    for fact in ("starts at 10", "each player: 2", "draws 2", "3 support", "food", "tier", "lit"):
        assert fact in checklist
    assert "A tie" in camp.press("#", dice=[7, 7])
    assert "Player 2 leads" in camp.press("#", dice=[2, 5])
    camp.press("#")
    assert "Fight, then gather" in camp.go_on()

    # Day 1. Player 2 wounds enemy 14; the power goes while the dice are being changed.
    assert "Support cards: P1" in camp.press("3 2 7 14# 6# 8# 2# #")
    assert "Miss" in camp.press("#", dice=[2, 11])
    camp.press("1", dice=[5])
    assert "Hit" in camp.press("4")
    before = camp.box.pixels()
    assert "Day 1, Quest 1 Go on with the game?" in camp.cut_power()
    camp.press("#")
    assert camp.box.pixels() == before
    assert "Miss" in camp.press("0")
    camp.press("4 3", dice=[9])
    assert "Hurt" in camp.press("6")
    assert camp.damage() == [0, 0]
    assert "red die 8. P2 takes 1 damage." in camp.press("#")
    assert "Day 1: P1" in camp.press("# #")

    # Player 1 finishes it off with real dice: the box knows it by its number.
    assert "♥1/2 Defence 6 Attack 8" in camp.press("6 7 14#")
    assert "Falls" in camp.press("7 9# 3#")
    assert "Take its reward. P1 is unhurt." in camp.press("#")
    camp.press("#")
    camp.menu("Next quest stage")
    assert "Not enough stamina" in camp.press("5")
    assert camp.stamina() == [4, 5]

    assert "P2 draws a night card" in camp.press("#")
    camp.press("# 7#")
    assert camp.stamina() == [11, 12]
    assert "Tribal" in camp.go_on()
    assert "Night 1: P2 Quest 2" in camp.press("8 9 *")
    assert "P2 keeps the lead" in camp.press("# 2 #")
    assert "Day 2: P1" in camp.press("1")

    # Day 2. A lethal enemy takes them in turn, and player 2 does not live through it.
    camp.press("7 30# 10# 4# 3# 1# 9")
    assert "P2 against 30" in camp.press("2")
    for grey in (10, 1):
        assert "does not retreat" in camp.press("# #", dice=[grey, 4])
        camp.press("# 2")
    assert "Out!" in camp.press("#", dice=[11, 12])
    camp.press("#")
    assert "Player 2 is eliminated" in camp.go_on()
    camp.press("2 1")
    assert "Defeated" in camp.press("# #", dice=[10, 5])
    camp.press("#")
    camp.menu("Actions")
    camp.press("22# 4")
    assert (camp.stamina()[0], camp.damage()[0]) == (5, 0)

    camp.press("# # #")
    camp.go_on()
    assert "Day 3: P1" in camp.press("#")
    assert "M = 2" in camp.press("9")
    assert "Total: 15" in camp.press("#", dice=[3, 12])
    assert "Player 1 has won!" in camp.press("# 8 5")
    assert "Round 3, Quest 2 Won: P1 Eliminated: P2" in camp.press("#")
    assert "for good?" in camp.press("#")
    camp.press("#")
    assert SAVE not in camp.box.flash.files
    assert "Adventures" in camp.cut_power()


def test_alone_there_is_no_support_and_no_roll_for_leader():
    camp = Camp()
    camp.press(OPEN + "1")
    checklist = " ".join(camp.go_on() for _item in range(7))
    assert "draws 4" in checklist
    assert "support" not in checklist
    assert "leads" not in checklist
    assert camp.stamina() == [12]
    assert "Support" not in camp.press("7 1# 5# 5# 1# #")


def test_real_dice_are_asked_for_again_and_must_have_such_a_face():
    camp = first_day(1)
    assert "Grey:" in camp.press("7 1# 5# 5# 1# # 7 13# 0# #")
    assert "Red:" in camp.press("4# 6# 3")
    camp.press("2#")
    assert camp.game.fight.dice == [4, 2]


def test_a_mistyped_enemy_is_corrected_in_the_fight():
    camp = first_day(1)
    assert "Miss" in camp.press("7 1# 9# 5# 3# # #", dice=[6, 1])
    camp.menu("Correct the enemy")
    assert "Falls" in camp.press("6# # # # 2#")


def test_ongoing_threats_are_recalled_at_night():
    camp = first_day(2)
    camp.press("8 # 9 * # # # #")
    assert "Ongoing: P2" in camp.go_on()


def test_any_number_of_dice_and_the_unhurt_cannot_recover():
    camp = first_day(3)
    camp.press("9 99#")
    faces = camp.box.screen().faces
    assert len(faces) == 99
    assert set(faces) <= set(range(1, 13))
    camp.press("0")
    assert camp.box.screen().faces != faces
    camp.press("*")
    camp.menu("Actions")
    assert "No damage to remove" in camp.press("22#")


def test_the_language_changes_in_mid_game():
    camp = first_day(2)
    camp.menu("Settings")
    assert "Jour 1" in camp.press("# 8# *")


def test_the_display_stays_lit_for_ten_minutes_and_the_key_that_wakes_it_spends_nothing():
    camp = first_day(1)
    camp.box.run(590_000, 1000)
    assert any(camp.box.pixels())
    camp.box.run(20_000, 1000)
    assert not any(camp.box.pixels())
    camp.press("3 2")
    assert camp.stamina() == [10]


def test_random_keys_break_nothing_and_the_save_is_always_the_game():
    keys = random.Random(8)
    seen = set()
    for count in (1, 2, 3, 4):
        camp = first_day(count)
        camp.box.firmware.activity.roll = lambda: keys.randint(1, 12)
        saving = camp.box.load("gamebox.survival.saving")
        pack = camp.box.load("gamebox.survival.rules.record").pack
        for key in keys.choices("0123456789*#", [2, 2, 1, 2, 2, 1, 2, 4, 1, 1, 2, 9], k=400):
            camp.press(key)
            if camp.box.firmware.activity is None:
                break
            seen.add(camp.box.showing())
            assert pack(saving.load()[0]) == pack(camp.game)
    assert {"Board", "Ready", "FightDice", "Pick", "Sheet"} <= seen
