"""The clock of a trail: it names the puzzle at hand, and brings each question in its turn."""

from gamebox.rules.game import PAUSED, READY, RUNNING
from gamebox.rules.trail import count_solved, open_puzzles
from gamebox.screens.clock import NEWS_AFTER, Clock
from gamebox.screens.submitting import open_next_turn, submit
from gamebox.screens.telling import refuse
from gamebox.ui.canvas import LINE, WIDTH
from gamebox.ui.digits import big
from gamebox.ui.gauge import GAUGE_WIDTH
from gamebox.ui.screen import WHOLE
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

_CLOCK_MIDDLE = 46
_BAR_TOP, _NAME_TOP, _NOTE_TOP = 20, 23, 47


class TrailClock(Clock):
    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        self.open: list[int] = []
        self.at_hand = -1
        self._solved = 0
        self._name = ""
        self._lines: list[str] = []
        self._looked_at = (-1, "", False)
        self._look()
        # How many were solved when a question last came. A machine that was open comes by itself.
        self._asked_at = self._solved if play.saved.open_lock in self.open else -1

    def choose(self, puzzle: int) -> None:
        self._keep_at_hand(puzzle)
        self._looked_at = (-1, "", False)
        self.ask()

    def ask(self) -> None:
        self._look()
        if self.open:
            self._keep_at_hand(self.at_hand)
        self._go_to(open_next_turn, self.at_hand)

    def hint(self) -> None:
        from gamebox.screens.actions import offer_hint

        self._look()
        self._go_to(offer_hint, self.at_hand + 1)

    def offer_choice(self) -> None:
        from gamebox.screens.puzzles import Puzzles

        self._look()
        if len(self.open) > 1:
            self._asked_at = self._solved
            self.box.push(Puzzles(self))

    def key(self, key: str) -> None:
        state = self.play.game.state
        if self.play.game.is_over():
            return
        if key == "*" or (key == "#" and state != RUNNING) or (state == READY and key != "0"):
            super().key(key)
        elif state == READY:
            super().key("A")
        elif key in "#B":
            self.ask()
        elif key in "0A":
            self.hint()
        elif key == "5":
            self.offer_choice()

    def tick(self) -> None:
        super().tick()
        box = self.box
        if box.stack[-1] is not self or self.play.game.state != RUNNING:
            return
        self._look()
        if not self.open:
            self._asked_at = -1
        elif self._asked_at != self._solved and box.idle >= NEWS_AFTER:
            if len(self.open) > 1:
                self.offer_choice()
            else:
                self._keep_at_hand(self.at_hand)
                open_next_turn(self.play, self.at_hand)

    def legend(self) -> "Legend":
        game = self.play.game
        if game.is_over():
            return ()
        if game.state != RUNNING:
            return ("*", _("Menu")), ("#", _("Start") if game.state == READY else _("Resume"))
        jobs = (("*", _("Menu")), ("0", _("Hint")), ("#", _("Answer")))
        return jobs if self.open else jobs[:1]

    def draw(self, canvas: "Canvas") -> None:
        self._look()
        play, small = self.play, canvas.small
        game, clock = play.game, play.clock()
        if canvas.listener:
            canvas.listener.headed("", clock)
        if clock:
            big(canvas.frame, clock, 0, 18, _CLOCK_MIDDLE)
        else:
            canvas.text(_("No timer"), 0, 3, canvas.book)
        solved, count = self._solved, game.terms.puzzles
        canvas.right("%d/%d" % (solved, count), WIDTH, 0, small)
        self.box.gauge.draw(canvas, WIDTH - GAUGE_WIDTH, 9, 1)
        if play.saved.behind:
            canvas.right("!", WIDTH - GAUGE_WIDTH - 2, 9, small)
        canvas.frame.hline(0, _BAR_TOP + 1, WIDTH, 1)
        canvas.frame.fill_rect(0, _BAR_TOP, WIDTH * solved // count, 3, 1)
        y = _NAME_TOP + (2 - len(self._lines)) * LINE // 2
        for index, line in enumerate(self._lines):
            canvas.centred(line, y + index * LINE, canvas.book)
        if canvas.listener:
            canvas.describe(_("Solved: {} of {}.").format(solved, count), 0, _BAR_TOP)
            canvas.describe(self._name, _NAME_TOP, 2 * LINE)
        if game.state == READY:
            canvas.centred(self.hosts_choices(), _NOTE_TOP, small)
        elif game.state == PAUSED:
            canvas.frame.fill_rect(0, _NOTE_TOP, WIDTH, 8, 1)
            canvas.centred(_("PAUSED"), _NOTE_TOP, small, False)
        elif len(self.open) > 1:
            canvas.key("5", _("Choose a puzzle"), 0, _NOTE_TOP)

    def _keep_at_hand(self, puzzle: int) -> None:
        """Whatever else opens. It is saved as the state of the last lock, which is no puzzle's."""
        self._asked_at = self._solved
        self.play.saved.set_machine(self.play.game.terms.puzzles, puzzle.to_bytes(2, "little"))

    def _go_to(self, act: "Callable[[Play, int], None]", subject: int) -> None:
        play = self.play
        if not submit(play):
            return
        if self.open:
            self.box.after_key = lambda: act(play, subject)
        else:
            refuse(play, _("Not yet"), self._name or _("No puzzle is open just now."))

    def _look(self) -> None:
        """Works out what is open, if anything has happened since it last did."""
        play, canvas = self.play, self.box.canvas
        game = play.game
        now = (game.deeds, self.box.settings.language, game.state == READY)
        if now == self._looked_at:
            return
        is_reworded, self._looked_at = now[1:] != self._looked_at[1:], now
        self.open, self._solved = open_puzzles(game), count_solved(game)
        chosen = int.from_bytes(play.saved.machines.get(game.terms.puzzles, b""), "little")
        at_hand = chosen if chosen in self.open else self.open[0] if self.open else -1
        if at_hand == self.at_hand >= 0 and not is_reworded:
            return
        self.at_hand = at_hand
        if game.state == READY:
            self._name = play.title().replace("\n", " ")
        elif self.open:
            self._name = play.adventure.name(at_hand).name
        elif self._solved < game.terms.puzzles:
            waiting = play.adventure.lock(bytes(game.facts).index(b"\0"))
            self._name = play.adventure.text(waiting.not_yet) or _("No puzzle is open just now.")
        else:
            self._name = ""
        lines = canvas.wrap(self._name)
        self._lines = [lines[0].strip()]
        if len(lines) > 1:
            self._lines.append(canvas.fit("".join(lines[1:4]).replace("\n", " "), WIDTH - 2))
        self.box.stale |= WHOLE
