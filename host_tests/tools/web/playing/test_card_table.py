"""The card table, as a new player uses it: with a mouse, with fingers, and by keyboard."""

import cmath
import math
import re

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.playing.visitor import (
    DELIBERATE,
    LAPTOP,
    PHONE,
    SMALL_PHONE,
    Visitor,
    playing,
)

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
    page.mouse.wheel(0, -200)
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
    expect(page.locator("#lens img")).to_have_attribute("alt", re.compile("^Card 14"))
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


def within_the_screen(page):
    for button in page.locator("button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)


def close_up_of(page, name):
    expect(page.locator("#lens img")).to_be_visible()
    expect(page.locator("#lens img")).to_have_attribute("alt", re.compile(f"^Card {name}\\."))
    return page.locator("#lens img").bounding_box()


def test_a_close_up_fills_a_small_phone_and_is_worked_by_gestures(sit_down):
    visitor = sit_down(SMALL_PHONE)
    page = visitor.page
    visitor.draw(11, 12)
    within_the_screen(page)
    cloth = page.locator("#felt").bounding_box()["height"]
    page.tap("#fold")
    assert page.locator("#felt").bounding_box()["height"] > cloth + 200
    page.tap("#fit")

    visitor.card(11).tap()
    whole = close_up_of(page, 11)
    assert whole["width"] > 310
    visitor.drag((300, 300), (100, 310))
    assert close_up_of(page, 12) == whole
    page.mouse.dblclick(200, 300)
    visitor.drag((300, 300), (100, 310))  # zoomed in, it slides the card
    assert close_up_of(page, 12)["width"] > 2 * whole["width"]
    page.mouse.dblclick(200, 300)
    assert close_up_of(page, 12) == whole
    visitor.drag((100, 300), (300, 300))
    visitor.drag((100, 300), (300, 300))

    page.set_viewport_size({"width": 750, "height": 342})
    expect(page.locator("#lens-words")).to_be_in_viewport(ratio=1)
    expect(page.locator("#lens-words")).to_contain_text("It is dark.")
    page.go_back()
    expect(page.locator("#lens")).to_be_hidden()
    page.tap("#fold")
    within_the_screen(page)

    page.tap("#open-deck")
    page.tap("#close-pile")
    page.wait_for_function("() => history.state === null")  # or Back would seem to do nothing


def test_drawing_from_a_close_up_shows_the_card_that_discard_takes(sit_down):
    visitor = sit_down()
    visitor.draw(11)
    visitor.card(11).click()
    visitor.page.keyboard.type("/12\n")
    close_up_of(visitor.page, 12)
    visitor.page.click("#lens [data-act=discard]")
    lying(visitor, 1, 11)


def test_asking_for_a_card_that_is_out_raises_it_into_view(sit_down):
    visitor = sit_down()
    visitor.draw(11, 12)
    visitor.page.mouse.move(*visitor.centre(12))
    visitor.page.mouse.wheel(0, -900)
    expect(visitor.card(1)).not_to_be_in_viewport()
    visitor.draw(1)
    expect(visitor.card(1)).to_be_in_viewport()
    expect(visitor.card(1)).to_have_css("z-index", "2")


def ok_reaches_the_box(visitor):
    for before, after in ("Pause", "Resume"), ("Resume", "Pause"):
        visitor.sees(f"#: {before}")
        visitor.page.wait_for_timeout(DELIBERATE)
        visitor.page.keyboard.press("Enter")
        visitor.sees(f"#: {after}")


def test_keys_go_back_to_the_box(sit_down):
    visitor = sit_down()
    page, press = visitor.page, visitor.page.keyboard.press
    for key in ("n", "Enter", "Escape"):
        press(key)
    expect(visitor.card(1)).to_be_focused()
    ok_reaches_the_box(visitor)
    page.focus("#open-deck")
    for key in ("Enter", "Tab", "Enter"):
        press(key)
    lying(visitor, 1, 11)
    ok_reaches_the_box(visitor)

    page.keyboard.type("/12\n")
    lying(visitor, 1, 11, 12)
    keyboard = page.context.new_cdp_session(page)

    def strike(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            keyboard.send("Input.dispatchKeyEvent", event)

    strike("я", "KeyZ", modifiers=2)  # with Ctrl
    lying(visitor, 1, 11)
    for key, code in (".", "Slash"), ("&", "Digit1"), ('"', "Digit3"):
        strike(key, code)
    expect(page.locator("#wanted")).to_have_value("13")
    press("Escape")
    for key, code in ("&", "Digit1"), ("é", "Digit2"), ("ф", "KeyA"):
        strike(key, code)
    visitor.sees("There is no hint for that number.")
    press("Escape")
    visitor.sees("#: Pause")


def test_cards_snap_into_a_row_that_stays_and_one_swings_as_a_ruler(sit_down):
    visitor = sit_down()
    page = visitor.page
    visitor.draw(11, 12, 13)
    page.mouse.move(*visitor.centre(1))
    page.mouse.wheel(0, 400)
    page.wait_for_function("() => document.querySelector('.card').getClientRects()[0].width < 150")
    width = visitor.card(1).bounding_box()["width"]
    x, y = visitor.centre(1)
    for place, name in enumerate((13, 11, 12)):
        visitor.drag(visitor.centre(name), (x + place * (width + 3), y + 2 * width + 3 * place))
        expect(visitor.card(name)).to_have_css("z-index", "3")

    def row_is(*names):
        (x, y), width = visitor.centre(names[0]), visitor.card(1).bounding_box()["width"]
        for place, name in enumerate(names):
            assert visitor.centre(name) == pytest.approx((x + place * width, y), abs=0.1)

    row_is(13, 11, 12)
    visitor.drag(visitor.centre(12), visitor.centre(13))
    page.click("#tidy")
    visitor.draw(14)
    row_is(12, 11, 13)
    x, y = visitor.centre(12)
    assert x - visitor.card(12).bounding_box()["width"] > page.locator("#felt").bounding_box()["x"]

    x, y = visitor.centre(14)
    half = visitor.card(14).bounding_box()["width"] / 2
    handle = visitor.card(14).locator(".handle").bounding_box()
    grip = complex(handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2)
    pivot, turn = complex(x + half, y), cmath.rect(1, math.radians(37))
    end = pivot + (grip - pivot) * turn
    visitor.drag((grip.real, grip.imag), (end.real, end.imag))
    expect(visitor.card(14)).to_have_css("rotate", "37deg")
    assert complex(*visitor.centre(14)) + half * turn == pytest.approx(pivot, abs=0.5)


def test_a_click_gives_the_keys_to_a_page_in_a_frame(chromium, tutorial_file, tmp_path):
    host = tmp_path / "host.html"
    host.write_text(f'<iframe src="{tutorial_file.as_uri()}" width="440" height="640"></iframe>')
    with chromium.new_page() as page:
        page.goto(host.as_uri())
        frame = page.frame_locator("iframe")
        expect(frame.locator("#spoken")).to_contain_text("English")
        frame.locator("#advice").click()
        page.keyboard.press("Enter")
        expect(frame.locator("#spoken")).to_contain_text("Adventures")
