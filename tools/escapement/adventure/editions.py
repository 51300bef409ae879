"""Picks the language that a command was asked for."""

from escapement.adventure.model import Adventure
from escapement.findings import Fault


def choose_edition(adventure: Adventure, language: str | None) -> Adventure:
    """`FR` and `fr-CA` both find `fr`. With no language, the source's own."""
    if language is None:
        return adventure
    editions = {each.language.lower(): each for each in adventure.editions()}
    wanted = language.lower().replace("-", "_")
    found = editions.get(wanted) or editions.get(wanted.partition("_")[0])
    if found is None:
        languages = ", ".join(each.language for each in adventure.editions())
        raise Fault(
            f"This adventure is in {languages}, and not in {language}. "
            "`escapement translate` starts a translation."
        )
    return found
