"""Each variant plays on the box as its source does with the values written out by hand."""

import io
import random
import re

import pytest

from escapement.analysis.walkthrough.script import write_script
from escapement.analysis.walkthrough.solution import solve
from escapement.project import Project
from escapement.simulator.box import SimulatedBox
from escapement.simulator.portable.player import Player
from escapement.simulator.script import parse_script
from gamebox.rules.adventure import NAME

READER = SimulatedBox({}).load("gamebox.table.reader")
COUNT = 7
VARY = """\
variants: %d
vary:
  a: {from: %d, to: 12}
  b: {from: 20, to: %d}
  code: {is: a * b, digits: 4}
  slip: {is: a + b, digits: 4}
  who: {one_of: [Cook, Maid, Butler, Gamekeeper]}
  clue: {one_of: [Look., "%s", Look up., "%s"], with: who}
  bells: {shuffle: [1, 2, 3, 4]}
  lamp: {from: 1, to: 9}
"""
LOCKS = [
    "answers: {'$code': {say: 'Page $b.', NEXT}, '$slip': {say: $clue, wrong: true}}",
    "machine: {type: word, prompt: $clue}, answers: {$who: {say: The $who!, NEXT}}",
    "machine: {type: number, prompt: $a of $b}, answers: {$a/$b: {NEXT}}",
    "machine: {type: dials, wheels: 4, symbols: 1-4}, answers: {'$bells': {say: $clue, NEXT}}",
    "machine: {type: lights, lit: [$lamp]}, answers: {solved: {NEXT}}",
    "machine: {type: pick, items: [$who, Nobody]}, answers: {$who: {NEXT}}",
    "machine: {type: device, state: {x: {max: 13, start: $a}}, draw: 'text(0, $lamp, x)', "
    "keys: {2: {label: $who, do: x += 1}, 8: {label: Down, do: x -= 1}}}, "
    "answers: {level: {when: x == 13, say: From $a., NEXT}}",
]


def sources(chance):
    """Texts from a word to several pages, so that patches, spares and blobs all occur."""

    def text():
        words = ["lamp", "harbour", "crème", "$a", "$b", "$who", "$bells"]
        return " ".join(chance.choices(words, k=chance.choice([1, 4, 30, 150]))) + "."

    clues = (" ".join(chance.choices(["salt", "rope"], k=chance.randint(1, 150))) for _ in "ab")
    vary = VARY % (COUNT, chance.randint(2, 8), chance.randint(25, 700), *clues)
    body = f'title: T\nintro: "{text()}"\noutro: "{text()}"\ncards:\n'
    locks = chance.sample(LOCKS, 5)
    for number, lock in enumerate(locks, 1):
        lock = lock.replace("NEXT", "win: true" if number == len(locks) else "time: +10s")
        after = f"after: {number - 1}, " * (number > 1)
        body += f'  {number}: {{hints: ["{text()}", $clue], solution: "{text()}", {after}{lock}}}\n'
    return vary, body


def by_hand(body, values):
    return re.sub(r"\$([a-z]+)", lambda name: values[name[1]], body)


def records(built, variant=0):
    table, kinds = READER.Table(io.BytesIO(built), "en"), range(NAME + 1)
    table.vary(variant)
    return {(kind, at): table.find(kind, at) for kind in kinds for at in range(60)}


def played(table, variant, steps):
    """What each step says, and what each key shows, off the clock that names the variant."""
    box = SimulatedBox({"t": table})
    box.given_variants["t"] = variant
    player = Player(box, "t")
    for step in steps:
        report = player.play(step.action_for(player))
        report["text"] = report["text"].replace(f"Variant {variant}", "")
        yield report, box.pixels() if len(box.firmware.stack) > 1 else None
    assert not box.crashes()


@pytest.mark.parametrize("seed", range(3))
def test_a_variant_plays_as_its_values_written_out(tmp_path, seed):
    chance = random.Random(seed)
    vary, body = sources(chance)
    (source := tmp_path / "t.yaml").write_text(vary + body, "utf-8")
    project = Project(source)
    tried = chance.randint(2, COUNT)
    for number, variant in enumerate(project.variants, 1):
        source.write_text(by_hand(body, variant.variant.values), "utf-8")
        plain = Project(source)
        assert records(project.table, number) == records(plain.table)
        if number == tried:
            lines = []
            for line in write_script(plain.adventure, *solve(plain.adventure)).splitlines():
                if line.startswith(("code", "machine")):
                    card = chance.randint(1, 5)
                    lines += [f"hint {card}", f"code {variant.variant.values['slip']}", "power-cut"]
                    lines += ["start", f"keys {card}B"]
                lines.append(line)
            steps = parse_script("\n".join(lines), plain.adventure)
            seen = list(played(project.table, number, steps))
            assert seen == list(played(plain.table, 0, steps))
            assert seen[-1][0]["state"] == "won"
