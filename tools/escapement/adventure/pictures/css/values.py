"""One declaration of CSS, in the older terms that the renderer knows."""

import functools
import math
import re
from collections.abc import Iterator
from typing import Any

import tinycss2
from tinycss2.color4 import parse_color

from escapement.adventure.pictures.bitmaps import BadArt

Style = dict[str, str]

UNPRINTABLE = "data-unprintable"
"""Marks an element with what it uses. That is a fault only if the element can be seen."""
COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
GEOMETRY = {"x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "d"}
DRAWN = COLOURS | {
    *re.findall(
        r"\S+",
        """alignment-baseline background-color baseline-shift clip-path clip-rule
        color-interpolation-filters direction display dominant-baseline fill-opacity fill-rule
        filter flood-opacity font-family font-kerning font-size font-stretch font-style
        font-variant font-weight image-rendering inline-size isolation letter-spacing marker-end
        marker-mid marker-start mask mask-type mix-blend-mode opacity overflow paint-order
        shape-inside shape-rendering stop-opacity stroke-dasharray stroke-dashoffset
        stroke-linecap stroke-linejoin stroke-miterlimit stroke-opacity stroke-width text-anchor
        text-decoration text-rendering text-transform transform transform-box transform-origin
        vector-effect visibility white-space word-spacing writing-mode""",
    )
}
_UNDRAWN = {
    *("rotate", "scale", "translate", "offset-path", "mask-image", "text-shadow"),
    *("animation", "animation-name", "background-image"),
}
_ALIASES = {"background": "background-color", "text-decoration-line": "text-decoration"}
_KEYWORDS = {"none", "inherit", "context-fill", "context-stroke"}
_GENERIC = {"serif", "sans-serif", "monospace", "cursive", "fantasy"}
_INITIAL = {"fill": "#000000", "color": "#000000", "stroke": "none", "opacity": "1"}
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
PIXELS = {"px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "rem": 16}
_FILTERS = "blur brightness contrast drop-shadow grayscale hue-rotate invert opacity saturate sepia"
_FONT = re.compile(
    r"((?:[a-z-]+\s+|\d00\s+)*?)([\d.]+[a-z%]+|[x-]*small|medium|[x-]*large)"
    r"(?:\s*/\s*\S+)?\s+(.+)",
    re.IGNORECASE | re.DOTALL,
)
_TO_LINEAR_SRGB = {
    "srgb-linear": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "display-p3": ((1.2249, -0.2249, 0), (-0.0421, 1.0421, 0), (-0.0196, -0.0786, 1.0983)),
    "xyz-d65": ((3.2410, -1.5374, -0.4986), (-0.9692, 1.8760, 0.0416), (0.0556, -0.2040, 1.0570)),
    "xyz-d50": ((3.1341, -1.6174, -0.4907), (-0.9788, 1.9163, 0.0334), (0.0720, -0.2290, 1.4054)),
}
_BY_WAY_OF = {"hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50"}
_BY_WAY_OF |= {"oklab": "xyz-d65", "oklch": "xyz-d65", "xyz": "xyz-d65"}


def unprintable(what: str) -> BadArt:
    return BadArt(f"uses `{what[:60]}`, which cannot be printed. Remove that, or export a PNG")


def tokens_of(text: str) -> list[Any]:
    return _solid(tinycss2.parse_component_value_list(text))


def families(value: str) -> list[str]:
    return [" ".join(each.replace('"', "").replace("'", "").split()) for each in value.split(",")]


@functools.lru_cache(maxsize=4096)
def declared(name: str, value: str, dark: bool) -> Style:
    """Empty if a browser would ignore it. Raises NotImplementedError if only a browser draws it."""
    name, word = _ALIASES.get(name, name), value.lower()
    if name in _UNDRAWN and word not in ("none", "initial", "unset"):
        raise NotImplementedError
    if name == "font":
        return {key: one for pair in _font(value) for key, one in declared(*pair, dark).items()}
    if name == "marker":
        return {f"marker-{end}": value for end in ("start", "mid", "end")}
    if name not in DRAWN | GEOMETRY or not (tokens := tokens_of(value)):
        return {}
    if word in ("initial", "unset", "revert"):
        inherits = word != "initial" and name in ("fill", "stroke", "color")
        return {name: "inherit" if inherits else _INITIAL.get(name, "")}
    if word in _KEYWORDS:
        return {name: word}
    if name == "font-family":
        named = (each if each in _GENERIC else f"'{each}'" for each in families(value))
        return {name: ",".join(named)}
    if name in COLOURS or name == "background-color":
        said = [_paint(token, dark) for token in tokens if not _is_profiled(token)]
    elif name == "transform":
        said = [_transform(token) for token in tokens]
    else:
        said = [_plain(token, name, dark) for token in tokens]
    return {name: " ".join(said)} if all(said) else {}


def _solid(tokens: list[Any]) -> list[Any]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def _arguments(function: Any) -> list[Any]:
    return [token for token in _solid(function.arguments) if token != ","]


def _is_profiled(token: Any) -> bool:
    """Inkscape writes a colour for the press after the one for the screen."""
    return bool(token.type == "function" and token.lower_name == "icc-color")


def _font(value: str) -> Iterator[tuple[str, str]]:
    if found := _FONT.fullmatch(value[:1000]):
        words = found[1].lower().split()
        weights = (word for word in words if word.isdigit() or word.startswith(("bold", "light")))
        yield "font-weight", next(weights, "normal")
        yield "font-style", "italic" if {"italic", "oblique"} & {*words} else "normal"
        yield "font-variant", "small-caps" if "small-caps" in words else "normal"
        yield from (("font-size", found[2]), ("font-family", found[3]))


def _link(token: Any) -> str | None:
    if token.type == "function" and token.lower_name == "url" and _solid(token.arguments):
        token = _solid(token.arguments)[0]
    elif token.type != "url":
        return None
    if not getattr(token, "value", "").startswith("#"):
        raise NotImplementedError
    return f"url({token.value})"


def _paint(token: Any, dark: bool) -> str:
    if link := _link(token):
        return link
    if token.type == "ident" and token.lower_value == "none":
        return "none"
    if token.type == "function" and token.lower_name == "light-dark":
        return _paint(both[dark], dark) if len(both := _arguments(token)) == 2 else ""
    try:
        return _colour(token)
    except (ValueError, ArithmeticError):  # it has no numbers, or huge ones
        return ""


def _colour(token: Any) -> str:
    colour = parse_color(token)
    if colour is None and token.type == "function":
        is_plain = all(each.type not in ("function", "ident") for each in token.arguments)
        if not (is_plain and token.lower_name in ("rgb", "rgba", "hsl", "hsla")):
            raise NotImplementedError
    if colour is None or isinstance(colour, str):
        return "currentColor" if colour else ""
    colour = colour.to(_BY_WAY_OF.get(colour.space, colour.space))
    shares = colour.coordinates
    if colour.space != "srgb":
        if colour.space not in _TO_LINEAR_SRGB:
            raise NotImplementedError
        light = [*map(_linear, shares)] if colour.space == "display-p3" else shares
        rows = _TO_LINEAR_SRGB[colour.space]
        shares = [_curved(sum(a * b for a, b in zip(row, light, strict=True))) for row in rows]
    channels = bytes(round(255 * min(1, max(0, share))) for share in (*shares, colour.alpha))
    return f"#{channels.hex().removesuffix('ff')}"


def _linear(share: float) -> float:
    return float(((share + 0.055) / 1.055) ** 2.4 if share > 0.04045 else share / 12.92)


def _curved(light: float) -> float:
    return float(1.055 * light ** (1 / 2.4) - 0.055 if light > 0.0031308 else 12.92 * light)


def _transform(token: Any) -> str:
    """One that lacks its units is ignored, as in a browser."""
    if token.type != "function":
        return ""
    name, numbers = token.lower_name, []
    units = _DEGREES if name.startswith(("rotate", "skew")) else PIXELS
    for each in _arguments(token):
        if each.type == "dimension" and each.lower_unit in units:
            numbers.append(f"{each.value * units[each.lower_unit]:g}")
        elif each.type != "number":
            raise NotImplementedError
        elif each.value and not name.startswith(("scale", "matrix")):
            return ""
        else:
            numbers.append(each.representation)
    forms = {
        **{each.lower(): f"{each}({{}})" for each in ("matrix", "translate", "scale", "rotate")},
        "translatex": "translate({} 0)",
        "translatey": "translate(0 {})",
        "skewx": "skewX({})",
        "scalex": "scale({} 1)",
        "scaley": "scale(1 {})",
        "skewy": "skewY({})",
    }
    if name not in forms:
        raise NotImplementedError
    return forms[name].format(" ".join(numbers))


def _plain(token: Any, name: str, dark: bool) -> str:
    if name == "shape-inside":
        return str(token.serialize())
    if link := _link(token):
        return link
    if token.type == "function":
        if name == "d" and token.lower_name == "path" and _solid(token.arguments):
            return str(getattr(_solid(token.arguments)[-1], "value", ""))
        if name != "filter" or token.lower_name not in _FILTERS.split():
            raise NotImplementedError
        parts = (_paint(each, dark) or _plain(each, "", dark) for each in _arguments(token))
        return f"{token.lower_name}({' '.join(parts)})"
    if token.type == "dimension" and token.lower_unit == "rem":
        return f"{token.value * PIXELS['rem']:g}px"
    if token.type == "dimension" and token.lower_unit not in (*PIXELS, *_DEGREES, "em", "ex"):
        raise NotImplementedError
    return str(token.serialize())
