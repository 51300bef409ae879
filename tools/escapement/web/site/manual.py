"""The manual as pages, with its pictures."""

import html
import itertools
import re
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token

from escapement.web.site.frame import Frame
from escapement.web.site.libraries import Files

_BESIDE_DOCS = {"README.md": "index", "NOTICES.md": "notices", "CHANGELOG.md": "changelog"}


class Manual:
    def __init__(self, project: Path) -> None:
        self._project = project.resolve()
        self._pages = {self._project / file: name for file, name in _BESIDE_DOCS.items()}
        self._pages |= {file: file.stem for file in sorted(self._project.glob("docs/*.md"))}
        self._markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
        self.files: Files = {}
        for source, name in self._pages.items():
            self.files |= Frame(f"manual/{name}.html").around(*self._page(source))

    def _page(self, source: Path) -> tuple[str, str]:
        tokens = self._markdown.parse(source.read_text("utf-8"))
        headings = []
        for before, token in itertools.pairwise(tokens):
            if before.type == "heading_open":
                headings.append(token.content)
                before.attrSet(
                    "id", re.sub(r"[^\w -]", "", token.content).lower().replace(" ", "-")
                )
            for child in token.children or ():
                self._point(child, source)
        body = self._markdown.renderer.render(tokens, self._markdown.options, {})
        # What scrolls sideways must be within the keyboard's reach.
        return html.escape(headings[0]), re.sub("<(pre|table)>", r'<\1 tabindex="0">', body)

    def _point(self, token: Token, source: Path) -> None:
        """A file that a page links to is brought along."""
        attribute = {"link_open": "href", "image": "src"}.get(token.type)
        path, mark, anchor = str(token.attrGet(attribute or "") or "").partition("#")
        if not attribute or not path or ":" in path:
            return
        target = (source.parent / path).resolve()
        if target in self._pages:
            place = f"{self._pages[target]}.html"
        elif target.is_file():
            place = target.relative_to(self._project).as_posix().removeprefix("docs/")
            place += "" if token.type == "image" or target.suffix == ".txt" else ".txt"
            self.files[f"manual/{place}"] = target.read_bytes()
        else:
            del token.attrs[attribute]  # a folder of the project
            return
        token.attrSet(attribute, place + mark + anchor)
