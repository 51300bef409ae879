import datetime
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from escapement.adventure.source.reader import read_adventure
from escapement.analysis import checker
from escapement.commands import main

SHEET = """\
card,hints,solution,code,message,hidden object,win
14,"Look up.
Then left, twice.",Take card #12,,,27: Under the frame.,
52,,,0033,Libres : bravo !,,yes
"""


def run(*arguments):
    return CliRunner().invoke(main, ["import", *arguments])


def from_csv(text):
    Path("deck.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return run("deck.csv", "--force")


def from_xlsx(rows, formats=(), *options):
    book = openpyxl.Workbook()
    book.active.append(["Notes about nothing"])
    page = book.create_sheet("Cards")
    for row in rows:
        page.append(row)
    for address, number_format in formats:
        page[address].number_format = number_format
    book.save("deck.xlsx")
    return run("deck.xlsx", *options)


def cards():
    adventure, warnings = read_adventure("deck.yaml")
    assert adventure.box_only
    assert [each for each in warnings + checker.check(adventure) if each.rule != "no-hints"] == []
    return adventure.cards


def codes():
    return [entry for card in cards().values() for each in card.answers for entry in each.entries]


def test_each_column_reaches_the_source():
    assert from_csv(SHEET).stderr == ""
    clue, lock = cards().values()
    assert [hint.say for hint in clue.hints] == ["Look up.", "Then left, twice."]
    assert clue.solution == "Take card #12"
    assert [(hidden.card, hidden.say) for hidden in clue.hides] == [("27", "Under the frame.")]
    [answer] = lock.answers
    assert (answer.typed, answer.outcomes[-1].say, answer.outcomes[-1].win) == (
        "0033",
        "Libres : bravo !",
        1,
    )


def separated(separator):
    return SHEET.replace(",", separator).replace(f"left{separator}", "left,")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SHEET.replace("\n", "\r\n"),
        separated(";"),
        separated("\t"),
        "sep=;\nMy deck, with its cards;;\n;;\n" + separated(";"),
        '"The" attic\n\n' + SHEET.replace("\n52", "\n,,,,\n\n52") + ",,\n",
        SHEET.replace("card,hints", " CARD , Hint(s)").replace("hidden object", "Hidden_Objects"),
        SHEET.replace("0033", "'0033").replace("yes", "VRAI").replace("14,", "014,"),
        SHEET.replace("27: ", "27 - ") + SHEET.partition("\n")[0],
    ],
)
def test_a_sheet_as_people_save_it_gives_the_same_source(text):
    from_csv(SHEET)
    clean = Path("deck.yaml").read_text(encoding="utf-8")
    assert from_csv(text).exit_code == 0
    assert Path("deck.yaml").read_text(encoding="utf-8") == clean


def test_hints_go_by_their_numbers_and_a_card_may_have_several_rows():
    from_csv("Hint 2,Card,Hint 1,Code\nB,07,A,1111\n,7,C,2222\n")
    assert [hint.say for hint in cards()["7"].hints] == ["A", "B", "C"]
    assert codes() == [b"1111", b"2222"]


@pytest.mark.parametrize("text", ["- up", "[a, b]", "!x", "a: b", "*a", "{", "a\u2028b\\n", "no"])
def test_any_text_stays_that_text(text):
    from_csv(f"card;solution\n1;{text}\n")
    assert cards()["1"].solution == text


@pytest.mark.parametrize(
    ("typed", "doubted"),
    [
        (["482", "1907"], ["B2"]),
        (["0482", "007", "1907"], []),
        (["1907", "2210", "10709", "123456"], ["B4"]),
        (["111111", "222222", "1907"], ["B4"]),
    ],
)
def test_a_code_that_may_have_lost_its_zeros_is_named(typed, doubted):
    result = from_csv("card,code\n" + "".join(f"{n},{code}\n" for n, code in enumerate(typed)))
    assert result.exit_code == 0
    assert [line.split("Cell ")[1][:2] for line in result.stderr.splitlines()] == doubted


def test_xlsx_cells_are_read_as_they_are_shown():
    rows = [["My deck"], [], ["Card", "Code", "Win"], [1, 33], [2.0, 34], [3, "35", True]]
    result = from_xlsx(rows, [("B5", "0000")])
    [warning] = result.stderr.splitlines()
    assert "Cell B4" in warning
    assert "0033" in warning
    assert codes() == [b"33", b"0034", b"35"]
    assert cards()["3"].answers[0].outcomes[-1].win


def test_dates_and_formulas_without_a_result_are_not_guessed_at():
    result = from_xlsx(
        [["card", "hint"], [1, datetime.date(2020, 1, 2)], [2, "=1+"], [3, "#NAME?"]]
    )
    assert result.exit_code == 1
    assert [line.split("Cell ")[1][:2] for line in result.stderr.splitlines()] == ["B2", "B3", "B4"]


def test_one_of_several_sheets_must_be_chosen():
    run("--template", "deck.xlsx")
    book = openpyxl.load_workbook("deck.xlsx")
    book.copy_worksheet(book.active)["A2"] = "99"
    book.save("deck.xlsx")
    assert "Cards, Cards Copy" in run("deck.xlsx").stderr
    run("deck.xlsx", "--sheet", "cards copy")
    assert "99" in cards()


def test_every_mistake_names_its_cell_and_nothing_is_written():
    result = from_csv(
        "card,code,message,win,hidden object,after\n"
        "1,12a\n,1234\n2,,Open.\n3,3333,,maybe\n4,,,,Under the frame\n5,5555,,,,9\n6,,,,,,stray\n"
    )
    named = [line.split("Cell ")[1][:2] for line in result.stderr.splitlines()]
    assert named == ["B2", "B3", "C4", "D5", "E6", "F7", "G8"]
    assert result.exit_code == 1
    assert not Path("deck.yaml").exists()


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("a,b\n1,2\n", "is a header"),
        ("card,code\n", "no card under this header"),
        ('card,hint\n1,"Open\n2,Shut\n', "deck.csv:2: error"),
        ("card,hint\n1,été\n".encode("cp1252"), "--encoding cp1252"),
        (b"PK\3\4\xff", "must end in .xlsx"),
        ("card,word,code\n1,owl,1234\n", "a code and a word"),
        ("card,word,code\n1,owl,\n1,,1234\n", "Cell C3: card 1 has a word too"),
        ("card,word\nB,owl\n", "Give B a `Number`"),
        ("card,code,near miss,win\n1,1234,x,x\n", "Cell D2: a near miss cannot win"),
        ("card,code,near miss\n1,1234,owl\n", "Cell C2: `owl` is not a code"),
        ("card,code,near miss\n1,1234,1234\n", "1234 is given twice"),
        ("card,number\nB,about 61\n", "Cell B2: `about 61` is not a number"),
        ("card,code\n1,1234\n,4321\n", "goes under `Stray code`"),
        ("card,hint" + "\n" * 10_001 + "1,Up", "limit is 10000 rows"),
    ],
    ids=range(14),
)
def test_a_file_that_is_refused(text, says):
    result = from_csv(text)
    assert result.exit_code == 1
    assert says in result.stderr


def test_a_damaged_or_swollen_workbook_is_refused():
    Path("deck.xlsx").write_text(SHEET, encoding="utf-8")
    assert "not a readable xlsx" in run("deck.xlsx").stderr
    with zipfile.ZipFile("deck.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(31_000_000))
    assert "too large" in run("deck.xlsx").stderr


@pytest.mark.parametrize(
    ("name", "language"),
    [("deck.xlsx", "en"), *(("deck.csv", each) for each in ("en", "fr", "de", "es", "it", "nl"))],
)
def test_the_template_imports_without_a_warning(name, language):
    run("--template", name, "--language", language)
    assert run(name, "--title", "The Attic", "--minutes", "45").stderr == ""
    adventure, _ = read_adventure("deck.yaml")
    assert (adventure.title, adventure.limit) == ("The Attic", 45 * 60)
    assert (cards()["B"].number, cards()["52"].after) == (61, ("40",))
    assert cards()["52"].answers[0].typed == "0033"
    assert [len(cards()[card].answers) for card in ("33", "40")] == [1, 2]
    assert (len(adventure.answers), checker.check(adventure)) == (1, [])


def test_no_file_is_replaced_unasked():
    from_csv(SHEET)
    Path("deck.yaml").write_text("edited")
    assert run("deck.csv").exit_code == run("--template", "deck.csv").exit_code == 1
    assert run("deck.csv", "-o", "deck.csv", "--force").exit_code == 2
    assert Path("deck.yaml").read_text() == "edited"
    assert Path("deck.csv").read_text(encoding="utf-8") == SHEET


@pytest.mark.parametrize(
    "header",
    [
        "Carte,Indices,Solution,Code,Message,Objet caché,Victoire",
        "KARTE,Hinweis(e),Lösung,Code,Meldung,Verstecktes Objekt,Sieg",
        "Carta,Pistas,solucion,Código,Mensaje,Objetos ocultos,Victoria",
        "Carta,Indizio 1,Soluzione,Codice,Messaggio,Oggetto nascosto,Vittoria",
    ],
)
def test_headings_in_the_languages_of_the_box(header):
    from_csv(SHEET)
    clean = Path("deck.yaml").read_bytes()
    assert from_csv(header + SHEET[SHEET.index("\n") :]).stderr == ""
    assert Path("deck.yaml").read_bytes() == clean


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "UTF-16", "utf-8-sig"])
def test_another_encoding_is_read_when_it_is_named(encoding):
    Path("deck.csv").write_text("Carte;Indice\r\n1;L’été à 5 €\r\n", encoding=encoding)
    assert run("deck.csv", "--encoding", encoding).exit_code == 0
    assert cards()["1"].hints[0].say == "L’été à 5 €"


@pytest.mark.parametrize("encoding", ["excel", "hex"])
def test_an_unknown_encoding_gets_examples(encoding):
    assert "Try cp1252" in run("deck.csv", "--encoding", encoding).stderr


def played(*steps):
    script = "\n".join(["start", *steps])
    arguments = ["play", "deck.yaml", "--script", "-", "--json"]
    result = CliRunner().invoke(main, arguments, input=script)
    return [json.loads(line) for line in result.stdout.splitlines()[1:]]


def test_a_wrong_code_that_would_solve_its_lock_is_named():
    sheet = "Card;Code;Message;Win;Near miss\n21;7239;Wrong order.;;{}\n21;9372;Bravo;yes;\n"
    [warning] = from_csv(sheet.format("")).stderr.splitlines()
    assert "Cell B2: 7239 solves card 21, after which 9372 does nothing" in warning
    assert from_csv(sheet.format("no")).stderr == ""


@pytest.mark.parametrize(
    "rows",
    [
        "21,7239,Wrong order.,,x,\n21,9372,Bravo,yes,,",
        "21,,Wrong order.,,7239,\n21,9372,Bravo,yes,,",
        "21,9372,Bravo,yes,7239: Wrong order.,",
        "21,9372,Bravo,yes,,7239 - Wrong order.",
        "21,9372,Bravo,yes,,\n,,Wrong order.,,,7239",
        "21,9372,Bravo,yes,,\n,7239,Wrong order.,,yes,",
    ],
)
def test_a_near_miss_is_answered_and_leaves_the_lock_shut(rows):
    assert from_csv(f"Card,Code,Message,Win,Near miss,Stray code\n{rows}\n").stderr == ""
    miss, right = played("code 7239", "code 9372")
    assert "Wrong order." in miss["text"]
    assert (miss["remaining"], right["state"]) == (59 * 60, "won")


def test_a_word_makes_a_machine():
    sheet = 'Card,Word,Near miss,Win\n12,"l\'été: chaud\nSummer\nSUMMER",No: Warmer.,x\n'
    assert from_csv(sheet).stderr == ""
    miss, right = played("machine 12 no", "machine 12 letechaud")
    assert ("Warmer." in miss["text"], right["state"]) == (True, "won")


@pytest.mark.parametrize(
    ("header", "says"),
    [
        ("Card,Code,Penalty", "The known ones are Card, Number, Hint,"),
        ("Karte,Code,Strafe", "The known ones are Karte, Nummer, Hinweis,"),
        ("Card,Code,Soluton", "The nearest known one is `Solution`"),
    ],
)
def test_a_heading_is_guessed_only_when_it_is_near(header, says):
    assert says in from_csv(f"{header}\n1,1234,x\n").stderr
