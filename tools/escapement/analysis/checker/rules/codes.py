"""Rules `code-clash` and `shadowed-code`: codes are typed without their card's number."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from escapement.adventure.model import Adventure, Answer, Card
from escapement.analysis.checker.wording import card_name, finding
from escapement.findings import Finding


def shared_codes(adventure: Adventure) -> Iterator[Finding]:
    @cache
    def waits_for(lock: str) -> frozenset[str]:
        found, queue = set(), [lock]
        for each in queue:
            for earlier in adventure.cards[each].after if each in adventure.cards else ():
                if earlier not in found:
                    found.add(earlier)
                    queue.append(earlier)
        return frozenset(found)

    def in_order(one: Card, other: Card) -> bool:
        return one.id in waits_for(other.id) or other.id in waits_for(one.id)

    seen: set[tuple[str | int, bytes]] = set()
    for edition in adventure.editions():
        note = "" if edition is adventure else f" in the `{edition.language}` translation"
        right: dict[bytes, list[Card]] = defaultdict(list)
        for lock, answer, code in _codes(edition):
            if lock is None or _is_a_miss(answer):
                continue
            others = (each for each in right[code] if each is not lock and not in_order(each, lock))
            if (other := next(others, None)) and (lock.id, code) not in seen:
                seen.add((lock.id, code))
                message = (
                    f"Cards {card_name(adventure, other.id)} and {card_name(adventure, lock.id)} "
                    f"share the code {code.decode()}{note}, so the box cannot tell which is meant. "
                    "Change one code, or give the later lock an `after` that names the other."
                )
                yield finding(
                    adventure, "error", "code-clash", answer.line, message, other.id, lock.id
                )
            right[code].append(lock)
        for lock, answer, code in _codes(edition):
            missed = lock is None or _is_a_miss(answer)
            if missed and right[code] and (answer.line, code) not in seen:
                seen.add((answer.line, code))
                opened = right[code][0].id
                message = (
                    f"The near miss {code.decode()}{note} is the right code of card "
                    f"{card_name(adventure, opened)}, which takes it first. Change one of the two."
                )
                cards = (lock.id if lock else None, opened)
                yield finding(adventure, "warning", "shadowed-code", answer.line, message, *cards)


def sharing(edition: Adventure) -> frozenset[frozenset[int]]:
    """Which answers have a code in common. A translation can change that, and so the game."""
    claims: dict[bytes, set[int]] = defaultdict(set)
    places: dict[int, int] = {}
    for _, answer, code in _codes(edition):
        claims[code].add(places.setdefault(id(answer), len(places)))
    return frozenset(map(frozenset, claims.values()))


def _is_a_miss(answer: Answer) -> bool:
    return all(outcome.wrong for outcome in answer.outcomes)


def _codes(adventure: Adventure) -> Iterator[tuple[Card | None, Answer, bytes]]:
    for lock in adventure.locks():
        for answer in lock.answers or () if lock.is_code else ():
            yield from ((lock, answer, code) for code in answer.entries)
    for answer in adventure.answers:
        yield from ((None, answer, code) for code in answer.entries)
