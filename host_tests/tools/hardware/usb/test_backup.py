"""`escapement backup` and `restore`, from one stand-in box to another."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import backup, contents
from host_tests.faults.test_formats import KEPT, files_in
from host_tests.rigs.unix.serial_box import SerialBox
from host_tests.rigs.volumes import cuts, files_of

pytestmark = pytest.mark.unix

SAMPLE = KEPT.with_name("1.2") / "box.backup"
STORED = files_in(KEPT) | {"/wiring.json": Wiring(display="sh1106", flip=True).to_json()}
GAME = ["/save/game", "/save/game.log", "/save/clock", "/save/machines"]
OTHER = {"/adventures/other.esc": b"x" * 600, "/save/results": b"r"} | dict.fromkeys(GAME, b"old")


def box_with(stored, **facts):
    return SerialBox(contents.new_box({}, Wiring()) | stored, **facts)


def stored_in(files):
    return {p: files[p] for p in files if p.startswith(("/save", "/adventures", "/wiring"))}


def test_a_backup_is_restored_byte_for_byte_on_a_blank_pico(escapement, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    old, new = box_with(STORED), SerialBox()
    for _ in range(2):
        assert escapement("backup", on=old).exit_code == 0
    first, second = Path().glob("box-*.backup")
    assert (first.read_bytes(), old.operations) == (second.read_bytes(), [])
    assert "is left alone" in escapement("backup", first).stderr
    assert "Restored and verified" in escapement("restore", first, on=new).output
    assert new.files() == old.files()
    assert (escapement("restore", first, on=new).exit_code, new.operations) == (0, [])


def test_the_sample_goes_on_another_model_which_may_keep_its_parts(escapement):
    for options, display in (((), "sh1106"), (("--keep-wiring",), "ssd1306")):
        box = box_with({}, model="pico2-w")
        assert escapement("restore", SAMPLE, *options, on=box).exit_code == 0
        files = stored_in(box.files())
        wiring = Wiring.from_json(files.pop("/wiring.json"))
        assert (wiring.model, wiring.display, files) == ("pico2-w", display, files_in(KEPT))


def test_a_used_box_is_replaced_only_when_told_and_no_cut_mixes_two_games(escapement):
    box = box_with(OTHER | {"/notes.txt": b"mine"})
    before = bytes(box.volume)
    assert "would lose other, its own scores" in escapement("restore", SAMPLE, on=box).stderr
    assert box.operations == []
    escapement("restore", SAMPLE, "--replace", on=box)
    assert (stored_in(box.files()), box.files()["/notes.txt"]) == (STORED, b"mine")
    games = set()
    for volume in cuts(before, box.operations):
        if GAME[0] in (files := files_of(volume)):
            games.add(tuple(map(files.get, GAME)))
    assert games - {(b"old",) * 4} == {tuple(map(STORED.get, GAME))}


def test_a_box_with_too_little_room_is_left_alone(escapement, tmp_path):
    (tmp_path / "big").write_bytes(backup.Backup({"/adventures/a.esc": bytes(900_000)}).packed())
    box = box_with(OTHER, model="pico-w")
    assert "Not enough room" in escapement("restore", tmp_path / "big", "--replace", on=box).stderr
    assert box.operations == []


def labelled(**label):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("escapement-backup.json", json.dumps(label))
    return packed.getvalue()


def test_a_file_that_will_not_do_is_refused_before_any_box_is_looked_for(escapement, tmp_path):
    whole = SAMPLE.read_bytes()
    odd = ({"/boot.py": b""}, {"/save/../boot.py": b""}, {"/save/big": bytes(5_000_000)})
    refused = {
        "is damaged": [
            b"",
            whole[:-40],
            whole[:400] + bytes(9) + whole[409:],
            labelled(version=1),
        ]
        + [backup.Backup(files).packed() for files in odd],
        "Update Escapement": [labelled(version=2, release="1"), labelled(version=1, release="9.0")],
    }
    for message, each in refused.items():
        for content in each:
            (tmp_path / "file").write_bytes(content)
            assert message in escapement("restore", tmp_path / "file").stderr
