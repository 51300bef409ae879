"""Drawings in the manner of each common editor print as Chromium shows them, or are refused."""

import base64
import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter
from playwright.sync_api import sync_playwright

from escapement.adventure.pictures.sharing import without_location
from escapement.paper.deck.typesetter import FONTS
from host_tests.rigs import programs
from host_tests.tools.paper.deck.paper import patch_of

DRAWINGS = sorted((Path(__file__).parents[3] / "samples" / "drawings").glob("*.svg"))
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 550 660">{}</svg>'
HTML = '<foreignObject><div xmlns="http://www.w3.org/1999/xhtml" {}</div></foreignObject>'
FONT = "@font-face{{font-family:'{}';src:url(data:font/ttf;base64,{})}}"


@pytest.fixture(scope="module")
def shown():
    """In an <img>, on a card's paper. The browser is lent the font that the cards have."""
    font = base64.b64encode((FONTS / "PatrickHand-Regular.ttf").read_bytes()).decode()
    lent = f"<style>{FONT.format('Patrick Hand', font)}</style></svg>".encode()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=programs.chromium()) as browser,
    ):
        page = browser.new_page(viewport={"width": 550, "height": 660})

        def show(drawing):
            held = base64.b64encode(drawing.rpartition(b"</svg>")[0] + lent).decode()
            image = f'<img width=550 height=660 src="data:image/svg+xml;base64,{held}">'
            page.set_content(f'<body style="margin:0;background:#f8f1e0;overflow:hidden">{image}')
            return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

        yield show


def dots_apart(one, other):
    """Edges are smoothed differently, so they are blurred, and the frame is left out."""
    one, other = (np.asarray(each.filter(ImageFilter.BoxBlur(5)), int) for each in (one, other))
    return int((np.abs(one - other).max(axis=2) > 50)[8:-8, 8:-8].sum())


@pytest.mark.browser
@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda each: each.stem)
def test_a_drawing_prints_as_a_browser_shows_it(proofed, shown, tmp_path, drawing):
    shutil.copy(drawing, tmp_path / "a.svg")
    proof = proofed("art: a.svg")
    assert not proof.findings
    assert dots_apart(proof.window(), shown(drawing.read_bytes())) < 100


@pytest.mark.parametrize("drawing", DRAWINGS, ids=lambda each: each.stem)
def test_it_is_passed_on_without_paths_or_names_and_prints_the_same(proofed, tmp_path, drawing):
    shutil.copy(drawing, tmp_path / "a.svg")
    (tmp_path / "b.svg").write_bytes(shared := without_location(drawing))
    assert b"somebody" not in shared
    assert (b'label="Room"' in shared) == (drawing.stem == "inkscape")
    assert dots_apart(proofed("art: a.svg").window(), proofed("art: b.svg").window()) == 0


@pytest.mark.parametrize(
    ("drawing", "complaint"),
    [
        (f"<switch>{HTML.format('>The safe opens')}<text>The s...</text></switch>", "The safe op"),
        (f"<switch>{HTML.format('>1<br/>2')}<text>1 2</text></switch>", "untick Word Wrap"),
        (f"<switch>{HTML.format('>1<b>2</b>')}<text>12</text></switch>", "Formatted Text"),
        (HTML.format('style="backdrop-filter:blur(2px)">'), "a background blur"),
        (HTML.format('style="background:conic-gradient(red, blue)">'), "an angular gradient"),
        ('<rect style="fill: color-mix(in srgb, red, blue)"/>', "uses `fill: color-mix("),
        ('<rect style="clip-path: circle(40%)"/>', "uses `clip-path: circle(40%)`"),
        ('<rect style="width: calc(1px + 2%)"/>', "uses `width: calc("),
        ('<rect style="rotate: 9deg"/>', "uses `rotate: 9deg`"),
        ('<rect fill="url(other.svg#a)"/>', "uses `fill: url(other.svg#a)`"),
        ('<use href="other.svg#a"/>', "takes a part of other.svg#a"),
        ('<rect transform="rotate(9)" style="transform-box:fill-box"/>', "transform-box"),
        ('<path transform="scale(9)" vector-effect="non-scaling-stroke"/>', "non-scaling-stroke"),
        ('<rect><animate attributeName="x"/></rect>', "uses `<animate>`"),
        ("<style>@media (min-width: 9px) { a { fill: red } }</style>", "@media (min-width: 9px)"),
        ("<style>g:has(a) { fill: red }</style><g/>", "uses `:has()`"),
        ('<g style="--a: var(--a); fill: var(--a)"/>', "is defined by itself"),
        (f"<style>{'g g{fill:red}' * 3000}</style>{'<g/>' * 3000}", "style sheet that is too"),
        (f"<style>{FONT.format('Own', 'AA')}</style><text font-family='Own'>a</text>", "font Own"),
    ],
    ids=lambda value: value[:20],
)
def test_what_only_a_browser_can_draw_is_named(proofed, tmp_path, drawing, complaint):
    (tmp_path / "a.svg").write_text(SVG.format(drawing))
    assert complaint in proofed("art: a.svg").findings


def test_a_label_in_html_prints_as_the_picture_that_stands_in_for_it(proofed, tmp_path):
    Image.new("RGB", (9, 9), "lime").save(tmp_path / "label.png")
    image = '<image href="label.png" x="50" y="50" width="100" height="100"/>'
    (tmp_path / "a.svg").write_text(
        SVG.format(f"<switch>{HTML.format('>1<br/>2')}{image}</switch>")
    )
    label = patch_of(proofed("art: a.svg").window(), (0, 255, 0))
    assert label == pytest.approx((50, 50, 150, 150), abs=2)


def test_broken_css_is_passed_over_as_in_a_browser(proofed, tmp_path):
    broken = "fill: rgb(); fill: color(display-p3 1e200 0 0); fill: #12; stroke"
    rect = f'<rect width="99" height="99" fill="lime" style="{broken}"/>'
    (tmp_path / "a.svg").write_text(SVG.format(f"<style>*| {{ fill: red }}</style>{rect}"))
    assert proofed("art: a.svg").window().getpixel((50, 50)) == (0, 255, 0)


def test_a_hidden_layer_may_hold_anything(proofed, tmp_path):
    hidden = '<g style="display:none"><rect style="rotate: 9deg"><set/></rect></g>'
    (tmp_path / "a.svg").write_text(SVG.format(hidden))
    assert not proofed("art: a.svg").findings


@pytest.mark.parametrize(
    "entities",
    [
        '<!ENTITY a SYSTEM "adventure.yaml">',
        '<!ENTITY b "bb"><!ENTITY a "&b;&b;">',
        '<!ENTITY % b "b"><!ENTITY a "a">',
        f'<!ENTITY a "{"a" * 100_000}">',
    ],
    ids=["external", "nested", "parameter", "long"],
)
def test_entities_that_fetch_or_expand_are_refused(proofed, tmp_path, entities):
    text = f"<text>{'&a;' * 1000}</text>"
    (tmp_path / "a.svg").write_text(f"<!DOCTYPE svg [{entities}]>{SVG.format(text)}")
    assert "declares XML entities that expand or fetch" in proofed("art: a.svg").findings


def test_a_drawing_may_link_to_another(proofed, tmp_path):
    inner = '<circle cx="99" cy="99" r="50" fill="lime"/><text y="300">Inside</text>'
    (tmp_path / "Disc.SVG").write_text(SVG.format(inner))
    (tmp_path / "a.svg").write_text(SVG.format('<image href="disc.svg" width="550" height="660"/>'))
    proof = proofed("art: a.svg")
    assert "Inside" in proof.text
    assert patch_of(proof.window(), (0, 255, 0)) == pytest.approx((49, 49, 149, 149), abs=2)
