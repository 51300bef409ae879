"""Light sleep, which a key or a USB cable ends at once."""

from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin, lightsleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.drivers.board import Board

# A W has no pin for the cable, so it looks this often. A computer waits as long before it asks.
_LOOK_FOR_USB = 100


def nap(board: "Board", milliseconds: int) -> None:
    """A pin ends the sleep only if it has a handler, and the keypad's timer would end it too."""
    keypad, usb = board.keypad, board.battery.usb_sense
    woken: list[Pin] = []
    pins = keypad.columns + ([usb] if usb else [])
    end = ticks_add(ticks_ms(), milliseconds)
    keypad.stop()
    try:
        for pin in pins:
            pin.irq(woken.append, Pin.IRQ_FALLING | Pin.IRQ_RISING)
        keypad.scan()  # for a key that went down before its handler was there
        # On MicroPython 1.25 a W wakes every 64 ms by itself.
        while not woken and not keypad.pressed and ticks_diff(end, ticks_ms()) > 1:
            left = ticks_diff(end, ticks_ms())
            step = left if usb else min(left, _LOOK_FOR_USB)
            lightsleep(step)
            if not usb and board.battery.has_risen_to_usb():
                break
            if left - ticks_diff(end, ticks_ms()) < step - 1:
                keypad.scan()  # woken early, and the handler may not have run yet
    finally:
        for pin in pins:
            pin.irq(None)
        keypad.expect_stall(False)  # which starts its timer again
