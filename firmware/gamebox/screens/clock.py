"""The clock: the screen that a game rests on."""

import sys

from gamebox import load, unload
from gamebox.rules.deeds import READ
from gamebox.rules.game import PAUSED, READY, RUNNING, WON
from gamebox.rules.locks import is_code
from gamebox.screens.play import make_room
from gamebox.screens.telling import Tale, news_tale
from gamebox.ui.canvas import FOOT, WIDTH
from gamebox.ui.digits import big
from gamebox.ui.entry import LONGEST
from gamebox.ui.screen import DIGITS, FIELD, WHOLE, Screen
from gamebox.ui.sound import CHIME, TIME_UP, VICTORY
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas

_KEYS_SHOWN_FOR = 20_000  # milliseconds of play
_SHORT_GAME = 900  # seconds; such a game is for newcomers, and shows the keys throughout
NEWS_AFTER = 700  # milliseconds without a key, so that a # too many cannot close it unread
_DOUBLE_PRESS = 500  # after the intro, a slower # is meant to start the clock
_FIELD_TOP = 52
_BESIDE_LABELS = 8  # digits
_GAUGE_LEFT = 44


def enter(play: "Play") -> None:
    if play.game.terms.puzzles:
        from gamebox.screens.trail import TrailClock

        play.box.begin(TrailClock(play), play)
    else:
        unload("gamebox.screens.trail")
        unload("gamebox.rules.trail")
        play.box.begin(Clock(play), play)
    if play.game.is_over():
        _show_result(play)


def _show_result(play: "Play") -> None:
    make_room("result")
    from gamebox.screens.result import Result

    result = play.box.stack[0] = Result(play)
    play.box.stale = WHOLE
    if result.outro:
        result.tell_outro()


class Clock(Screen):
    has_header = False
    wary = "#"

    def __init__(self, play: "Play") -> None:
        super().__init__(play.box)
        self.play = play
        self.typed = ""
        self._explaining = True

    def key(self, key: str) -> "int | None":
        play, typed = self.play, self.typed
        state = play.game.state
        if play.game.is_over():
            return None
        if not play.table and key not in "*#D":
            from gamebox.screens.menus import explain_timer

            explain_timer(play)
        elif state == READY:
            self._key_before_play(key)
        elif key in DIGITS:
            self.typed = (typed + key)[:LONGEST]
            return FIELD
        elif key == "*" and typed:
            self.typed, play.zeros = "", (0, None)
            return FIELD
        else:
            self.typed = ""
            self._act(key, typed)
        return None

    def tick(self) -> None:
        """News waits for the bare clock, so it never swallows what is being typed."""
        play, box = self.play, self.box
        game = play.game
        if "gamebox.machines" in sys.modules or "gamebox.home" in sys.modules:  # just left
            make_room()
            load("screens.actions")  # now, so that the next hint need not wait for it
        is_short = play.table and game.terms.limit <= _SHORT_GAME
        if self._explaining and game.played >= _KEYS_SHOWN_FOR and not is_short:
            self._explaining = False
            box.stale = WHOLE
        if game.is_over() and not game.unread:
            play.settle()  # its last message has been read
            _show_result(play)
        elif box.idle < NEWS_AFTER or (self.typed and not game.is_over()):
            return
        elif play.rewards:
            box.push(play.rewards[0])
            play.rewards.pop(0).come_up()
        elif game.unread:
            tale = news_tale(play, game.unread[0])
            tale.then = lambda: game.record(READ)  # typed over unseen, it comes up again
            is_last = game.is_over() and len(game.unread) == 1
            tale.show((VICTORY if game.state == WON else TIME_UP) if is_last else ())
        elif play.time_is_up:
            play.time_is_up = False
            Tale(play, _("Time is up"), _("Time is up! You may play on, in overtime.")).show()
        elif box.gauge.warning_due():
            title, text = box.gauge.warning()
            Tale(play, title, text).show(CHIME)
        elif play.saved.behind and not play.told_of_full_flash:
            play.told_of_full_flash = True
            text = _("The box is full and cannot save. Play on, but keep the power on.")
            Tale(play, _("Not saved"), text).show()

    def draw(self, canvas: "Canvas") -> None:
        play = self.play
        game, clock = play.game, play.clock()
        if canvas.listener:  # as a status, or a screen reader would speak every second
            canvas.listener.headed("", clock)
        if game.state == PAUSED:
            canvas.frame.fill_rect(0, 0, WIDTH, 13, 1)
            canvas.centred("‖ " + _("PAUSED") + " ‖", 0, None, False)
            if clock:
                big(canvas.frame, clock, 15, 18)
        elif clock:
            big(canvas.frame, clock, 0, 32 if self._explaining else 50)
        else:
            canvas.centred(_("No timer"), 10 if self._explaining else 20)
        if game.state == READY:
            if play.table:
                canvas.centred(self.hosts_choices() or _("Read the first card."), 35, canvas.small)
                canvas.key("0", _("Check the deck"), 0, 45)
        elif game.state == PAUSED or self._explaining:
            self._draw_keys(canvas)
        self.draw_field(canvas)

    def draw_field(self, canvas: "Canvas") -> None:
        canvas.clear(_FIELD_TOP, 12)
        if self.typed:
            room = len(self.typed) <= _BESIDE_LABELS
            canvas.legend((("*", _("Clear") if room else ""), ("#", _("OK"))))
            canvas.text(self.typed + "_", 50 if room else 18, _FIELD_TOP)
            return
        if self.play.game.is_over():
            return
        state = self.play.game.state
        job = _("Start") if state == READY else _("Pause") if state == RUNNING else _("Resume")
        canvas.legend((("*", _("Menu")), ("#", job)))
        self.box.gauge.draw(canvas, _GAUGE_LEFT, FOOT, 1)
        if self.play.saved.behind:
            canvas.centred("!", FOOT, canvas.small)

    def hosts_choices(self) -> str:
        game = self.play.game
        free = _("Free errors") if game.free_errors else ""
        team = _("Team {}").format(game.team) if game.team else ""
        variant = _("Variant {}").format(game.variant) if game.variant else ""
        told = [each for each in (variant, free, team) if each]
        while len(told) > 1 and self.box.canvas.small.measure(", ".join(told)) > WIDTH:
            told.pop()
        return ", ".join(told)

    def _draw_keys(self, canvas: "Canvas") -> None:
        if not self.box.board.keypad.has_letters:
            if self.play.table:
                canvas.centred(_("Type a card or a code,"), 35, canvas.small)
                canvas.centred(_("then #."), 44, canvas.small)
            else:
                canvas.key("*#", _("Penalty"), 36, 44)
            return
        if self.play.table:
            canvas.key("A", _("Hint"), 0, 35)
            canvas.key("B", _("Machine"), 66, 35)
            canvas.key("C", _("Code"), 0, 44)
        canvas.key("D", _("Penalty"), 66 if self.play.table else 36, 44)

    def _key_before_play(self, key: str) -> None:
        if key == "#":
            if not self.box.one_too_many(_DOUBLE_PRESS):
                self.play.run()
        elif key == "*":
            self._open_menu()
        elif key == "0":
            from gamebox.screens.menus import check_deck

            check_deck(self.play)
        elif key not in DIGITS:
            Tale(self.play, _("Not yet"), _("Start the clock first.")).show()

    def _act(self, key: str, typed: str) -> None:
        from gamebox.screens import actions

        play = self.play
        (zeros, take_back), play.zeros = play.zeros, (0, None)
        if zeros and typed and key in "C#":
            from gamebox.screens.zeros import as_meant

            typed = as_meant(play, typed, zeros, take_back)
        if key == "A":
            actions.hint(play, typed)
        elif key == "B":
            actions.machine(play, typed)
        elif key == "C" or (typed and key == "#" and is_code(play.game, typed)):
            actions.code(play, typed)
        elif key == "D":
            actions.penalty(play)
        elif key == "*":
            self._open_menu()
        elif typed:
            actions.card_choices(play, typed)
        elif not self.box.one_too_many():
            if play.game.state == RUNNING:
                self.box.guard(play.pause)
            else:
                play.run()

    def _open_menu(self) -> None:
        from gamebox.screens.menus import game_menu

        game_menu(self.play)
