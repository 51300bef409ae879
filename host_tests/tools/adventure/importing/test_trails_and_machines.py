import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from escapement.adventure.importing.headings import LANGUAGES
from escapement.adventure.source.reader import read_adventure
from escapement.commands import main
from host_tests.tools.adventure.importing.test_import import cards, from_csv, from_xlsx, run


def command(*arguments):
    return CliRunner().invoke(main, arguments)


def state_after(*steps):
    Path("steps.script").write_text("\n".join(["start", *steps]))
    played = command("play", "deck.yaml", "--script", "steps.script", "--json")
    assert played.exit_code == 0, played.output
    return json.loads(played.stdout.splitlines()[-1])["state"]


def trail():
    return read_adventure("deck.yaml")[0]


def answers(name):
    return [entry.decode() for each in trail().cards[name].answers for entry in each.entries]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("sheet", ["deck.xlsx", "deck.csv"])
def test_the_template_is_a_trail_in_the_language_of_its_headings(sheet, language):
    run("--template", sheet, "--trail", "--language", language)
    result = run(sheet)
    assert result.stderr == "" and "3 puzzles" in result.stdout
    assert (trail().language, list(trail().cards)) == (language, ["Hall", "Kitchen", "Stairs"])


def test_the_template_is_won():
    run("--template", "deck.csv", "--trail")
    run("deck.csv")
    assert command("check", "deck.yaml").stdout.startswith("No errors")
    assert state_after("answer watch", "answer 6/8") == "running"
    assert state_after("answer watch", "answer 6/8", "answer 24") == "won"


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("Station;Frage;Lösung", "de"),
        ("Étapes;Questions;Réponses", "fr"),
        ("Estación;Pregunta;Respuesta", "es"),
        ("Tappa;Domanda;Risposta", "it"),
        ("STATIONS;Riddle;Code", "en"),
    ],
)
def test_headings_as_people_choose_them(header, language):
    assert from_csv(f"Our hunt\n\n{header}\nGarden shed;Half of one?;0,5\n").stderr == ""
    assert (trail().language, answers("Garden shed")) == (language, ["0.5"])


def test_puzzles_with_no_names_are_counted():
    assert from_csv("Question\tAnswer\nOne?\towl\nTwo?\t0042\n").stderr == ""
    assert list(trail().cards) == ["Puzzle 1", "Puzzle 2"] and answers("Puzzle 2") == ["0042"]


@pytest.mark.parametrize(
    ("cell", "entries"),
    [("owl / bat", ["OWL", "BAT"]), ("owl|bat", ["OWL", "BAT"]), ("90°", ["90"]), ("$5", ["5"])],
)
def test_an_answer_as_people_type_it(cell, entries):
    assert from_csv(f"Puzzle,Answer\nA,{cell}\n").stderr == ""
    assert answers("A") == entries


def test_a_percentage_is_the_number_that_shows():
    assert from_xlsx([["Puzzle", "Answer"], ["A", 0.25]], [("B2", "0%")]).stderr == ""
    assert answers("A") == ["25"]


MACHINES = """\
Card;Machine;Question;Answer;Near miss;Win;After
1;number;How cold?;-3,5;3,5: Colder.;;
2;Dials;;407;;;
3;molettes: full moon, star;;star, full moon, star;;;
4;grid 3x2;;1, 5;;;
5;;;owl;;;
6;sequence: up, down;;up up down;;yes;1 2 3 4 5
"""


def test_a_deck_s_machines_are_played():
    assert from_csv(MACHINES).stderr == ""
    assert cards()["1"].machine.prompt == "How cold?"
    steps = ["1 -3.5", "2 4 0 7", "3 star full moon star", "4 1 5", "5 owl", "6 up up down"]
    assert state_after(*(f"machine {each}" for each in steps[1:])) == "running"
    assert state_after(*(f"machine {each}" for each in steps)) == "won"


@pytest.mark.parametrize(
    ("text", "status", "says"),
    [
        ("Puzzle,Question,Answer\nA,Why?,\n", 1, "Cell A2: A has no answer"),
        ("Puzzle,Answer\n,owl\n", 1, "Cell B2: this row names no puzzle"),
        ("Puzzle,Answer\nA,owl\na,bat\n", 1, "Cell B3: an earlier row"),
        ("Puzzle;Answer\nA;1,000\n", 1, "Cell B2: `1,000` can be read in two ways"),
        ("Puzzle,Answer\nA,owl\nB,?!\n", 1, "Cell B3: `?!` must have"),
        ("Puzzle;Answer\nA;owl, bat\n", 0, "put `;` between them"),
        ("Puzzle,Answer\nA,12 cm\n", 0, "Leave out any unit"),
        ("Puzzle,Answer\n", 1, "a trail has 1 to"),
        ("Card,Machine,Answer\n1,lever,up\n", 1, "Cell B2: `lever` is not a machine"),
        ("Card,Machine,Answer\n1,grid 2x2,5\n", 1, "Cell C2: `5` must list the cells"),
        ("Card,Machine,Hint\n1,grid 2x2,Up\n", 1, "has no answer"),
        ("Card,Code,After\n1,3/4,\n2,1234,1\n", 1, "Cell B2: `3/4` is not a code"),
        ("Card,Hint,Code,Win\nmoon,Up,1234,yes\n", 0, "Give it a `Number`"),
    ],
)
def test_one_mistake_gets_one_message(text, status, says):
    result = from_csv(text)
    [message] = result.stderr.splitlines()
    assert result.exit_code == status and says in message


def test_hints_that_nobody_can_ask_for_are_one_warning_of_the_check_too():
    from_csv("Card,Hint,Code,Win\nmoon,Up,1234,yes\n")
    assert command("check", "deck.yaml").output.count("Give it a `number`") == 1


def test_one_code_that_kept_its_zero_vouches_for_the_others():
    assert from_csv("Card,Code\n1,371\n2,052\n").stderr == ""
    assert "0371" in from_csv("Card,Code\n1,371\n2,152\n").stderr
