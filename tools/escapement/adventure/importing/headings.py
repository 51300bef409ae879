"""A sheet's columns, and their headings in the box's five languages."""

import re
from collections.abc import Iterable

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
    "machine": ("Machine, Machine, Maschine, Máquina, Macchina", "Macchine"),
    "puzzle": (
        "Puzzle, Énigme, Rätsel, Enigma, Enigma",
        "Station, Stationen, Stop, Place, Location, Challenge, Puzzle name, Station name, Étape, "
        "Lieu, Atelier, Poste, Raetsel, Ort, Estación, Estaciones, Acertijo, Prueba, Reto, Lugar, "
        "Enigmi, Tappa, Tappe, Stazione, Stazioni, Luogo, Prova",
    ),
    "question": (
        "Question, Question, Frage, Pregunta, Domanda",
        "Ask, Riddle, Task, Prompt, Devinette, Consigne, Fragen, Aufgabe, Aufgaben, Adivinanza, "
        "Domande, Indovinello",
    ),
    "answer": (
        "Answer, Réponse, Antwort, Respuesta, Risposta",
        "Correct answer, Right answer, Bonne réponse, Antworten, Richtige Antwort, "
        "Respuesta correcta, Risposte, Risposta corretta",
    ),
}
DECK = tuple(column for column in _COLUMNS if column != "puzzle")
TRAIL = ("puzzle", "question", "answer", "message", "hints", "solution", "near miss", "after")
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


def language_of(header: list[str]) -> str:
    """The one that most of it is in."""
    typed = {plain_word(each).rstrip("0123456789S") for each in header}
    known = [
        sum(plain_word(each).rstrip("S") in typed for each in headings)
        for headings in zip(*USUAL.values(), strict=True)
    ]
    return LANGUAGES[known.index(max(known))]


def remedy(heading: str, header: list[str], columns: Iterable[str]) -> str:
    """For a heading that is none of these columns."""
    known = [USUAL[column] for column in columns]
    if meant := misspelt(heading, (each for spellings in known for each in spellings)):
        return f"The nearest known one is `{meant}`."
    language = LANGUAGES.index(language_of(header))
    return f"The known ones are {', '.join(spellings[language] for spellings in known)}."
