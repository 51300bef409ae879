"""Judging an answer. Codes and every machine come through here."""

from binascii import crc32

from gamebox.rules.adventure import CODES, FREE_MISS, Lock, Outcome
from gamebox.rules.deeds import (
    BONUS,
    ENTERED,
    LOSE,
    SOLVED,
    SPENT,
    TRY,
    TYPED,
    UNCHARGED,
    WRONG_CODE,
    WRONG_MACHINE,
)
from gamebox.rules.game import ANY_CODE, Game

RIGHT, SOLVED_BEFORE, TOO_EARLY, WRONG, TRIED_BEFORE, EMPTY, BAD_LENGTH = range(7)
WAITING, MISSPELT, WHICH_LOCK = range(7, 10)

# The subject of a wrong code that belongs to no lock, and the part of a plain miss.
NOWHERE = 0xFFFF
NO_ANSWER = 0xFF
SPELLING = 0xFE  # the part of a word that was nearly right
MOST_ENTERED = 80  # bytes


class Verdict:
    def __init__(
        self, kind: int, lock: "Lock | None" = None, outcome: "Outcome | None" = None, time: int = 0
    ) -> None:
        self.kind = kind
        self.lock = lock
        self.outcome = outcome
        self.time = time  # what this answer did to the clock
        self.is_guess = False  # whether a code with no card was taken as this lock's
        self.spent: Outcome | None = None  # what else happened, because it was the last try


def is_code(game: Game, digits: str) -> bool:
    """Whether a bare number is a code, and not a card."""
    return len(digits) >= 3 and len(digits) > game.terms.card_digits


def too_early(game: Game, lock: Lock) -> bool:
    return not game.all_hold(lock.after)


def tries_left(game: Game, lock: Lock) -> int:
    """0 too for a lock that counts none, or no longer does."""
    if not lock.tries or game.facts[lock.index]:
        return 0
    if game.free_errors and lock.outcome(len(lock.answers) - 1).lose:
        return 0
    return lock.tries - game.tries_used.get(lock.index, 0)


def wait_left(game: Game, lock: "Lock | None") -> int:
    """Seconds until it takes an answer. A code that is typed with no card waits after any other."""
    missed = game.missed_at.get(lock.index if lock else ANY_CODE)
    if missed is None or game.free_errors or (lock and game.facts[lock.index]):
        return 0
    return game.seconds_until(missed + 1000 * game.terms.wait)


def try_code(game: Game, code: bytes) -> Verdict:
    """A code typed with no card goes to the lock that has the best claim to it.

    One that may be a guess at a lock with tries is treated alike whether it is right or wrong.
    """
    best, best_rank = None, 4
    if len(code) in game.terms.code_lengths:
        for index in game.adventure.locks_with_code(code):
            lock = game.adventure.lock(index)
            if lock.outcome(lock.answer(code, game.facts)).wrong:
                rank = 3
            elif game.facts[index]:
                rank = 1
            else:
                rank = 2 if too_early(game, lock) else 0
            if rank < best_rank:
                best, best_rank = lock, rank
    if best is None or tries_left(game, best):
        unsolved = [index for index in _locks_of_length(game, len(code)) if not game.facts[index]]
        if any(tries_left(game, lock) for lock in _with_tries(game, unsolved)):
            if len(unsolved) > 1:
                return Verdict(WHICH_LOCK)
            return try_on(game, game.adventure.lock(unsolved[0]), code)
    return judge(game, best, code, opened=False)


def try_on(game: Game, lock: Lock, code: bytes) -> Verdict:
    """As if the players had opened that lock."""
    verdict = Verdict(TOO_EARLY, lock) if too_early(game, lock) else judge(game, lock, code)
    verdict.is_guess = True
    return verdict


def _locks_of_length(game: Game, length: int) -> list[int]:
    """Those that know a code of so many digits. The last lock is no card's."""
    found = set()
    for bucket in range(game.terms.code_buckets if length in game.terms.code_lengths else 0):
        found.update(
            [lock for code, lock in game.adventure.find(CODES, bucket) or () if len(code) == length]
        )
    return [lock for lock in found if lock < game.terms.locks - 1]


def _with_tries(game: Game, indexes: list[int]) -> list[Lock]:
    """A lock that has none is read only once in a game."""
    found = []
    for index in indexes:
        if not game.counts_no_tries[index]:
            lock = game.adventure.lock(index)
            if lock.tries:
                found.append(lock)
            game.counts_no_tries[index] = not lock.tries
    return found


def judge(
    game: Game, lock: "Lock | None", entry: bytes, opened: bool = True, typed: bytes = b""
) -> Verdict:
    """`opened` is whether the players chose the lock. `typed` is 6/8, where the entry is 3/4."""
    if not entry:
        return Verdict(EMPTY)
    if _takes_codes(lock) and len(entry) not in game.terms.code_lengths:
        return Verdict(BAD_LENGTH)
    if wait_left(game, lock if opened else None):
        return Verdict(WAITING, lock if opened else None)
    answer = lock.answer(entry, game.facts) if lock else -1
    if answer < 0 and lock and lock.kind == "word" and game.terms.puzzles:
        from gamebox.rules.spelling import is_misspelt

        if is_misspelt(lock, entry, game.facts):
            _note_uncharged(game, lock.index, SPELLING, entry)
            game.commit()
            return Verdict(MISSPELT, lock)
    outcome = lock.outcome(answer) if lock and answer >= 0 else None
    if lock is None or outcome is None or outcome.wrong:
        answer = answer if outcome else NO_ANSWER
        verdict = _miss(game, lock, entry, typed or entry, answer, outcome, opened)
    elif game.facts[lock.index]:
        verdict = Verdict(SOLVED_BEFORE, lock, lock.outcome(game.facts[lock.index] - 1))
    elif too_early(game, lock):
        verdict = Verdict(TOO_EARLY, lock)
    else:
        game.note(SOLVED, lock.index, answer, outcome.time, outcome.win)
        _follow(game, lock, answer, outcome)
        verdict = Verdict(RIGHT, lock, outcome, outcome.time)
    game.commit()
    return verdict


def _takes_codes(lock: "Lock | None") -> bool:
    return lock is None or lock.kind == "code"


def _follow(game: Game, lock: Lock, answer: int, outcome: Outcome) -> None:
    game.note_flags(outcome.sets)
    if outcome.lose:
        game.note(LOSE, lock.index, answer)


def _miss(
    game: Game,
    lock: "Lock | None",
    entry: bytes,
    typed: bytes,
    answer: int,
    outcome: "Outcome | None",
    opened: bool,
) -> Verdict:
    subject = lock.index if lock else NOWHERE
    if (
        lock
        and outcome
        and game.facts[subject]
        and (outcome.lose or not game.all_hold(outcome.sets))
    ):
        answer, outcome = NO_ANSWER, None  # a solved lock changes the story no more
    if _takes_codes(lock):
        # What was wrong elsewhere is still a guess at a lock with tries.
        scope = str(subject if lock and opened and lock.tries else NOWHERE)
        kind, time = WRONG_CODE, -game.terms.code_penalty
    else:
        kind, scope, time = WRONG_MACHINE, str(subject), -game.terms.machine_penalty
    if outcome:
        time = outcome.time
        if outcome.after or outcome.unless:  # the same entry may be a new mistake later on
            scope += "/%d/%d" % (subject, answer)
    fingerprint = _fingerprint(scope, entry)
    charged = False
    is_solved = bool(lock and opened and game.facts[subject])
    if (outcome and outcome.wrong == FREE_MISS) or (is_solved and time <= 0):
        verdict = Verdict(WRONG, lock, outcome)
        if not is_solved:
            _note_uncharged(game, subject, answer, typed)
    elif game.log.has_detail(fingerprint):
        verdict = Verdict(TRIED_BEFORE, lock, outcome)
    else:
        charged = time <= 0
        time = _owed(game, time)
        if charged and kind == WRONG_CODE:
            # For the review. Eight digits at most, so that this detail is below any fingerprint.
            game.note(TYPED, part=len(entry), detail=int(entry.decode()))
        else:
            _note_entry(game, typed)
        game.note(kind if charged else BONUS, subject, answer, time, fingerprint)
        verdict = Verdict(WRONG, lock, outcome, time)
    if lock and outcome:
        _follow(game, lock, answer, outcome)
    if lock and charged and opened and tries_left(game, lock) and not game.is_over():
        verdict.spent = use_a_try(game, lock)
    return verdict


def _fingerprint(scope: str, entry: bytes) -> int:
    """The log remembers what was tried, so a thousand wrong codes take no memory.

    The top bit keeps this apart from the details of other deeds, and 30 bits are a small integer.
    """
    checksum: int = crc32(scope.encode() + b":" + entry)
    return checksum & 0x1FFFFFFF | 0x20000000


def _note_uncharged(game: Game, subject: int, part: int, typed: bytes) -> None:
    fingerprint = _fingerprint("free %d" % subject, typed)
    if game.keeps_story and not game.log.has_detail(fingerprint):
        _note_entry(game, typed)
        game.note(UNCHARGED, subject, part, detail=fingerprint)


def _note_entry(game: Game, typed: bytes) -> None:
    """Five bytes to a deed, which keeps its detail below any fingerprint."""
    for at in range(0, min(len(typed), MOST_ENTERED) if game.keeps_story else 0, 5):
        five = typed[at : at + 5]
        first, rest = int.from_bytes(five[:2], "little"), int.from_bytes(five[2:], "little")
        game.note(ENTERED, first, len(five), detail=rest)


def _owed(game: Game, time: int) -> int:
    return max(0, time) if game.free_errors else time


def use_a_try(game: Game, lock: Lock) -> "Outcome | None":
    game.note(TRY, lock.index)
    if tries_left(game, lock):
        return None
    last = len(lock.answers) - 1
    spent = lock.outcome(last)
    spent.time = _owed(game, spent.time)
    game.note(SPENT, lock.index, last, spent.time)
    _follow(game, lock, last, spent)
    return spent
