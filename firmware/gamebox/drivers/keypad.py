"""The key matrix, debounced."""

from time import sleep_ms, sleep_us, ticks_diff, ticks_ms

from machine import Pin, Timer

KEYS = ("123A", "456B", "789C", "*0#D")
# A key counts at its first edge. It must then stay open this long before it can count again.
_SETTLE = 20
# The loop scans more often. This is for the time when it is busy drawing or saving.
_BACKUP_PERIOD = 16
# While saving, so that the erase itself, some 45 ms, is all the time in which no key is seen.
_SAVING_PERIOD = 2
# Scans this far apart mean that a flash erase has stopped the processor.
_STALL = 30
_QUEUE = 32
_MOST_READINGS = 128  # two seconds of them


class Keypad:
    def __init__(self, rows: list[int], columns: list[int]) -> None:
        self.has_letters = len(columns) == 4
        self.pressed: list[str] = []  # oldest first
        self._keys = "".join(KEYS)
        self._reading = False
        self._readings: list[tuple[int, int]] = []  # the contacts and the time, oldest first
        self._opened: dict[int, int] = {}  # when each key that is down was first seen open
        self._unwatched = 0  # those of them that may have been open throughout a stall
        self._newest = 0  # the key that was pressed last, which may still be bouncing
        self._pressed_at = self._scanned_at = ticks_ms()
        self.columns = [Pin(pin, Pin.IN, Pin.PULL_UP) for pin in columns]
        self._senses = self.columns[:3] + self.columns[-1:]  # always four, to test in one line
        # Open drain: two keys in one column must not join a high row to a low one. Between scans
        # all rows are low, so that one look at the columns tells whether anything is pressed.
        self._rows = [Pin(pin, Pin.OPEN_DRAIN, value=0) for pin in rows]
        self._down = 0
        self._read()
        if self._readings:  # a key that is down already was not pressed just now
            self._down = self._readings.pop()[0]
        self._timer = Timer(-1, period=_BACKUP_PERIOD, mode=Timer.PERIODIC, callback=self._read)

    def down(self) -> str:
        """The keys that are held."""
        return "".join(key for bit, key in enumerate(self._keys) if self._down >> bit & 1)

    def scan(self, _timer: object = None) -> None:
        """Reads the keys, and works through what the timer has read meanwhile."""
        if not (self._down or self._readings):  # `_read` is dear to call: its frame is in the heap
            pins = self._senses
            if pins[0].value() and pins[1].value() and pins[2].value() and pins[3].value():
                return
        self._read()
        while self._readings:
            closed, now = self._readings[0]
            if (closed != self._down or self._opened) and not _may_be_ghost(closed):
                self._debounce(closed, now)
            self._scanned_at = now
            del self._readings[0]

    def wait(self, milliseconds: int) -> None:
        """Sleeps that long while a key is down. Otherwise twice as long, or until one is."""
        if self._down:
            sleep_ms(milliseconds)
            return
        one, two, three, last = self._senses
        milliseconds *= 2
        while milliseconds and one() and two() and three() and last():
            sleep_ms(1)
            milliseconds -= 1

    def expect_stall(self, expected: bool) -> None:
        period = _SAVING_PERIOD if expected else _BACKUP_PERIOD
        self._timer.init(period=period, mode=Timer.PERIODIC, callback=self._read)

    def stop(self) -> None:
        self._timer.deinit()

    def _read(self, _timer: object = None) -> None:
        """Notes a bit for each closed contact, four to a row.

        The timer calls this on top of the deepest stack, so it calls no function of ours.
        """
        one, two, three, last = self._senses
        all_open = one.value() and two.value() and three.value() and last.value()
        if all_open and not self._down and not self._readings:
            return
        if self._reading or len(self._readings) > _MOST_READINGS:
            return
        self._reading = True
        try:
            for row in self._rows:
                row.value(1)
            closed = 0
            first = 1
            for row in self._rows:
                row.value(0)
                sleep_us(10)
                bit = first
                for column in self.columns:
                    if not column.value():
                        closed |= bit
                    bit <<= 1
                row.value(1)
                first <<= 4
            for row in self._rows:
                row.value(0)
            self._readings.append((closed, ticks_ms()))
        finally:
            self._reading = False

    def _debounce(self, closed: int, now: int) -> None:
        if not 0 <= ticks_diff(now, self._pressed_at) < _SETTLE:
            self._newest = 0
        closed |= self._newest
        for key in list(self._opened):
            if ticks_diff(now, self._opened[key]) >= _SETTLE:
                self._down &= ~key
                self._unwatched &= ~key
                del self._opened[key]
            elif closed & key & ~self._unwatched:
                del self._opened[key]
        changed = closed ^ self._down
        index = 0
        while changed:
            if changed & 1:
                key = 1 << index
                if closed & key:
                    self._down |= key
                    self._newest, self._pressed_at = key, now
                    if len(self.pressed) < _QUEUE:
                        self.pressed.append(self._keys[index])
                elif key not in self._opened:
                    self._opened[key] = now
                    if ticks_diff(now, self._scanned_at) >= _STALL:
                        self._unwatched |= key
            changed >>= 1
            index += 1


def _may_be_ghost(closed: int) -> bool:
    """Three corners of a rectangle close the fourth. If the third closes during the scan, only
    three are seen, and the ghost may be one of them."""
    for first in (0, 4, 8, 12):
        row = closed >> first & 15
        if row & (row - 1) and closed & row * 0x1111 != row << first:
            return True
    return False
