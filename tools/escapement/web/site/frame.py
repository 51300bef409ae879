"""What every page of the site has around it, and the site's words."""

import html
import tomllib
from pathlib import Path

LANGUAGES = {"en": "English", "fr": "Français"}
GENERATOR = '<meta name="generator" content="escapement site">'

_WORDS = {
    language: tomllib.loads((Path(__file__).parent / f"words/{language}.toml").read_text("utf-8"))
    for language in LANGUAGES
}
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'"
_FOLDERS = ("", "build/", "downloads/")
_TRANSLATED = {
    **{place: f"{{language}}/{place}" for place in _FOLDERS},
    "box/": "box/{language}.html",  # beside its scripts
}
_MENU = ("play", "write", "build", "box", "downloads", "manual")


class Frame:
    def __init__(self, place: str, language: str = "en") -> None:
        """`place` is the page's address in English, such as `build/`."""
        self.words: dict[str, str] = _WORDS[language]
        self.language = language
        self._place = place
        address = self._translated(place, language)
        self.file = address if address.endswith(".html") else f"{address}index.html"
        self._top = "../" * address.count("/") or "./"

    def to(self, place: str) -> str:
        """Always relative, so that the site may lie under any path."""
        return self._top + self._translated(place, self.language)

    def link(self, place: str, text: str, more: str = "") -> str:
        return f'<a href="{html.escape(self.to(place))}"{more}>{html.escape(text)}</a>'

    def around(self, title: str, body: str, head: str = "", sources: str = "") -> dict[str, bytes]:
        """The first three are HTML. `sources` are added to the security policy."""
        section = self._place.partition("/")[0]
        menu = [
            self.link(f"{name}/", self.words[name], ' aria-current="page"' * (name == section))
            for name in _MENU
        ]
        for language, name in LANGUAGES.items():
            place = self._place if self._place in _TRANSLATED else ""
            if language != self.language:
                address = self._top + self._translated(place, language)
                menu.append(f'<a href="{address}" lang="{language}">{name}</a>')
        head = head or f'<script type="module" src="{self._top}site.js"></script>'
        page = f"""<!doctype html>
<html lang="{self.language}">
<head>
<meta charset="utf-8">
{GENERATOR}
<meta http-equiv="Content-Security-Policy" content="{_POLICY}; {sources}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{self._top}icon.svg">
<link rel="stylesheet" href="{self._top}site.css">
{head}
</head>
<body>
<header>
<a class="skip" href="#main">{self.words["skip"]}</a>
<a class="name" href="{self.to("")}"><img src="{self._top}icon.svg" alt="">Escapement</a>
<nav>{" ".join(menu)}</nav>
</header>
<main id="main" class="{section or "front"}">
{body}
</main>
<footer>{self.words["footer"]} {self.link("manual/notices.html", self.words["notices"])}</footer>
</body>
</html>
"""
        return {self.file: page.encode()}

    @staticmethod
    def _translated(place: str, language: str) -> str:
        return (
            place
            if language == "en"
            else _TRANSLATED.get(place, place).replace("{language}", language)
        )
