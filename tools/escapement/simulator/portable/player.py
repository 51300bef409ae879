"""Plays the steps of a script by pressing keys, looking at the screen as a player would."""

from .powered import PoweredBox

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GLANCE = 1600  # milliseconds after which the box has said all that it was going to
_MOST_BACKS = 1000  # presses of *, after which a screen is taken to have no way out
# A new screen needs no mention here, if it is a message or * leads out of it.
_MESSAGE, _QUESTION, _MENU = "ui.message.Message", "ui.message.Question", "ui.menu.Menu"


class Player:
    def __init__(self, box: PoweredBox, adventure: str) -> None:
        """The box is off. It ends with the adventure chosen and not yet started."""
        self.box = box
        self.adventure = adventure
        box.game_time_runs = False
        if adventure not in box.given_variants:
            box.given_variants[adventure] = 1
        self._switch_on()

    def play(self, step: "list[Any]") -> "dict[str, Any]":
        """A step is its verb, then its arguments. Returns what was said, and the game's state."""
        box, verb = self.box, step[0]
        box.messages.clear()
        if verb == "keys":
            box.press(step[1])
            box.run(200, 100)
        elif verb == "power-cut":
            box.power_off()
            self._switch_on()
        else:
            self._return_to_clock()
            state = self.state()
            if verb == "wait":
                self._wait(step[1])
            elif verb == "start" or (verb == "review" and state in ("won", "lost")):
                getattr(self, "_" + verb)()
            elif state in ("running", "paused"):
                getattr(self, "_" + verb)(*step[1:])
            self._return_to_clock()
        return self.report()

    def state(self) -> str:
        state: str = self._game().state
        return state

    def at_hand(self) -> int:
        """In a trail that is under way, the place of the puzzle that the clock names, or -1."""
        at_hand: int = getattr(self.box.firmware.stack[0], "at_hand", -1)
        return at_hand if self.state() in ("running", "paused") else -1

    def settle(self) -> None:
        """Back to the clock, where the next step will begin."""
        self._return_to_clock()

    def report(self) -> "dict[str, Any]":
        game = self._game()
        marks = self.box.load("gamebox.ui.wrap")
        text = "\n".join("".join(lines) for lines in self.box.messages).replace(marks.GLUE, " ")
        stars = self.box.load("gamebox.rules.score").stars(game) if game.state == "won" else None
        score = {"total": game.total(), "hints": game.hints, "stars": stars}
        for name in ("penalties", "codes", "machines"):
            score[name] = {"count": getattr(game, name).count, "lost": getattr(game, name).lost}
        report = {"text": text, "state": game.state, "remaining": game.remaining(), "score": score}
        if game.terms.puzzles:
            at_hand = self.at_hand()
            report["puzzle"] = game.adventure.name(at_hand).key if at_hand >= 0 else None
        if self.box.parts.lamps():
            report["props"] = self.box.parts.lamps()
        return report

    def _game(self) -> "Any":
        """Raw keys may have left the game for the list, or beyond. The last one open stands."""
        if self._is_in_game():
            self._last_game: Any = self.box.firmware.activity.game
        return self._last_game

    def _is_in_game(self) -> bool:
        """The survival companion's has no adventure."""
        return hasattr(self.box.firmware.activity, "adventure")

    def _switch_on(self) -> None:
        self.box.power_on()
        self._return_to_clock(accept=True)
        self._game()

    def _return_to_clock(self, accept: bool = False) -> None:
        """Reads each message to its end. What raw keys left open is backed out of."""
        box, backs = self.box, 0
        if box.firmware.is_dark():  # the first key would only wake it
            box.press("*")
        if box.shows(_MESSAGE):  # a digit that raw keys left on it is forgotten
            box.run(_GLANCE, _GLANCE)
        while backs < _MOST_BACKS:
            screen, in_game = box.screen(), self._is_in_game()
            is_alone = len(box.firmware.stack) == 1
            if in_game and is_alone and not screen.typed:  # the clock, or the result
                box.run(_GLANCE, _GLANCE // 2)
                if box.screen() is screen:
                    return
            elif not in_game and box.shows_part_of("survival"):  # where no one key leads back
                box.firmware.show_list()
            elif box.shows(_MESSAGE) and (accept or not box.shows(_QUESTION)):
                self._turn_page()
            elif not in_game and box.shows("home.adventures.AdventureList"):
                self._choose(screen.names.index(self.adventure))
                accept = True
            elif not in_game and is_alone and box.shows("settings.lists.LanguageList"):
                box.press("#")
            else:
                if box.shows(_MENU):  # on some machines, * only opens and closes it
                    self._from_menu("Back to the clock")
                if box.screen() is screen:
                    box.press("*")
                backs += 1
        raise RuntimeError("The script player finds no way out of " + box.showing())

    def _read(self) -> None:
        while self.box.shows(_MESSAGE):
            self._turn_page()

    def _turn_page(self) -> None:
        if getattr(self.box.screen(), "is_reward", False):  # it cannot be closed at once
            self.box.run(_GLANCE // 2, _GLANCE // 2)
        self.box.press("#")

    def _choose(self, index: int) -> None:
        while self.box.screen().chosen != index:
            self.box.press("8")
        self.box.press("#")

    def _from_menu(self, english: str) -> None:
        """Chooses that item of the menu that is open, if it has it."""
        wanted = self.box.load("gamebox.ui.words")._(english)
        labels = [item[0] for item in self.box.screen().items]
        if wanted in labels:
            self._choose(labels.index(wanted))

    def _action(self, key: str, english: str) -> None:
        if self.box.firmware.board.keypad.has_letters:
            self.box.press(key)
        else:
            self.box.press("*")
            self._from_menu(english)

    def _wait(self, seconds: int) -> None:
        self.box.game_time_runs = True
        self.box.run(1000 * seconds, 1000 * max(1, seconds // 60))
        self.box.game_time_runs = False

    def _start(self) -> None:
        if self.state() == "ready":
            self.box.press("*")
            self._from_menu("The story")
            self._return_to_clock()
        if self.state() in ("ready", "paused"):
            self.box.press("#")

    def _pause(self) -> None:
        if self.state() == "running" and self._game().terms.puzzles:
            self.box.press("*")
            self._from_menu("Pause")
        elif self.state() == "running":
            self.box.press("#")

    def _finish(self) -> None:
        self.box.press("*")
        self._from_menu("Finish")
        self._read()

    def _hint(self, number: str) -> None:
        self._action("A", "Hint")
        if not self._game().terms.puzzles:
            self.box.press_deliberately(number + "#")
        self._read()

    def _hidden(self) -> None:
        self._hint("")

    def _penalty(self) -> None:
        self._action("D", "Penalty")
        self._read()

    def _code(self, digits: str) -> None:
        self._action("C", "Code")
        self.box.press_deliberately(digits + "#")
        if self.box.shows("ui.entry.NumberEntry"):  # which lock is it for?
            self.box.run(_GLANCE, _GLANCE)
            self.box.press_deliberately("%d#" % self._card_for(digits.encode()))

    def _card_for(self, code: bytes) -> int:
        """The lock with tries that knows it, or else the first that it is a guess at."""
        game, locks = self._game(), self.box.load("gamebox.rules.locks")
        table, ranked = game.adventure, []
        for number in table.subjects(self.box.load("gamebox.rules.adventure").CARD):
            index = table.card(number).lock
            lock = table.lock(index) if index >= 0 and not game.facts[index] else None
            if lock and lock.kind == "code":
                is_stranger = lock.answer(code, game.facts) < 0
                counts_none = not locks.tries_left(game, lock)
                ranked.append((is_stranger, locks.too_early(game, lock), counts_none, number))
        best: int = min(ranked)[-1]
        return best

    def _review(self) -> None:
        self.box.press("*")
        self._from_menu("Review")
        if self.box.shows("screens.review.Review"):
            for index in range(self.box.screen().count):
                self._choose(index)
                self._read()

    def _set(self, flag: int) -> None:
        """By its switch if the box has one, and otherwise from the menu."""
        box, game = self.box, self._game()
        names = [each.name for each in game.adventure.flags()]
        first = game.terms.first_flag()
        wired = [each["flag"] for each in box.parts.wiring.get("inputs", ())]
        unset = [names[fact - first] for fact in game.terms.inputs if not game.facts[fact]]
        if names[flag] in wired:
            box.parts.closed_switches.add(names[flag])
            box.run(100, 25)
        elif names[flag] in unset:
            box.press("*")
            self._from_menu("Switches")
            self._choose([name for name in unset if name not in wired].index(names[flag]))
            self._read()

    def _machine(self, number: str, keys: str) -> None:
        """`keys` come from its kind."""
        box = self.box
        self._action("B", "Machine")
        box.press(number + "#")
        self._work(keys)

    def _answer(self, keys: str) -> None:
        self._action("B", "Answer")
        self._work(keys)

    def _puzzle(self, place: int) -> None:
        """One that is not open is not in the list, and nothing happens."""
        listed = self.box.screen().open
        if place in listed and len(listed) > 1:
            self.box.press("5")
            self._choose(listed.index(place))
        elif place in listed:
            self._action("B", "Answer")

    def _work(self, keys: str) -> None:
        box = self.box
        if not any(hasattr(screen, "lock") for screen in box.firmware.stack):
            return
        self._read()
        box.run(_GLANCE, _GLANCE)
        machine = box.screen()
        if machine.state:
            self._reset(machine)
        for key in keys:
            if not self._read_on(machine):
                break
            if key == ".":
                machine.tick_once()
                box.turn()
            else:
                box.press_deliberately(key)
        self._read_on(machine)
        self._return_to_clock()
        # A machine shows its prompt, or a panel a screen, again after each message.
        told = ["".join(lines) for lines in box.messages]
        box.messages[:] = [
            lines
            for index, lines in enumerate(box.messages)
            if not any((each + "\n").startswith(told[index] + "\n") for each in told[:index])
        ]

    def _reset(self, machine: "Any") -> None:
        box = self.box
        del box.messages[len(box.messages) - machine.narrates :]  # where it had been left
        while box.screen() is machine and machine.state:
            box.press(machine.menu_key())
        if box.shows(_MENU):
            self._from_menu("Clear my answer" if machine.in_trail else "Reset")

    def _read_on(self, machine: "Any") -> bool:
        """Reads what the last key brought up. False once the machine has closed."""
        box = self.box
        if box.shows(_MESSAGE):
            self._read()
            box.run(_GLANCE, _GLANCE)
        while box.screen() is machine and machine.has_more_to_read():
            box.press("#")
        return machine in box.firmware.stack
