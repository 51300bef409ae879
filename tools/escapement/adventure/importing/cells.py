"""What the text of one cell means. Each function raises ValueError with a remedy."""

import re

from escapement.adventure.machines import parse_answer
from escapement.adventure.model import Machine
from escapement.adventure.notation import limits
from escapement.adventure.notation.names import card_id

# A spreadsheet writes its tick boxes in its own language.
_YES = {"yes", "y", "x", "true", "1", "win", "✓", "oui", "vrai", "ja", "wahr", "sí", "sì", "si"}
_YES |= {"verdadero", "vero"}
_NO = {"no", "n", "false", "0", "-", "non", "faux", "nein", "falsch", "falso"}
_HIDDEN = re.compile(r"(\w+) *(?:[:=]|[-–—] |$) *(.*)|(\d+) +(.*)")


def printed_name(text: str) -> str:
    if text.startswith("$"):
        raise ValueError(f"`{text}` is not the name of a card. Copy its back: 35, A, P1.")
    return card_id(re.sub(r"^(\d+)[.,]00?$", r"\1", text))


def number(text: str) -> str:
    if not re.fullmatch(r"\d+([.,]00?)?", text):
        raise ValueError(f"`{text}` is not a number. Write the digits under the card's letter.")
    return printed_name(text)


def code(text: str) -> str:
    """'0042 and ="0042" are how people keep a spreadsheet from dropping zeros."""
    digits = re.sub(r"""^(?:'(\d+)|="(\d+)"|(\d+)[.,]00?)$""", r"\1\2\3", text)
    try:
        return parse_answer(None, digits).decode()
    except ValueError:
        raise ValueError(
            f"`{text}` is not a code. Write 1 to {limits.CODE_DIGITS} digits and nothing else, "
            "in a cell formatted as text. A word goes in the column `Word`, and any other "
            "number needs `number` under `Machine`."
        ) from None


def quantity(text: str) -> str:
    """A number as the source writes it, without the unit's sign, which the keypad lacks."""
    text = re.sub(r"""^(?:'(\d+)|="(\d+)")$""", r"\1\2", text)
    match = re.fullmatch(r"[$£€]? *([-−+]?[\d.,/]*\d) *[%°$£€]?", text)
    if match and re.fullmatch(r"[-−+]?[1-9]\d{0,2}(,\d{3})+", match[1]):
        raise ValueError(f"`{text}` can be read in two ways. Write it with a point, or no comma.")
    if match:
        return re.sub(r"^([-−+]?\d+),(\d+)$", r"\1.\2", match[1])
    return " ".join(text.split())


def word(text: str) -> str:
    parse_answer(Machine("word"), text)
    return " ".join(text.split())


def is_tick_box(text: str) -> bool:
    return text.lower() in _YES | _NO


def is_yes(text: str) -> bool:
    if not is_tick_box(text):
        raise ValueError(f"write yes for the code that wins, or nothing, not `{text}`.")
    return text.lower() in _YES


def with_message(text: str) -> tuple[str, str]:
    """`7239: Wrong order.` is an answer and its message."""
    answer, message, *_ = *re.split(r"[:=](?!\")| [-–—] ", text, maxsplit=1), ""
    return answer.strip(), message.strip()


def hidden(text: str) -> tuple[str, str]:
    match = _HIDDEN.fullmatch(text)
    name = match and (match[1] or match[3])
    if not match or not name or (len(name) > 3 and not name.isdecimal()):
        raise ValueError(
            f"`{text[:40]}` does not say which card is hidden. Start with its number, "
            "as in `27: Look under the stamp.`"
        )
    return printed_name(name), match[2] or match[4] or ""
