"""Nothing that is typed in the site's editor is lost."""

import json
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from host_tests.tools.web.writing.author import Author

pytestmark = pytest.mark.browser

SAMPLE = Path(__file__).parents[3] / "samples" / "formats" / "1.2" / "editor" / "storage.json"
STORE = """({ projects, files }) => new Promise((done) => {
  indexedDB.open("escapement editor").onsuccess = ({ target }) => {
    const go = target.result.transaction(["projects", "files"], "readwrite");
    for (const each of projects) go.objectStore("projects").put(each);
    for (const each of files) {
      go.objectStore("files").put({ ...each, content: Uint8Array.fromBase64(each.content) });
    }
    go.oncomplete = done;
  };
})"""


@pytest.fixture
def visit(chromium, site):
    with chromium.new_context(service_workers="block") as browser:

        def visit(place="", python=False, script=""):
            """Without Python, it is as in the seconds before that has started."""
            page = browser.new_page()
            page.add_init_script(script)
            if not python:
                page.add_init_script("Worker = class { postMessage() {} }")
            page.goto(f"{site}write/{place}")
            return Author(page)

        yield visit


def retitle(author, title):
    author.field("Title").fill(title)
    author.page.wait_for_selector("#stored[data-state=saved]")


def test_what_is_typed_before_python_starts_is_kept_and_two_tabs_lose_nothing(visit):
    first = visit()
    first.page.click("#new-trail")
    retitle(first, "Begun")
    second = visit(first.page.evaluate("location.hash"))
    expect(second.field("Title")).to_have_value("Begun")
    expect(second.page.locator("#stored")).to_contain_text("Save a copy")
    retitle(first, "One")
    retitle(second, "Other")
    expect(second.page.locator("#notice")).to_contain_text("goes on as a copy")

    home = visit().page
    expect(home.locator("#projects a")).to_have_text(["Other", "One"])
    home.get_by_label("Delete One").click()
    home.get_by_role("button", name="Restore").click()
    expect(home.locator("#projects a")).to_have_count(2)


def test_a_browser_that_refuses_to_store_is_told_of(visit):
    author = visit(script="IDBFactory.prototype.open = () => { throw new DOMException(); }")
    author.page.click("#new-trail")
    expect(author.page.locator("#trouble")).to_contain_text("refuses to store")


def test_a_stored_project_opens_whole_and_can_be_saved_when_the_storage_is_full(visit):
    author, stored = visit(python=True), json.loads(SAMPLE.read_text("utf-8"))
    page = author.page
    page.wait_for_selector("[data-copy]")
    page.evaluate(STORE, stored)
    page.evaluate("location.hash = 'k3y'")
    assert author.verdict() == "sound"

    page.evaluate("""() => { IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError"); } }""")
    author.field("Title").fill("Unsaved")
    expect(page.locator("#trouble")).to_contain_text("storage is full")
    with page.expect_download() as download:
        page.click("#trouble button")
    with zipfile.ZipFile(download.value.path()) as archive:
        text = archive.read("trail-k3y/adventure.yaml").decode()
        assert "trail-k3y/art/star.svg" in archive.namelist()
    assert text == stored["projects"][0]["text"].replace("Stars", "Unsaved").replace("30", "45")
