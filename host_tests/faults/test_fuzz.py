"""Spoilt tables and saves, on MicroPython. Checksums are made right again, to reach past them.

Set FUZZ_ROUNDS for a longer run. The rig ends a MicroPython that hangs.
"""

import os
import random
import struct
from base64 import b64encode
from collections import Counter
from zlib import crc32

import pytest

from escapement.adventure.records import encode
from escapement.table import compile_table, packing
from gamebox.storage.files import sealed
from gamebox.table import header
from gamebox.table.records import decode
from host_tests.faults.everything import CLOCK, GAME, LOG, MACHINES, NAME, play, tables
from host_tests.firmware.playing import EVERYTHING, compiled
from host_tests.rigs.unix.playing import UnixBox, box_files

pytestmark = pytest.mark.unix

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
# Its title needs glyphs from the table, which the list reads before the body has been verified.
ATTIC = """
title: 屋根裏 attic
minutes: 10
cards:
  1: {answers: {1234: {say: Out., win: true}}, hints: Look up.}
"""
ODD_VALUES = [0, 1, -1, 255, 3000, 2**29, -(2**29), "", "\n", "x" * 99, b"", b"\xff", [], [[]]]


def mangled(content, chance, within=None):
    content = bytearray(content)
    for _ in range(chance.choice((1, 1, 2, 5))):
        at = chance.randrange(min(within or len(content), len(content)) or 1)
        size = chance.choice((1, 1, 1, 4))
        other = chance.choice((chance.randbytes(size), bytes(size), b"\xff" * size))
        content[at : at + size] = other if chance.random() < 0.9 else b""
    return bytes(content)


def with_an_odd_value(value, chance):
    if not isinstance(value, list) or not value or chance.random() < 0.1:
        return chance.choice(ODD_VALUES)
    at = chance.randrange(len(value))
    return [*value[:at], with_an_odd_value(value[at], chance), *value[at + 1 :]]


def resealed(table):
    magic, version, level, cover, _, _, *rest = struct.unpack_from(header.FIELDS, table)
    body = header.SIZE + cover
    fields = struct.pack(
        header.FIELDS, magic, version, level, cover, len(table), crc32(table[body:]), *rest
    )
    return (
        fields + struct.pack("<I", crc32(fields + table[header.SIZE : body])) + table[header.SIZE :]
    )


def with_an_odd_cover(table, chance):
    size = struct.unpack_from(header.FIELDS, table)[3]
    cover = encode(with_an_odd_value(decode(table, header.SIZE), chance))
    fields = table[:6] + struct.pack("<H", len(cover)) + table[8 : header.SIZE]
    return resealed(fields + cover + table[header.SIZE + size :])


def put(box, path, content):
    box.ask(f"put_file({path!r}, {b64encode(content)})")


def last_message(box):
    return "".join(box.ask("box.messages[-1]")).replace("\x1f", " ").replace("\n", "")


@pytest.fixture
def box():
    with UnixBox(box_files(tables(), music=0, volume=0)) as box:
        box.ask("setattr(parts, 'display', None)")  # its model is the slow part
        yield box


def test_the_table_reader_reads_or_refuses_and_never_fails_otherwise(box):
    chance, whole, endings = random.Random(1), tables()[NAME], Counter()
    box.power_on()

    def read(table):
        return box.ask(f"read_whole_table({b64encode(table)})")

    assert read(whole) == "read"
    for _ in range(ROUNDS):
        spoilt = mangled(whole, chance, chance.choice((150, None)))
        assert spoilt == whole or read(spoilt) in ("damaged", "too new")
        endings.update([read(resealed(spoilt)), read(with_an_odd_cover(whole, chance))])
    assert endings["damaged"] > ROUNDS // 4
    assert endings["read"] > ROUNDS // 4


def test_no_table_keeps_the_list_from_opening_or_another_from_playing(box):
    chance, attic, endings = random.Random(2), compiled(ATTIC)[1], Counter()
    box.power_on()
    for _ in range(ROUNDS):
        spoilt = mangled(attic, chance, 100)
        spoilt = chance.choice((spoilt, resealed(spoilt), with_an_odd_cover(attic, chance)))
        put(box, "/adventures/attic.esc", spoilt)
        box.ask("box.firmware.show_list()")
        box.press("#")
        endings[box.showing()] += 1
        if box.showing() != "Clock":
            assert last_message(box).startswith(("attic is damaged", "attic is too new")), (
                box.crashes()
            )
    assert endings.keys() == {"Clock", "Message"}
    box.power_off()
    box.choose(NAME)
    assert play(box, "start")["state"] == "running"
    assert box.crashes() == ""


def test_a_record_of_nonsense_is_refused_or_apologised_for_and_never_hangs(box, monkeypatch):
    """Only a faulty compiler could write one, so an entry in the log of crashes is right."""
    chance, endings, packed = random.Random(3), Counter(), []
    monkeypatch.setattr("escapement.table.pack", lambda *arguments: packed.extend(arguments))
    compile_table(compiled(EVERYTHING)[0])
    adventure, ((language, title, records), _french), *rest = packed
    fresh = bytes(box.volume)
    for _ in range(ROUNDS // 2):
        odd = dict(records)
        for key in chance.choice(([0], chance.sample(sorted(records)[1:], 3))):
            odd[key] = encode(with_an_odd_value(decode(odd[key]), chance))
        box.set_volume(fresh)
        box.power_on()
        table = packing.pack(adventure, [(language, title, odd)], *rest)
        put(box, f"/adventures/{NAME}.esc", table)
        box.press("###")
        box.run(1600, 800)
        box.press("#11A*A##*5555#*B11#1#**B14#8#**B18#6***")
        box.run(400_000, 100_000)
        endings[bool(box.crashes())] += 1
        box.power_off()
        box.power_on()
        box.press("*")
        assert box.showing() in ("AdventureList", "Menu")
        box.power_off()
    assert endings[True] and endings[False]


def test_the_save_reader_resumes_or_refuses(box):
    box.choose(NAME)
    play(box, "start", "hint 11", "hidden", "penalty", "machine 11 010709", "wait 5:10")
    play(box, *(f"code {code}" for code in range(6000, 6014)), "machine 14 1 1 1 2", "pause")
    saved = {path: box.files()[path] for path in (GAME, LOG, CLOCK, MACHINES)}
    chance, endings = random.Random(4), Counter()

    def content_of(path):
        return saved[path][7 : 7 + int.from_bytes(saved[path][1:3], "little")]

    for _ in range(3 * ROUNDS):
        path = chance.choice([GAME, GAME, LOG, LOG, CLOCK, MACHINES])
        if path == LOG:
            log = mangled(saved[LOG], chance)
            head = struct.pack("<II", len(log), crc32(log))
            spoilt = {LOG: log, GAME: sealed(head + content_of(GAME)[8:])}
        else:
            spoilt = {path: sealed(mangled(content_of(path), chance))}
        for path, content in (saved | spoilt).items():
            put(box, path, content)
        box.ask("box.load('gamebox.home.welcome').welcome(box.firmware, False, False)")
        box.run(4)
        resumable = "Go on with" in last_message(box) or "the result" in last_message(box)
        assert resumable or "cannot go on" in last_message(box)
        endings[resumable] += 1
        if resumable:
            box.ask("box.screen().close('#')")
            box.run(4)
            assert box.showing() in ("Clock", "Result", "Tale")
    assert min(endings[True], endings[False]) > ROUNDS // 4
    assert box.crashes() == ""
