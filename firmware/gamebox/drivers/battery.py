"""How full the three AA cells are, from the voltage at VSYS."""

from time import sleep_ms

from machine import ADC, Pin

# Millivolts across the cells at which the gauge shows one to four bars. Under 1.1 V a cell, both
# alkaline and NiMH cells have about a tenth of their charge left.
_BARS = (3300, 3550, 3750, 4000)
# Cells recover a little between loads, which must not make the gauge flicker.
_RECOVERY = 120
_DIODE_DROP = 300
# A Pico W senses USB only through its radio, which would cost time, memory and current to start.
# So there, more than fresh cells can give is taken for USB.
_USB_VSYS = 4600
# No Pico runs on less. A W reads about nothing until it is asked in its own way.
_LEAST_VSYS = 1800
# Three cells give no less than this while they can run a box, and no more than the other. On a
# clone, GP29 may be a bare pin, whose reading mostly lies lower, and wanders.
_FLATTEST_VSYS, _FULLEST_VSYS = 2400, 5500
_STEADY = 100  # the most that two polls differ by, of cells that are simply running down
_SAMPLES = 8


class Battery:
    def __init__(self, model: str) -> None:
        self.millivolts: int | None = None  # across the cells; None on USB power
        self.bars: int | None = None  # 0 is low, 4 is full; None on USB power
        self.steady = False
        self.usb_sense: Pin | None = None
        self._vsys = ADC(Pin(29))
        gate = Pin(25)  # on a W it joins VSYS to the ADC, whose pin the radio shares
        if gate.value():  # a soft reset leaves it high, and a W would pass for a plain Pico
            gate.init(Pin.OUT, value=0)
            sleep_ms(5)
        if model.endswith("-w") or self._read() < _LEAST_VSYS:  # a plain build may run on a W
            gate.init(Pin.OUT, value=1)
        else:
            self.usb_sense = Pin(24, Pin.IN)
        self.poll()

    def poll(self) -> None:
        sense = self.usb_sense
        if sense:
            # An RP2350's input can stay high once the cable is out (erratum E9). This frees it,
            # and with the cable in, the board's 5.6 kΩ resistor limits the current.
            sense.init(Pin.OUT, value=0)
            sense.init(Pin.IN)
        vsys = self._read()
        on_usb = sense.value() if sense else vsys >= _USB_VSYS
        if on_usb or not _FLATTEST_VSYS <= vsys <= _FULLEST_VSYS:
            self.millivolts = self.bars = None
            self.steady = False
            return
        cells = vsys + _DIODE_DROP
        self.steady = abs(cells - (self.millivolts or 0)) <= _STEADY
        self.millivolts = cells
        bars = 0
        for step in _BARS:
            rising = self.bars is not None and bars >= self.bars
            if cells < step + (_RECOVERY if rising else 0):
                break
            bars += 1
        self.bars = bars

    def has_risen_to_usb(self) -> bool:
        """Quicker than `poll`, for a sleeping W."""
        for _ in range(3):
            self._vsys.read_u16()
        return self._vsys.read_u16() >= _USB_VSYS * 65535 // 9900

    def _read(self) -> int:
        for _ in range(3):  # the first samples read low
            self._vsys.read_u16()
        total = 0
        for _ in range(_SAMPLES):
            total += self._vsys.read_u16()
        return total // _SAMPLES * 9900 // 65535  # the pin gets a third of VSYS, against 3.3 V
