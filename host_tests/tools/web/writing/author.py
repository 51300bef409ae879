"""Somebody at the editor, in Chromium."""

import base64
import re
import shutil
from pathlib import Path

from playwright.sync_api import expect

from escapement import shipped
from escapement.project import Project
from host_tests.tools.web.playing.visitor import LAPTOP

PATIENCE = 60_000  # milliseconds


_BUILD = """async (packed) => {
  const { newLine } = await import("./static/workers.js");
  const content = Uint8Array.fromBase64(packed);
  const [nothing, line] = [{ folder: "a", text: "", files: {} }, newLine()];
  const [state] = await newLine()(nothing, "desk", "opened", ["a.zip", content]);
  const { findings } = await line(state, "desk", "check", [1]);
  const [, table] = await line(state, "desk", "table", []);
  return [findings.map(({ line, message }) => [line, message]), table.toBase64()];
}"""


def beside_the_command(page, name, scratch, most_variants):
    """A shipped adventure's findings and table: in that page, and here."""
    source = shutil.copytree(shipped.ADVENTURES / name, scratch / name) / "adventure.yaml"
    text = re.sub(
        r"(?m)^variants: (\d+)",
        lambda count: f"variants: {min(int(count[1]), most_variants)}",
        source.read_text("utf-8"),
    )
    # So that there is something to find: its translations lack the new title.
    source.write_text(re.sub(r"(?m)^title: .*", "title: A copy", text), "utf-8")
    packed = Path(shutil.make_archive(scratch / "a", "zip", scratch, name)).read_bytes()
    project = Project(source)
    findings = [[each.line, each.message] for each in project.findings]
    here = [findings, base64.b64encode(project.table).decode()]
    return page.evaluate(_BUILD, base64.b64encode(packed).decode()), here


class Author:
    def __init__(self, page):
        self.page = page
        self.faults = []
        page.set_viewport_size(LAPTOP["viewport"])
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", self.faults.append)
        self.box = page.frame_locator("#bench iframe").locator("#spoken")

    def verdict(self):
        """Once every edit so far has been stored and checked."""
        self.page.wait_for_selector("#verdict:not([data-state=checking])")
        return self.page.get_attribute("#verdict", "data-state")

    def choose(self, entry):
        self.page.click(f'[data-entry="{entry}"]')

    def field(self, label):
        return self.page.locator("#form").get_by_label(label, exact=True)

    def add_puzzle(self, name, question, answer):
        self.page.click("#add")
        expect(self.page.locator("#name")).to_be_focused()
        self.page.keyboard.type(name)
        for label, text in (("Question", question), ("Answer 1", answer), ("Hints 1", "Think.")):
            self.field(label).fill(text)

    def unfold(self, section):
        self.page.click(f"[data-section={section}] > summary")

    def made(self, output):
        """The file that one of the buttons under "Print and share" gives."""
        self.page.click("#show-outputs")
        with self.page.expect_download() as download:
            self.page.click(f"#make-{output}")
        return Path(download.value.path())

    def point(self, selector, x=50, y=50):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] * x / 100, box["y"] + box["height"] * y / 100

    def drawn(self):
        self.verdict()
        expect(self.page.locator("#stage")).to_have_attribute(
            "aria-busy", "false", timeout=PATIENCE
        )

    def drag(self, selector, to, midway=lambda: None):
        self.page.mouse.move(*self.point(selector))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=2)
        midway()
        self.page.mouse.up()
        self.drawn()
