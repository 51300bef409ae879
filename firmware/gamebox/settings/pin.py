"""Setting, changing and removing the host's PIN."""

from gamebox.settings.lists import save
from gamebox.storage.settings import LONGEST_PIN, SHORTEST_PIN, pin_mark
from gamebox.ui.message import Message, Question
from gamebox.ui.pin import SecretEntry
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.ui.box import Box


def ask_new_pin(box: "Box", question: str = "") -> None:
    def first(digits: str) -> None:
        if SHORTEST_PIN <= len(digits) <= LONGEST_PIN:
            box.push(SecretEntry(box, _("Type it once more."), lambda again: second(digits, again)))
        elif digits:
            ask_new_pin(box, _("It must have 4 to 8 digits."))
        elif box.settings.pin:
            box.push(Question(box, _("Host's PIN"), _("Remove the PIN?"), lambda: keep("")))

    def second(digits: str, again: str) -> None:
        if again == digits:
            text = _("The PIN is set. If you forget it, the manual says how to clear it.")
            box.push(Message(box, _("Host's PIN"), text))
            keep(pin_mark(digits))
        else:
            ask_new_pin(box, _("The two differ. Start again."))

    def keep(mark: str) -> None:
        box.settings.pin = mark
        save(box)

    usual = _("A new PIN? Just # for none.") if box.settings.pin else _("Choose 4 to 8 digits.")
    box.push(SecretEntry(box, question or usual, first))
