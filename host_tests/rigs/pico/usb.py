"""The USB cable, as a stream of bytes each way."""

from rp2040py.usb.cdc import USBCDC


class Usb:
    def __init__(self):
        self.plugged = True
        self.received = bytearray()
        """What the Pico has printed."""
        self.bytes_sent = 0
        self._waiting = bytearray()
        self._controller = self._read = None

    def attach(self, chip):
        self._waiting.clear()
        self._controller, self._read = chip.rp2040.usb_ctrl, None
        if not self.plugged:
            return
        cdc = USBCDC(self._controller)
        cdc.on_serial_data = self.received.extend
        control_read = self._controller.on_endpoint_read

        # Left alone, rp2040py answers an idle endpoint every 10 µs and the CPU never sleeps.
        def hold_read(endpoint, size):
            if endpoint == 0:
                control_read(endpoint, size)
            else:
                self._read = (endpoint, size)
                self._deliver()

        self._controller.on_endpoint_read = hold_read

    def send(self, data):
        self._waiting += data
        self._deliver()

    def take_waiting(self):
        """For a chip that has a USB host of its own."""
        waiting, self._waiting = self._waiting, bytearray()
        return waiting

    def _deliver(self):
        if self._read and self._waiting and self.plugged:
            (endpoint, size), self._read = self._read, None
            packet = self._waiting[:size]
            del self._waiting[:size]
            self.bytes_sent += len(packet)
            self._controller.endpoint_read_done(endpoint, packet)
