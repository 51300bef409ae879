"""Decks on which the box does something that is easy to overlook. The check must know it too."""

import pytest

from escapement.analysis.checker import check
from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from host_tests.firmware.playing import Table
from host_tests.tools.analysis.checker import agreement
from host_tests.tools.analysis.checker.brute_force import EveryPlay
from host_tests.tools.analysis.checker.decks import read, write

DEAD_ENDS = {
    "a bare near miss does not wait for its lock's turn": """
        start: [5, 10, 20]
        cards:
          5: {}
          10: {clues: 5, answers: {1234: {discards: 5}}}
          20: {after: 10, answers: {4321: {win: true}, 1111: {wrong: true, discards: 5}}}
        """,
    "the box names a hidden card only after its locks": """
        start: [2, 10, 20]
        cards:
          2: {hides: {5: {say: Under the rug., after: 20}}}
          5: {}
          10: {answers: {1234: {discards: 2}}}
          20: {clues: 5, answers: {4321: {win: true}}}
        """,
    "the first of two like near misses answers, even from the deck": """
        start: [5, 6]
        cards:
          3: {answers: {3333: {win: true}, 1234: {wrong: true, discards: 6}}}
          5: {clues: 6, answers: {4321: {reveals: 3}, 1234: {wrong: true, time: 0s}}}
          6: {}
        """,
    "a near miss opens the lock whose right code it is": """
        start: [5, 6]
        cards:
          3: {answers: {1234: {reveals: 9, discards: 6}}}
          5: {clues: 6, answers: {4321: {reveals: [3, 7]}, 1234: {wrong: true}}}
          6: {}
          7: {}
          9: {clues: 7, answers: {9999: {win: true}}}
        """,
    "a shared code that is typed twice opens the second lock too": """
        start: [1, 6]
        cards:
          1: {answers: {1234: Open.}}
          6: {leads_to: 2}
          2: {after: 1, answers: {1234: {reveals: 9, discards: 6}}}
          9: {clues: 2, answers: {9999: {win: true}}}
        """,
    "a lock's discards come before the event that it brings": """
        start: [1, 9]
        events: {after: 1, at: 0s, reveals: 5}
        cards:
          1: {answers: {1111: {discards: 5}, 2222: Open.}}
          5: {shows: 6}
          6: {}
          9: {clues: 6, answers: {9999: {win: true}}}
        """,
}

UNWINNABLE = {
    "has no number": """
        start: B
        cards:
          B: {machine: {type: word}, answers: {tide: {win: true}}}
        """,
    "cannot open it": """
        cards:
          B: {machine: {type: word}, answers: {tide: {win: true}}}
        """,
    "the box still says “not yet”": """
        start: [2, 10]
        cards:
          2: {gives: red 7, after: 9, machine: {type: card, prompt: Join the ends.}}
          10: {color: blue}
          17: {from: 7 + 10, shows: 9}
          9: {answers: {9999: {win: true}}}
        """,
    "discard 5": """
        start: [1, 5]
        cards:
          1:
            machine: {type: panel, screens: {a: {keys: {1: pit}}, pit: {keys: {2: z}}, z: Out.}}
            answers: {pit: {wrong: true, discards: 5}, z: {reveals: 9}}
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """,
    "the event with 0:00 left": """
        minutes: 10
        start: 9
        events: [{left: 0s, lose: true}, {at: 11:00, reveals: 5}]
        cards:
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """,
    "0:00 after setting alarm": """
        flags: alarm
        start: [1, 9]
        events: {after: alarm, at: 0s, lose: true}
        cards:
          1: {answers: {1111: {sets: alarm}}}
          9: {after: 1, answers: {9999: {win: true}}}
        """,
}

SCRIPTS = {
    "a panel is crossed by the near miss that does no harm": (
        """
        start: 1
        cards:
          1:
            machine:
              type: panel
              screens: {a: {keys: {1: pit, 2: mud}}, pit: {keys: {3: z}}, mud: {keys: {4: z}}, z: Z}
            answers: {pit: {wrong: true, lose: true}, mud: {wrong: true}, z: {win: true}}
        """,
        ["machine 1 24"],
    ),
    "a near miss that a right code shadows is given by opening its lock": (
        """
        start: [1, 9]
        cards:
          1: {answers: {9999: {wrong: true, reveals: 5}}}
          5: {shows: 2}
          9: {after: 2, answers: {9999: {win: true}}}
          2: {answers: {2222: Open.}}
        """,
        ["machine 1 9999", "code 2222", "code 9999"],
    ),
    "what can be done at once is done before a wait that would shut it out": (
        """
        minutes: 10
        start: [1, 2, 9]
        events:
          - {left: 0s, lose: true}
          - {after: 1, at: 6:00, reveals: 5}
          - {after: 2, at: 6:00, reveals: 6}
        cards:
          1: {answers: {1111: Open.}}
          2: {answers: {2222: Open.}}
          5: {}
          6: {}
          9: {clues: [5, 6], answers: {9999: {win: true}}}
        """,
        ["code 1111", "code 2222", "wait 6:00", "code 9999"],
    ),
    "a lock that is not on the shortest way gains the time for it": (
        """
        minutes: 10
        start: [1, 2, 9]
        events: [{left: 0s, lose: true}, {at: 11:00, reveals: 5}]
        cards:
          1: {answers: {1111: Open.}}
          2: {answers: {2222: {time: +2:00}}}
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """,
        ["code 2222", "wait 11:00", "code 9999"],
    ),
    "a fuse is lit only when help is near": (
        """
        minutes: 10
        start: [1, 9]
        events: [{after: 1, at: 1:00, lose: true}, {after: 1, left: 5:00, reveals: 5}]
        cards:
          1: {answers: {1111: Lit.}}
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """,
        ["wait 5:00", "code 1111", "code 9999"],
    ),
    "a near miss on a machine that is solved costs no time": (
        """
        minutes: 10
        start: [1, 9]
        events: {left: 5:00, reveals: 6}
        cards:
          1:
            machine: {type: number}
            answers: {1: Open., 2: [{after: 1, wrong: true, reveals: 5}, {wrong: true}]}
          5: {}
          6: {}
          9: {clues: [5, 6], answers: {9999: {win: true}}}
        """,
        ["machine 1 1", "machine 1 2", "wait 5:00", "code 9999"],
    ),
    "tries are used up if that is the way on": (
        """
        start: [1, 9]
        cards:
          1: {tries: 2, spent: {reveals: 5}, answers: {0000: {wrong: true}}}
          5: {}
          9: {clues: 5, answers: {9999: {win: true}}}
        """,
        ["machine 1 0001", "machine 1 0002", "code 9999"],
    ),
}


def errors(adventure):
    return [found for found in check(adventure) if found.severity == "error"]


@pytest.mark.parametrize("name", DEAD_ENDS)
def test_dead_ends(tmp_path, name):
    adventure = read(tmp_path, DEAD_ENDS[name])
    assert EveryPlay(adventure).dead_ends()
    assert [found.rule for found in errors(adventure)] == ["dead-end"]


@pytest.mark.parametrize("words", UNWINNABLE)
def test_decks_that_the_box_lets_nobody_win(tmp_path, words):
    adventure = read(tmp_path, UNWINNABLE[words])
    assert adventure.box_only or not EveryPlay(adventure).can_be_won()
    assert "unwinnable" in [found.rule for found in errors(adventure)]
    assert any(words in found.message for found in errors(adventure)), errors(adventure)


@pytest.mark.parametrize("name", SCRIPTS)
def test_scripts_that_mind_the_box(tmp_path, name):
    source, expected = SCRIPTS[name]
    adventure = read(tmp_path, source)
    assert errors(adventure) == []
    script = write_script(adventure, *solve(adventure))
    steps = [line for line in script.splitlines() if not line.startswith("#")]
    assert steps == ["start", *expected]
    assert Table(write(tmp_path, source)).play(*steps)["state"] == "won"


def test_a_translation_can_make_two_codes_alike(tmp_path):
    source = DEAD_ENDS["the first of two like near misses answers, even from the deck"]
    source = source.replace("1234: {wrong: true, time", "1235: {wrong: true, time")
    assert errors(read(tmp_path, source)) == []
    (tmp_path / "locale").mkdir()
    catalog = 'msgctxt "answer to 5"\nmsgid "1235"\nmsgstr "1234"\n'
    (tmp_path / "locale/fr.po").write_text(catalog, encoding="utf-8")
    (found,) = errors(read(tmp_path, source))
    assert (found.rule, found.message[:23]) == ("dead-end", "In the `fr` translation")


def test_random_decks_with_every_feature(tmp_path):
    counts = agreement.tally(tmp_path, range(120))
    assert counts["compared"] >= 110 and counts["too large to play out"] <= 5
    assert all(counts[f"kind: {kind}"] for kind in ("device", "panel", "form", "pick", "order"))
    for feature in ("ticks", "a penalty card", "a wait", "a cut-off search", "carried-over state"):
        assert counts[f"has {feature}"] >= 3
    for verdict in ("passes", "dead-end", "unwinnable", "unreachable", "can be lost"):
        assert 15 <= counts[verdict] <= 90, "the decks must try each verdict both ways"


def test_their_scripts_win_on_the_whole_firmware(tmp_path):
    won = 0
    for seed in range(1000, 1040):
        folder = tmp_path / str(seed)
        folder.mkdir()
        if (adventure := agreement.read_deck(folder, seed)) and not errors(adventure):
            script = write_script(adventure, *solve(adventure))
            assert Table(adventure.file).play(script)["state"] == "won", seed
            won += 1
    assert won >= 8
