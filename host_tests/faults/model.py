"""The players' manual as a program, for one small adventure. It shares no code with the box."""

SOURCE = """
title: Model
minutes: 8
penalties: {button: 40s, code: 25s, machine: 7s}
stars: {late: [4:00, 8:00], hints: [2, 5]}
answers:
  211: A decoy.
events:
  - {at: 0:20, say: Early., time: -15s}
  - {left: 5:00, say: Late., time: +45s}
  - {at: 0:10, after: 1, unless: 2, say: Slow., time: -5s}
cards:
  1:
    answers:
      111: {say: One., time: +30s}
      112: {say: Nearly., wrong: true, time: -10s}
    hints: [First., {say: Free., free: true}, {say: Lapses., until: 12}]
    solution: Type 111.
    hides:
      30: {say: Here., at: 0:30}
  2:
    after: 1
    answers: {121: Two.}
    hints: Second.
    hides:
      31: {say: There., at: 0:50}
      32: {say: Later., after: 2, at: 1:00}
  11:
    after: 12
    answers: {111: Eleven.}
  12:
    machine: {type: number}
    answers:
      21: Twelve.
      22: {say: Nearly., wrong: true}
    solution: Type 21.
  21:
    after: [2, 11]
    answers:
      222: {say: Out., win: true}
"""
LIMIT = 480
# Each lock: its answer, what must be solved first, the seconds it gains.
LOCKS = {
    1: ("111", set(), 30),
    2: ("121", {1}, 0),
    11: ("111", {12}, 0),
    12: ("21", set(), 0),
    21: ("222", {2, 11}, 0),
}
MACHINE, LAST = 12, 21
HINTS = {1: ["paid", "free", "lapses", "solution"], 2: ["paid"], 12: ["solution"]}
HIDDEN = [(set(), 30), (set(), 50), ({2}, 60)]


class Rules:
    def __init__(self, automatic):
        self.automatic = automatic
        self.state = "running"
        self.played = self.last_deed = 0  # milliseconds
        self.gained = self.hints = 0
        self.losses = {"penalties": [], "codes": [], "machines": []}
        self.penalties_at = []
        # How many penalties stood when the event by the clock fired, while it can be taken back;
        # and the seconds that other events have changed since.
        self.late_after, self.slower_since = None, 0
        self.solved = {}  # and when
        self.fired, self.shown, self.read, self.tried = set(), set(), set(), set()

    def total(self):
        return self.played // 1000 - self.gained

    def stars(self):
        marks = [self.total() > 240, self.total() > 480, self.hints >= 2, self.hints >= 5]
        return 5 - sum(marks)

    def change(self, seconds=0, loss=None):
        self.gained += seconds
        self.last_deed = self.played
        if loss:
            self.losses[loss].append(-seconds)

    def advance(self, milliseconds):
        if self.state != "running":
            return
        self.played += milliseconds
        slow = 1 in self.solved and 2 not in self.solved and self.played >= self.solved[1] + 10_000
        for _round in range(2):  # one event can bring on another
            events = [(self.played >= 20_000, -15), (LIMIT - self.total() <= 300, 45), (slow, -5)]
            for event, (due, seconds) in enumerate(events):
                if due and event not in self.fired:
                    self.fired.add(event)
                    self.change(seconds)
                    self.slower_since += seconds
                    if event == 1:
                        self.late_after, self.slower_since = len(self.penalties_at), 0
        for index in self.objects() if self.automatic else ():
            if self.played >= HIDDEN[index][1] * 1000:
                self.shown.add(index)
                self.change()

    def objects(self):
        within_reach = [at for at, (after, _) in enumerate(HIDDEN) if after <= self.solved.keys()]
        return [index for index in within_reach if index not in self.shown]

    def help(self, index):
        if index not in self.shown:
            self.shown.add(index)
            self.hints += 1
            self.change()

    def next_hint(self, card):
        lapsed = {"lapses"} if MACHINE in self.solved else set()
        unread = (hint for hint in HINTS.get(card, ()) if (card, hint) not in self.read)
        return next((hint for hint in unread if hint not in lapsed), None)

    def take_hint(self, card, hint):
        self.read.add((card, hint))
        self.hints += hint != "free" and card not in self.solved
        self.change()

    def penalty(self):
        self.penalties_at.append(self.played)
        self.change(-40, "penalties")

    def undo(self):
        if self.penalties_at and self.played - self.penalties_at[-1] <= 60_000:
            self.penalties_at.pop()
            self.change(self.losses["penalties"].pop())
            late_after = self.late_after
            is_recent = late_after is not None and late_after > len(self.penalties_at)
            if is_recent and LIMIT - self.total() - 45 > 300 + self.slower_since:
                self.fired.discard(1)
                self.late_after = None
                self.change(-45)
            elif is_recent:
                self.late_after -= 1

    def may_try(self, lock):
        return LOCKS[lock][1] <= self.solved.keys()

    def answer(self, entry, opened=None):
        """Whether it was a right one."""
        if not entry or (opened != MACHINE and len(entry) != 3):
            return False
        locks = [opened] if opened else [lock for lock in LOCKS if lock != MACHINE]
        right = [lock for lock in locks if LOCKS[lock][0] == entry]
        for lock in right:
            if lock not in self.solved and self.may_try(lock):
                self.solved[lock], self.late_after = self.played, None
                self.change(LOCKS[lock][2])
                self.state = "won" if lock == LAST else self.state
                break
        if not right and opened not in self.solved and (opened == MACHINE, entry) not in self.tried:
            self.tried.add((opened == MACHINE, entry))
            near_misses = {MACHINE: ["22"], 1: ["112"], None: ["112", "211"]}
            if entry in near_misses.get(opened, ()):
                self.late_after = None
            if opened == MACHINE:
                self.change(-7, "machines")
            else:
                self.change(-10 if entry == "112" and 1 in locks else -25, "codes")
        return bool(right)


class Keys:
    """What each key does. Messages and the menus are closed as soon as they appear."""

    def __init__(self, rules):
        self.rules = rules
        self.entered = {}  # in each machine
        self.go("Clock")

    def go(self, screen, subject=None):
        self.screen, self.subject, self.typed, self.row = screen, subject, "", 0

    def press(self, key):
        getattr(self, "_on_" + self.screen.lower())(key)
        self.rules.advance(0)

    def _type(self, key):
        """Whether the key only changed what is typed."""
        if key.isdigit() or (key == "*" and self.typed):
            longest = 21 if self.screen == "Number" else 13
            self.typed = (self.typed + key)[:longest] if key.isdigit() else ""
            return True
        return False

    def _on_clock(self, key):
        rules, typed = self.rules, self.typed
        if self._type(key) or key == "*":
            return
        if key == "D":
            self.go("Question", (rules.penalty, None))
        elif key in "ABC" and not typed:
            self.go("NumberEntry", key)
        elif key in "ABC" or len(typed) >= 3:
            self._submit(key, typed)
        elif typed:
            self.go("Menu", typed)
        else:
            rules.state = "paused" if rules.state == "running" else "running"
            rules.change()

    def _on_numberentry(self, key):
        if self._type(key):
            return
        if key == "#":
            self._submit(self.subject, self.typed)
        elif key == "*":
            self.go("Clock")

    def _on_menu(self, key):
        self.row = (self.row + (key == "8") - (key == "2")) % 3
        if key == "#":
            self._submit("ABC"[self.row], self.subject)
        elif key == "*":
            self.go("Clock")

    def _on_question(self, key):
        yes, zero = self.subject
        if key in "*#" or (key == "0" and zero):
            self.go("Clock")
            if key != "*":
                self.rules.state = "running"
                (yes if key == "#" else zero)()

    def _on_number(self, key):
        lock, self.typed = self.subject, self.entered.get(self.subject, "")
        if self._type(key):
            self.entered[lock] = self.typed
            self.rules.state = "running" if key.isdigit() else self.rules.state
        elif key == "#":
            if self.rules.answer(self.entered.pop(lock, ""), lock):
                self.go("Clock")
        elif key != "B":
            self.go("Clock")
            self._on_clock(key)

    def _submit(self, key, typed):
        rules, card = self.rules, int(typed or -1)
        rules.state = "running"
        self.go("Clock")
        if key == "A" and not typed:
            self._offer_object(-1)
        elif key == "A" and (hint := rules.next_hint(card)):
            has_read = any(card == each for each, _ in rules.read)
            if hint == "solution" or (has_read and hint != "free" and card not in rules.solved):
                read_again = (lambda: None) if has_read else None
                self.go("Question", (lambda: rules.take_hint(card, hint), read_again))
            else:
                rules.take_hint(card, hint)
        elif key == "B" and card in LOCKS and rules.may_try(card):
            self.go("Number", card)
        elif key in "C#":
            rules.answer(typed)

    def _offer_object(self, skipped):
        for index in self.rules.objects():
            if index > skipped:
                jobs = (
                    lambda at=index: self.rules.help(at),
                    lambda at=index: self._offer_object(at),
                )
                self.go("Question", jobs)
                return
