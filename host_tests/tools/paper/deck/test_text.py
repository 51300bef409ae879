import pytest

from escapement.paper.deck.markup import marked_up
from host_tests.tools.paper.deck.paper import Sheet


def spelled(runs):
    def one(run):
        style = "B" * run.get("bold", False) + "I" * run.get("italic", False)
        words = run.get("text", f"<{run.get('icon')}>")
        return f"{style}({words})" if style and words else words

    return "".join(map(one, runs))


def blocks(text):
    return marked_up(text, lambda icon: icon.name)["blocks"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a **b** *c* ***d***", "a B(b) I(c) BI(d)"),
        ("**a *b* c**", "B(a )BI(b)B( c)"),
        ("un*believ*able", "unI(believ)able"),
        (r"\*a\* \[key] [key red] [sic]", "*a* [key] <key> [sic]"),
        *((same, same) for same in ("2*3*4", "a * b * c", "*a", "**** ****", "*a\nb*", "_a_ #b")),
    ],
)
def test_only_what_pairs_up_is_markup(typed, printed):
    assert spelled(blocks(typed)[0]["runs"]) == printed


def test_a_table_may_be_ragged_and_follow_a_line_of_text():
    text, table = blocks("Tides\n| a | b |\n|---|:---:|\n| - |\n|| *c* |")
    assert spelled(text["runs"]) == "Tides"
    rows = [[spelled(cell) for cell in row] for row in table["rows"]]
    assert rows == [["B(a)", "B(b)"], ["-", ""], ["", "I(c)"]]


def test_without_a_layout_every_sign_is_printed(proofed):
    assert "**q** *z* [key] | a | b |" in proofed('text: "**q** *z* [key]\\n| a | b |"').text


def test_stress_changes_the_type_and_typst_markup_stays_text(proofed):
    proof = proofed("layout: letter", "text: 'j **q** *z* #panic() $x$'")
    fonts = {letter: font for letter, _, font, _ in proof.letters()}
    assert ["Regular" in fonts["j"], "Bold" in fonts["q"], "Italic" in fonts["z"]] == [True] * 3
    assert "j q z #panic() $x$" in proof.text


@pytest.mark.parametrize("size", ["standard", "poker"])
@pytest.mark.parametrize("layout", ["plain", "letter", "note", "sign"])
def test_each_layout_holds_what_a_picture_card_holds(proofed, layout, size):
    words = "The quick brown fox jumps over the lazy dog. " * 5
    lines = ("shows: 9", "hides: {55: Look.}", "gives: red 6", f"text: {words}")
    proof = proofed(f"layout: {layout}", *lines, size=size)
    assert proof.findings == ""
    assert all(part in proof.text for part in (words.strip(), "9", "55", "+6"))


def test_text_keeps_clear_of_a_number_placed_on_a_card_without_art(proofed):
    lines = ("shows: 9", "marks: {9: {x: 50, y: 60}}")
    above = proofed(*lines, "text: a").window(45).crop((30, 30, 520, 450))
    full = proofed(*lines, f"text: {'Many words. ' * 25}")
    assert (full.findings, full.window(45).crop((30, 30, 520, 450))) == ("", above)


def test_a_table_that_is_too_wide_and_an_unknown_icon_are_reported(proofed):
    findings = proofed("layout: plain", f'text: "[padlok]\\n{"| wide " * 12}|"').findings
    assert "its text does not fit" in findings
    assert "warning: Card 1: there is no icon `padlok`" in findings


def test_figures_and_english_words_run_left_to_right_in_a_hebrew_deck(proofed, shed):
    def across(letters, wanted):
        return "".join(each[0] for each in sorted(letters, key=lambda e: e[1]) if each[0] in wanted)

    proof = proofed("text: דלת", "gives: red 6", head="language: he")
    assert across(proof.letters(), "+6") == "+6"
    assert across(proof.letters(0), "60min") == "60min"
    english = Sheet(shed.print("--only", 12), 2).image(2)
    shed.change("minutes: 10", "language: he")
    assert Sheet(shed.print("--only", 12), 2).image(2) == english
