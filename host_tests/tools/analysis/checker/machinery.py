"""What can be entered on a lock, found by pressing keys on the box's own logic."""

import math
from fractions import Fraction

from escapement.adventure.machines import kind_of
from gamebox.devices.works import NO_ANSWER
from gamebox.machines.device import Apparatus, Plan
from gamebox.machines.form import Choices
from gamebox.machines.order import Shuffle
from gamebox.machines.panel import Walk
from gamebox.machines.pick import Ticks
from gamebox.rules.adventure import Answer

START = (b"", 0)

LISTS = {"form": Choices, "pick": Ticks, "order": Shuffle}
MOST_GUESSES = 3  # more than a random lock has tries


def entries_within_reach(sitting, card, lock):
    """Each entry, and where it leaves the machine. The entry is None if players just leave it.

    They are as fast as they like here. See `seconds_by_hand`.
    """
    starts = sorted({b"", sitting.left_at.get(card.id, b"")})
    answers = [entry for each in lock.answers for entry in Answer(each).entries]
    if lock.kind == "panel":
        return _walking(Walk(lock.parts), answers, starts)
    if lock.kind == "device":
        return _working(_device(sitting, lock), starts)
    if lock.kind in LISTS:
        entries = _choosing(LISTS[lock.kind](lock.parts))
        guesses = [entry for entry in entries if entry not in answers][:MOST_GUESSES]
        return [(entry, b"") for entry in entries if entry in answers or entry in guesses]
    guess = b"7%d%02d" % (sitting.box.tries_used.get(lock.index, 0), lock.index)
    return [(entry, b"") for entry in (*answers, guess)]


def _walking(logic, answers, places):
    found = {}
    for held in places:
        for key in logic.place(held).keys:
            place, _ = logic.press((held, 0), key)
            if place in answers:
                found[place] = logic.after_miss(place)
            elif place not in places:
                places.append(place)
    return found.items()


def _choosing(logic):
    states = [START]
    for state in states:
        states += sorted({logic.press(state, key) for key in "24568"}.difference(states))
    return sorted({logic.entry(held) for held, _ in states} - {b""})


def _device(sitting, lock):
    logic = Apparatus(lock.parts, sitting.box.facts)
    logic.fit(sitting.table)
    return logic


def _working(logic, starts):
    states, found = [logic.works.unpack(held) for held in starts], set()
    seen = set(map(tuple, states))
    for values in states:
        if logic.plan.submit and (answer := logic.submit(values)) is not None:
            found.add(logic.entry_of(answer, logic.works.pack(values)))
        for after, answer in filter(None, (logic.turn(values, rule) for rule in range(10))):
            if answer != NO_ANSWER:
                found.add(logic.entry_of(answer, b""))
            elif tuple(after) not in seen:
                seen.add(tuple(after))
                states.append(after)
    # Where it is left matters only if a flag can change what it does from there.
    left = [(None, logic.works.pack(values)) for values in states if logic.plan.flags]
    return [*((entry, b"") for entry in sorted(found)), *left]


def seconds_by_hand(sitting, lock):
    """How soon fingers get each entry from a device's start. Time goes by in steps of 1/300 s."""
    logic = _device(sitting, lock)
    tick, found = 300 // (logic.plan.per_second or 1), {}
    key = 60 if logic.plan.per_second else 0
    edge = [(logic.works.start, key)]  # the values, and when the next key can come
    seen, ticks = {(*logic.works.start, key)}, 0

    def turn(values, rule, free, onward):
        after, answer = logic.turn(values, rule) or (values, NO_ANSWER)
        if answer != NO_ANSWER:
            found.setdefault(
                logic.entry_of(answer, b""), math.ceil((ticks + (not rule)) * tick / 300)
            )
        elif (*after, free) not in seen:
            seen.add((*after, free))
            onward.append((after, free))

    while edge:
        later = []
        for values, free in edge:
            if free < tick and logic.plan.submit and (answer := logic.submit(values)) is not None:
                entry = logic.entry_of(answer, logic.works.pack(values))
                found.setdefault(entry, math.ceil(ticks * tick / 300))
            for rule in range(1, 10) if free < tick else ():
                turn(values, rule, free + key, edge)
        for values, free in edge:
            turn(values, 0, max(0, free - tick), later)
        edge, ticks = later, ticks + 1
    return found


def seconds_of_steps(card, lock, steps):
    """What a script's step takes. Asserts that no two keys come within a fifth of a second."""
    per_second = Plan(lock.parts).per_second if lock.kind == "device" else 0
    ticks, pressed = 0, Fraction(0)
    for key in kind_of(card.machine).script_keys(card, steps) if per_second else "":
        if key == ".":
            ticks += 1
        else:
            pressed = max(pressed + Fraction(1, 5), Fraction(ticks, per_second))
            assert pressed < Fraction(ticks + 1, per_second), steps
    return ticks and ticks / per_second


def entries_of_steps(sitting, card, lock, steps):
    """What a script's step enters, in turn."""
    keys = kind_of(card.machine).script_keys(card, steps)
    if lock.kind == "panel":
        logic, held = Walk(lock.parts), b""
        for key in keys:
            held, _ = logic.press((held, 0), key)
            if lock.answer(held, sitting.box.facts) >= 0:
                yield held
                held = logic.after_miss(held)
    elif lock.kind == "device":
        logic = _device(sitting, lock)
        values = logic.works.start
        for key in keys:
            if key == "#":
                yield logic.entry_of(logic.submit(values), logic.works.pack(values))
            elif turned := logic.turn(values, ".123456789".index(key)):
                values, answer = turned
                if answer != NO_ANSWER:
                    yield logic.entry_of(answer, b"")
                    values = logic.works.start
    elif lock.kind in LISTS:
        logic, state = LISTS[lock.kind](lock.parts), START
        for key in keys.removesuffix("#"):
            state = logic.press(state, key)
        yield logic.entry(state[0])
    else:
        yield steps.encode()
