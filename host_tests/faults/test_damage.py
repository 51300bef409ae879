"""Tables that change or are spoilt, spoilt saves, and a flash with no room."""

import shutil

import pytest

from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from gamebox.storage.files import sealed
from host_tests.faults.everything import (
    CLOCK,
    GAME,
    LOG,
    MACHINES,
    NAME,
    accept,
    game_of,
    on_the_clock,
    play,
    restart,
    resume,
    said,
    tables,
)
from host_tests.firmware.playing import EVERYTHING, compiled
from host_tests.rigs.unix.playing import UnixBox, box_files
from host_tests.rigs.volumes import free_blocks

TABLE = f"/adventures/{NAME}.esc"


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 4]) + content[at + 1 :]


def edited(folder, old, new):
    source = shutil.copytree(EVERYTHING, folder / NAME) / "adventure.yaml"
    assert old in source.read_text("utf-8")
    source.write_text(source.read_text("utf-8").replace(old, new), "utf-8")
    return compiled(source.parent)[1]


def half_played():
    return on_the_clock("hint 11", "machine 12 1 6", "wait 20s", "pause")


def test_the_same_adventure_flashed_again_resumes(tmp_path):
    box = half_played()
    box.flash.files[TABLE] = edited(tmp_path, "# Uses every", "# A comment. Uses every")
    restart(box)
    assert said(box) == "The Cabinet of Curiosities Go on with the game?"
    accept(box)
    assert (game_of(box).hints, sum(game_of(box).facts), game_of(box).played) == (1, 1, 20_000)


def test_new_words_resume_and_are_announced_once(tmp_path):
    box = half_played()
    box.flash.files[TABLE] = edited(tmp_path, "Keep the noughts.", "Keep the zeros.")
    restart(box)
    assert "Its texts have been updated." in said(box)
    accept(box)
    box.messages.clear()
    box.press("11A#")
    assert said(box).endswith("Keep the zeros.")
    restart(box)
    assert "updated" not in said(box)


CHANGES = {
    "an answer": ("1 6: {say: Water", "1 5: {say: Water"),
    "a new lock": ("  11:\n", "  10:\n    answers: {7777: Open.}\n  11:\n"),
    "a new hint": ("hints: [Look at", "hints: [Look up., Look at"),
    "a new event": ("events:\n", "events:\n  - {at: 9:00, say: Boo.}\n"),
    "a new hidden object": ("      33: Some", "      90: There.\n      33: Some"),
    "a number": ("    number: 1\n", "    number: 2\n"),
    "the limit": ("minutes: 30", "minutes: 31"),
    "a machine": ("size: 5x3", "size: 4x4"),
    "the wheels": ("symbols: 1-12", "symbols: 1-11"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_adventure_is_never_resumed_and_the_box_says_why(change, tmp_path):
    box = half_played()
    box.flash.files[TABLE] = edited(tmp_path, *CHANGES[change])
    restart(box)
    assert said(box).startswith("everything has changed since it was saved.")
    box.press("*")
    assert box.showing() == "AdventureList"

    box.flash.files[TABLE] = tables()[NAME]  # it was kept, so the old table brings it back
    restart(box)
    accept(box)
    assert game_of(box).hints == 1


@pytest.mark.parametrize("forget", [True, False])
def test_a_changed_adventure_starts_clean(forget, tmp_path):
    box = half_played()
    box.flash.files[TABLE] = edited(tmp_path, *CHANGES["an answer"])
    restart(box)
    if forget:
        accept(box)
        assert GAME not in box.flash.files
    else:
        box.press("*")
    box.press("#")
    if not forget:
        assert "replaces the saved one" in said(box)
        accept(box)
    assert (game_of(box).state, game_of(box).deeds, game_of(box).played) == ("ready", 0, 0)


SPOILT_TABLES = {
    "empty": (lambda table: b"", "is damaged"),
    "truncated in the header": (lambda table: table[:20], "is damaged"),
    "truncated": (lambda table: table[:-1], "is damaged"),
    "too long": (lambda table: table + b"\0", "is damaged"),
    "a bit of the title": (lambda table: flipped(table, 50), "is damaged"),
    "a bit of the glyphs": (lambda table: flipped(table, 200), "is damaged"),
    "a bit of the body": (lambda table: flipped(table, len(table) - 300), "is damaged"),
    "too new": (lambda table: table[:4] + b"\x7f" + table[5:], "is too new for this box"),
}


@pytest.mark.parametrize("damage", SPOILT_TABLES)
def test_a_spoilt_table_is_named_and_the_others_play(damage):
    spoil, words = SPOILT_TABLES[damage]
    box = SimulatedBox(tables() | {"attic": spoil(tables()[NAME])})
    box.power_on()
    box.press("#")
    assert said(box).startswith(f"attic {words}.")
    box.power_off()
    assert Player(box, NAME).play(["start"])["state"] == "running"
    assert box.crashes() == ""


@pytest.mark.parametrize(("table", "words"), [(None, "is not on the box"), (b"ESCT", "is damaged")])
def test_a_saved_game_waits_for_its_table(table, words):
    box = half_played()
    del box.flash.files[TABLE]
    box.flash.files |= {TABLE: table} if table else {}
    restart(box)
    assert said(box).startswith(f"everything {words}.")
    box.flash.files[TABLE] = tables()[NAME]
    restart(box)
    accept(box)
    assert game_of(box).hints == 1


NONSENSE = [b"\xff\xfe", b"[1]", b"7", b'{"language": 3, "volume": 2.0}', b"\neverything 1 x\n"]
SPOILT_FILES = {
    "a bit": lambda content: flipped(content, 8),
    "truncated": lambda content: content[:9],
    "a stub": lambda content: content[:3],
    "another version": lambda content: b"\x7f" + content[1:],
}


@pytest.mark.parametrize(
    "spoil",
    [*SPOILT_FILES.values(), *(lambda _, each=each: sealed(each) for each in NONSENSE)],
    ids=[*SPOILT_FILES, *map(str, NONSENSE)],
)
def test_spoilt_settings_and_scores_are_made_anew(spoil):
    box = SimulatedBox(tables(), volume=1)
    box.flash.files["/save/scores"] = sealed(b"\neverything 5 1 0\n")
    for path in ("/save/settings", "/save/scores"):
        box.flash.files[path] = spoil(box.flash.files[path])
    box.power_on()
    assert box.showing() == "LanguageList"
    box.press("8#")
    box.load("gamebox.storage.scores").Scores().offer(NAME, 3, 900, 4)
    restart(box)
    assert box.showing() == "AdventureList"
    assert (box.firmware.settings.language, box.firmware.settings.volume) == ("fr", 3)
    assert box.load("gamebox.storage.scores").Scores().best(NAME) == [3, 900, 4]
    assert box.crashes() == ""


@pytest.fixture(scope="module")
def long_save():
    box = on_the_clock(*["hint 1"] * 3, *(f"code {code}" for code in range(6000, 6016)))
    box.press("B14#88*")
    box.run(9000, 1000)
    assert {GAME, LOG, CLOCK, MACHINES} <= box.flash.files.keys()
    return box.flash.files


@pytest.mark.parametrize("damage", SPOILT_FILES)
@pytest.mark.parametrize("path", [GAME, LOG, CLOCK, MACHINES])
def test_a_spoilt_save_is_refused_or_costs_only_its_own_part(long_save, path, damage):
    box = SimulatedBox({})
    box.flash.files |= long_save | {path: SPOILT_FILES[damage](long_save[path])}
    box.power_on()
    if path in (GAME, LOG):
        assert said(box) == "The saved game is damaged, and cannot go on."
        box.press("#")
        restart(box)
        assert box.showing() == "AdventureList"
    else:
        accept(box)
        assert game_of(box).codes.count == 16
        assert bool(box.firmware.activity.saved.machines) == (path == CLOCK)
    assert box.crashes() == ""


def fill(box):
    """Takes every free block of a UnixBox that is on."""
    box.ask(f"fill_flash({free_blocks(box.volume)})")
    assert free_blocks(box.volume) == 0


@pytest.mark.unix
def test_with_the_flash_full_play_goes_on_with_a_warning_and_saving_catches_up():
    with UnixBox(box_files(tables(), music=0), blocks=100) as box:
        box.choose(NAME)
        fill(box)
        play(box, "start")
        texts = [play(box, f"code {code}", "hint 1")["text"] for code in range(6000, 6003)]
        texts += [play(box, f"code {code}")["text"] for code in range(6003, 6060)]
        assert sum("The box is full" in text for text in texts) == 1
        assert box.ask("box.firmware.activity.status()").startswith("!")
        assert "Already tried" in play(box, "code 6059")["text"]
        assert play(box, "review")["text"].count("Wrong code") == 60
        unsaved = bytes(box.volume)

        box.ask("os.remove('/filler')")
        play(box, "wait 10s")
        assert not box.ask("box.firmware.activity.status()").startswith("!")
        game = box.account()["game"]
        box.power_off()
        assert resume(box)["game"] == game

        # Had the power gone instead, the game would be there up to the warning.
        box.power_off()
        box.set_volume(unsaved)
        warned = next(index for index, text in enumerate(texts) if "The box is full" in text)
        box.choose(NAME)
        assert box.account()["game"]["losses"][1][0] == warned
        assert play(box, "machine 11 010709", "machine 13 1 8 15", "code 0482")["state"] == "won"
        assert box.crashes() == ""


@pytest.mark.unix
def test_a_box_that_was_full_before_its_first_start_plays():
    with UnixBox(box_files(tables(), language=None), blocks=100) as box:
        box.power_on()
        fill(box)
        box.press("#")
        assert "The box is full" in "".join(box.ask("box.messages[-1]"))
        box.power_off()
        box.choose(NAME)
        assert "The box is full" in play(box, "start")["text"]
        assert play(box, "machine 11 010709", "machine 13 1 8 15", "code 0482")["state"] == "won"
        assert box.ask("box.screen().stars") == 5
