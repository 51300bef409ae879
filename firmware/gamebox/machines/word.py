"""A word, spelt as on a phone. Its parts are the letters of each key, from 0.

Its cursor is 1 + the key whose letter can still be changed, or 0 once that letter has settled.
"""

from gamebox.machines.logic import Logic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.machines.logic import State
    from gamebox.rules.fields import Record

_LONGEST = 41  # one more than any answer
NEXT = "1"  # settles the letter, so that the same key can give another at once


class Spelling(Logic):
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        self.letters: list[str] = parts

    def press(self, state: "State", key: str) -> "State":
        held, tapping = state
        word = held.decode()
        if key == "*":
            return word[:-1].encode(), 0
        choices = self.letters[int(key)] + key
        if key == NEXT and tapping:
            return held, 0
        if tapping == 1 + int(key):
            following = choices[(choices.find(word[-1]) + 1) % len(choices)]
            return (word[:-1] + following).encode(), tapping
        if len(word) < _LONGEST:
            return (word + choices[0]).encode(), 1 + int(key) if len(choices) > 1 else 0
        return state
