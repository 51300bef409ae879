"""The codes, words, machines and near misses of a sheet."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from escapement.adventure.importing import cells as meaning
from escapement.adventure.importing import machines
from escapement.adventure.importing.columns import Cells, Fields
from escapement.adventure.importing.notes import Notes, lines_of
from escapement.adventure.importing.rows import Cell
from escapement.adventure.notation.spelling import plain_word

NO_CARD = ""
_USUAL_DIGITS = 4
_PARSERS: dict[str, Callable[[str], str]] = {
    "code": meaning.code,
    "word": meaning.word,
    "number": meaning.quantity,
}


class _Answer(NamedTuple):
    card: str
    spellings: list[str]
    outcome: Fields
    cell: Cell
    is_word: bool | None
    """None if it is of whichever kind its card takes."""
    vouched_for: bool = False
    """The sheet says that it is no near miss."""


class Locks:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._answers: list[_Answer] = []
        self._waits: list[tuple[str, str, Cell]] = []
        self._codes: list[tuple[str, _Answer]] = []
        self._machines: dict[str, Fields] = defaultdict(dict)

    def add(self, card: str, cells: Cells) -> None:
        notes = self._notes
        outcome: Fields = {"say": cells["message"][0].text} if cells["message"] else {}
        wins = [cell for cell in cells["win"] if notes.parsed(cell, cell.text, meaning.is_yes)]
        own = cells["code"] + cells["word"] + cells["answer"]
        for cell in cells["machine"]:
            if machine := notes.parsed(cell, cell.text, machines.machine):
                notes.set_once(self._machines[card], "machine", machine, cell)
            else:
                self._machines[card]["unread"] = True
        for cell in cells["question"]:
            notes.set_once(self._machines[card], "question", cell.text, cell)
        ticks = [cell for cell in cells["near miss"] if meaning.is_tick_box(cell.text)]
        wrong = any(meaning.is_yes(cell.text) for cell in ticks)
        misses = [(card, cell) for cell in cells["near miss"] if cell not in ticks]
        misses += [(NO_CARD, cell) for cell in cells["stray code"]]
        for owner, cell in misses:
            for _, line in lines_of([cell]):
                answer, message = meaning.with_message(line)
                said = {"say": message} if message else {} if own else outcome
                self._answers.append(_Answer(owner, [answer], said | {"wrong": True}, cell, None))
        if not own:
            said_already = any(not meaning.with_message(cell.text)[1] for _, cell in misses)
            for cell in (
                cells["message"] * (not said_already) + wins + ticks * wrong + cells["after"]
            ):
                notes.error(cell, "this goes with a code, and the row has none. Add it.")
            return
        if own[1:]:
            notes.error(own[1], "this row has two answers, such as a code and a word. Keep one.")
        if wins and wrong:
            notes.error(wins[0], "a near miss cannot win. Empty one of the two cells.")
        outcome = outcome | ({"win": True} if wins else {"wrong": True} if wrong else {})
        spellings = [line for _, line in lines_of(own[:1])]
        is_word = bool(cells["word"] or (cells["answer"] and re.search(r"[^\W\d]", own[0].text)))
        self._answers.append(_Answer(card, spellings, outcome, own[0], is_word, bool(ticks)))
        for cell in cells["after"]:
            for word in re.findall(r"[^\s,;]+", cell.text):
                if lock := notes.parsed(cell, word, meaning.printed_name):
                    self._waits.append((card, lock, cell))

    def fill(self, cards: dict[str, Fields]) -> Fields:
        """Adds the locks to their cards, and gives the answers that belong to none."""
        strays: Fields = {}
        spelt = {each.card for each in self._answers if each.is_word and each.card}
        right: dict[str, list[_Answer]] = defaultdict(list)
        for answer in self._answers:
            fields = cards[answer.card] if answer.card else strays
            given = self._machines.get(answer.card, {})
            if "machine" not in fields and (given or answer.card in spelt):
                usual = {"type": "word" if answer.card in spelt else "number"}
                prompt = {"prompt": given["question"]} if "question" in given else {}
                fields["machine"] = given.get("machine", usual) | prompt
                self._notes.places[answer.card] = answer.cell
            is_new = "unread" not in given and self._put(answer, fields)
            if is_new and "wrong" not in answer.outcome:
                right[answer.card].append(answer)
        # An answer that was refused has had its error.
        locks = {each.card for each in self._answers if "wrong" not in each.outcome}
        for card, lock, cell in self._waits:
            cards[card].setdefault("after", []).append(lock)
            if lock not in locks:
                self._notes.error(cell, f"card {lock} has no code to wait for. Name one that has.")
        for card in sorted(spelt | self._machines.keys()):
            fields, cell = cards[card], self._notes.places[card]
            if "machine" not in fields:
                self._notes.error(cell, f"the machine of card {card} has no answer. Add it.")
            elif not card.isdecimal() and "number" not in fields:
                what = "spell its word" if card in spelt else "open its machine"
                message = f"players type a card's number to {what}. Give {card} a `Number`."
                self._notes.error(cell, message)
            elif len(fields["machine"]) == 1:
                fields["machine"] = fields["machine"]["type"]
        for answers in right.values():
            self._doubt_rivals(answers)
        self._doubt_codes(cards)
        return dict(strays.get("answers", {}))

    def _put(self, answer: _Answer, fields: Fields) -> bool:
        """Whether the answer is sound, and new."""
        notes, cell, machine = self._notes, answer.cell, fields.get("machine", {})
        kind = machine.get("type", "code")
        is_declared = "machine" in self._machines.get(answer.card, {})
        if kind == "word" and answer.is_word is False and not is_declared:
            notes.error(cell, f"card {answer.card} has a word too. A card takes one or the other.")
            return False
        parse = _PARSERS.get(kind, lambda text: machines.answer(machine, text))
        parsed = filter(None, (notes.parsed(cell, each, parse) for each in answer.spellings))
        distinct: dict[str, str] = {}
        for spelling in parsed:
            distinct.setdefault(plain_word(spelling) if kind == "word" else spelling, spelling)
        if not distinct:
            return False
        first, *others = distinct.values()
        if not machine:
            self._codes += ((code, answer) for code in distinct)
        outcome = answer.outcome | ({"also": others} if others else {})
        is_new = first not in fields.setdefault("answers", {})
        if fields["answers"].setdefault(first, outcome) != outcome:
            notes.error(cell, f"{first} is given twice, with different results. Keep one.")
        return is_new

    def _doubt_rivals(self, answers: list[_Answer]) -> None:
        """Of one card. Whichever is entered first solves the lock for good."""
        if all(each.outcome == answers[0].outcome for each in answers):
            return
        for answer in answers:
            if "win" not in answer.outcome and not answer.vouched_for:
                rival = answers[answer is answers[0]]
                self._notes.warn(
                    answer.cell,
                    f"{answer.spellings[0]} solves card {answer.card}, after which "
                    f"{rival.spellings[0]} does nothing. If it is a wrong answer, put yes in a "
                    "column `Near miss`. If it is right, put no there.",
                )

    def _doubt_codes(self, cards: dict[str, Fields]) -> None:
        lengths = Counter(len(code) for code, _ in self._codes)
        usual = max(lengths, key=lambda length: (lengths[length], length), default=0)
        owners: dict[str, str] = {}
        # One code that has kept its zeros shows that the sheet's others have too.
        zeros_kept = any(
            re.fullmatch(r"0\d+", each.cell.text) and not each.cell.keeps_zeros
            for _, each in self._codes
        )
        for code, answer in self._codes:
            cell = answer.cell
            full = max(usual, _USUAL_DIGITS, 0 if len(code) == _USUAL_DIGITS else max(lengths))
            if len(code) < full and cell.text.isdecimal() and not (cell.keeps_zeros or zeros_kept):
                self._notes.warn(
                    cell,
                    f"the code {code} may have lost leading zeros in the spreadsheet. If it should "
                    f"be {code.zfill(max(usual, _USUAL_DIGITS, len(code) + 1))}, format the cell "
                    "as text and type it again.",
                )
            if "wrong" in answer.outcome or not answer.card:
                continue
            owner = owners.setdefault(code, answer.card)
            if owner != answer.card and "after" not in cards[answer.card] | cards[owner]:
                remedy = "Name the earlier one in the later one's `after` column."
                self._notes.warn(cell, f"card {owner} has the code {code} too. {remedy}")
