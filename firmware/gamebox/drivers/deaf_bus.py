"""I2C for a display that never acknowledges, where the Pico's own controller would give up."""

from machine import Pin, SoftI2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


class DeafBus:
    def __init__(self, sda: int, scl: int) -> None:
        self._bus = SoftI2C(sda=Pin(sda), scl=Pin(scl), freq=400_000)
        self._byte = bytearray(1)

    def writevto(self, address: int, pieces: "Iterable[bytes | bytearray | memoryview]") -> None:
        """A byte at a time, because `write` stops at the first that is not acknowledged."""
        write, one = self._bus.write, self._byte
        self._bus.start()
        one[0] = address << 1
        write(one)
        for piece in pieces:
            for byte in piece:
                one[0] = byte
                write(one)
        self._bus.stop()
