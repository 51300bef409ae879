"""The warnings that an editor would give on reading a deck."""

from collections.abc import Iterator

from escapement.adventure.machines.card import pins_of
from escapement.adventure.model import Adventure, Answer, Card, Outcome
from escapement.analysis.checker.answering import can_run_out
from escapement.analysis.checker.deck import can_be_opened
from escapement.analysis.checker.game import Game
from escapement.analysis.checker.numbers import is_letter, lock_outcomes, outcomes, pins_make
from escapement.analysis.checker.wording import card_name, finding, number_name, one_line, series
from escapement.findings import Finding, Severity

Remark = tuple[str, int, str]
"""A rule, a line, and the rest of a sentence that begins with a card's name."""


def on_cards(adventure: Adventure) -> Iterator[Finding]:
    for card in adventure.cards.values():
        for rule, line, remark in _remarks(card, adventure.box_only):
            message = f"Card {card_name(adventure, card.id)} {remark}"
            severity: Severity = "error" if rule == "bad-pins" else "warning"
            yield finding(adventure, severity, rule, line, message, card.id)


def is_plain_beside_a_win(lock: Card, answer: Answer) -> bool:
    return _is_plain(answer) and any(outcome.win for outcome in lock_outcomes(lock))


def _is_plain(answer: Answer) -> bool:
    return not any(each.wrong or each.lose or _leads_on(each) for each in answer.outcomes)


def _leads_on(outcome: Outcome) -> bool:
    return bool(outcome.win or outcome.reveals or outcome.gives or outcome.sets)


def _remarks(card: Card, box_only: bool) -> Iterator[Remark]:
    answers = card.answers or ()
    right = [each for answer in answers for each in answer.outcomes if not each.wrong]
    if right and not card.hints:
        yield "no-hints", card.line, "is a lock without `hints`: stuck players get no nudge."
    if is_letter(card) and card.number is None and (card.hints or card.solution):
        remark = "has hints but no number, so players cannot ask for them. Give it a `number`."
        yield "no-number", card.lines.get("hints", card.line), remark
    elif is_letter(card) and card.number is None and card.machine and card.is_lock:
        remark = "is a machine with no number, so players cannot open it. Give it a `number`."
        yield "no-number", card.lines.get("machine", card.line), remark
    if card.tries and not can_run_out(card):
        why = (
            "the box charges each wrong answer only once, and it has too few. Lower `tries`."
            if can_be_opened(card)
            else "only a lock that is opened by its number counts them. Give it a `number`."
        )
        yield "idle-tries", card.lines.get("tries", card.line), f"never runs out of tries: {why}"
    if pins_of(card) and card.gives and not pins_make(card, card.gives.value):
        remark = f"gives {card.gives.value}, but no choice of its `pins` adds up to that."
        yield "bad-pins", card.lines.get("gives", card.line), remark
    for answer in answers:
        typed = one_line(answer.typed)
        wins = is_plain_beside_a_win(card, answer)
        # In a whole deck, `wrong-turn` says whether the other answer is needed.
        if wins or (box_only and _is_plain(answer) and any(map(_leads_on, right))):
            remark = (
                f"has an answer that {'wins' if wins else 'leads on'}, but {typed} solves it too "
                "and only gives a message. If that is a near miss, mark it `wrong: true`."
            )
            yield "plain-answer", answer.line, remark


def modifiers_like_cards(game: Game) -> Iterator[Finding]:
    adventure = game.adventure
    cards = {card.number: card for card in game.cards.values() if not is_letter(card)}
    lines = {
        (lock and lock.id, outcome.gives.value): outcome.line
        for lock, outcome in outcomes(adventure)
        if outcome.gives
    }
    for number in game.numbers.all:
        if number.modifier and number.value is not None and number.value in cards:
            twin = cards[number.value]
            owner = game.cards[number.card] if number.card else twin
            line = lines.get((number.card, number.value), owner.lines.get("gives", owner.line))
            message = (
                f"The modifier {number_name(adventure, number)} is also the number of card "
                f"{card_name(adventure, twin.id)}, which players may take by mistake. Change one."
            )
            yield finding(
                adventure, "warning", "modifier-is-card", line, message, number.card, twin.id
            )


def never_discarded(game: Game) -> Iterator[Finding]:
    adventure = game.adventure
    excused = {*adventure.start, *(card.id for card in game.cards.values() if card.penalty)}
    excused.update(name for card in game.cards.values() for name in card.discards)
    excused.update(name for _, outcome in outcomes(adventure) for name in outcome.discards)
    last_locks = {lock for event in adventure.events if event.outcome.win for lock in event.after}
    used = set()
    for move in game.moves:
        held = game.facts.cards("gone", move.when.bars & ~game.facts.all("gone", move.reveals))
        if move.adds & game.won or (move.kind == "solve" and move.card in last_locks):
            excused.update(held)
        elif move.kind != "find" and not game.is_mistake(move):
            used.update(held)
    for card in game.cards.values():
        if card.id in used - excused:
            message = (
                f"Card {card_name(adventure, card.id)} is used up but never discarded, so it "
                "stays on the table and misleads. Add it to the `discards` of what it leads to."
            )
            yield finding(adventure, "warning", "never-discarded", card.line, message, card.id)


def unnumbered(adventure: Adventure) -> Iterator[Finding]:
    waiting = [
        card for card in adventure.cards.values() if card.id[0] == "$" and card.number is None
    ]
    if waiting:
        names = [card.id for card in waiting]
        listed = names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"]
        message = (
            f"No number yet for {series(listed)}, so sums cannot all be checked. "
            "Run `escapement number`."
        )
        yield finding(adventure, "warning", "unnumbered", waiting[0].line, message, *names)
