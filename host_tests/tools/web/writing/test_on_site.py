"""A teacher at the site's editor, in Workers. `make pictures` draws its picture again."""

import io
import os
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from escapement import shipped
from escapement.project import Project
from host_tests.rigs.site import served
from host_tests.tools.paper.deck.phone import PLACE, save_photo
from host_tests.tools.web.playing.browsers import firefox_window
from host_tests.tools.web.playing.test_export import blocks
from host_tests.tools.web.playing.visitor import DELIBERATE, LAPTOP
from host_tests.tools.web.writing.author import PATIENCE, Author, beside_the_command
from host_tests.tools.web.writing.test_words import said_of_slips

pytestmark = pytest.mark.browser

PICTURE = Path(__file__).parents[4] / "docs" / "pictures" / "editor.png"


@pytest.fixture(scope="module")
def teacher(chromium, site):
    """One page for several tests, since Python takes seconds to start."""
    with chromium.new_context(service_workers="block") as browser:
        asked = []
        browser.on("request", lambda request: asked.append(request.url))
        author = Author(browser.new_page())
        author.asked = asked
        author.page.goto(f"{site}write/")
        yield author
        assert author.faults == []
        assert [each for each in asked if not each.startswith((site, "data:", "blob:"))] == []


@pytest.fixture
def author(teacher):
    teacher.page.evaluate("location.hash = ''")
    teacher.page.wait_for_selector("#start")
    return teacher


def bring(author, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    author.page.set_input_files("#open-file", file)


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_lesson_with_a_photo_and_six_variants_is_written_played_and_printed(author, tmp_path):
    page = author.page
    page.click("#new-trail")
    author.field("Title").fill("Times tables")
    author.add_puzzle("Sweets", "Share 24 sweets among 4 children.", "6")
    for number in (24, 4):
        author.field(f"Vary {number}").click()
    expect(page.locator("#form .findings")).to_contain_text("worked out", timeout=PATIENCE)
    author.field("Formula").fill("a / b")
    page.get_by_role("button", name="Make it exact").click()

    author.add_puzzle("Planets", "Which is the largest?", "Jupiter")
    author.field("How players answer").select_option("pick")
    author.field("Items 2").press_sequentially("Mars")
    author.add_puzzle("Sizes", "The smallest first.", "")
    author.field("How players answer").select_option("order")
    for place, animal in enumerate(("Ant", "Cat", "Horse"), 1):
        author.field(f"Items {place}").fill(animal)
    assert author.verdict() == "sound"
    assert not any("typst" in address for address in author.asked)

    author.choose("Sweets")
    page.select_option("#variant", "3")
    expect(page.locator("[data-value=answer] .dealt")).to_be_visible()
    dealt = {n: page.inner_text(f"[data-value={n}] .dealt").split(" · ")[2] for n in "ab"}
    expect(author.box).to_contain_text(
        "Share {a} sweets among {b}".format(**dealt), timeout=PATIENCE
    )
    if os.environ.get("RECORD_SCREENS"):
        page.screenshot(path=PICTURE)
    page.click("#from-here")
    for key in (str(int(dealt["a"]) // int(dealt["b"])), "Enter"):
        page.wait_for_timeout(DELIBERATE)
        page.keyboard.press(key)
    expect(author.box).to_contain_text("Right!")

    author.add_puzzle("Shelf", "How many colours?", "4")
    author.unfold("sign")
    save_photo(tmp_path / "shelf.jpg")
    page.set_input_files("#field-art", tmp_path / "shelf.jpg")
    page.wait_for_selector("#face")
    page.click("#show-box")
    page.frame_locator("iframe").locator(".card img[src^='data:']").first.wait_for()

    made = {name: author.made(name) for name in ("pdf", "key", "game", "table", "zip")}
    source = made["zip"].rename(tmp_path / "lesson.zip")
    lesson = Project(source)
    assert len(lesson.variants) == 6 and len(lesson.adventure.cards) == 5
    assert made["table"].read_bytes() == lesson.table
    pages = PdfReader(made["pdf"]).pages
    assert sum(len(each.images) for each in pages) == 1
    assert "Ant, Cat, Horse" in made["key"].read_text("utf-8")
    with zipfile.ZipFile(source) as archive:
        written = [*map(archive.read, archive.namelist()), *blocks(made["game"]).values()]
    assert not any(PLACE.encode() in each for each in (*written, made["pdf"].read_bytes()))


def test_a_word_is_typed_on_the_keyboard_of_a_box_that_fits_a_small_screen(author):
    page = author.page
    page.click("#new-trail")
    author.add_puzzle("Rock", "Which rock?", "black lava")
    assert author.verdict() == "sound"
    size = page.viewport_size
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(author.box).to_contain_text("Which rock?", timeout=PATIENCE)
    expect(page.frame_locator("iframe").locator("[data-key='#']")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(size)
    page.click("#from-here")
    page.wait_for_timeout(DELIBERATE)
    page.keyboard.press("Enter")
    expect(author.box).to_contain_text("press 3 twice")
    page.wait_for_timeout(DELIBERATE)
    page.keyboard.type("Black lava\n")
    expect(author.box).to_contain_text("Right!", timeout=PATIENCE)


def test_a_number_that_varies_does_so_in_the_hints_and_the_formula_too(author):
    author.page.click("#new-trail")
    author.add_puzzle("Lava", "It flows 12 m a minute. How far in 5 minutes?", "60 m")
    expect(author.page.locator(".caution")).to_contain_text("spell the unit")
    author.field("Hints 1").fill("Multiply 12 by 5.")
    author.field("Solution").fill("It goes 60m.")
    author.field("Vary 12").click()
    expect(author.field("Formula")).to_be_focused()
    author.page.keyboard.type("a x 5")
    author.field("Vary 5").click()
    expect(author.field("Formula")).to_have_value("a * b")
    expect(author.field("Hints 1")).to_have_value("Multiply $a by $b.")
    expect(author.field("Solution")).to_have_value("It goes $answer m.")
    assert author.verdict() == "sound"


def test_the_findings_are_told_in_french(chromium, site, tmp_path):
    with chromium.new_context(locale="fr-FR", service_workers="block") as browser:
        (page := browser.new_page()).goto(f"{site}write/")
        told = page.evaluate(
            """async (said) => {
              const { plainly } = await import("./static/findings.js");
              return said.map((each) => plainly({ list: "cards", entries: [], state: {} }, each));
            }""",
            [*said_of_slips(tmp_path), "`salt and red` is not known here."],
        )
    assert "salt and red" in told.pop()
    english = r"\b(the|is|has|of|to|it|this|not|with|and|card|write|use)\b"
    assert [each for each in told if re.search(english, re.sub("«.*?»", "", each), re.I)] == []


@pytest.mark.parametrize("name", shipped.adventure_names())
def test_the_browser_finds_and_builds_what_the_command_does(author, name, tmp_path):
    in_the_browser, by_the_command = beside_the_command(
        author.page, name, tmp_path, most_variants=3
    )
    assert in_the_browser == by_the_command


def test_forms_and_yaml_edit_one_text_and_undo_covers_both(author):
    page = author.page
    text = "# mine\ntitle: Old  # too\npuzzles:\n  One: {answer: 1, hints: A, colour: 3}\n"
    for _ in range(2):
        page.evaluate("location.hash = ''")
        bring(author, "old.yaml", text.encode())
        author.field("Title").fill("New")
    assert author.verdict() == "error"
    page.click("#show-yaml")
    expect(page.locator(".cm-line")).to_have_text(text.replace("Old", "New").split("\n"))
    expect(page.locator(".cm-lintRange-error")).to_contain_text("colour: 3")
    page.keyboard.press("Control+End")
    page.keyboard.type("minu")
    page.get_by_role("option", name="minutes").click()
    page.keyboard.type("12")
    page.click("#show-forms")
    expect(author.field("Time limit, in minutes")).to_have_value("12")
    while page.is_enabled("#undo"):
        page.keyboard.press("Control+z")
    expect(author.field("Title")).to_have_value("Old")
    expect(author.field("Time limit, in minutes")).to_have_value("")
    page.click("#home")
    expect(page.locator("#projects a").filter(has_text="New")).to_have_count(1)
    expect(page.locator("#projects a").filter(has_text="Old")).to_have_count(1)


def test_pasted_rows_become_a_trail_that_can_be_translated(author, tmp_path):
    page = author.page
    page.click("#paste")
    page.fill(
        "#rows",
        "Our lesson\n\nPUZZLE\tQuestion\tAnswer\tHint\r\nHall\tWhat is 6 x 7?\t42\tAdd.\r\n",
    )
    page.click("#from-rows")
    page.click("[data-part=translations]")
    page.select_option("#add-language", "fr")
    author.field("What is 6 x 7?").fill("Combien font 6 x 7 ?")
    trail = Project(author.made("zip").rename(tmp_path / "a.zip")).adventure
    (puzzle,) = trail.translations["fr"].cards.values()
    assert puzzle.machine.prompt == "Combien font 6 x 7 ?"

    page.click("[data-part=translations]")
    page.click("#drop-language")
    expect(page.locator("#phrases")).to_have_count(0)
    assert not Project(author.made("zip").rename(tmp_path / "b.zip")).adventure.translations
    page.click("#undo")
    page.click("[data-part=translations]")
    expect(author.field("What is 6 x 7?")).to_have_value("Combien font 6 x 7 ?")


def test_a_strangers_zip_is_only_data(author, tmp_path):
    page = author.page
    bring(author, "big.zip", zipped({"adventure.yaml": "title: T\n" + "#" * 50_000_000}))
    expect(page.locator("#opening.error")).to_contain_text("MB", timeout=PATIENCE)
    markup = "<img src=x onerror=ran=1>"
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 55 66" onload="top.ran=1"/>'
    source = f"title: {markup}\nstart: 1\ncards:\n  1: {{name: {markup}, art: a.svg, crop: fill}}\n"
    save_photo(tmp_path / "b.jpg")
    files = {"adventure.yaml": source + "  2: {art: b.jpg}\n", "a.svg": drawing}
    Image.new("RGB", (5, 6)).save(avif := io.BytesIO(), "AVIF")
    files["c.avif"] = avif.getvalue()
    files["adventure.yaml"] += "  3: {art: C.AVIF}\n"
    bring(author, "gift.zip", zipped(files | {"b.jpg": (tmp_path / "b.jpg").read_bytes()}))
    expect(page.locator("header h1")).to_have_text(markup, timeout=PATIENCE)
    author.choose("1")
    page.wait_for_selector("#face")
    assert page.evaluate("window.ran") is None
    with zipfile.ZipFile(author.made("zip")) as archive:
        assert PLACE.encode() not in archive.read("gift/b.jpg")
        assert Image.open(archive.open("gift/c.avif")).size == (5, 6)


def test_after_one_visit_it_works_offline_in_french_and_by_keyboard(chromium, site_folder):
    with chromium.new_context(locale="fr-FR") as browser:
        author = Author(page := browser.new_page())
        with served(site_folder) as address:
            page.goto(f"{address}write/")
            page.press("#new-trail", "Enter")
            page.wait_for_selector("html[data-offline=true]")
        page.reload()
        page.press("#add", "Enter")
        expect(page.locator("#name")).to_be_focused()
        page.keyboard.type("Calcul")
        expect(page.locator("#form .findings")).to_contain_text(
            "Tapez la réponse", timeout=PATIENCE
        )
        for field, text in (("field-ask", "Combien ?"), ("field-answer", "42")):
            while page.evaluate("document.activeElement.id") != field:
                page.keyboard.press("Tab")
            page.keyboard.type(text)
        expect(author.box).to_contain_text("Combien", timeout=PATIENCE)
        for button in ("#show-outputs", "#make-send"):
            page.press(button, "Enter")
        page.wait_for_url("**/box/fr.html")
        expect(page.locator("body")).to_contain_text("Mon parcours", timeout=PATIENCE)
        assert author.faults == []


@pytest.mark.firefox
def test_firefox_writes_checks_plays_and_draws(site, tmp_path):
    with firefox_window(tmp_path, LAPTOP) as window:
        window.open(f"{site}write/")
        for control in ("#new-trail", "#add"):
            window.click(control)
        for field, text in (("#field-ask", "6 x 7?"), ("#field-answer", "42")):
            window.click(field)
            window.type(text)
        spoken = "document.querySelector('iframe')?.contentDocument.querySelector('#spoken')"
        window.wait_for(f"{spoken}?.textContent.includes('6 x 7?')")
        window.click("#show-graph")
        window.wait_for("document.querySelector('#chart')?.naturalWidth")
