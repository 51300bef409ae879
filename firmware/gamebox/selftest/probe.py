"""The self-test without its screens: `escapement doctor` works this over USB."""

from time import sleep_ms, ticks_diff, ticks_ms

from gamebox import VERSION
from gamebox.drivers.board import connect
from gamebox.selftest import rewiring
from gamebox.selftest.signals import SCALE, draw_pattern, micropython_version
from gamebox.ui.canvas import Canvas

_LOUDEST = 32768
_DISPLAY_WAKES = 100  # milliseconds after its reset
_PROP_SHOWN = 1000
_SWITCHES_SETTLE = 50


class Probe:
    def __init__(self, home: str) -> None:
        self._board = connect()
        self._canvas = Canvas(self._board.oled.frame, home + "/data/font.bin")
        sleep_ms(_DISPLAY_WAKES)

    def report(self) -> dict[str, object]:
        board = self._board
        wired = board.wiring["address"]
        answering = board.wiring["address"] if rewiring.find_display(board) else None
        rewiring.change_display(board, "address", wired)
        return {
            "address": answering,
            "held": board.keypad.down(),
            "millivolts": board.battery.millivolts,
            "firmware": VERSION,
            "micropython": micropython_version(),
        }

    def pattern(self) -> None:
        draw_pattern(self._canvas, self._board.wiring["display"])
        self._board.oled.show()

    def beep(self) -> None:
        buzzer = self._board.buzzer
        try:
            for at in range(0, len(SCALE), 2):
                buzzer.tone(SCALE[at], _LOUDEST)
                sleep_ms(SCALE[at + 1])
        finally:
            buzzer.rest()

    def try_output(self, index: int) -> None:
        """Releases it, and puts it back."""
        assert self._board.props
        output = self._board.props.outputs[index]
        try:
            for on in (True, False):
                output.set(on, ticks_ms())
                self._let_props_move(_PROP_SHOWN if on else 0)
        finally:
            output.rest()

    def closed_switches(self) -> list[bool]:
        assert self._board.props
        self._let_props_move(_SWITCHES_SETTLE)
        return [switch.closed for switch in self._board.props.switches]

    def _let_props_move(self, at_least: int) -> None:
        props, start = self._board.props, ticks_ms()
        while props and (props.is_moving() or ticks_diff(ticks_ms(), start) < at_least):
            props.tick(None, ticks_ms())
            sleep_ms(4)

    def next_key(self, timeout_ms: int) -> "str | None":
        keypad, start = self._board.keypad, ticks_ms()
        while not keypad.pressed and ticks_diff(ticks_ms(), start) < timeout_ms:
            keypad.scan()
            sleep_ms(4)
        return keypad.pressed.pop(0) if keypad.pressed else None

    def is_backwards(self, first: str, second: str) -> bool:
        """Given what came when 1 and then 2 were pressed."""
        return [first, second] == [rewiring.read_backwards(self._board, key) for key in "12"]

    def turn_keypad(self) -> bool:
        rewiring.turn_keypad(self._board)
        return rewiring.remember(self._board)

    def close(self) -> None:
        self._board.stop()
