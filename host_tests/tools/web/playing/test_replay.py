import pytest

from host_tests.tools.web.playing.sitting import Author

NEW_LOCK = """cards:
  90:
    name: Cash box
    answers: {5555: Empty.}
    hints: Try fives.
"""


@pytest.fixture
def author(tmp_path):
    author = Author(tmp_path / "shed.yaml")
    author.start()
    author.do("draw", "S 12")
    author.session.advance(60_000)
    for keys in ("31A", "A#", "1111C", "2840C", "D", "58B16#"):
        author.enter(keys)
    assert (author.game().hints, author.game().gained, author.solved()) == (2, -150, ["58"])
    return author


def test_the_game_so_far_is_played_again_on_the_new_rules(author):
    played = author.game().played
    assert author.save(
        ("cards:\n", NEW_LOCK),
        ("shows: [12,", "shows: [90, 12,"),
        ("minutes: 10", "minutes: 20\npenalties: {code: 10s, button: 20s}"),
        ("-30s", "-5s"),
    ) == [("rebuilt", "")]
    game = author.game()
    assert (game.state, game.played, game.hints, game.gained) == ("running", played, 2, -35)
    assert (game.terms.limit, author.solved(), author.lying()) == (1200, ["58"], ["S", "12"])
    author.enter("1111C")
    assert game.codes.count == 2  # it is still known to have been tried
    author.press("31A")
    assert "Hint 2" in author.box.display()["text"]


def test_a_lock_whose_answer_has_changed_is_shut_again_for_free(author):
    assert author.save(("1 6:", "2 5:")) == [("rebuilt", ""), ("shut", "58")]
    assert (author.solved(), author.game().gained) == ([], -150)


def test_a_new_event_fires_at_its_time_and_a_pause_stays(author):
    author.press("#")
    author.save(("start: S", "start: S\nevents: {at: 30s, say: Thunder., time: -7s}"))
    assert (author.game().state, author.game().gained) == ("paused", -157)


def test_a_won_game_stays_won_and_its_result_is_kept_once(author):
    author.enter("0482C")
    results = author.box.saved_files()["results.1"]
    author.save(("Fresh air", "Cold air"))
    author.read()
    assert (author.game().state, author.box.saved_files()["results.1"]) == ("won", results)


def test_with_the_same_rules_every_deed_comes_again(author):
    game, host = author.game(), author.box.load("gamebox.rules.deeds")
    game.set_limit(900)
    game.record(host.FREE_ERRORS, part=1)
    author.enter("7777C")
    game.record(host.FREE_ERRORS, part=0)
    game.take_penalty()
    game.record(host.UNDO, time=game.penalty())
    game.record(host.GIVE_UP)
    author.read()
    before = list(author.box.play().saved.deeds())
    author.save(("Fresh air", "Cold air"))
    assert list(author.box.play().saved.deeds()) == before


def test_before_the_start_the_new_intro_is_shown(tmp_path):
    author = Author(tmp_path / "shed.yaml")
    author.save(("The Potting Shed", "The Hut"))
    assert "The Hut" in author.box.display()["text"]
    author.press("#")
    author.save(("The wind", "A goat"))
    author.session.advance(100)
    assert "A goat" in author.box.display()["text"]


def test_a_new_id_takes_the_place_of_the_old_one(author):
    author.save(("title: The Potting Shed", "id: hut\ntitle: The Hut"))
    assert (author.table()["title"], author.solved()) == ("The Hut", ["58"])
    assert author.lying() == ["S", "12"]
    assert [path for path in author.box.flash.files if ".esc" in path] == ["/adventures/hut.esc"]


VAULT = """
title: Vault
flags: [alarm, lid]
inputs: [lid]
outro: [{after: alarm, say: They heard you.}, Unseen.]
cards:
  1:
    tries: 3
    answers:
      1111: {say: Bells., wrong: true, sets: alarm}
      2222: [{after: lid, say: Open., win: true}, {say: The lid is shut., wrong: true}]
"""


@pytest.fixture
def thief(tmp_path):
    thief = Author(tmp_path / "vault.yaml", VAULT)
    thief.start()
    return thief


def test_flags_follow_their_names_and_outcomes_are_chosen_again(thief):
    thief.enter("1B")
    thief.enter("1111#")
    thief.press("*")
    thief.game().set_flag(thief.game().terms.inputs[0])
    thief.enter("2222C")
    assert (thief.game().state, thief.game().ending) == ("won", 0)
    renamed = ("[alarm, lid]", "[lid, dog, alarm]")
    assert thief.save(renamed, ("sets: alarm", "sets: dog")) == [("rebuilt", "")]
    assert (thief.game().state, thief.game().ending, thief.flags()) == ("won", 1, ["lid", "dog"])


def test_a_lost_game_stays_lost_unless_there_are_more_tries(thief):
    thief.enter("1111C")  # a bare code takes no try
    thief.enter("1B")
    for code in ("3333#", "2222#", "4444#"):
        thief.enter(code)
    assert thief.game().state == "lost"
    thief.save(("Bells.", "Sirens."))
    assert (thief.game().state, thief.game().tries_used) == ("lost", {0: 3})
    thief.save(("tries: 3", "tries: 4"))
    assert (thief.game().is_over(), thief.game().tries_used) == (False, {0: 3})
