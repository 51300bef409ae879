"""Players of the companion, at a simulated box whose keypad has no letters."""

from escapement.hardware.boards.wiring import read_board
from host_tests.firmware.looking import InspectedBox

OPEN = "2#"  # the companion is the last row of the list
SAVE = "/save/survival"
WIRING = read_board("keypad-3x4")


class Camp:
    def __init__(self, language="en"):
        self.box = InspectedBox({}, language, WIRING)
        self.box.power_on()

    @property
    def game(self):
        return self.box.firmware.activity.game

    def press(self, keys, dice=None):
        """Spaces are for the reader. `dice` are the faces that these keys must roll."""
        faces = list(dice or ())
        session = self.box.firmware.activity
        if dice:
            fair, session.roll = session.roll, lambda: faces.pop(0)
        for key in keys.replace(" ", ""):
            self.strike(key)
        if dice:
            session.roll = fair
        assert self.box.crashes() == ""
        assert faces == []
        assert self.box.faults == set()
        return self.read()

    def strike(self, key):
        self.box.press_deliberately(key)

    def read(self):
        return " ".join(self.box.texts())

    def go_on(self):
        """Through every page of what is on show, and past it. Returns what was read."""
        screen, pages = self.box.screen(), []
        while self.box.screen() is screen:
            pages.append(self.read())
            self.press("#")
            assert len(pages) < 5
        return " ".join(pages)

    def menu(self, english):
        self.press("*")
        wanted = self.box.load("gamebox.ui.words")._(english)
        rows = [name for name, _action in self.box.screen().items]
        return self.press("8" * rows.index(wanted) + "#")

    def wait(self):
        """Until a note has left the header."""
        self.box.run(3000, 100)

    def cut_power(self):
        self.box.power_off()
        self.box.power_on()
        return self.read()

    def stamina(self):
        return [survivor.stamina for survivor in self.game.survivors]

    def damage(self):
        return [survivor.damage for survivor in self.game.survivors]


def first_day(count, language="en"):
    """Player 1 leads."""
    camp = Camp(language)
    camp.press(f"{OPEN} {count}" + ("######" if count == 1 else "######## 1"))
    camp.go_on()
    assert camp.box.showing() == "Board"
    return camp
