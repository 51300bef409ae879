"""A machine that is worked on its card. The box can only give its clue."""

from gamebox.screens.machines.machine import Machine
from gamebox.screens.telling import Tale, paragraphs
from gamebox.ui.words import _


class Card(Machine):
    def begin(self) -> None:
        self.box.pop()
        text = paragraphs(self.prompt, _("Work this machine on its card."))
        Tale(self.play, _("Machine"), text, self.lock.picture, self.lock.tune).show()
