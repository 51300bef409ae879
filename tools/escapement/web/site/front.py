"""The front page, Build a box, the frame of My box, and Downloads, in one language."""

import html
import json
from collections.abc import Container

from escapement.web.box import page as box
from escapement.web.site.downloads import KEYPADS, PAPERS
from escapement.web.site.frame import Frame
from escapement.web.site.libraries import Files

PICTURE, PICTURE_SIZE = "box.webp", (1200, 675)

_PICOS = {"pico": "Pico", "pico2": "Pico 2"}
_OFFICIAL = {
    "RPI_PICO": "Pico",
    "RPI_PICO_W": "Pico W",
    "RPI_PICO2": "Pico 2",
    "RPI_PICO2_W": "Pico 2 W",
}


def front_page(language: str) -> Files:
    frame = Frame("", language)
    words, (width, height) = frame.words, PICTURE_SIZE
    ways = (
        f"<li>{frame.link(f'{name}/', words[name])}<p>{words[f'{name}_is']}</p></li>"
        for name in ("play", "write", "build", "box")
    )
    return frame.around(
        "Escapement",
        f"""<div><h1>{words["what"]}</h1><p>{words["how"]}</p><p>{words["who"]}</p></div>
<img src="{frame.to(PICTURE)}" width="{width}" height="{height}" alt="{words["picture"]}">
<ul>{"".join(ways)}</ul>""",
    )


def build_page(language: str, offered: Container[str]) -> Files:
    frame = Frame("build/", language)
    words = frame.words
    guide = frame.link("manual/building.html", words["guide"], ' hreflang="en"')
    wiring = f'<img src="{frame.to("manual/pictures/wiring.svg")}" alt="{words["wiring"]}">'
    steps = {
        "parts": f"<p>{guide}</p>",
        "wires": wiring,
        "drag": _uf2_files(frame, offered),
        "fill": f"<p>{frame.link('box/', words['box'])}</p>",
        "dress": _dressing(frame, offered),
    }
    listed = (
        f"<li><h2>{words[name]}</h2><p>{words[f'{name}_how']}</p>{more}</li>"
        for name, more in steps.items()
    )
    opening = f"<h1>{words['build']}</h1><p>{words['build_is']} {words['untried']}</p>"
    return frame.around(words["build"], f"{opening}<ol>{''.join(listed)}</ol>")


def box_page(language: str, offered: Container[str]) -> Files:
    """What is here before any script: the title, and what to do if no box is found."""
    frame = Frame("box/", language)
    words = frame.words
    remedies = {
        "blank": f"<p>{words['drag_how']}</p>{_uf2_files(frame, offered)}",
        "drive": "",
        "cable": "",
        "taken": "",
    }
    listed = "".join(
        f"<h3>{words[name]}</h3><p>{words[f'{name}_how']}</p>{more}"
        for name, more in remedies.items()
    )
    body = f"""<h1>{words["box"]}</h1><div id="page"><noscript>{words["no_script"]}</noscript></div>
<details id="help"><summary>{words["not_found"]}</summary>{listed}</details>"""
    return frame.around(words["box"], body, box.HEAD, box.SOURCES)


def downloads_page(language: str, offered: Container[str], adventures: bytes) -> Files:
    frame = Frame("downloads/", language)
    words, rows = frame.words, []
    for each in json.loads(adventures):
        spoken = language if language in each["titles"] else next(iter(each["titles"]))
        decks = {f"play/print/{each['id']}-{spoken}-{p}.pdf": p.title() for p in PAPERS}
        cells = [
            str(each["minutes"]),
            _files(frame, offered, decks) or words["nothing_printed"],
            _files(frame, offered, {f"downloads/{each['id']}.esc": words["table"]}),
            _files(frame, offered, {f"downloads/{each['id']}.zip": words["source"]}),
        ]
        title = f'<th scope="row">{html.escape(each["titles"][spoken])}</th>'
        rows.append(f"<tr>{title}{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    columns = ("adventure", "minutes", "to_print", "for_a_box", "to_change")
    head = "".join(f'<th scope="col">{words[name]}</th>' for name in columns)
    sheets = {
        f"downloads/{kind}-{language}.{suffix}": f"{words[kind]} (.{suffix})"
        for kind in ("trail", "deck")
        for suffix in ("xlsx", "csv")
    }
    return frame.around(
        words["downloads"],
        f"""<h1>{words["downloads"]}</h1>
<h2>{words["adventures"]}</h2><p>{words["adventures_how"]}</p>
<table tabindex="0"><thead><tr>{head}</tr></thead><tbody>{"".join(rows)}</tbody></table>
<h2>{words["drag"]}</h2><p>{words["drag_how"]}</p>{_uf2_files(frame, offered)}
<h2>{words["dress"]}</h2><p>{words["dress_how"]}</p>{_dressing(frame, offered)}
<h2>{words["sheets"]}</h2><p>{words["sheets_how"]}</p><p>{_files(frame, offered, sheets)}</p>""",
    )


def _files(frame: Frame, offered: Container[str], named: dict[str, str]) -> str:
    there = (place for place in named if place in offered)
    return " ".join(frame.link(place, named[place], " download") for place in there)


def _uf2_files(frame: Frame, offered: Container[str]) -> str:
    words = frame.words
    ours = {
        f"downloads/escapement-{name}.uf2": words["uf2"].format(title, title)
        for name, title in _PICOS.items()
    }
    if all(place in offered for place in ours):
        erasing = {place.replace(".uf2", "-erases-all.uf2"): ours[place] for place in ours}
        return (
            f"<p>{_files(frame, offered, ours)}</p><p>{words['uf2_does']}</p>"
            f"<details><summary>{words['unreadable']}</summary><p>{words['unreadable_how']}</p>"
            f"<p>{_files(frame, offered, erasing)}</p></details>"
        )
    official = (
        f'<a href="https://micropython.org/download/{board}/">{title}</a>'
        for board, title in _OFFICIAL.items()
    )
    return f"<p>{words['official']} {', '.join(official)}.</p>"


def _dressing(frame: Frame, offered: Container[str]) -> str:
    words = frame.words
    overlays = {
        f"downloads/overlay-{keypad}-{paper}.pdf": words["overlay"].format(keypad, paper.title())
        for keypad in KEYPADS
        for paper in PAPERS
    }
    parts = {f"downloads/{part}.stl": words[part] for part in ("tray", "lid")}
    return "".join(f"<p>{_files(frame, offered, each)}</p>" for each in (overlays, parts))
