"""The one spelling of a label or a word, whichever way it was typed."""

import unicodedata

# Letters that Unicode does not split into a plain letter and an accent.
_LIGATURES = str.maketrans(
    {"Œ": "OE", "Æ": "AE", "Ø": "O", "Ł": "L", "Đ": "D", "Þ": "TH", "ẞ": "SS"}
)


def fold(label: str) -> str:
    return " ".join(unicodedata.normalize("NFC", label).casefold().split())


def plain_word(text: str) -> str:
    """Letters and digits alone, in upper case and without accents."""
    apart = unicodedata.normalize("NFKD", text).upper().translate(_LIGATURES)
    return unicodedata.normalize("NFC", "".join(filter(str.isalnum, apart)))
