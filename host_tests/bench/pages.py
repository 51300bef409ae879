"""How many pages the adventures' texts fill, in the proportional font and in the monospaced one."""

import math

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.simulator.box import SimulatedBox
from escapement.table import fonts, lines
from gamebox.ui.wrap import wrap


def texts_of(edition):
    """All of an author's prose that the box shows as a message."""
    outcomes = [
        *edition.outros[-1:],
        *edition.late_outros[-1:],
        *(event.outcome for event in edition.events),
    ]
    outcomes += [answer.outcomes[-1] for answer in edition.answers]
    texts = [edition.intro]
    for card in edition.cards.values():
        texts += [card.solution, card.not_yet, card.otherwise]
        texts += [each.say for each in (*card.hints, *card.hides)]
        outcomes += [answer.outcomes[-1] for answer in card.answers or ()]
        if card.machine:
            texts.append(card.machine.prompt)
            if card.machine.type == "panel":
                texts += [screen.say for screen in card.machine.parts]
    texts += [outcome.say for outcome in outcomes]
    return [lines.prepare(text) for text in texts if text]


def paged(texts):
    """Each text as its pages, and each page as its lines."""
    box = SimulatedBox({})
    box.power_on()
    page_starts = box.load("gamebox.ui.prose").page_starts
    for text in texts:
        wrapped = box.firmware.canvas.wrap(text)
        starts = page_starts(wrapped, 4, 4)
        yield [wrapped[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


def counts(texts):
    """Monospaced and proportional: lines, pages, and the pages of the texts that had several."""
    before = [len(wrap(text, fonts.columns)) for text in texts]
    after = list(paged(texts))
    pages = [(math.ceil(old / 4), len(new)) for old, new in zip(before, after, strict=True)]
    return {
        "Lines": (sum(before), sum(len(page) for text in after for page in text)),
        "Pages": tuple(map(sum, zip(*pages, strict=True))),
        "Pages of texts that had several": tuple(
            map(sum, zip(*(pair for pair in pages if pair[0] > 1), strict=True))
        ),
    }


def shipped_texts():
    adventures = [read_adventure(name)[0] for name in shipped.adventure_names()]
    return [
        text for each in adventures for edition in each.editions() for text in texts_of(edition)
    ]


if __name__ == "__main__":
    texts = shipped_texts()
    print(f"| {len(texts)} texts | Monospaced | Proportional | Fewer |\n|---|---|---|---|")
    for name, (before, after) in counts(texts).items():
        print(f"| {name} | {before} | {after} | {1 - after / before:.0%} |")
