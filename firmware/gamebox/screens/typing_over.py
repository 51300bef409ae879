"""Typing over a message goes on to the screen beneath it. A stray key must not."""

from time import ticks_diff

from gamebox.ui.message import Message
from gamebox.ui.screen import DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.screens.play import Play

_REST = 1000  # milliseconds, as are the others; a key that comes sooner was already on its way
_GLANCE = 800
_READ_AFTER = 2000


class TypedOver(Message):
    play: "Play"
    must_be_read = False
    is_news = False  # which comes up again until `then` has been called
    is_reward = False  # which stays, or comes up again, until it could have been read
    invites_keys = False  # a machine's own words, at which players are meant to go on
    zeros = 0  # presses of 0 that did a job, though they may have been the start of a code
    take_back: "Callable[[], None] | None" = None  # that job, if they were
    _shown_at = _keyed_at = 0
    _held = ""  # keys that came too soon, until more of them show that they are an entry
    _overrun = False  # whether the digits that brought it up are still coming
    _strayed = False

    def come_up(self) -> None:
        box = self.box
        self._shown_at = self._keyed_at = box.now
        self._overrun = box.last_key.isdigit() and not (self.invites_keys or self.is_news)
        self._held, self._strayed = "", False

    def ignores_twice(self, key: str, arrived: bool) -> bool:
        """No double press closes it unread."""
        return arrived or (key == "#" and self.pages.at_end())

    def key(self, key: str) -> None:
        box = self.box
        if ticks_diff(box.now, self._keyed_at) >= _REST:
            self._strayed = self._strayed or bool(self._held)
            self._held, self._overrun = "", False
        held = self._held
        if key == "#" and len(held) > 1:
            self._pass_on(key)
        elif key == "0" and self.zero and not held:
            self.zero[1]()
            top = box.stack[-1]
            if isinstance(top, TypedOver):
                top.zeros, top._overrun = self.zeros + 1, False
        elif key not in "*#":
            self._type(key)
        elif key == "*" or not (self.is_reward and self._age() < _GLANCE):
            self._held = ""
            super().key(key)
            top = box.stack[-1]
            if top is not self and isinstance(top, TypedOver):
                top.come_up()

    def _type(self, key: str) -> None:
        stack, held = self.box.stack, self._held
        is_hasty = ticks_diff(self.box.now, self._keyed_at) < _REST
        if self.must_be_read or self.play.game.is_over():
            return
        if len(stack) > 2 and not stack[-2].takes_typing:
            return
        if self.zeros and len(stack) > 2 and stack[-2].takes_zero:
            return  # nobody can tell whether the 0 belongs to what follows
        is_unread = self.is_reward and not self._is_read()
        if self._overrun or (self._strayed and (is_unread or is_hasty)):
            self._keyed_at = self.box.now
        elif key == "0" and self.zeros and not held:
            self.zeros += 1
        elif self.invites_keys or self.is_news or (held and key not in DIGITS):
            self._pass_on(key)
        elif is_unread or (is_hasty and not held and key in DIGITS):
            self._held, self._keyed_at = held + key, self.box.now
        else:
            self._pass_on(key)

    def _pass_on(self, key: str) -> None:
        box, play = self.box, self.play
        box.pop()
        if not self._is_read():
            if self.is_reward:
                play.rewards.append(self)
        elif self.is_news and self.then:
            self.then()
        keys = self._held + key
        if keys[0] in DIGITS and len(box.stack) == 1:
            play.zeros = (self.zeros, self.take_back)
        for each in keys:
            box.stack[-1].key(each)

    def _age(self) -> int:
        return ticks_diff(self.box.now, self._shown_at)

    def _is_read(self) -> bool:
        return self.pages.at_end() and self._age() >= _READ_AFTER
