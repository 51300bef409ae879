"""The cards on a page are those of the variant that its box plays."""

import asyncio

import pytest
from playwright.sync_api import expect

from escapement.project import Project
from escapement.web.playing.session import Session
from escapement.web.playing.watch import Watcher
from host_tests.firmware.tour import choose
from host_tests.tools.web.playing.sitting import Sitting, export
from host_tests.tools.web.playing.visitor import LAPTOP, Visitor

SOURCE = """title: T
start: 1
variants: 9
vary: {a: {from: 1234, to: 1242}}
cards:
  1: {text: Try $a., hints: Look., answers: {$a: {reveals: 2, discards: 1}}}
  2: {hints: Look., answers: {55555: {win: true}}}
"""


@pytest.fixture
def source(tmp_path):
    (tmp_path / "t.yaml").write_text(SOURCE)
    return tmp_path / "t.yaml"


def test_a_team_number_chooses_the_variant_and_its_deck(source):
    sitting = Sitting(source)
    sitting.enter("#")
    sitting.press("*")
    choose(sitting.box, "For the host")
    choose(sitting.box, "Team number")
    sitting.enter("7#")
    assert sitting.game().variant == sitting.session.open_edition().variant_number == 7
    assert sitting.table()["folder"].endswith("-7-en")


def test_watch_switches_variants_shows_their_values_and_keeps_the_progress(source):
    sitting = Sitting()
    session = sitting.session = Session({}, "en", None, None)
    sitting.box = session.box
    session.open_workbench(None)

    async def at_hand(number):
        async with asyncio.timeout(60):
            while [each["number"] for each in session.view()["variants"]] != [number]:
                await asyncio.sleep(0.05)
        return dict(session.view()["variants"][0]["values"])["a"]

    async def watch():
        watching = asyncio.create_task(Watcher(source, session).run())
        first = await at_hand(1)
        sitting.start()
        sitting.enter(f"{first}C")
        sitting.do("vary", "t", 8)
        eighth = await at_hand(8)
        assert session.open_edition().cards["1"].text == f"Try {eighth}." != f"Try {first}."
        assert sitting.game().variant == 8 and sitting.game().facts[0]
        source.write_text(SOURCE.replace("variants: 9", "variants: 5"))
        await at_hand(1)
        watching.cancel()

    asyncio.run(watch())


@pytest.mark.browser
def test_an_export_holds_six_decks_and_a_link_chooses_one(chromium, source, tmp_path):
    page = tmp_path / "t.html"
    assert "variants 1 to 6 of 9" in export(source, "-o", page)
    with chromium.new_context(**LAPTOP) as context:
        visitor = Visitor(context.new_page(), f"{page.as_uri()}?variant=5")
        visitor.start()
        picture = visitor.card(1).locator("img")
        expect(picture).to_have_attribute("data-picture", "t/5-en/1/face")
        code = Project(source, [5]).adventure.variant.values["a"]
        visitor.click_keys(f"{code}C")
        visitor.sees("Take")
        assert not visitor.faults
    with chromium.new_context(**LAPTOP) as context:
        visitor = Visitor(context.new_page(), f"{page.as_uri()}?variant=8")
        visitor.read_until("This box has only 1-6.")
