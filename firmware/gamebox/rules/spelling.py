"""Telling a slip of spelling from a wrong answer."""

from gamebox.rules.adventure import Answer, Lock

_SHORTEST = 5  # among shorter words, one letter often makes another answer


def is_misspelt(lock: Lock, entry: bytes, facts: bytearray) -> bool:
    """For an entry that is none of the lock's answers."""
    word = entry.decode()
    if len(word) < _SHORTEST:
        return False
    for record in lock.answers:
        for known in Answer(record).entries:
            if _is_near(word, known.decode()):
                outcome = lock.outcome(lock.answer(known, facts))
                if not outcome.wrong and not outcome.lose:
                    return True
    return False


def _is_near(typed: str, known: str) -> bool:
    """One letter more, less or other, or two neighbours swapped. Digits are no spelling."""
    at, shared = 0, min(len(typed), len(known))
    while at < shared and typed[at] == known[at]:
        at += 1
    one, other = typed[at:], known[at:]
    is_swap = one[:1] == other[1:2] and one[1:2] == other[:1] and one[2:] == other[2:]
    is_slip = is_swap or other in (one[1:], other[:1] + one[1:], other[:1] + one)
    return is_slip and _digits(one) == _digits(other)


def _digits(word: str) -> list[str]:
    return [each for each in word if each.isdigit()]
