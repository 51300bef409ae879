import zipfile

import openpyxl
import pytest

from escapement.adventure.importing.shown import shown
from host_tests.tools.adventure.importing.test_import import cards, from_xlsx, run


def merged(rows, *ranges):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for each in ranges:
        book.active.merge_cells(each)
    book.save("deck.xlsx")
    result = run("deck.xlsx")
    assert (result.exit_code, result.stderr) == (0, "")
    return cards()


def test_a_merged_cell_holds_for_all_its_rows():
    rows = [["Card", "Code", "After"], [20, 1111], [21, 2222, 20], [22, 3333], [23, 4444]]
    assert [card.after for card in merged(rows, "C3:C4").values()] == [(), ("20",), ("20",), ()]


def test_a_card_and_its_code_merged_down_beside_its_hints():
    rows = [
        ["Card", "Code", "Message", "Hint", "Hint 2"],
        [None],
        [21, 1234, "Open.", "One"],
        [None, None, None, "Two"],
        [None, None, None, "Three"],
    ]
    [card] = merged(rows, "A1:A2", "B1:B2", "A3:A5", "B3:B5", "D5:E5").values()
    assert [hint.say for hint in card.hints] == ["One", "Two", "Three"]
    assert [(each.typed, each.outcomes[-1].say) for each in card.answers] == [("1234", "Open.")]


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (0.75, "# ?/?", "3/4"),
        (1 / 3, "#\\ ??/??", "1/3"),
        (1.5, "# ?/?", "1 1/2"),
        (1.5, "?/?", "3/2"),
        (0.75, "# ?/8", "6/8"),
        (2, "# ?/?", "2"),
        (0.25, "0%", "25%"),
        (0.0725, "0.0%", "7.3%"),
        (0.1 + 0.2, "General", "0.3"),
        (1 / 3, "General", "0.333333333"),
        (12345678, "General", "12345678"),
        (2.5, "0", "3"),
        (-2.5, "0.00", "-2.50"),
        (-2.5, "0.0;[Red](0.0)", "(2.5)"),
        (33, "0000", "0033"),
        (33, "00-00", "0033"),
        (1234.5, "#,##0.00\\ [$€-40C]", "1234.50 €"),
        (5, '0" of 10"', "5 of 10"),
        (5, "@", "5"),
        (1500, "0.00E+00", "1500"),
    ],
)
def test_a_number_as_it_shows(value, number_format, text):
    assert shown(value, number_format) == text


def test_hints_are_read_as_their_cells_show():
    formats = [("B2", "# ?/?"), ("C2", "0%")]
    assert from_xlsx([["Card", "Hint 1", "Hint 2"], [21, 0.75, 0.25]], formats).exit_code == 0
    assert [hint.say for hint in cards()["21"].hints] == ["3/4", "25%"]


def test_a_strict_workbook_is_named_as_the_cause():
    from_xlsx([["Card", "Code"], [21, 1234]])
    with zipfile.ZipFile("deck.xlsx") as usual, zipfile.ZipFile("strict.xlsx", "w") as strict:
        for name in usual.namelist():
            content = usual.read(name).decode()
            for kind in ("spreadsheetml/2006/main", "officeDocument/2006/relationships"):
                renamed = f"purl.oclc.org/ooxml/{kind.replace('/2006', '')}"
                content = content.replace(f"schemas.openxmlformats.org/{kind}", renamed)
            strict.writestr(name, content)
    assert "Save it as an ordinary workbook" in run("strict.xlsx").stderr
