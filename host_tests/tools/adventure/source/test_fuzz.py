"""Whatever is typed, the answer is a result or a clear refusal.

Set FUZZ_ROUNDS for a longer run.
"""

import os
import random
import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from escapement.adventure.editing.translating import update_catalog
from escapement.adventure.notation import limits
from escapement.adventure.notation.tunes import parse_tune

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
EVERY_KEY = Path(__file__).with_name("every-key.yaml").read_text()
PIECES = [
    *"[]{}:,-?#&*!|>'\"%@\\\t\n\r $+0²\0é",
    *(
        "",
        "[]",
        "{}",
        '""',
        "[[a]]",
        "{a: b}",
        "[a, b]",
        ": ",
        "\n---\n",
        "&a ",
        "*a",
        "<<",
        "$key",
    ),
    *("9" * 5000, "-1", "x.png", "x" * 300 + ".png", '"\\ud800"', "%YAML 3.0\n", "panel", "card"),
    *("msgid ", "msgstr[1] ", 'msgid_plural "a"\n', "#~ ", "#| ", "#, fuzzy\n", "#: a:b\n"),
]
TUNE_PIECES = ["morse ", *"::,,=#. dobacp048é²", "16", "b=120", "b=0", "o=9", "d=0", "99999"]


def mutated(text, chance):
    words = re.findall(r"[\w$./]+|.|\n", text)
    for _ in range(chance.randint(1, 4)):
        at = chance.choice([at for at, word in enumerate(words) if word != " "])
        words[at] = chance.choice(chance.choice([PIECES, words]))
    return "".join(words).encode()


def assert_clear(findings):
    for found in findings:
        assert found.line >= 1
        assert 10 < len(found.message.encode()) < 2000


def with_art(folder):
    folder.put("art/room.svg", "")
    folder.put("art/owl.png", "")
    return folder


def test_damaged_sources(folder):
    with_art(folder)
    results = [folder.findings(mutated(EVERY_KEY, random.Random(seed))) for seed in range(ROUNDS)]
    assert_clear(found for findings in results for found in findings)
    assert sum(map(bool, results)) > ROUNDS / 2


def test_damaged_translations(folder):
    with_art(folder).put("adventure.yaml", EVERY_KEY)
    catalog = update_catalog(folder.path, "fr").file.read_text()
    catalog = re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", catalog)
    for seed in range(ROUNDS // 3):
        folder.put("locale/fr.po", mutated(catalog, random.Random(seed)))
        assert_clear(folder.findings())


@settings(derandomize=True, database=None, deadline=None, max_examples=3 * ROUNDS)
@given(st.sampled_from(["", "t::", "t:d=8:c,"]), st.lists(st.sampled_from(TUNE_PIECES)))
def test_any_tune_is_playable_or_refused(start, pieces):
    try:
        notes = parse_tune(start + "".join(pieces)).notes
    except ValueError as error:
        assert str(error).rstrip("`").endswith(".")
    else:
        assert 1 <= len(notes) <= limits.NOTES
        assert all((hz == 0 or 100 < hz < 9000) and 0 < ms < 65536 for hz, ms in notes)
