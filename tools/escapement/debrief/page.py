"""The debrief: one page to read or print, with no script and nothing to fetch."""

import tomllib
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby
from pathlib import Path
from statistics import median

from escapement.debrief import timeline
from escapement.debrief.course import STRAY, Course, Sign, courses_of
from escapement.debrief.puzzles import Mistake, Puzzle, is_lock, puzzles_of, suggestions
from escapement.debrief.records import Lock, Result
from gamebox.storage.results import WON
from gamebox.table.header import best_language
from gamebox.ui.words import minutes_and_seconds

_HERE = Path(__file__).parent
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_MOST_MISSES = 5  # of one puzzle
_MOST_FORMS = 3  # of one near miss
_MOST_NAMED = 4  # puzzles at which one team stood
_SIGNS: tuple[Sign, ...] = ("hint", "solution", "wrong", "restart")


def as_html(found: list[Result], language: str | None = None) -> str:
    """With no language, it is in the one that the first game was played in."""
    played_in = next((each.story.names.language for each in found if each.story), "en")
    words = _Words(language or played_in)
    ordered = sorted(found, key=lambda each: (each.adventure, each.numbers["team"] or 1000))
    parts = [_Part(list(games), words) for _, games in groupby(ordered, lambda one: one.adventure)]
    title = " · ".join([words("debrief"), *(part.title for part in parts)])
    return (
        f'<!doctype html>\n<html lang="{words.language}">\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>\n{(_HERE / 'page.css').read_text('utf-8')}</style>\n"
        + "\n".join(line for part in parts for line in part.lines())
        + "\n</html>\n"
    )


class _Words:
    """Gives HTML. A word with two forms is chosen by `n`."""

    def __init__(self, language: str) -> None:
        others = sorted(file.stem for file in (_HERE / "words").glob("*.toml"))
        self.language = best_language(["en", *others], language)
        self._words = tomllib.loads((_HERE / "words" / f"{self.language}.toml").read_text("utf-8"))

    def __call__(self, name: str, /, **values: str | int) -> str:
        word = self._words[name]
        if isinstance(word, list):
            word = word[values["n"] not in self._words["singular"]]
        return escape(word.format(**values))


class _Part:
    """Of one adventure."""

    def __init__(self, games: list[Result], words: _Words) -> None:
        self._games, self._say = games, words
        self._courses = {id(course.result): course for course in courses_of(games)}
        self._puzzles = puzzles_of(list(self._courses.values()))
        names = next((game.story.names for game in games if game.story), None)
        self._is_trail = bool(names and names.is_trail)
        self._tags = {
            key: (place, str(place + 1 if self._is_trail else each.lock.number or key[:3] or "?"))
            for place, (key, each) in enumerate(self._puzzles.items())
        }
        bare = words("timer") if games[0].adventure == ".timer" else escape(games[0].adventure)
        self.title = escape(names.title) if names else bare

    def lines(self) -> Iterator[str]:
        yield f"<article><header><p>{self._say('debrief')}</p><h1>{self.title}</h1></header>"
        yield from self._summary()
        yield from self._teams()
        if self._courses:
            yield from self._by_puzzle()
            yield from self._unfinished()
            yield from self._suggestions()
        yield "</article>"

    def _summary(self) -> Iterator[str]:
        say, games = self._say, [game.numbers for game in self._games]
        times = [game["seconds"] for game in games if game["ending"] == WON]
        facts = [(say("finished"), f"{len(times)} / {len(games)}")]
        if times:
            facts.append((say("median_time"), minutes_and_seconds(round(median(times)))))
        facts.append((say("hints_taken"), str(sum(game["hints"] for game in games))))
        slowest = max(
            self._puzzles.values(), key=lambda each: each.median_time() or 0, default=None
        )
        if slowest and slowest.median_time():
            facts.append((say("slowest"), self._name(slowest.lock)))
        cells = "".join(f"<div><dt>{name}</dt><dd>{value}</dd></div>" for name, value in facts)
        yield f'<dl class="summary">{cells}</dl>'

    def _teams(self) -> Iterator[str]:
        say, courses = self._say, self._courses.values()
        longest = max([60, *(course.played for course in courses)])
        axis = timeline.axis(longest, say("minutes")) if courses else ""
        yield f'<h2>{say("teams")}</h2><table class="teams">'
        yield _head([say("team"), axis, say("result")])
        for game in self._games:
            course = self._courses.get(id(game))
            strip = timeline.strip(course, longest, self._tags) if course else ""
            strip = strip or f"<small>{say('no_story')}</small>"
            variant = game.numbers["variant"]
            who = self._who(game) + _small([say("variant", n=variant)] if variant else [])
            yield _row(who, [strip, self._outcome(game)])
        yield "</table>"
        if courses:
            shown = {kind for course in courses for _, kind in course.signs}
            keys = [timeline.sign(kind) + say(f"sign_{kind}") for kind in _SIGNS if kind in shown]
            if any(each.stood_here for course in courses for each in course.attempts):
                keys.append('<i class="unsolved"></i>' + say("sign_unsolved"))
            spans = "".join(f"<span>{key}</span>" for key in keys)
            yield f'<p class="key">{spans}</p><p class="note">{say("timeline_note")}</p>'

    def _who(self, game: Result) -> str:
        if game.numbers["team"]:
            return self._say("team_number", n=game.numbers["team"])
        several = len({each.source for each in self._games}) > 1
        source = [escape(game.source.replace("\\", "/").rpartition("/")[2])] if several else []
        return self._say("game_number", n=game.numbers["game"]) + _small(source)

    def _outcome(self, result: Result) -> str:
        say, game = self._say, result.numbers
        stars = "★" * game["stars"] + "☆" * (5 - game["stars"])
        ending = (stars, say("lost"), say("given_up"))[game["ending"]]
        course = self._courses.get(id(result))
        wrong = game["wrong_codes"] + game["machine_errors"]
        if course:  # with those that cost nothing
            wrong = max(wrong, sum(len(each.misses) for each in course.attempts))
        notes = [say("hints", n=game["hints"]), say("wrong", n=wrong)]
        notes += [say(name, n=game[name]) for name in ("penalties", "restarts") if game[name]]
        notes += [say("adjusted")] * bool(game["adjusted"])
        return f"<b>{minutes_and_seconds(game['seconds'])}</b> {ending}{_small(notes)}"

    def _by_puzzle(self) -> Iterator[str]:
        say = self._say
        yield f'<h2>{say("puzzles")}</h2><table class="puzzles">'
        yield _head(map(say, ("puzzle", "solved", "median_time", "median_hints", "commonest")))
        for puzzle in self._puzzles.values():
            time, came = puzzle.median_time(), len(puzzle.attempts)
            told = sum(each.saw_solution for each in puzzle.attempts)
            hints = f"{puzzle.median_hints():g}".replace(".", say("point")) if came else "–"
            cells = [
                f"{len(puzzle.times())} / {came}" if came and is_lock(puzzle.lock) else "–",
                "–" if time is None else minutes_and_seconds(time),
                hints + _small([say("solutions", n=told)] if told else []),
                self._misses(puzzle),
            ]
            yield _row(self._tagged(puzzle.lock), cells)
        notes = [say("puzzles_note")] + ([] if self._is_trail else [say("deck_note")])
        mistakes = (each for puzzle in self._puzzles.values() for each in puzzle.mistakes())
        if any(each.miss.listed is not None for each in mistakes):
            notes.append(say("listed_note"))
        yield f'</table><p class="note">{" ".join(notes)}</p>'

    def _misses(self, puzzle: Puzzle) -> str:
        mistakes = puzzle.mistakes()
        shown = [self._mistake(each) for each in mistakes[:_MOST_MISSES]]
        if more := len(mistakes[_MOST_MISSES:]):
            shown.append(self._say("more", n=more))
        return " ".join(shown)

    def _mistake(self, mistake: Mistake) -> str:
        forms = [f"<bdi>{escape(entry)}</bdi>" for entry in mistake.entries]
        forms[_MOST_FORMS:] = ["…"] if forms[_MOST_FORMS:] else []
        teams = len(mistake.teams)
        count = f" <b>{self._say('by_teams', n=teams)}</b>" if teams > 1 else ""
        look = "miss" if mistake.miss.listed is None else "miss listed"
        return f'<span class="{look}">{" · ".join(forms)}{count}</span>'

    def _unfinished(self) -> Iterator[str]:
        courses = [each for each in self._courses.values() if each.result.numbers["ending"] != WON]
        if courses:
            yield f'<h2>{self._say("unfinished")}</h2><table class="unfinished">'
            yield from (_row(self._who(each.result), self._standing(each)) for each in courses)
            yield "</table>"

    def _standing(self, course: Course) -> list[str]:
        say, locks = self._say, [each for each in course.attempts if is_lock(each.lock)]
        solved = [each for each in locks if each.solved is not None]
        stood = sorted((each for each in locks if each.stood_here), key=lambda each: -each.spent)
        places = []
        for each in stood[:_MOST_NAMED]:
            facts = [say("spent", time=minutes_and_seconds(each.spent))]
            facts += [say("hints", n=each.hints), say("wrong", n=len(each.misses))]
            places.append(f"<b>{self._tagged(each.lock)}</b> · {' · '.join(facts)}")
        if more := len(stood[_MOST_NAMED:]):
            places.append(say("more", n=more))
        if solved and not stood:
            last = max(solved, key=lambda each: each.solved or 0)
            places.append(f"{say('last_solved')} <b>{self._tagged(last.lock)}</b>")
        return [say("progress", n=len(solved), of=len(locks)), "<br>".join(places)]

    def _suggestions(self) -> Iterator[str]:
        if found := list(suggestions(list(self._puzzles.values()))):
            yield f'<h2>{self._say("suggestions")}</h2><table class="suggestions">'
            for _, group in groupby(found, lambda each: each.puzzle.lock.key):
                own = list(group)
                sentences = [self._say(each.kind, n=each.teams, entry=each.entry) for each in own]
                yield _row(self._tagged(own[0].puzzle.lock), ["<br>".join(sentences)])
            yield "</table>"

    def _name(self, lock: Lock) -> str:
        if lock.kind == STRAY.kind:
            return self._say("stray")
        is_bare = not self._is_trail and lock.name == lock.key
        return self._say("card", name=lock.name) if is_bare else escape(lock.name)

    def _tagged(self, lock: Lock) -> str:
        place, label = self._tags[lock.key]
        tag = (
            f'<span class="tag" style="background:{timeline.colour(place)}">{escape(label)}</span>'
        )
        return f"{tag} {self._name(lock)}"


def _head(cells: Iterable[str]) -> str:
    return "<thead><tr>" + "".join(f"<th>{cell}</th>" for cell in cells) + "</tr></thead>"


def _row(name: str, cells: list[str]) -> str:
    return f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'


def _small(notes: list[str]) -> str:
    spans = " · ".join(f"<span>{note}</span>" for note in notes)
    return f"<small>{spans}</small>" if notes else ""
