"""`escapement build`, and the tables that it makes."""

import io

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from escapement.adventure.records import encode
from escapement.commands import main
from escapement.table.media import picture
from gamebox.table.header import read_header
from gamebox.table.records import decode
from host_tests.firmware.playing import EVERYTHING, compiled, started

VALUES = st.recursive(
    st.integers(-(2**28), 2**28) | st.text() | st.binary(), st.lists, max_leaves=6
)
PICTURED = "title: T\ncards:\n  1:\n    answers:\n      1234:\n        picture: art/p.png\n"


def build(*arguments):
    return CliRunner().invoke(main, ["build", *map(str, arguments)])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(VALUES)
def test_a_record_reads_back_as_it_was(value):
    assert decode(encode(value)) == value


def test_the_same_source_gives_the_same_table_and_a_glance_spoils_nothing(tmp_path):
    assert build(EVERYTHING, "-o", tmp_path / "a.esc").exit_code == 0
    table = (tmp_path / "a.esc").read_bytes()
    assert table == compiled(EVERYTHING)[1]
    assert not any(secret in table for secret in (b"010709", b"0482", b"bolt", b"CAFE"))
    header = read_header(io.BytesIO(table))
    assert (header.id, header.minutes, header.difficulty) == ("everything", 30, 2)
    assert header.languages == ["en", "fr"]


def test_after_an_error_the_old_table_is_whole(tmp_path):
    source, table = tmp_path / "a.yaml", tmp_path / "a.esc"
    source.write_text("title: T\nminuts: 5\ncards:\n  1:\n    hintz: x\n")
    table.write_bytes(b"old")
    result = build(source, "-o", table)
    assert result.exit_code == 1
    assert "a.yaml:2:" in result.stderr
    assert "a.yaml:5:" in result.stderr
    assert table.read_bytes() == b"old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.esc", "a.yaml"]


def test_the_source_is_never_overwritten(tmp_path):
    source = tmp_path / "a.yaml"
    source.write_text("title: T\ncards: {1: {hints: x}}\n")
    assert build(source, "-o", source).exit_code == 1
    assert source.read_text().startswith("title")


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("title: T\ncards:\n  $key: {hints: x}\n", "escapement number"),
        ("title: T\ncards:\n  1:\n    machine: {type: word}\n    answers: {鍵: x}\n", "keypad"),
    ],
)
def test_what_the_box_could_not_play_is_an_error(tmp_path, text, remedy):
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    result = build(tmp_path / "a.yaml", "-o", tmp_path / "a.esc")
    assert (result.exit_code, remedy in result.stderr) == (1, True)


def test_a_picture_that_cannot_be_read_is_an_error_on_its_line(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "adventure.yaml").write_text(PICTURED)
    (tmp_path / "art" / "p.png").write_bytes(b"not a picture")
    result = build(tmp_path, "-o", tmp_path / "a.esc")
    assert result.exit_code == 1
    assert "adventure.yaml:6:" in result.stderr
    assert "PNG" in result.stderr


@pytest.mark.parametrize(
    ("mode", "ground", "ink"),
    [
        ("1", 0, 1),
        ("RGB", (40, 0, 60), (255, 220, 0)),
        ("RGBA", (255, 255, 255, 0), (255, 255, 255, 255)),
        ("RGBA", (0, 0, 0, 0), (0, 0, 0, 255)),
    ],
)
def test_a_picture_becomes_one_bit_a_pixel(tmp_path, mode, ground, ink):
    image = Image.new(mode, (2, 9), ground)
    image.putpixel((0, 1), ink)
    image.putpixel((1, 8), ink)
    image.save(tmp_path / "p.png")
    assert picture(tmp_path / "p.png", (128, 48)) == bytes([2, 9, 2, 0, 0, 1])


def test_a_deck_of_many_blocks_finds_every_card_and_code():
    cards = "".join(
        f"  {n}:\n    hints: [Hint {n}., {'Long. ' * 400 * (n == 77)}End {n}.]\n"
        f"    answers: {{{n * 7919 % 100000:05}: Lock {n}.}}\n"
        for n in range(1, 301)
    )
    table = started(f"title: T\ncards:\n{cards}")
    for n in (1, 77, 150, 299, 300):
        reports = table.reports(f"hint {n}", f"hint {n}", f"code {n * 7919 % 100000:05}")
        assert [each["text"].splitlines()[-1].split(". ")[-1] for each in reports] == [
            f"Hint {n}.",
            f"End {n}.",
            f"Lock {n}.",
        ]
