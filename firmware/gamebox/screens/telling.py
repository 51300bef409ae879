"""Putting what happens into words, pictures and sound."""

import struct

from gamebox.rules import locks
from gamebox.rules.adventure import BLOB, INTRO, STORY
from gamebox.rules.deeds import EVENT, Deed
from gamebox.rules.game import LOST, WON
from gamebox.screens.typing_over import TypedOver
from gamebox.ui import sound
from gamebox.ui.canvas import Picture
from gamebox.ui.message import Pages
from gamebox.ui.prose import in_groups
from gamebox.ui.words import _, minutes_and_seconds
from gamebox.ui.wrap import GLUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from gamebox.rules.adventure import HiddenObject, Lock, Outcome
    from gamebox.screens.play import Play


class Tale(TypedOver):
    """A message in a game. It may have a tune."""

    def __init__(
        self,
        play: "Play",
        title: str,
        text: str,
        picture: int = 0,
        tune: int = 0,
        fanfare: bool = False,
        lead: str = "",
    ) -> None:
        """A melody that may be only a fanfare is written out when it is muted or replayed."""
        self.play = play
        self.notes, written = tune_of(play, tune)
        is_morse = not written.strip("♪ .-/")
        pixels = picture_of(play, picture)
        at_once = is_morse or not fanfare or not play.box.settings.volume
        shown = with_tune(play, text, written) if at_once else text
        super().__init__(play.box, title, shown, pixels, None, lead)

        def replay() -> None:
            play.box.play(self.notes)
            if not at_once:
                self.pages = Pages(play.box.canvas, with_tune(play, text, written), pixels, lead)
                self.pages.page = self.pages.count - 1

        if self.notes:
            self.zero = ("♪", replay)

    def show(self, cue: "Sequence[int]" = ()) -> None:
        box = self.box
        box.push(self)
        self.come_up()
        if cue:
            box.play(cue)
        if self.notes:
            box.sound.play_next(self.notes, box.now)


def paragraphs(*texts: str) -> str:
    return "\n".join(text for text in texts if text)


def picture_of(play: "Play", blob: int) -> "Picture | None":
    return Picture(play.adventure.find(BLOB, blob)) if blob else None


def tune_of(play: "Play", blob: int) -> "tuple[Sequence[int], str]":
    """Its notes, and its written form for those who cannot hear it."""
    if not blob:
        return (), ""
    written, notes = play.adventure.find(BLOB, blob)
    return struct.unpack("<%dH" % (len(notes) // 2), notes), "♪ " + written


def with_tune(play: "Play", text: str, written: str) -> str:
    return paragraphs(text, in_groups(written, play.box.canvas.book)) if written else text


def time_in_words(seconds: int) -> str:
    if not seconds:
        return ""
    sentence = _("You gain {}.") if seconds > 0 else _("You lose {}.")
    return sentence.format(minutes_and_seconds(abs(seconds))).replace(" ", GLUE)


def cards_in_words(outcome: "Outcome") -> str:
    sentence = _("Take cards {}.") if "," in outcome.reveals else _("Take card {}.")
    return sentence.format(outcome.reveals) if outcome.reveals else ""


def _chores(outcome: "Outcome") -> str:
    told = [cards_in_words(outcome)]
    if outcome.gives:
        blue, value = outcome.gives
        told.append((_("You get blue +{}.") if blue else _("You get red +{}.")).format(value))
    if outcome.discards:
        told.append(_("Discard {}.").format(outcome.discards))
    return paragraphs(*told)


def outcome_in_words(play: "Play", outcome: "Outcome") -> str:
    """All but its time, which applies only once."""
    return paragraphs(play.adventure.text(outcome.say), _chores(outcome))


def outcome_tale(play: "Play", title: str, outcome: "Outcome", before: str, after: str) -> Tale:
    """What to do with cards comes after the words, unless those to take would miss page one."""
    cards = cards_in_words(outcome)
    text = paragraphs(before, outcome_in_words(play, outcome), after)
    tale = Tale(play, title, text or title, outcome.picture, outcome.tune, True)
    if not tale.pages.shows_first(cards):
        lead = paragraphs(before, cards)
        text = paragraphs(before, _chores(outcome), play.adventure.text(outcome.say), after)
        tale = Tale(play, title, text, outcome.picture, outcome.tune, True, lead)
    tale.is_reward = bool(cards or outcome.gives or outcome.discards)
    return tale


def hidden_in_words(play: "Play", hidden: "HiddenObject") -> str:
    return paragraphs(play.adventure.text(hidden.say), _("Take card {}.").format(hidden.card))


def news_tale(play: "Play", news: Deed, heading: str = "") -> Tale:
    """An event, or a hidden object that the box gives by itself."""
    if news.kind == EVENT:
        outcome = play.adventure.event(news.subject)
        title = _("Game over") if outcome.lose else _("Event")
        tale = outcome_tale(play, title, outcome, heading, time_in_words(news.time))
    else:
        hidden = play.adventure.hidden(news.subject)
        told = paragraphs(
            heading, _("Search card {}.").format(hidden.on), hidden_in_words(play, hidden)
        )
        tale = Tale(play, _("Hidden object"), told)
    tale.is_news, tale.is_reward = True, False
    return tale


def loss_tale(play: "Play", loss: Deed, heading: str = "") -> Tale:
    """The message that the game was lost with."""
    adventure, event = play.adventure, loss.subject - play.game.terms.locks
    if event >= 0:
        return outcome_tale(play, _("Game over"), adventure.event(event), heading, "")
    lock = adventure.lock(loss.subject)
    if lock.tries and loss.part == len(lock.answers) - 1:
        return spent_tale(play, lock.outcome(loss.part), heading)
    return outcome_tale(play, _("Game over"), lock.outcome(loss.part), heading, "")


def spent_tale(play: "Play", spent: "Outcome", heading: str = "") -> Tale:
    title = _("Game over") if spent.lose else _("Last try")
    before = paragraphs(heading, "" if spent.say else _("That was the last try."))
    return outcome_tale(play, title, spent, before, time_in_words(spent.time))


def solved_tale(play: "Play", lock: "Lock") -> Tale:
    """The reward that it gave. A machine's must not pass for the answer to what was just done."""
    reward = lock.outcome(play.game.facts[lock.index] - 1)
    before = "" if lock.kind == "code" else _("You solved this before.")
    tale = outcome_tale(play, _("Solved before"), reward, before, "")
    tale.is_reward, tale.invites_keys = False, lock.kind != "code"
    return tale


def tries_in_words(play: "Play", lock: "Lock") -> str:
    left = locks.tries_left(play.game, lock)
    return _("Tries left: {}").format(left) if left else ""


def wait_in_words(play: "Play", lock: "Lock | None") -> str:
    left = 0 if play.game.is_over() else locks.wait_left(play.game, lock)
    return _("You can try again in {}.").format(minutes_and_seconds(left)) if left else ""


def count_down(play: "Play", lock: "Lock | None") -> None:
    """The message on top ends with the wait, if there is one."""
    if wait_in_words(play, lock):
        from gamebox.screens.waiting import keep_true

        keep_true(play.box, lambda: wait_in_words(play, lock))


def miss_in_words(lock: "Lock | None") -> str:
    return _("Wrong code.") if lock is None or lock.kind == "code" else _("Wrong answer.")


def refuse(play: "Play", title: str, text: str) -> None:
    tale = Tale(play, title, text)
    tale.invites_keys = play.box.stack[-1].takes_typing
    tale.show(sound.REFUSED)


def tell_not_yet(play: "Play", lock: "Lock") -> None:
    own = play.adventure.text(lock.not_yet)
    refuse(play, _("Not yet"), own or _("Not yet. Something else comes first."))


def tell_verdict(play: "Play", verdict: locks.Verdict, opened: bool) -> None:
    """`opened` is whether the players chose the lock, by its number."""
    kind, lock, outcome = verdict.kind, verdict.lock, verdict.outcome
    time = time_in_words(verdict.time)
    if kind == locks.EMPTY:
        refuse(play, _("No cost"), _("Nothing was entered."))
    elif kind == locks.BAD_LENGTH:
        refuse(play, _("No cost"), _("No code here has that many digits."))
    elif kind == locks.WAITING:
        refuse(play, _("Not yet"), wait_in_words(play, lock))
        count_down(play, lock)
    elif kind == locks.MISSPELT:
        refuse(play, _("No cost"), _("Nearly: check the spelling."))
    elif kind == locks.TOO_EARLY and lock:
        tell_not_yet(play, lock)
    elif outcome and outcome.lose:
        outcome_tale(play, _("Game over"), outcome, "", time).show(sound.TIME_UP)
    elif kind == locks.SOLVED_BEFORE and lock:
        solved_tale(play, lock).show(sound.SUCCESS)
    elif kind == locks.RIGHT and outcome:
        cue = sound.VICTORY if play.game.state == WON else sound.SUCCESS
        is_praised = verdict.time >= 0 and not (lock and lock.is_choice)
        title = _("Right!") if is_praised else _("Done")
        tale = outcome_tale(play, title, outcome, "", time)
        tale.is_reward = True
        tale.show(cue)
    else:
        cost = _("Already tried: no time lost.") if kind == locks.TRIED_BEFORE else time
        if lock and opened and play.game.facts[lock.index] and not verdict.time:
            cost = _("It is solved: no time lost.")
        miss = miss_in_words(lock)
        tries = tries_in_words(play, lock) if lock and opened else ""
        tries = paragraphs(tries, wait_in_words(play, lock if opened else None))
        is_gentle = play.game.terms.puzzles and not play.game.terms.machine_penalty
        title = _("Not yet") if is_gentle or (outcome and lock and lock.is_choice) else _("Wrong")
        if outcome:
            before = "" if outcome.say else miss
            tale = outcome_tale(play, title, outcome, before, paragraphs(cost, tries))
        else:
            own = play.adventure.text(lock.otherwise) if lock and opened else ""
            tale = Tale(play, title, paragraphs(((own or miss) + " " + cost).rstrip(), tries))
        if verdict.spent:
            last = spent_tale(play, verdict.spent)
            tale.must_be_read = True
            tale.then = lambda: last.show(sound.TIME_UP if play.game.state == LOST else ())
        tale.show(sound.MISS)
        count_down(play, lock if opened else None)


def show_intro(play: "Play") -> None:
    intro = play.adventure.find(STORY, INTRO)
    if intro:
        Tale(play, _("The story"), play.adventure.text(intro)).show()
