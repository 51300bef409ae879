"""The settings, and the choice of language."""

from gamebox.storage.settings import BRIGHTEST, LOUDEST
from gamebox.ui.menu import Chooser
from gamebox.ui.message import Message
from gamebox.ui.sound import CHIME
from gamebox.ui.words import LANGUAGES, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.ui.box import Box
    from gamebox.ui.canvas import Legend


def save(box: "Box") -> None:
    if not box.settings.save():
        text = _("The box is full. This choice lasts until it is switched off.")
        box.push(Message(box, _("Not saved"), text))


class LanguageList(Chooser):
    def __init__(self, box: "Box", others: list[str], then: "Callable[[], None]") -> None:
        """`others` are an adventure's languages. The box's own words in them may be English."""
        own = [code for code, _name in LANGUAGES]
        self._languages = list(LANGUAGES) + [(code, code) for code in others if code not in own]
        super().__init__(box, _("Language"), len(self._languages))
        self._then = then
        for index, (code, _name) in enumerate(self._languages):
            if code == box.settings.language:
                self.move_to(index)

    def row(self, index: int) -> tuple[str, str]:
        return self._languages[index][1], ""

    def choose(self, index: int) -> None:
        self.box.speak(self._languages[index][0])
        self.box.pop()
        self._then()
        save(self.box)

    def back(self) -> None:
        if self.box.settings.language:
            self.box.pop()

    def legend(self) -> "Legend":
        return super().legend()[0 if self.box.settings.language else 1 :]


class SettingsList(Chooser):
    def __init__(
        self,
        box: "Box",
        languages: list[str],
        before_game: bool,
        respeak: "Callable[[], None]",
        has_cards: bool = True,
    ) -> None:
        """`respeak` is called when the language has changed."""
        self._names = ["language", "volume", "music", "notifications", "automatic", "brightness"]
        if not has_cards:
            self._names.remove("automatic")
        if before_game:
            self._names.insert(4, "timer")
        if not box.settings.fixed_pin:
            self._names.append("pin")
        super().__init__(box, _("Settings"), len(self._names))
        self._languages = languages
        self._respeak = respeak

    def row(self, index: int) -> tuple[str, str]:
        name = self._names[index]
        value = getattr(self.box.settings, name)
        if name == "language":
            return _("Language"), value.upper()[:7]
        if name == "volume":
            return _("Volume"), _gauge(value, LOUDEST) if value else _("Mute")
        if name == "brightness":
            return _("Brightness"), _gauge(value + 1, BRIGHTEST + 1)
        if name == "automatic":
            return _("Hidden obj."), _("Auto") if value else _("Normal")
        if name == "timer":
            label = _("Timer")
        elif name == "pin":
            label = _("Host's PIN")
        else:
            label = _("Music") if name == "music" else _("Notifications")
        return label, _("On") if value else _("Off")

    def choose(self, index: int) -> None:
        box, name = self.box, self._names[index]
        if name == "language":
            box.push(LanguageList(box, self._languages, self._language_changed))
            return
        if name == "pin":
            from gamebox.settings.pin import ask_new_pin

            ask_new_pin(box)
            return
        largest = LOUDEST if name == "volume" else BRIGHTEST if name == "brightness" else 1
        setattr(box.settings, name, (getattr(box.settings, name) + 1) % (largest + 1))
        save(box)
        if name == "volume":
            box.play(CHIME)

    def _language_changed(self) -> None:
        self.title = _("Settings")
        self._respeak()


def _gauge(level: int, most: int) -> str:
    return "■" * level + "□" * (most - level)
