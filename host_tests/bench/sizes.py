"""The size of tables, against that of their text: python -m host_tests.bench.sizes"""

from dataclasses import dataclass
from unittest import mock

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.table import compile_table, fonts, media
from host_tests.bench import decks


@dataclass(frozen=True)
class Size:
    text: int
    table: int
    """Pictures and extra glyphs aside."""
    whole: int

    @property
    def target(self):
        return self.text * 3 // 4 + 512


def shown_texts(edition):
    """The author's words that the box can show. Those printed on the cards are not among them."""
    yield from (edition.title, edition.intro)
    yield from {outro.say for outro in (*edition.outros[-1:], *edition.late_outros[-1:])}
    yield from (event.outcome.say for event in edition.events)
    yield from (answer.outcomes[-1].say for answer in edition.answers)
    for card in edition.cards.values():
        if card.number is not None:
            yield from (card.solution, *(hint.say for hint in card.hints))
        yield from (card.not_yet, card.otherwise, *(hidden.say for hidden in card.hides))
        yield from (answer.outcomes[-1].say for answer in card.answers or ())
        if machine := card.machine:
            yield machine.prompt
            if machine.type == "sequence":
                yield from machine.parts
            elif machine.type == "dials":
                yield from (symbol.name for symbol in machine.parts.symbols if not symbol.picture)
            elif machine.type == "panel":
                yield from (screen.say for screen in machine.parts)


def measure(adventure):
    text = sum(
        len(each.encode()) for edition in adventure.editions() for each in shown_texts(edition)
    )
    with (
        mock.patch.object(media, "picture", return_value=b"\x00\x00"),
        mock.patch.object(fonts, "extra_glyphs", return_value=b"\x00"),
    ):
        bare = compile_table(adventure)[0]
    return Size(text, len(bare), len(compile_table(adventure)[0]))


def adventures():
    return {
        **{name: read_adventure(name)[0] for name in shipped.adventure_names()},
        **{f"{cards} cards": decks.adventure(cards) for cards in (60, 600)},
    }


def main():
    print("| Adventure | Text | Table | Target | With pictures and glyphs |\n|---|---|---|---|---|")
    for name, adventure in adventures().items():
        size = measure(adventure)
        print(f"| {name} | {size.text:,} | {size.table:,} | {size.target:,} | {size.whole:,} |")


if __name__ == "__main__":
    main()
