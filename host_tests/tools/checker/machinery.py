"""What can be entered on a lock, found by pressing keys on the box's own logic."""

from gamebox.machines.panel import Walk


def entries_within_reach(sitting, card, lock):
    """Each entry, and where it leaves the machine."""
    if lock.kind == "panel":
        return _walking(lock, {b"", sitting.left_at.get(card.id, b"")})
    guess = b"7%d%02d" % (sitting.box.tries_used.get(lock.index, 0), lock.index)
    return [(entry, b"") for entry in (*(e for each in card.answers for e in each.entries), guess)]


def _walking(lock, starts):
    logic, answers = Walk(lock.parts), {entry for each in lock.answers for entry in each[0]}
    places, found = list(starts), {}
    for held in places:
        for key in logic.place(held).keys:
            place, _ = logic.press((held, 0), key)
            if place in answers:
                found[place] = logic.after_miss(place)
            elif place not in places:
                places.append(place)
    return found.items()


def entries_of_steps(sitting, card, lock, steps):
    """What a script's step enters, in turn."""
    if lock.kind != "panel":
        yield steps.encode()
        return
    logic, held = Walk(lock.parts), b""
    for key in steps:
        held, _ = logic.press((held, 0), key)
        if any(held in answer.entries for answer in card.answers):
            yield held
            held = logic.after_miss(held)
