"""What to tell someone who has typed a name that is not known."""

from collections.abc import Iterable
from difflib import SequenceMatcher

_MOST_LISTED = 40


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence with the name that was surely meant, or else with all that are allowed."""
    names = list(known)
    if meant := misspelt(word, names):
        return f"The nearest is `{meant}`."
    more = f", and {len(names) - _MOST_LISTED} more" if names[_MOST_LISTED:] else ""
    return f"Use one of: {', '.join(names[:_MOST_LISTED])}{more}." if names else ""


def misspelt(word: str, known: Iterable[str]) -> str | None:
    """One other letter in a short word makes another word: `pin` is no slip for `win`."""
    typed = word[:40].lower()

    def likeness(name: str) -> float:
        name = name.lower()
        matcher = SequenceMatcher(None, typed, name)
        if matcher.real_quick_ratio() < 0.7:
            return 0
        swapped = sorted(typed) == sorted(name) and sum(map(str.__ne__, typed, name)) == 2
        return max(matcher.ratio(), 0.8 * swapped)

    best = max(known, key=likeness, default=None)
    return best if best and likeness(best) > 0.76 else None
