"""A mistake in a device has its own line, and says what to write."""

import textwrap

import pytest

from host_tests.bench import heavy_devices
from host_tests.tools.adventure.devices.sources import device, read, source


def in_a_block(rules, key="then"):
    """The rules start on line 11, below one that is sound."""
    block = textwrap.indent(f"pass\n{rules}", "  ")
    return device(f"words: {{hello: Hello}}\n{key}: |\n{block}\nkeys: {{1: a += 1}}")


def only_error(text):
    adventure, findings = read(text)
    errors = [each for each in findings if each.severity == "error"]
    assert adventure is None and len(errors) == 1, findings
    return errors[0]


@pytest.mark.parametrize(
    ("rules", "line", "remedy"),
    [
        ("a = sum(lamsp)", 11, "The nearest is `lamps`"),
        ("\n# a note\nif a:\n    b = lti", 14, "The nearest is `lit`"),
        ("if a:\n    pass\nelif c:\n    pass", 13, "`c` is not known"),
        ("a = (1 +\n     nothing)", 12, "`nothing` is not known"),
        ("say(helo)", 11, "The nearest is `hello`"),
        ("bep(1, 2)", 11, "The nearest is `beep`"),
        ("beep(1)", 11, "Write `beep(hertz, ms)`"),
        ("say('Hi')", 11, "Name it in `words`"),
        ("a = true", 11, "Write `True`"),
        ("a = b / 2", 11, "`//`"),
        ("a = 0.5", 11, "not a whole number"),
        ("a == 1", 11, "write one `=`"),
        ("if a = 1:\n    pass", 11, "cannot be read"),
        ("if a && b:\n    pass", 11, "as words"),
        ("if a:\nb = 1", 12, "Indent"),
        ("while a:\n    a -= 1", 11, "for i in range"),
        ("for i in range(a):\n    b += i", 11, "must be constant"),
        ("for lamp in lamps:\n    b += lamp", 11, "for i in range"),
        ("lit = 1", 11, "`sets`"),
        ("a = lamps", 11, "holds a number, not a list"),
        ("lamps = [1, 0]", 11, "has 3 items, not 2"),
        ("old = lamps\na = old[0]", 11, "only a constant list"),
        ("lamps = [0] * 3", 11, "Write all its items out"),
        ("a = b – 1", 11, "plain spaces and signs"),
        ("a = hello", 11, "not a word"),
        ("count += 1", 11, "add it to `state`"),
        ("rect(0, 0, 9, 9)", 11, "belongs in `draw`"),
        ("import os", 11, "not part of the rule language"),
        ("a = __import__(1)", 11, "There is no `__import__"),
        ("a = lamps.count(1)", 11, "not part of the rule language"),
        ("a = (lambda: 1)()", 11, "not part of the rule language"),
        ("a = 1000000000", 11, "The limit is 999,999,999"),
        ("a = 1 << 999999999", 11, "The limit is 999,999,999"),
        pytest.param("a = " + "9" * 5000, 11, "The limit is 999,999,999", id="digits"),
        pytest.param("a = " + "-" * 60 + "b", 11, "The limit is 40 levels", id="signs"),
        pytest.param("a = " + "(" * 999 + ")" * 999, 11, "limit is 40 levels", id="brackets"),
        pytest.param("a = b" + "+b" * 4500, 10, "The limit is 40 levels", id="sum"),
        pytest.param("a += 1\n" * 1300, 1011, "The limit is 1000 instructions", id="lines"),
        pytest.param("a += 1\n" * 1500, 10, "The limit is 10000", id="characters"),
        ("for i in range(999):\n  for j in range(999):\n    a += 1", 12, "The limit is 20,000"),
        ("for i in range(999999999):\n  pass", 11, "The limit is 20,000"),
    ],
)
def test_a_mistake_in_a_block_has_its_own_line(rules, line, remedy):
    error = only_error(in_a_block(rules))
    assert remedy in error.message
    assert error.line == line


@pytest.mark.parametrize(
    ("rules", "remedy"), [("lamps[0] = 1", "may change nothing"), ("beep(1, 1)", "belongs in the")]
)
def test_drawing_changes_nothing(rules, remedy):
    assert remedy in only_error(in_a_block(rules, "draw")).message


def test_lines_are_counted_alike_in_a_file_from_windows():
    assert only_error("\ufeff" + in_a_block("\na = c").replace("\n", "\r\n")).line == 12


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        (device("keys: {0: a += 1}"), "Use 1 to 9"),
        (device("ticks: {per_second: 11}"), "from 1 to 10"),
        (device("constants: {a: 1}"), "already in `state`"),
        (device("constants: {T: [1, [2]]}"), "mixes numbers with lists"),
        (device("proof: 1 0"), "1 to 9"),
        (device("", "{a: {max: 3}, lit: {max: 1}}"), "already a flag"),
        (device("", "{a: {max: 3}, in: {max: 1}}"), "word of the rule language"),
        (device("", "{a: {max: 3, start: 4}}"), "cannot start at 4"),
        (device("", "{a: 3}"), "Give `a` its range"),
        (device("", answers="open: Open."), "needs `when`"),
        (device("", answers="open: {when: a = 3}"), "write `==`"),
        (device("", answers="open: {when: }"), "Write one condition"),
        (source("type: lights\nsize: 4x4\nlit: [1]", "ok: Yes."), "No keys take these lights"),
        (source("type: tiles", "one: Yes.\ntwo: Too."), "Keep one"),
        (source("type: tune\nmelody: 'a:d=4:c,c'", "ok: Yes."), "2 to 8 pitches"),
        (source("type: maze\nmap: |\n  #.X", "X: Out."), "has one `@`"),
        (source("type: maze\nmap: |\n  @.X", "Y: Out."), "Its places are X"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_in_its_keys_has_a_remedy(text, remedy):
    assert remedy in only_error(text).message


def test_storing_under_a_misspelt_name_is_warned_of():
    _, findings = read(in_a_block("lmps = [1, 1, 1]"))
    [warning] = [each for each in findings if "lost" in each.message]
    assert warning.line == 11 and "The nearest is `lamps`" in warning.message


def test_a_long_chain_of_elifs_is_not_deep():
    chain = "".join(f"elif b == {each}:\n    a = {each}\n" for each in range(100))
    assert read(in_a_block(f"if a:\n    pass\n{chain}"))[0]


def test_a_heavy_device_is_told_what_weighs():
    fits = heavy_devices.HEAVIEST
    many = ", ".join(f"s{n}: {{picture: few.png, frames: 4}}" for n in range(10))
    machines = [*fits, fits[0] + ", sprites: {one: one.png}", f"sprites: {{{many}}}"]
    heavy, refused = heavy_devices.built(machines)[1]
    assert (heavy.severity, heavy.line, refused.severity) == ("warning", 19, "error")
    assert "sprites 816. Past 7,000, a Pico W" in heavy.message
    assert "The limit is 32,000" in refused.message
