"""That a number which counts as printed can be seen."""

import numpy as np
import pytest

from escapement.paper.deck.ink import choose_ink

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 550 660">{}</svg>'
HIDES = "hides: {55: Look.}"
STRIPES = "".join(f'<rect x="{x}" width="8" height="660"/>' for x in range(0, 550, 16))


@pytest.fixture
def drawn(proofed, tmp_path):
    def proof(drawing, *lines, **options):
        (tmp_path / "a.svg").write_text(SVG.format(drawing))
        return proofed("art: a.svg", *lines, **options)

    return proof


def wall(colour):
    return f'<rect width="550" height="660" fill="{colour}"/>'


@pytest.mark.parametrize("colour", ["#808080", "#000", "#fff", "#c03020"])
def test_a_hidden_number_stands_out_from_any_wall(drawn, colour):
    grey = np.asarray(drawn(wall(colour), HIDES).window().convert("L"), int)[9:-9, 9:-9]
    assert (abs(grey - np.median(grey)) > 60).sum() > 150


def test_on_a_busy_ground_it_gets_a_rim(drawn):
    assert choose_ink([(255, 255, 255)] * 9)[1] is None
    proof = drawn(wall("#fff") + STRIPES, HIDES, "marks: {55: {x: 50, y: 50, size: 9}}")
    bare = np.asarray(drawn(wall("#fff") + STRIPES).window().convert("L"), int)
    covered = np.asarray(proof.window().convert("L"), int) - bare
    # The ink is one grey. The rim is another, and hides the stripes beside the figures.
    tones = np.bincount((bare + covered)[abs(covered) > 20] // 32)
    assert (tones > 1000).sum() == 2


@pytest.mark.parametrize("size", ["standard", "poker", "large"])
def test_a_chosen_ink_is_judged_by_what_lies_just_under_it(drawn, size):
    patch = wall("#fff") + '<rect x="390" y="480" width="100" height="96" fill="#888"/>'
    mark = 'marks: {{55: {{x: 80, y: {}, ink: "#808080"}}}}'
    faint = drawn(patch, HIDES, mark.format(80), size=size).findings
    assert "yaml:10: warning: Card 1: the number 55 can hardly be seen in #808080" in faint
    assert drawn(patch, HIDES, mark.format(60), size=size).findings == ""


def test_a_number_that_is_drawn_already_is_not_printed(drawn):
    assert "55" not in drawn("", HIDES, "marks: {55: drawn}").text


@pytest.mark.parametrize(
    "hiding",
    [
        '<g style="display:none">{}</g>',
        '<g display="none"><image href="gone.png"/>{}</g>',
        '<g visibility="hidden">{}</g>',
        '<g opacity="0.0">{}</g>',
        '<g fill="none">{}</g>',
        '<style>.a, .b {{ display: none }}</style><g class="b">{}</g>',
        "<defs>{}</defs>",
    ],
)
def test_a_number_on_a_hidden_layer_is_printed_as_a_tag(drawn, hiding):
    proof = drawn(hiding.format('<text y="99" font-size="50">x{{9}}</text>'), "shows: 9")
    assert (proof.findings, "9" in proof.text.split(), "x9" in proof.text) == ("", True, False)


def test_a_text_that_is_used_from_the_defs_counts_as_printed(drawn):
    drawing = '<defs><text id="t" y="99" font-size="50">x{{9}}</text></defs><use href="#t"/>'
    assert drawn(drawing, "shows: 9").text.count("9") == 1


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        ("<flowRoot><flowPara>Code 4711</flowPara></flowRoot>", "has flowed text, `Code 4711`"),
        ('<text style="inline-size:99">Code 4711</text>', "has flowed text"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">4711</p></foreignObject>', "HTML"),
    ],
)
def test_text_that_would_print_blank_is_an_error(drawn, drawing, complaint):
    findings = drawn(drawing).findings
    assert complaint in findings
    assert findings.endswith("[art]")


@pytest.mark.parametrize(
    "drawing",
    [
        '<flowRoot><flowPara/></flowRoot><text y="99">4711</text>',
        '<text style="inline-size:99"><tspan x="0" y="99">4711</tspan></text>',
        '<switch><foreignObject requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility">'
        '<p/></foreignObject><text y="99">4711</text></switch>',
    ],
)
def test_what_editors_write_with_a_fallback_is_printed(drawn, drawing):
    proof = drawn(drawing)
    assert (proof.findings, "4711" in proof.text) == ("", True)
