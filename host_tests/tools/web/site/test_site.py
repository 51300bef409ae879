import re
from html.parser import HTMLParser
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import expect

from escapement import shipped
from escapement.findings import Fault
from escapement.web.site import front, whole
from escapement.web.site.downloads import download_files
from host_tests.rigs.site import served


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.links, self.loaded, self.ids = [], [], set()
        self.feed(file.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.ids.add(named.get("id"))
        if address := named.get("href") or named.get("src"):
            (self.links if tag == "a" else self.loaded).append(address)


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_elsewhere(site_folder):
    pages = {file: Page(file) for file in site_folder.rglob("*.html")}
    assert len(pages) > 20
    broken = []
    for file, page in pages.items():
        inner = [link for link in page.links if not link.startswith("https://")]
        for address in [*page.loaded, *inner]:
            path, anchor = urldefrag(address)
            target = (file.parent / path).resolve() if path else file
            target = target / "index.html" if target.is_dir() else target
            found = target.is_file() and target.is_relative_to(site_folder)
            is_play = target.is_relative_to(site_folder / "play")  # which the rig leaves out
            if not (found or is_play) or (anchor and anchor not in pages[target].ids):
                broken.append((file.name, address))
    assert broken == []


def test_each_adventure_is_offered(site_folder):
    links = Page(site_folder / "fr/downloads/index.html").links
    for name in shipped.adventure_names():
        assert {f"../../downloads/{name}.esc", f"../../downloads/{name}.zip"} <= set(links)


def test_official_micropython_stands_in_for_uf2_files_that_could_not_be_built(tmp_path):
    def offers():
        (page,) = front.build_page("en", download_files([], tmp_path)).values()
        return re.findall(r'href="[^"]*/([^/"]*\.uf2|RPI_\w+)', page.decode())

    assert offers() == ["RPI_PICO", "RPI_PICO_W", "RPI_PICO2", "RPI_PICO2_W"]
    for name in ("escapement-pico", "escapement-pico2", "escapement-pico-erases-all"):
        (tmp_path / f"{name}.uf2").write_bytes(b"UF2")
    assert offers() == [
        "escapement-pico.uf2",
        "escapement-pico2.uf2",
        "escapement-pico-erases-all.uf2",
    ]


def test_a_site_made_again_drops_its_own_old_files_and_no_others(tmp_path):
    index = {"index.html": b'<meta name="generator" content="escapement site">'}
    whole._replace_site(tmp_path, index | {"downloads/old.zip": b""})
    (tmp_path / "CNAME").write_text("example.org")
    whole._replace_site(tmp_path, index)
    assert (tmp_path / "CNAME").exists() and not (tmp_path / "downloads/old.zip").exists()
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Fault, match="another site"):
        whole._replace_site(tmp_path, index)


@pytest.mark.browser
def test_the_front_page_is_light_leads_on_by_keyboard_and_works_offline(chromium, site_folder):
    with chromium.new_context() as browser:
        page, sizes = browser.new_page(), []
        with served(site_folder) as address:
            page.on("response", lambda reply: sizes.append(int(reply.headers["content-length"])))
            page.goto(address)
            expect(page.locator("html")).to_have_attribute("data-offline", "true", timeout=60_000)
            assert 10_000 < sum(sizes) < 500_000
        page.reload()
        ways = page.get_by_role("main").get_by_role("link")
        assert ways.all_inner_texts() == ["Play", "Write", "Build a box", "My box"]
        page.get_by_role("link", name="Français").press("Enter")
        page.get_by_role("main").get_by_role("link", name="Construire").press("Enter")
        expect(page.get_by_role("heading", level=1)).to_have_text("Construire un boîtier")
        page.wait_for_load_state()
        assert page.locator("main img").evaluate("picture => picture.naturalWidth")
