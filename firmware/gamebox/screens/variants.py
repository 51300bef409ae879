"""Settling which variant a new game is: the box deals it, or is told."""

from gamebox.rules import variants
from gamebox.rules.adventure import INTRO, STORY
from gamebox.rules.deeds import DEALT, TEAM
from gamebox.screens.clock import enter
from gamebox.screens.play import Play, make_room
from gamebox.screens.telling import show_intro
from gamebox.storage import dealt, prepared, saved_game
from gamebox.ui.entry import NumberEntry
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from gamebox.table.reader import Table
    from gamebox.ui.box import Box

BY_THE_BOX, BY_THE_HOST = range(2)  # a deed's `part`: who chose


def deal(box: "Box", table: "Table", name: str) -> None:
    has_own_decks, *runs = table.header.variants
    choices = prepared.choices(saved_game.fresh(name, 0, 0))
    team = box.settings.team
    if team:
        choices.insert(0, (TEAM, 0, team, 0, 0, 0))

    def begin(number: int, by: int = BY_THE_HOST) -> None:
        show_intro(_enter(box, table, name, choices, number, by))

    by, number = _chosen(choices)
    given = box.given_variants.get(name)
    must_ask = has_own_decks and given is None and variants.count(runs) > 1
    if given and variants.holds(runs, given):
        begin(given)
    elif given:
        _ask(box, table, begin, _only(runs))
    elif variants.holds(runs, number) and not must_ask:
        begin(number, by)
    elif must_ask:
        _ask(box, table, begin)
    elif team:
        begin(variants.of_team(runs, team), BY_THE_BOX)
    else:
        begin(variants.deal(runs, dealt.lately(name), box.now), BY_THE_BOX)


def ask_variant(play: Play, table: "Table") -> None:
    _ask(play.box, table, lambda number: _change(play, table, number, BY_THE_HOST))


def follow_team(play: Play, table: "Table") -> None:
    """Unless the host has settled it, as is always so with printed decks that differ."""
    runs = table.header.variants[1:]
    if play.game.team and _chosen(play.saved.deeds())[0] == BY_THE_BOX:
        _change(play, table, variants.of_team(runs, play.game.team), BY_THE_BOX)


def _chosen(deeds: "Iterable[Any]") -> tuple[int, int]:
    """Who chose, and which."""
    found = BY_THE_BOX, 0
    for deed in deeds:
        if deed[0] == DEALT:
            found = deed[1], deed[2]
    return found


def _ask(box: "Box", table: "Table", done: "Callable[[int], None]", question: str = "") -> None:
    has_own_decks, *runs = table.header.variants

    def check(digits: str) -> None:
        if digits and variants.holds(runs, int(digits)):
            done(int(digits))
        else:
            _ask(box, table, done, _only(runs))

    if not question:
        question = _("Which variant? {}").format(_listed(runs))
        if has_own_decks and table.header.id not in box.given_variants:
            question = _("Which variant is on the cards?")
    box.push(NumberEntry(box, _("Variant"), question, check, 3))


def _only(runs: list[int]) -> str:
    return _("This box has only {}.").format(_listed(runs))


def _listed(runs: list[int]) -> str:
    pairs = [(runs[at], runs[at + 1]) for at in range(0, len(runs), 2)]
    told = [str(first) if first == last else "%d-%d" % (first, last) for first, last in pairs]
    return ", ".join(told if len(told) < 3 else [told[0], "…", told[-1]])


def _change(play: Play, table: "Table", number: int, by: int) -> None:
    from gamebox.screens.host import keep_choices

    story = _story(table)
    play = _enter(play.box, table, play.saved.adventure, list(play.saved.deeds()), number, by)
    if _story(table) != story:
        show_intro(play)
    keep_choices(play)


def _story(table: "Table") -> str:
    return table.text(table.find(STORY, INTRO) or "")


def _enter(box: "Box", table: "Table", name: str, deeds: "list[Any]", number: int, by: int) -> Play:
    """A game is made anew for each variant, since even its terms may differ."""
    make_room()  # for the block that holds its patches
    table.vary(number)
    play = Play(box, table, saved_game.fresh(name, table.shape, table.header.checksum))
    play.game.record(DEALT, number, by)
    for kind, part, subject, _played, time, detail in deeds:
        if kind != DEALT:
            play.game.record(kind, subject, part, time, detail)
    enter(play)
    return play
