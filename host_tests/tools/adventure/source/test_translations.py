import re

import pytest
from click.testing import CliRunner

from escapement.adventure.machines import parse_answer
from escapement.adventure.source.reader import read_adventure
from escapement.commands import main

SOURCE = """\
title: The Attic
cards:
  $box:
    number: 7
    hints: Look closely at card $box, 100% sure.
    machine: {type: word}
    answers: {key: Open.}
  8:
    machine: {type: sequence, buttons: [up, down]}
    answers: {down up: Open.}
  9:
    answers: {0042: Open.}
"""
FRENCH = {
    "The Attic": "Le Grenier",
    "Look closely at card $box, 100% sure.": "Regardez la carte $box.",
    "key": "clé",
    "Open.": "Ouvert.",
    "up": "haut",
    "down": "bas",
}


def translate(path, language="fr"):
    return CliRunner().invoke(main, ["translate", str(path), language])


def fill(file, translations):
    text = file.read_text()
    for source, target in translations.items():
        entry = f'msgid "{source}"\nmsgstr '
        assert entry in text
        text = re.sub(f'({re.escape(entry)})".*"', rf'\1"{target}"', text)
    file.write_text(text)


@pytest.fixture
def catalog(folder):
    folder.put("adventure.yaml", SOURCE)
    assert "6 to translate" in translate(folder.path).output
    file = folder.path / "locale/fr.po"
    fill(file, FRENCH)
    return file


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_texts_and_answers_are_translated(folder, catalog, newline):
    catalog.write_text(catalog.read_text(), encoding="utf-8-sig", newline=newline)
    adventure = folder.read(SOURCE)
    french = adventure.translations["fr"]
    assert (adventure.title, french.title, french.language) == ("The Attic", "Le Grenier", "fr")
    assert french.title.file == catalog
    assert french.cards["$box"].hints[0].say == "Regardez la carte 7."
    assert [lock.answers[0].entries[0] for lock in french.locks()] == [b"CLE", b"\1\0", b"0042"]
    buttons = french.cards["8"]
    assert buttons.answers[0].typed == "bas haut"
    assert parse_answer(buttons.machine, "bas haut") == parse_answer(buttons.machine, "down up")


def test_a_code_can_have_another_value(folder, catalog):
    fill(catalog, {"0042": "0099"})
    editions = folder.read(SOURCE).editions()
    assert [each.cards["9"].answers[0].entries for each in editions] == [(b"0042",), (b"0099",)]


def test_a_missing_translation_falls_back_with_a_warning(folder, catalog):
    fill(catalog, {"The Attic": ""})
    adventure, [warning] = read_adventure(folder.path)
    assert adventure.translations["fr"].title == "The Attic"
    assert (warning.severity, warning.file, warning.line) == ("warning", folder.source, 1)
    assert "fr.po" in warning.message


@pytest.mark.parametrize(
    ("source", "target", "severity", "says"),
    [
        ("0042", "abc", "error", "digits"),
        ("up", "bas", "error", "twice"),
        ("The Attic", "x" * 61, "error", "limit is 60"),
        ("The Attic", 'Le "Grenier"', "error", "straight quotes"),
        ("Look closely at card $box, 100% sure.", "La $boîte.", "warning", "leaves out $box"),
    ],
)
def test_a_mistake_is_placed_in_the_po_file(folder, catalog, source, target, severity, says):
    fill(catalog, {source: target})
    [found] = folder.findings()
    assert (found.severity, found.file) == (severity, catalog)
    assert says in found.message
    assert "bas" in target or target in "".join(
        catalog.read_text().split("\n")[found.line - 1 :][:2]
    )


def test_updating_loses_nothing(folder, catalog):
    catalog.write_text(catalog.read_text().replace("#. title", "# Not « Combles »\n#. title"))
    before = catalog.read_text()
    translate(folder.path)
    assert catalog.read_text() == before
    folder.put("adventure.yaml", SOURCE.replace("closely", "hard").replace("key:", "lid:"))
    assert (
        "4 translated, 1 to review (marked fuzzy), 1 to translate" in translate(folder.path).output
    )
    adventure, warnings = read_adventure(folder.path)
    assert adventure.translations["fr"].cards["$box"].hints[0].say.startswith("Look hard")
    assert len(warnings) == 2
    folder.put("adventure.yaml", SOURCE)
    assert "6 translated" in translate(folder.path).output
    assert catalog.read_text().startswith(before)


def test_a_damaged_file_is_not_replaced(folder, catalog):
    catalog.write_text(damaged := catalog.read_text() + "msgid unquoted\n")
    assert translate(folder.path).exit_code == 1
    assert catalog.read_text() == damaged


def test_the_language_must_be_another_and_a_code(folder, catalog):
    assert translate(folder.path, "EN").exit_code == 1
    assert translate(folder.path, "../fr").exit_code == 2
    assert translate(folder.path, "pt-br").exit_code == 0
    assert list(read_adventure(folder.path)[0].translations) == ["fr", "pt_BR"]


def test_lone_files_in_one_folder_keep_to_their_own_translations(folder):
    first, second = folder.put("first.yaml", SOURCE), folder.put("second.yaml", SOURCE)
    translate(first)
    assert [list(read_adventure(each)[0].translations) for each in (first, second)] == [["fr"], []]
    assert "a folder of its own" in translate(second).output


POEDIT = """\
# Traduit par l'école.
msgid ""
msgstr ""
"Project-Id-Version: Le Grenier 2\\n"
"PO-Revision-Date: 2024-05-01 10:00+0200\\n"
"Language: fr\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\\n"
"X-Generator: Poedit 3.4\\n"
"X-Poedit-Basepath: ..\\n"

# Pas « Combles ».
#. title
#: adventure.yaml:1
#, fuzzy, no-wrap, python-format
#| msgid "The Loft"
msgid "The Attic"
msgstr "Le Grenier"

#, fuzzy
#~| msgid "Went."
#~ msgid "Gone."
#~ msgstr "Parti."

"""


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n"), ("", "\r")])
def test_what_poedit_wrote_stays_byte_for_byte(folder, mark, newline):
    folder.put("adventure.yaml", "title: The Attic\ncards: {1: {}}\n")
    file = folder.put("locale/fr.po", saved := (mark + POEDIT.replace("\n", newline)).encode())
    assert "1 to review" in translate(folder.path).output
    assert file.read_bytes() == saved
    folder.put("adventure.yaml", "title: The Attic\nintro: Gone.\ncards: {1: {}}\n")
    assert "0 translated, 2 to review" in translate(folder.path).output


@pytest.mark.parametrize(
    "second", ['msgid "up"\nmsgstr "dessus"', '#~ msgid "up"\n#~ msgstr "sus"']
)
def test_a_second_translation_is_not_deleted(folder, catalog, second):
    line = catalog.read_text().count("\n") + 1
    catalog.write_text(both := f"{catalog.read_text()}{second}\n")
    assert f"fr.po:{line}: error: `up` has another translation" in translate(folder.path).output
    assert catalog.read_text() == both
    adventure, warnings = read_adventure(folder.path)
    assert adventure.translations["fr"].cards["8"].machine.parts[0] == "haut"
    assert [each.line for each in warnings] == [line] * (second[0] != "#")


def test_of_an_empty_entry_and_a_filled_one_the_filled_one_counts(folder, catalog):
    fill(catalog, {"The Attic": ""})
    catalog.write_text(catalog.read_text() + 'msgid "The Attic"\nmsgstr "Les Combles"\n')
    assert folder.read(SOURCE).translations["fr"].title == "Les Combles"
    assert "6 translated" in translate(folder.path).output
    assert catalog.read_text().count("Les Combles") == 1


@pytest.mark.parametrize(
    "line",
    [
        "Language: French (France)",
        "PO-Revision-Date: ",
        "POT-Creation-Date: last Tuesday",
        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;",
    ],
)
def test_an_odd_header_is_read_and_kept(folder, line):
    folder.put("adventure.yaml", "title: Sample\ncards: {12: }")
    plural = 'msgid "cat"\nmsgid_plural "cats"\nmsgstr[0] "a"\nmsgstr[1] "b"\nmsgstr[2] "c"\n'
    entries = f'msgid ""\nmsgstr "{line}\\n"\n\nmsgid "Sample"\nmsgstr "Exemple"\n\n{plural}'
    file = folder.put("locale/fr.po", entries)
    assert read_adventure(folder.path)[0].translations["fr"].title == "Exemple"
    assert translate(folder.path).exit_code == 0
    assert line in file.read_text() and 'msgstr[2] "c"' in file.read_text()
