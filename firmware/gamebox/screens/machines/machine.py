"""What all machines share: their clue, their memory, and sending an answer to be judged."""

from gamebox.machines.logic import Logic
from gamebox.rules import locks
from gamebox.rules.adventure import NEAR_MISS
from gamebox.screens.submitting import submit
from gamebox.screens.telling import (
    Tale,
    count_down,
    paragraphs,
    refuse,
    solved_tale,
    tell_verdict,
    tries_in_words,
    wait_in_words,
)
from gamebox.table.records import BadTable
from gamebox.ui.canvas import TOP
from gamebox.ui.screen import FIELD, LEGEND, WHOLE, Screen
from gamebox.ui.words import _, minutes_and_seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.rules.adventure import Lock
    from gamebox.screens.play import Play
    from gamebox.ui.canvas import Canvas, Legend

SECOND_LEGEND = 47  # where a machine that needs two lines for its keys puts the first


def open_machine(play: "Play", lock: "Lock", with_clue: bool = True) -> None:
    """Each kind is the class of its name in the module of its name, loaded when first opened."""
    kind = "number" if lock.kind == "code" else lock.kind
    try:
        if not kind.isalpha() or kind in ("machine", "listing"):
            raise ImportError
        module = __import__("gamebox.screens.machines." + kind, None, None, [kind])
    except ImportError:
        refuse(play, _("No cost"), _("This box does not know that machine. Update its firmware."))
        return
    try:
        machine: Machine = getattr(module, kind[0].upper() + kind[1:])(play, lock)
    except (BadTable, MemoryError) as fault:
        text = _("{} is damaged. Flash it again.")
        if isinstance(fault, MemoryError):
            text = _("{} needs more memory. Switch the box off and on, and go on.")
        refuse(play, _("No cost"), text.format(_title(play, lock)))
        return
    play.box.push(machine)
    if play.game.facts[lock.index]:
        machine.tell_solved()
    elif with_clue:
        machine.begin()


def _title(play: "Play", lock: "Lock") -> str:
    if play.game.terms.puzzles:
        can_be_drawn = play.box.canvas.small.has(lock.label)
        return lock.label if can_be_drawn else _("Puzzle {}").format(lock.index + 1)
    title = _("Code {}") if lock.kind == "code" else _("Machine {}")
    return (_("Solved {}") if play.game.facts[lock.index] else title).format(lock.label)


class Machine(Screen):
    rules = Logic  # the class of its logic
    takes_typing = True
    narrates = False  # whether it draws a message of its own as soon as it is open
    erases = False  # whether * takes back the last of what was entered, before it leaves
    room = 0  # lines of prompt that fit above it

    def __init__(self, play: "Play", lock: "Lock") -> None:
        super().__init__(play.box)
        self.play = play
        self.lock = lock
        self.in_trail = bool(play.game.terms.puzzles)
        self.title = _title(play, lock)
        self.takes_zero = lock.kind in ("code", "number")
        self.prompt = play.adventure.text(lock.prompt)
        self._lines = play.box.canvas.wrap(self.prompt) if self.prompt else []
        self.prompt_fits = 0 < len(self._lines) <= self.room
        self.has_clue = bool(len(self._lines) > self.room or lock.picture or lock.tune)
        self.logic = self.rules(lock.parts, play.game.facts)
        self.cursor = 0
        # The machine as it stands. Empty is how it starts.
        self.state = play.saved.machines.get(lock.index, b"")
        self._is_touched = False
        self.wait = 0  # the seconds until it takes an answer, as last drawn

    def begin(self) -> None:
        if self.has_clue or locks.tries_left(self.play.game, self.lock):
            self.show_clue()
            below, question = self.box.stack[-2:]
            if self.in_trail and below is self and isinstance(question, Tale):
                self._lead_in(question, _("Answer"))

    def offers_help(self) -> bool:
        """Whether # opens the menu. Typing needs every digit, but nothing is typed yet."""
        return self.in_trail and self.lock.kind in ("number", "word") and not self.state

    def tell_solved(self) -> None:
        """It can be worked all the same, in case it holds a clue."""
        tale = solved_tale(self.play, self.lock)
        self._lead_in(tale, _("Open it"))
        tale.show()

    def _lead_in(self, tale: Tale, onward: str) -> None:
        tale.ways = (_("Back"), onward)
        tale.then = lambda: None if self.box.just_read else self.leave()

    def refuses_for_now(self) -> bool:
        """For a machine on which any key may be an answer. It says how long the wait is."""
        if text := wait_in_words(self.play, self.lock):
            refuse(self.play, _("Not yet"), text)
            count_down(self.play, self.lock)
        return bool(text)

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        return key == "#" and arrived

    def work(self, key: str) -> "int | None":
        """Any key that is the machine's own."""
        state, self.cursor = self.logic.press((self.state, self.cursor), key)
        self.change(state)
        return FIELD

    def entry(self) -> bytes:
        return self.logic.entry(self.state)

    def menu_key(self) -> str:
        """The key that leads to Reset, or else that takes back what was entered."""
        return "*"

    def has_more_to_read(self) -> bool:
        """Whether # turns a page of its own."""
        return False

    def tick(self) -> None:
        wait = locks.wait_left(self.play.game, self.lock)
        if wait != self.wait:
            self.wait = wait
            self.box.stale = WHOLE

    def tick_once(self) -> None:
        """What `.` does in a script."""

    def key(self, key: str) -> "int | None":
        if key == "*":
            self.leave()
        elif key == "#":
            if self.box.one_too_many():
                pass
            elif self.offers_help():
                self.open_menu()
            else:
                entry = self.entry()
                self.answer(b"" if self.is_untouched(entry) else entry)
        elif key == "B":
            self.open_menu()
        elif key in "ACD":  # a hint or a penalty is wanted: the machine waits as it is
            if not self.in_trail:
                self.leave()
                self.box.stack[-1].key(key)
            elif key == "A":
                self.hint()
        else:
            self.play.run()  # it may have opened by itself, after a power cut
            self._is_touched = True
            return self.work(key)
        return None

    def hint(self) -> None:
        """A puzzle's. The machine stays open beneath it."""
        from gamebox.screens.actions import offer_hint

        if submit(self.play):
            self.box.after_key = lambda: offer_hint(self.play, self.lock.index + 1)

    def change(self, state: bytes) -> None:
        if self.erases and bool(state) != bool(self.state):
            self.box.stale |= LEGEND
        self.state = state
        self.play.saved.set_machine(self.lock.index, state)

    def reset(self) -> None:
        self.cursor, self._is_touched = 0, False
        self.change(b"")

    def leave(self) -> None:
        self.box.pop()
        self.play.settle()

    def is_untouched(self, entry: bytes) -> bool:
        """Whether # would be a mistake that nobody has entered."""
        if self.state or self._is_touched:
            return False
        answer = self.lock.answer(entry, self.play.game.facts)
        outcome = self.lock.outcome(answer) if answer >= 0 else None
        return not outcome or bool(
            outcome.wrong == NEAR_MISS or outcome.lose or (outcome.wrong and outcome.sets)
        )

    def answer(self, entry: bytes) -> None:
        play = self.play
        if not submit(play):
            return
        typed = self.state if self.lock.kind == "number" else b""
        verdict = locks.judge(play.game, self.lock, entry, typed=typed)
        if verdict.kind != locks.WAITING:
            self.answered()
        if verdict.kind == locks.RIGHT and self.in_trail:
            play.catch_up()  # the last puzzle wins by an event
        if verdict.kind in (locks.RIGHT, locks.SOLVED_BEFORE) or play.game.is_over():
            self.close()
        tell_verdict(play, verdict, opened=True)
        play.settle()

    def answered(self) -> None:
        self.reset()

    def close(self) -> None:
        self.box.unwind()

    def show_clue(self) -> None:
        text = paragraphs(self.prompt, tries_in_words(self.play, self.lock))
        self.tell(text, self.lock.picture, self.lock.tune)

    def tell(self, text: str, picture: int = 0, tune: int = 0) -> None:
        """Its own words. The next key that is the machine's goes straight on to it."""
        tale = Tale(self.play, self.title, text, picture, tune)
        tale.invites_keys = self.box.stack[-1] is self
        tale.show()

    def menu(self) -> "list[tuple[str, Callable[[], None]]]":
        """It has a way out, for the machines where * would first take back what was entered."""
        again = _("The question") if self.in_trail else _("The clue again")
        clue: list[tuple[str, Callable[[], None]]] = [(again, self.show_clue)] * self.has_clue
        if self.in_trail:
            clue.append((_("Hint"), self.hint))
        reset = _("Clear my answer") if self.in_trail else _("Reset")
        return clue + [(_("Back to the clock"), self.leave), (reset, self.reset)]

    def open_menu(self) -> None:
        from gamebox.ui.menu import Menu

        self.box.push(Menu(self.box, self.title, self.menu()))

    def star_key(self) -> tuple[str, str]:
        return "*", _("Erase") if self.erases and self.state else _("Back")

    def ok_key(self) -> tuple[str, str]:
        if self.offers_help():
            return "#", _("Question, hint") if self.has_clue else _("Hint")
        if self.wait:
            return "#", minutes_and_seconds(self.wait)
        return "#", _("OK") if self.lock.is_choice else _("Try")

    def clue_key(self) -> "tuple[tuple[str, str], ...]":
        """For the machines that need every digit. Without it, opening one again shows its clue."""
        if not self.box.board.keypad.has_letters or self.offers_help():
            return ()
        return (("A", _("Hint")),) if self.in_trail else (("B", _("Menu")),) * self.has_clue

    def draw_prompt(self, canvas: "Canvas") -> None:
        if self.prompt_fits:
            canvas.prose(self._lines, 0, self.room, TOP + self.room - 1)


class Mechanism(Machine):
    """Switches or wheels. They stay as they are after an answer, and key 0 is free."""

    def key(self, key: str) -> "int | None":
        if key != "0":
            return super().key(key)
        if self.has_clue or self.in_trail:
            self.open_menu()
        else:
            self.reset()
        return None

    def menu_key(self) -> str:
        return "0"

    def answered(self) -> None:
        pass

    def legend(self) -> "Legend":
        zero = _("Help") if self.in_trail else _("Menu") if self.has_clue else _("Reset")
        return ("*", _("Back")), ("0", zero), self.ok_key()
