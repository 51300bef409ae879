import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from escapement import shipped
from escapement.adventure.model import Machine
from escapement.analysis.checker import check
from escapement.analysis.walkthrough.solution import solve
from escapement.commands import main
from escapement.findings import Fault
from host_tests.tools.analysis.checker.decks import read, write

EVERY_MACHINE = """
    minutes: 10
    start: S
    events:
      - {at: 0:30, time: +1:00}
      - {after: 5, at: 1:00, reveals: 6}
      - {left: 5:00, after: 6, win: true}
      - {at: 2:00, time: -3:00, unless: 6}
    cards:
      S: {shows: [1, 2, 3, B, 5]}
      1: {machine: {type: number}, answers: {010709: {time: +20s}}}
      2: {after: 1, machine: {type: grid, size: 5x3}, answers: {15 2: Lit.}}
      3: {after: 2, machine: {type: dials, wheels: 2, symbols: A-Z}, answers: {Q B: Set.}}
      B:
        number: 4
        after: 3
        machine: {type: sequence, buttons: [up, down]}
        answers: {up up down: Rung.}
      5:
        after: B
        machine:
          type: panel
          screens:
            hall: {say: Hall., keys: {1: pit, 2: stairs}}
            pit: {say: Pit., keys: {1: roof}}
            stairs: {say: Stairs., keys: {4: hall, 7: attic}}
            attic: {say: Attic., keys: {3: roof}}
            roof: {say: Roof.}
        answers: {pit: {wrong: true}, roof: Out.}
      6: {machine: {type: word}, answers: {lantern: Lit.}}
    """


def run(*arguments):
    result = CliRunner().invoke(main, [*map(str, arguments)])
    assert result.exit_code == 0, result.output
    return result.stdout


def play(adventure, folder, *options):
    """Writes the script, plays it on the firmware, and gives its steps and the last report."""
    script = folder / "solution.script"
    run("walkthrough", adventure, "-o", script, *options)
    printed = run("play", adventure, "--script", script, "--json", *options)
    *reports, last = map(json.loads, printed.splitlines())
    assert "won" not in [report["state"] for report in reports]
    assert last["state"] == "won"
    return [report["step"] for report in (*reports, last)], last["score"]


def errors(score):
    return sum(score[kind]["count"] for kind in ("penalties", "codes", "machines"))


@pytest.mark.parametrize("name", shipped.adventure_names())
def test_the_script_wins_each_shipped_adventure(name, tmp_path):
    assert errors(play(name, tmp_path)[1]) == 0


def test_every_machine_and_every_kind_of_wait(tmp_path):
    steps, score = play(write(tmp_path, EVERY_MACHINE), tmp_path)
    assert steps[4:] == [
        "machine 4 up up down",
        "machine 5 273",
        "wait 1:00",
        "machine 6 lantern",
        "wait 5:20",
    ]
    assert (errors(score), score["total"]) == (0, 300)


def test_a_translation_has_its_own_answers(tmp_path):
    deck = write(tmp_path, EVERY_MACHINE)
    (tmp_path / "locale").mkdir()
    catalog = 'msgctxt "answer to 6"\nmsgid "lantern"\nmsgstr "lampe à huile"\n'
    (tmp_path / "locale/fr.po").write_text(catalog, encoding="utf-8")
    assert "machine 6 lampe à huile" in play(deck, tmp_path, "--language", "fr")[0]
    refused = CliRunner().invoke(main, ["walkthrough", str(deck), "--language", "de"])
    assert (refused.exit_code, "is in en, fr" in refused.stderr) == (1, True)


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        (
            "{9: {answers: {900: Hm., 901: {win: true}}}, 2: {after: 1, answers: {200: Two.}}, "
            "1: {answers: {101: {wrong: true}, 100: One.}}, 3: {answers: {}}}",
            ["start", "code 100", "code 200", "code 901"],
        ),
        ("{1: {answers: {100: One.}}}", ["start", "code 100", "finish"]),
        ("{1: {hints: Look.}}", ["start", "finish"]),
        (
            "{1: {answers: {100: One.}}, 2: {answers: {200: Two.}}}\n"
            "events: {at: 90s, after: 2, unless: 1, win: true}",
            ["start", "code 200", "wait 1:30"],
        ),
    ],
)
def test_box_only_tables(tmp_path, cards, expected):
    assert play(write(tmp_path, f"\ncards: {cards}"), tmp_path)[0] == expected


@pytest.mark.parametrize(
    ("lock", "step"),
    [
        ("machine: {type: word}, answers: {灯笼: {also: lamp, win: true}}", "machine 1 LAMP"),
        (
            "machine: {type: panel, screens: {a: {keys: {4: pit}}, pit: {keys: {5: z}}, z: Out.}},"
            " answers: {pit: {wrong: true}, z: {win: true}}",
            "machine 1 45",
        ),
    ],
)
def test_the_script_enters_what_the_box_can_take(tmp_path, lock, step):
    assert play(write(tmp_path, f"\ncards: {{1: {{{lock}}}}}"), tmp_path)[0] == ["start", step]


def test_a_near_miss_is_used_only_when_the_win_needs_it(tmp_path):
    deck = """
        start: [S, 9]
        answers: {555: {reveals: 1}}
        cards:
          S: {%s}
          1: {}
          9: {clues: 1, answers: {999: {win: true}}}
        """
    assert "code 555" in play(write(tmp_path, deck % ""), tmp_path)[0]
    assert "code 555" not in play(write(tmp_path, deck % "leads_to: 1"), tmp_path)[0]


def test_the_page(request):
    page = run("walkthrough", request.config.rootpath / "host_tests/samples/potting-shed.yaml")
    assert page.splitlines()[4:9] == [
        "1. **Add red 31 (Flowerpot) and blue 12 (Trowel): take 43 (Buried tin).**",
        "   - Add the trowel to the pot and take card 43.",
        "   - Discard 12 and 31.",
        "2. **Search 43 (Buried tin): take 17 (Hose).**",
        "   - Look under the lid of the tin.",
    ]
    assert "5. **Enter the code 0482 for 70 (Padlock).**" in page


def test_an_authors_text_stays_text(tmp_path):
    deck = """
        cards:
          1:
            name: "<script>*x*</script>"
            solution: "1. [a](b)\\nwait 9:00"
            answers: {100: {win: true}}
        """
    run("walkthrough", write(tmp_path, deck), "-o", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;*x*&lt;/script&gt;" in page
    assert "<li>1. [a](b) wait 9:00</li>" in page


def test_the_source_is_never_written_over(tmp_path):
    deck = write(tmp_path, EVERY_MACHINE)
    result = CliRunner().invoke(main, ["walkthrough", str(deck), "-o", str(deck)])
    assert (result.exit_code, deck.read_text(encoding="utf-8")[:6]) == (2, "title:")


REMEMBERING = """
    minutes: 10
    flags: [lid, power, spilt]
    inputs: lid
    %s
    outro:
      - {after: spilt, say: The floor is ruined.}
      - {after: power, say: The lights stay on.}
      - Dark.
    events: {left: 0s, lose: true, say: The roof falls.}
    cards:
      1:
        after: lid
        answers: {1111: {sets: power}, 1112: {wrong: true, sets: spilt}}
      9:
        tries: 3
        answers: {9999: [{after: power, win: true}, {wrong: true, say: Nothing stirs.}]}
    """


@pytest.mark.parametrize("start", ["start: [1, 9]", ""])
def test_flags_inputs_and_losses(tmp_path, start):
    deck = write(tmp_path, REMEMBERING % start)
    assert play(deck, tmp_path)[0] == ["start", "set lid", "code 1111", "machine 9 9999"]
    page = run("walkthrough", deck)
    for expected in (
        "1. **Set “Lid”, with its switch",
        "The box remembers: power.",
        "3. **Open 9 as a machine, and enter the code 9999, after setting power.**",
        "> The lights stay on.",
        "- A mistake. Enter the code 1112 for 1. The box remembers: spilt.",
        "## Other endings\n\n- After setting spilt: “The floor is ruined.”\n- Otherwise: “Dark.”",
        "## Ways to lose\n\n- Open 9 by its number, and give wrong answers until",
        "with 0:00 left. “The roof falls.”",
    ):
        assert expected in page


def test_a_device_is_worked_for_the_flags_that_are_set_by_then(tmp_path):
    source = """
        flags: oiled
        start: [1, 9]
        cards:
          1: {answers: {1111: {sets: oiled}, 2222: Dry.}}
          9:
            after: 1
            machine:
              type: device
              state: {turns: {max: 4}}
              keys: {5: {do: turns += 1 + oiled}}
            answers: {open: {when: turns == 4, win: true}}
        """
    deck = write(tmp_path, source)
    oiled, dry = ["code 1111", "machine 9 5 5"], ["code 2222", "machine 9 5 5 5 5"]
    steps = play(deck, tmp_path)[0][1:]
    assert steps in (oiled, dry)
    other = dry if steps == oiled else oiled
    assert f"## Off the path\n\n- Enter the {other[0]} for 1." in run("walkthrough", deck)


@pytest.mark.parametrize("tool", [check, solve])
def test_an_unknown_kind_of_machine_is_an_error(tmp_path, tool):
    adventure = read(tmp_path, EVERY_MACHINE)
    odd = replace(adventure.cards["5"], machine=Machine("abacus"))
    with pytest.raises(Fault, match="`abacus` is no kind of machine"):
        tool(replace(adventure, cards={**adventure.cards, "5": odd}))
