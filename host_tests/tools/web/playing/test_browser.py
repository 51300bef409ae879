import os
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from host_tests.tools.web.playing.sitting import SHED
from host_tests.tools.web.playing.visitor import (
    LAPTOP,
    SMALL_PHONE,
    Visitor,
    dots_of,
    playing,
)

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[4]
README_PICTURE = ROOT / "docs" / "pictures" / "page.png"

VICTORY = "523 659 784 1047"  # hertz

# Notes every pitch that the page gives to its oscillator.
EAR = """
const heard = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, when) {
  heard.push(value);
  document.documentElement.dataset.heard = heard.join(" ");
  return set.call(this, value, when);
};
"""


@pytest.fixture
def visit(chromium):
    with ExitStack() as stack:

        def visit(*arguments, device=LAPTOP):
            page = stack.enter_context(chromium.new_context(**device)).new_page()
            page.add_init_script(EAR)
            visitors.append(Visitor(page, stack.enter_context(playing(*arguments))))
            return visitors[-1]

        visitors = []
        yield visit
        for visitor in visitors:
            assert visitor.faults == []
            assert all(url.startswith(visitor.address) for url in visitor.requests)


def test_a_newcomer_wins_the_tutorial(visit):
    visitor = visit("tutorial")
    page = visitor.page
    visitor.sees("English")
    visitor.start()
    visitor.draw(14, 21, 48, 53, 80)
    visitor.wait_for_pictures()
    if os.environ.get("RECORD_SCREENS"):
        page.screenshot(path=README_PICTURE)
    visitor.draw(14 + 48)
    visitor.click_keys("D")
    expect(visitor.display).not_to_contain_text("#: Pause")
    visitor.read_until("#: Pause")
    visitor.discard(62)
    visitor.draw(14 + 21)
    visitor.discard(14, 21)

    visitor.card(35).click()
    whole = page.locator("#lens img").bounding_box()["height"]
    page.mouse.wheel(0, -500)
    page.click("#lens [data-act=in]")
    assert page.locator("#lens img").bounding_box()["height"] > 2 * whole
    visitor.wait_for_pictures()
    page.keyboard.press("Escape")
    visitor.draw(17)

    page.keyboard.type("53b15#")
    visitor.sees("The shutter opens")
    visitor.read_until("#: Pause")
    visitor.draw(17 + 5)
    visitor.discard(17, 35, 48, 53)
    visitor.click_keys("7294C")
    visitor.sees("You are free!")
    expect(page.locator("html")).to_have_attribute("data-heard", re.compile(VICTORY))
    expect(page.locator("#open-discards")).to_have_text("Discards 7")
    expect(page.locator("#advice")).to_contain_text("The game is over.")


def test_cards_move_turn_and_overlap_and_a_reload_keeps_the_table(visit):
    visitor = visit("tutorial", "--language", "en")
    page = visitor.page
    visitor.start()
    visitor.draw(14, 21)
    page.fill("#wanted", "<b>x</b>")
    page.click("#draw button")
    expect(page.locator("#notice")).to_have_text("The deck has no card <b>x</b>.")

    x, y = visitor.centre(21)
    visitor.drag(visitor.centre(14), (x - 20, y))
    assert visitor.centre(14) == pytest.approx((x - 20, y), abs=1)
    expect(visitor.card(14)).to_have_css("z-index", "2")
    handle = visitor.card(14).locator(".handle").bounding_box()
    right, down = handle["x"] + 12 - (x - 20), handle["y"] + 12 - y
    edge = visitor.card(14).bounding_box()["width"] / 2  # it turns about the middle of this
    visitor.drag((x - 20 + right, y + down), (x - 20 + edge - down, y + right - edge))
    expect(visitor.card(14)).to_have_css("rotate", "90deg")
    visitor.card("W").focus()
    page.keyboard.press("r")
    page.keyboard.press("Delete")
    expect(visitor.card("W")).to_have_count(0)
    place = visitor.card(14).evaluate("card => card.style.translate")

    page.reload()
    visitor.sees("#: Pause")
    expect(visitor.card(14)).to_have_css("rotate", "90deg")
    assert visitor.card(14).evaluate("card => card.style.translate") == place
    page.click("#open-discards")
    page.click("#pile img")
    expect(visitor.card("W")).to_be_visible()
    page.click("#open-deck")
    page.get_by_alt_text("Card 80").click()
    expect(visitor.card(80)).to_be_visible()  # and so the deck's own pictures have gone
    visitor.wait_for_pictures()
    faces = {re.search(r"(\w+)/face", url)[1] for url in visitor.requests if "/face/" in url}
    assert faces <= {"W", "14", "21", "80"}


def test_a_phone_shows_the_real_pixels_and_is_worked_by_touch(visit):
    visitor = visit("tutorial", "--language", "fr", device=SMALL_PHONE)
    page = visitor.page
    box = SimulatedBox({"tutorial": Project("tutorial").table}, "fr")
    box.power_on()
    assert visitor.dots() == dots_of(box.pixels())

    page.tap('[data-key="#"]')
    visitor.card("W").tap()  # before the start, its back is there to be read
    expect(page.locator("#lens img")).to_have_attribute("data-picture", re.compile("back$"))
    page.tap("#lens [data-act=flip]")
    expect(page.locator("#lens img")).to_have_attribute("data-picture", re.compile("face$"))
    page.tap("#lens [data-act=close]")
    expect(page.locator("#draw button")).to_have_text("Piocher")
    for button in page.locator("button:visible").all():
        edges = button.bounding_box()
        assert 0 <= edges["x"] <= 390 - edges["width"]
        assert 0 <= edges["y"] <= 664 - edges["height"]
        assert min(edges["width"], edges["height"]) > 43.9
    page.wait_for_timeout(400)  # or the two taps would be one double tap
    visitor.card("W").tap()
    expect(page.locator("#lens")).to_be_visible()
    assert "L'horlogère" in visitor.display.text_content()  # one tap was one key


def test_watch_shows_errors_then_rebuilds_and_keeps_the_game(visit, tmp_path):
    source = tmp_path / "shed.yaml"
    source.write_text(SHED.replace("minutes:", "<i>minuts:"))
    visitor = visit(source, "--watch", "--language", "en")
    errors = visitor.page.locator("#errors")
    expect(errors).to_contain_text(re.compile("shed.yaml:3: error.*<i>minuts"))
    source.write_text(SHED)
    visitor.sees("The Potting Shed")
    expect(errors).to_be_hidden()
    visitor.start()
    visitor.draw(31)
    visitor.click_keys("31A")
    visitor.sees("The soil")
    visitor.wait_for_pictures()
    picture = visitor.card(31).locator("img")
    before = picture.get_attribute("src")

    source.write_text(SHED.replace("Find a tool", "Find a spade").replace("Trowel", "m" * 60))
    expect(picture).not_to_have_attribute("src", before)
    expect(errors).to_contain_text("Card 12: its name and discards do not fit")
    visitor.click_keys("31A")
    visitor.sees("Take another hint?")
    visitor.read_until("Find a spade")
    page = visitor.page
    page.click("#errors summary")
    expect(page.locator("#errors pre")).to_be_hidden()


def test_watch_opens_a_device_shows_its_values_and_solves_it(visit):
    visitor = visit(ROOT / "docs" / "gallery", "--watch", "--language", "en")
    page = visitor.page
    page.select_option("#workbench select", label="1 Two jugs")
    visitor.sees("0 litres")
    page.keyboard.type("12")
    expect(page.locator("#workbench :is(dt, dd)")).to_have_text(["small", "3", "big", "2"])
    page.click("#solve")
    visitor.sees("The scales balance.")
    expect(page.locator("#solution b")).to_have_text("1 2 3 2 1 2")
