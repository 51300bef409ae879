"""Somebody at My box, in Chromium, with a cable in their hand."""

from playwright.sync_api import expect

from host_tests.rigs.web_serial import Cable

PATIENCE = 600_000  # milliseconds


class Owner:
    def __init__(self, context, address):
        self.cable, self.faults = Cable(), []
        self.cable.lead_to(context)
        self.page = page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.goto(address)
        self.side = page.get_by_role("complementary")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).press("Enter")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def do(self, name):
        """Presses a button that begins a job, and returns what is said in the end."""
        expect(self.button(name)).to_be_enabled(timeout=30_000)
        self.press(name)
        return self.outcome()

    def connect(self):
        return self.do("Another box" if self.button("Another box").count() else "Connect")

    def open(self, name, content):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("[type=file]").first.set_input_files(file)
        return self.outcome()

    def outcome(self):
        expect(self.side.locator("progress")).to_have_count(0, timeout=PATIENCE)
        return self.page.get_by_role("status").inner_text()

    def sees_changes(self, *texts):
        expect(self.side.get_by_role("listitem")).to_contain_text(list(texts), timeout=60_000)
        expect(self.side.get_by_role("listitem")).to_have_count(len(texts))

    def downloads(self, name):
        with self.page.expect_download(timeout=PATIENCE) as download:
            self.do(name)
        return download.value.path().read_bytes()
