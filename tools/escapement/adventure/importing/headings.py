"""A sheet's columns, and their headings in the box's five languages."""

import re

from escapement.adventure.notation.spelling import plain_word
from escapement.adventure.notation.suggestions import misspelt

LANGUAGES = ("en", "fr", "de", "es", "it")

# For each column: its usual heading in each language, and other spellings that people use.
_COLUMNS = {
    "card": (
        "Card, Carte, Karte, Carta, Carta",
        "Card number, Card no, Card name, Numéro de carte, No de carte, N de carte, Karten, "
        "Kartennummer, Kartennr, Tarjeta, Número de carta, Numero carta",
    ),
    "number": ("Number, Numéro, Nummer, Número, Numero", ""),
    "hints": (
        "Hint, Indice, Hinweis, Pista, Indizio",
        "Hinweise, Tipp, Indizi, Suggerimento, Suggerimenti, Aiuto, Aiuti",
    ),
    "solution": ("Solution, Solution, Lösung, Solución, Soluzione", "Loesung, Lösungen"),
    "code": ("Code, Code, Code, Código, Codice", "Kode, Codici"),
    "message": ("Message, Message, Meldung, Mensaje, Messaggio", "Nachricht"),
    "hidden object": (
        "Hidden object, Objet caché, Verstecktes Objekt, Objeto oculto, Oggetto nascosto",
        "Hidden, Objets cachés, Versteckt, Verstecktes, Versteckte Objekte, "
        "Versteckter Gegenstand, Ogg. nascosto, "
        "Objetos ocultos, Oggetti nascosti",
    ),
    "win": ("Win, Victoire, Sieg, Victoria, Vittoria", "Gagné, Gewonnen, Gana, Vince"),
    "after": ("After, Après, Nach, Después, Dopo", "Después de"),
    "word": (
        "Word, Mot, Wort, Palabra, Parola",
        "Word answer, Password, Mot de passe, Lösungswort, Passwort, Contraseña",
    ),
    "near miss": (
        "Near miss, Presque, Knapp daneben, Casi, Quasi",
        "Near misses, Wrong, Wrong code, Faux, Mauvais code, Falsch, Falscher Code, Incorrecto, "
        "Sbagliato",
    ),
    "stray code": (
        "Stray code, Code sans carte, Code ohne Karte, Código sin carta, Codice senza carta",
        "Code without card, No card",
    ),
}
_NUMBERED = ("hints", "hidden object")

USUAL = {column: usual.split(", ") for column, (usual, _) in _COLUMNS.items()}
_SPELLINGS = {
    plain_word(heading): column
    for column, spellings in _COLUMNS.items()
    for heading in ", ".join(filter(None, spellings)).split(", ")
}


def column_of(heading: str) -> str | None:
    """Case, accents, spaces, punctuation and a plural's s are ignored."""
    word = plain_word(re.sub(r"\((e?s|e?n|e)\)", "", heading[:100].lower()))
    stem = word.rstrip("0123456789")
    column = _SPELLINGS.get(stem) or _SPELLINGS.get(stem.removesuffix("S"))
    return column if stem == word or column in _NUMBERED else None


def translated(heading: str, language: str) -> str:
    """A usual English heading, with its number if it has one. Other languages get English."""
    tongue = language.partition("_")[0]
    spellings = USUAL[column_of(heading) or ""]
    return heading.replace(
        spellings[0], spellings[LANGUAGES.index(tongue) if tongue in LANGUAGES else 0]
    )


def remedy(heading: str, header: list[str]) -> str:
    """For a heading that is not known, in the language that most of the header is in."""
    if meant := misspelt(heading, (each for spellings in USUAL.values() for each in spellings)):
        return f"The nearest known one is `{meant}`."
    typed = {plain_word(each).rstrip("0123456789S") for each in header}
    usual = max(
        zip(*USUAL.values(), strict=True),
        key=lambda headings: sum(plain_word(each).rstrip("S") in typed for each in headings),
    )
    return f"The known ones are {', '.join(usual)}."
