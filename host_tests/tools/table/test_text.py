"""An author's text, from the source to the display."""

import functools
import io
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from escapement.adventure.source.reader import read_adventure
from escapement.simulator.box import SimulatedBox
from escapement.table import compile_table, fonts, lines, media
from gamebox.ui.prose import ROOM, in_groups, page_starts
from gamebox.ui.wrap import COLUMNS, GLUE, wrap
from host_tests.bench.pages import counts, texts_of
from host_tests.firmware.playing import started


@functools.cache
def canvas():
    """With every wide glyph that these tests use."""
    box = SimulatedBox({})
    box.power_on()
    glyphs = io.BytesIO(fonts.extra_glyphs("鍵。「」ー한です時計の裏、ちょっと見て"))
    box.firmware.canvas.body.borrow(box.load("gamebox.ui.font").read_faces(glyphs, 0))
    return box.firmware.canvas


def shown(text):
    return [line.rstrip("\n ").replace(GLUE, " ") for line in canvas().wrap(lines.prepare(text))]


def pages_of(lines, first_room=4):
    starts = page_starts(lines, first_room, 4)
    return [lines[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("aim é,-?!«» \n鍵。「」ー한я😀", max_size=120))
def test_lines_fit_and_join_back_into_the_text(text):
    prepared = lines.prepare(text)
    monospaced, proportional = wrap(prepared, fonts.columns), canvas().wrap(prepared)
    assert all(fonts.columns(line.rstrip("\n ")) <= COLUMNS for line in monospaced)
    assert all(canvas().book.measure(line.rstrip("\n \x1f")) <= ROOM for line in proportional)
    for wrapped in (monospaced, proportional):
        assert "".join(wrapped).replace(GLUE, " ") == lines.clean(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(["on and on ", "It ends. ", "Take card 8.\n"]), max_size=14),
    st.sampled_from(["word.", "a few more words."]),
    st.integers(0, 4),
)
def test_pages_are_few_and_the_last_holds_no_stray_word(start, last, first_room):
    text = [*start, last]
    pages = pages_of(text, first_room)
    assert [line for page in pages for line in page] == text
    assert len(pages) == math.ceil((len(text) + 4 - first_room) / 4)
    assert len(pages[0]) <= first_room
    assert all(0 < len(page) <= 4 for page in pages[1:])
    assert pages[-1] != ["word."] or len(text) == 1


def test_a_page_ends_with_its_sentence_when_that_costs_no_page():
    text = ["One and ", "two and ", "three. ", "Four and ", "five and ", "six."]
    assert pages_of(text) == [text[:3], text[3:]]


def test_prose_takes_a_fifth_fewer_lines_than_monospaced_text():
    before, after = counts(texts_of(read_adventure("tutorial")[0]))["Lines"]
    assert after <= 0.8 * before


def test_no_two_letters_of_an_alphabet_look_alike():
    glyphs = fonts.book().glyphs
    for alphabet in (
        range(0x21, 0x7F),
        range(0xDF, 0x180),
        range(0x3AC, 0x3CF),
        range(0x430, 0x460),
    ):
        letters = [chr(code) for code in alphabet]
        assert len({glyphs[each] for each in letters}) == len(
            {fonts.body().glyphs[each] for each in letters}
        )


@pytest.mark.parametrize("padding", range(1, 21))
def test_french_punctuation_and_cjk_marks_stay_with_their_words(padding):
    french = shown("x" * padding + " dit : « Où est la clé ? » puis ; rien !")
    japanese = shown("鍵" * padding + "です。「時計」の裏、ちょっと見て。")
    assert not any(line[0] in ":;?!»。、」" or line[-1] in "«「" for line in french + japanese)


def test_a_word_too_long_breaks_at_its_hyphen():
    assert shown("Donaudampfschiff-Kapitänsmütze") == ["Donaudampfschiff-", "Kapitänsmütze"]
    assert shown("Eine Donaudampfer-Kapitänsmütze") == ["Eine Donaudampfer-", "Kapitänsmütze"]


def read_from_the_pixels(pixels, letters):
    """The four lines of a message, by matching the font against the display."""
    shapes = {}
    for letter in letters:
        bits = fonts.book().glyphs[letter]
        shapes[letter] = [bits[x] | bits[6 + x] << 8 for x in range(canvas().book.measure(letter))]
    columns = [int.from_bytes(pixels[x::128], "little") for x in range(1, 127)] + [0, 0]
    for top in range(8, 56, 12):
        rest, line = [column >> top & 0xFFF for column in columns], ""
        while any(rest):
            (letter,) = [each for each, shape in shapes.items() if rest[: len(shape)] == shape]
            line, rest = line + letter, rest[len(shapes[letter]) :]
        yield line


def test_a_long_message_is_on_the_display_word_for_word():
    text = " ".join(f"l'été n°{number} жд Ωδ" for number in range(130))
    assert len(text) > 2000
    table = started(f"title: T\ncards:\n  1:\n    hints: {text}")
    assert table.text("keys 1A") == text
    read = []
    while table.box.showing() == "Tale":
        read += read_from_the_pixels(table.box.pixels(), set(text))
        table.box.press_deliberately("#")
    assert " ".join(read).split() == text.split()


def test_a_table_carries_the_glyphs_that_the_box_lacks():
    table = started("title: 鍵の家\nlanguage: ja\ncards:\n  1:\n    hints: 鍵ơ")
    table.play("keys 1A")
    pixels = table.box.pixels()
    assert pixels[129:141] + pixels[257:269] == fonts.wide().glyphs["鍵"]
    lent = fonts.body().glyphs["ơ"]
    for x in range(6):  # a row higher, on the line of the prose
        assert pixels[141 + x] | pixels[269 + x] << 8 == (lent[x] | lent[6 + x] << 8) >> 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("Smile 😀", "U+1F600"), ("مفتاح", "Arabic"), ("चाबी", "Devanagari"), ("Clé 열쇠", None)],
)
def test_what_cannot_be_drawn_gets_a_warning_with_its_line(tmp_path, text, complaint):
    source = tmp_path / "a.yaml"
    source.write_text(
        f"title: T\ncards:\n  1:\n    hints:\n      - Fine.\n      - {text}\n", "utf-8"
    )
    _table, findings = compile_table(read_adventure(source)[0])
    assert [(each.severity, each.line) for each in findings] == [("warning", 6)] * bool(complaint)
    assert all(complaint in each.message for each in findings)


def tune_lines(source):
    grouped = in_groups("♪ " + media.tune(source)[0], canvas().book)
    return [line.replace(GLUE, " ").strip() for line in canvas().wrap(grouped)]


def test_a_written_tune_breaks_between_its_groups():
    assert tune_lines("t:d=4,o=5,b=120:" + "c,d,e,f,g,p," * 3) == [
        "♪ C5 D5 E5 F5 G5 ·",
        "C5 D5 E5 F5 G5 ·",
        "C5 D5 E5 F5 G5 ·",
    ]
    assert tune_lines("morse SOS OSLO") == ["♪ ...  ---  ...  /", "---  ...  .-..  ---"]


@pytest.mark.parametrize("length", range(7, 12))
def test_no_line_of_a_long_group_begins_with_a_rest(length):
    written = tune_lines("t:d=4,o=5,b=120:" + "c," * length + "p,c")
    assert {line[0] for line in written} <= set("♪C")


SCALES = "'t:d=4,o=5,b=120:" + "c,d,e,f,g,p," * 3 + "'"
DEVICE = "type: device, state: {a: {max: 1}}, keys: {1: play(call), 2: a = 1}, draw: pass"


@pytest.mark.parametrize(
    ("machine", "answers", "keys", "volume"),
    [
        (f"type: number, tune: {SCALES}", "12: Open.", "", 1),
        ("type: number", f"12: {{say: C, tune: {SCALES}}}", "12#0", 1),
        (f"type: panel, screens: {{a: {{tune: {SCALES}, keys: {{1: b}}}}, b: B}}", "b: B", "", 1),
        (f"{DEVICE}, tunes: {{call: {SCALES}}}", "done: {when: a}", "1", 0),
    ],
    ids=["a clue", "a fanfare that is replayed", "a panel", "a muted device"],
)
def test_the_display_shows_a_written_tune_in_its_groups(machine, answers, keys, volume):
    card = f"{{machine: {{{machine}}}, answers: {{{answers}}}}}"
    table = started(f"title: T\ncards:\n  1: {card}", volume=volume)
    table.slowly("B1#" + keys)
    shown = read_from_the_pixels(table.box.pixels(), set("♪CDEFG5· "))
    group = "C5 D5 E5 F5 G5 ·"
    assert [line.strip() for line in shown if line][-3:] == ["♪ " + group, group, group]
