"""The card table, as a new player uses it: with a mouse, with fingers, and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.playing.visitor import LAPTOP, PHONE, Visitor, playing

pytestmark = pytest.mark.browser

OTHERS = list(range(11, 25))
DECK = f"""
title: Many cards
start: 1
cards:
  1: {{name: Hall, text: It is dark., shows: {OTHERS}, answers: {{1234: {{win: true}}}}}}
""" + "".join(f"  {number}: {{name: Room {number}}}\n" for number in OTHERS)


def without_pictures(page):
    """Printing the cards would take most of the time."""
    page.route("**/*.png", lambda route: route.fulfill(content_type="image/png", body=b""))
    return page


@pytest.fixture(scope="module")
def address(tmp_path_factory, chromium):
    source = tmp_path_factory.mktemp("deck") / "many.yaml"
    source.write_text(DECK)
    with playing(source, "--fresh", "--language", "en") as address, chromium.new_page() as page:
        Visitor(without_pictures(page), address).start()
        page.close()
        yield address


@pytest.fixture
def sit_down(chromium, address):
    """At a table that has just the start card on it, face up."""
    visitors = []

    def sit_down(device=LAPTOP):
        visitor = Visitor(without_pictures(chromium.new_page(**device)), address)
        if not visitors:
            visitor.page.evaluate("""import("./link.js").then(({ send }) => send("clear"))""")
            expect(visitor.page.locator("#open-deck b")).to_have_text(str(len(OTHERS)))
            visitor.draw(1)
            visitor.shows_face(visitor.card(1))
        visitors.append(visitor)
        return visitor

    yield sit_down
    for visitor in visitors:
        assert visitor.faults == []
        visitor.page.close()


def lying(visitor, *names):
    expect(visitor.page.locator(".card")).to_have_count(len(names))
    for name in names:
        expect(visitor.card(name)).to_have_count(1)


def test_with_a_mouse(sit_down):
    visitor = sit_down()
    page = visitor.page
    visitor.draw(11)
    visitor.card(11).click()
    close, under = (
        page.locator(each).bounding_box()
        for each in ("[data-act=close]", "[data-act=discard] >> nth=0")
    )
    page.locator("#card-bar").evaluate(  # whatever the fonts, the one lies over the other
        "(bar, right) => bar.style.translate = `${right}px`", close["x"] - under["x"]
    )
    page.dblclick("[data-act=close]")
    page.locator("#card-bar").evaluate("bar => bar.style.translate = ''")
    visitor.draw(12)
    lying(visitor, 1, 11, 12)

    page.click("#card-bar [data-act=put_back]")  # the wrong draw, not the card chosen before it
    lying(visitor, 1, 11)
    page.click("#undo")
    lying(visitor, 1, 11, 12)

    page.click("#open-deck")
    page.get_by_alt_text("Card 15").dblclick()
    lying(visitor, 1, 11, 12, 15)
    expect(visitor.card(15)).to_have_class(re.compile("chosen"))
    expect(page.locator("#notice")).to_be_empty()
    expect(page.locator("#lens")).to_be_hidden()

    page.mouse.move(*visitor.centre(1))
    width = visitor.card(1).bounding_box()["width"]
    page.mouse.wheel(0, -300)
    page.wait_for_function(
        "() => document.querySelector('.card').getBoundingClientRect().width > " + str(width + 9)
    )
    width = visitor.card(1).bounding_box()["width"]
    visitor.draw(16)
    assert visitor.card(16).bounding_box()["width"] == pytest.approx(width)
    expect(visitor.card(16)).to_be_in_viewport(ratio=0.9)


def test_by_keyboard(sit_down):
    visitor = sit_down()
    page, press = visitor.page, visitor.page.keyboard.press
    expect(visitor.card(1)).to_have_accessible_name(re.compile("Card 1. Hall. .*It is dark."))
    visitor.draw(11, 12, 13)
    press("n")
    expect(visitor.card(1)).to_be_focused()
    press("n")
    press("Tab")
    expect(page.locator("#card-bar [data-act=look]")).to_be_focused()
    expect(page.locator("#chosen")).to_have_text("Card 11")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        press(key)
    lying(visitor, 1, 12, 13)
    expect(visitor.card(12)).to_be_focused()
    press("p")
    lying(visitor, 1, 13)
    expect(visitor.card(13)).to_be_focused()
    press("Control+z")
    expect(visitor.card(12)).to_be_focused()

    visitor.card(13).focus()
    press("Enter")
    page.keyboard.type("/14\n")
    expect(page.locator("#notice")).to_have_text("Card 14 is on the table.")
    press("Escape")
    expect(page.locator("#lens")).to_be_visible()
    press("Escape")
    expect(visitor.card(14)).to_be_focused()

    x, y = visitor.centre(12)
    visitor.drag((x, y), (x + 20, y + 20))
    press("ArrowDown")
    assert visitor.centre(12)[1] > y + 30
    press("r")
    expect(visitor.card(12)).to_have_css("rotate", "15deg")
    visitor.sees("#: Pause")  # the box has had none of these keys
    press("Delete")
    lying(visitor, 1, 13, 14)


def test_a_pinch_that_starts_on_cards_zooms_and_moves_none(sit_down):
    visitor = sit_down(PHONE)
    visitor.draw(11, 12)
    places = "cards => cards.map((card) => card.style.translate)"
    before = visitor.page.locator(".card").evaluate_all(places)
    width = visitor.card(1).bounding_box()["width"]
    (left, y), (right, _) = visitor.centre(1), visitor.centre(11)
    screen = visitor.page.context.new_cdp_session(visitor.page)

    def touch(kind, *xs):
        fingers = [{"x": x, "y": y, "id": finger} for finger, x in enumerate(xs)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", left)
    touch("Move", left - 20)
    touch("Start", left - 20, right)
    for spread in (20, 40, 60):
        touch("Move", left - 20, right + spread)
    touch("End")
    assert visitor.card(1).bounding_box()["width"] > 1.2 * width
    assert visitor.page.locator(".card").evaluate_all(places) == before
    expect(visitor.page.locator("#lens")).to_be_hidden()


def test_thirteen_cards_fill_the_cloth_and_another_window_keeps_its_deck_open(sit_down):
    visitor, other = sit_down(), sit_down()
    other.page.click("#open-deck")
    visitor.draw(*OTHERS[:12])
    expect(other.page.locator("#pile img:visible")).to_have_count(2)
    visitor.page.click("#fit")
    cloth = visitor.page.locator("#felt").bounding_box()
    card = visitor.card(1).bounding_box()
    assert card["width"] >= 138
    assert 13 * card["width"] * card["height"] > 0.66 * cloth["width"] * cloth["height"]
