"""Somebody at the editor, in Chromium."""

from pathlib import Path

from playwright.sync_api import expect

from host_tests.tools.web.playing.visitor import LAPTOP

PATIENCE = 60_000  # milliseconds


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
