"""The moves that give the box an answer, judged as `gamebox.rules.locks` judges it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations, islice, product
from operator import and_

from escapement.adventure.machines import kind_of
from escapement.adventure.model import Answer, Card, Outcome
from escapement.analysis.checker import budget
from escapement.analysis.checker.choices import first_that_fits
from escapement.analysis.checker.deck import Deck, can_be_opened, changes_the_game
from escapement.analysis.checker.facts import Goal, union
from escapement.analysis.checker.moves import Move

Claim = tuple[Card | None, Answer]
"""An answer and its lock. A joke has none."""


class Answering:
    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._earlier: dict[str, int] = {}
        claims: list[Claim] = [
            (lock, answer)
            for lock in deck.adventure.locks()
            if lock.is_code
            for answer in lock.answers or ()
        ]
        claims += [(None, answer) for answer in deck.adventure.answers]
        self._claims: dict[bytes, list[Claim]] = defaultdict(list)
        for lock, answer in sorted(claims, key=lambda claim: claim[1].line):
            for code in answer.entries:
                self._claims[code].append((lock, answer))
        self._takers: dict[bytes, list[Move]] = {}

    def moves(self, lock: Card | None) -> Iterator[Move]:
        """Those of one lock, or else of the codes that belong to no card."""
        if lock is None or lock.is_code:
            for answer in (lock.answers or ()) if lock else self._deck.adventure.answers:
                for move in self._codes(lock, answer):
                    yield from self._while_it_counts(move)
        elif lock.is_lock and can_be_opened(lock):
            for move in self._machine(lock):
                yield from self._while_it_counts(move)
        if lock and lock.tries and can_run_out(lock):
            yield from self._spending(lock)

    def cases(self, answer: Answer) -> Iterator[tuple[Outcome, Goal]]:
        """Each of its outcomes, with each case in which the box chooses it."""
        fits = [self._deck.fitting(each.after, each.unless) for each in answer.outcomes]
        for outcome, cases in zip(answer.outcomes, first_that_fits(fits), strict=True):
            yield from ((outcome, case) for case in cases)

    def knowing(self, lock: Card | None, answer: Answer) -> Goal:
        """What players need to think of an answer. One that is never right takes no clues."""
        if lock is None:
            return Goal()
        is_right = any(not outcome.wrong for outcome in answer.outcomes)
        return self._deck.face_up(lock.id, *(lock.clues if is_right else ()))

    def _judged(self, lock: Card | None, answer: Answer, entry: str) -> Iterator[Move]:
        """What the lock makes of an answer that reaches it. A near miss does not wait its turn."""
        deck, card = self._deck, lock.id if lock else None
        for outcome, case in self.cases(answer):
            when, adds = case, deck.effects(outcome, card)
            if lock and not outcome.wrong:
                adds |= deck.solved(lock.id)
                when &= Goal(deck.holding(lock.after), deck.solved(lock.id))
            yield Move(
                "miss" if outcome.wrong else "solve",
                when,
                adds,
                outcome.reveals,
                line=outcome.line if len(answer.outcomes) > 1 else answer.line,
                card=card,
                answer=answer,
                outcome=outcome,
                entry=entry,
                after=deck.named(case.needs),
                unless=deck.named(case.bars),
            )

    def _while_it_counts(self, move: Move) -> Iterator[Move]:
        """A near miss that would lose the game or set a flag is void once its lock is solved."""
        deck, outcome = self._deck, move.outcome
        if not (move.kind == "miss" and move.card and outcome and (outcome.lose or outcome.sets)):
            yield move
            return
        solved = deck.solved(move.card)
        yield replace(move, when=move.when & Goal(bars=solved))
        if not outcome.lose and (outcome.reveals or outcome.discards or outcome.gives):
            yield replace(move, when=move.when & Goal(solved | deck.holding(outcome.sets)))

    def _codes(self, lock: Card | None, answer: Answer) -> Iterator[Move]:
        known = self.knowing(lock, answer)
        # The box lets nobody try a lock with tries but as one that is opened.
        is_guarded = bool(lock and lock.tries and can_be_opened(lock))
        for code in answer.entries:
            for move in filter(_matters, self._taking(code)):
                if move.answer is answer and not is_guarded:
                    yield replace(move, when=move.when & known)
                elif move.answer is not answer:
                    meant = lock.id if lock else None
                    yield replace(move, when=move.when & known, accident=True, meant=meant)
        shared = all(len(self._claims[code]) > 1 for code in answer.entries)
        # Opened by its number, it does not wait after a wrong code that was meant for another.
        waits = self._deck.adventure.penalties.wait
        if lock and (shared or is_guarded or waits) and can_be_opened(lock):
            allowed = known & Goal(self._waits_for(lock))
            for move in filter(_matters, self._judged(lock, answer, answer.entries[0].decode())):
                yield replace(move, when=move.when & allowed, opened=True)

    def _taking(self, code: bytes) -> list[Move]:
        """What a bare code does. The box knows neither which cards are out nor which is meant."""
        if code not in self._takers:
            claims = self._claims[code]
            moves = [move for claim in claims for move in self._judged(*claim, code.decode())]
            self._takers[code] = moves if len(claims) == 1 else list(self._ranked(claims, moves))
        return self._takers[code]

    def _ranked(self, claims: list[Claim], moves: list[Move]) -> Iterator[Move]:
        """A lock that the code solves; else one whose right code it is; else a near miss."""
        cards = self._deck.cards
        solving = [
            replace(move, when=move.when & Goal(self._waits_for(cards[move.card])))
            for move in moves
            if move.kind == "solve" and move.card
        ]
        for move, cases in zip(solving, first_that_fits([m.when for m in solving]), strict=True):
            yield from (replace(move, when=case) for case in cases)
        right = [
            case for _, each in claims for outcome, case in self.cases(each) if not outcome.wrong
        ]
        misses = [move for move in moves if move.kind == "miss"]
        chosen = first_that_fits([*right, *(move.when for move in misses)])[len(right) :]
        for move, cases in zip(misses, chosen, strict=True):
            yield from (replace(move, when=case) for case in cases)

    def _waits_for(self, lock: Card) -> int:
        """Its `after`, and theirs in turn. Knowing them keeps the cases of a shared code few."""
        if lock.id not in self._earlier:
            names = list(lock.after)
            for name in names:
                earlier = self._deck.cards[name].after if name in self._deck.cards else ()
                names += set(earlier).difference(names)
            self._earlier[lock.id] = self._deck.holding(names)
        return self._earlier[lock.id]

    def _machine(self, lock: Card) -> Iterator[Move]:
        deck, answers = self._deck, lock.answers or ()
        ways = list(kind_of(lock.machine).ways(lock))
        marked = {
            passed
            for way in ways
            for passed in way.past
            if any(changes_the_game(each) or not each.wrong for each in answers[passed].outcomes)
        }
        marked.update(range(len(answers)) if lock.tries or deck.adventure.penalties.wait else ())
        for way in ways:
            answer = answers[way.answer]
            reached = self.knowing(lock, answer)
            reached &= deck.fitting((*lock.after, *way.after), way.unless)
            passings = [
                self._passing(lock, answers[passed]) for passed in way.past if passed in marked
            ]
            for move in self._judged(lock, answer, way.steps):
                if way.answer in marked:
                    move = replace(move, adds=move.adds | self._given(lock, move.outcome))
                for passing in product(*passings) if _matters(move) else ():
                    when = reduce(and_, (goal for goal, _ in passing), move.when & reached)
                    left_there = any(left_there for _, left_there in passing)
                    accident = left_there or way.unproved
                    yield replace(move, when=when, opened=True, way=way, accident=accident)

    def _passing(self, lock: Card, answer: Answer) -> list[tuple[Goal, bool]]:
        """When players can get past an answer, and whether only by having left the machine there.

        To walk past it again is harmless just while the box gives the outcome that it gave before.
        """
        passing = []
        for outcome, case in self.cases(answer):
            given = Goal(self._given(lock, outcome))
            passing += [(given & case, False)] if outcome.wrong else []
            passing += [(given, True)] if len(answer.outcomes) > 1 or not outcome.wrong else []
        return passing

    def _given(self, lock: Card, outcome: Outcome | None) -> int:
        return self._deck.facts.one("given", (lock.id, id(outcome)))

    def _spending(self, lock: Card) -> Iterator[Move]:
        deck, spent = self._deck, lock.spent
        assert spent  # the reader fills in the loss
        used_up = deck.facts.one("spent", lock.id)
        trying = Goal(deck.holding(lock.after), deck.solved(lock.id) | used_up)
        can_guess = len(list(islice(kind_of(lock.machine).guesses(lock), lock.tries))) == lock.tries
        spend = Move(
            "spend",
            trying & deck.face_up(lock.id),
            used_up | deck.effects(spent, lock.id),
            spent.reveals,
            line=spent.line or lock.lines.get("tries", lock.line),
            card=lock.id,
            outcome=spent,
            opened=True,
            accident=not can_guess,
        )
        yield spend
        if not can_guess:
            for misses in islice(combinations(_charged(lock), lock.tries), budget.SPENDINGS):
                given = Goal(union(self._given(lock, each) for each in misses))
                yield replace(spend, when=trying & given, accident=False)
        if any(
            _may_discard(deck, lock, each)
            for answer in lock.answers or ()
            for each in answer.outcomes
        ):
            yield replace(spend, when=trying & Goal(deck.taken(lock.id)), accident=True)


def can_run_out(lock: Card) -> bool:
    """Whether its tries can be used up. The box charges each wrong answer only once."""
    can_guess = kind_of(lock.machine).may_miss(lock)
    return can_be_opened(lock) and (can_guess or len(_charged(lock)) >= lock.tries)


def _charged(lock: Card) -> list[Outcome]:
    """Its near misses that cost a try, once for each entry that gives them."""
    return [
        outcome
        for answer in lock.answers or ()
        for outcome in answer.outcomes * len(answer.entries)
        if outcome.wrong and (outcome.time is None or outcome.time < 0)
    ]


def _matters(move: Move) -> bool:
    return bool(move.adds or move.reveals)


def _may_discard(deck: Deck, lock: Card, outcome: Outcome) -> bool:
    """The last try can be a near miss that takes the lock's own card away."""
    crossed = (deck.cards[card].discards for card in deck.drawn(outcome.reveals, 0))
    return outcome.wrong and lock.id in set(outcome.discards).union(*crossed)
