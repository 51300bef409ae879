"""Props: outputs that follow the open game's flags, and switches that set them."""

from gamebox.drivers.wired import Output, Switch
from gamebox.drivers.wiring import own_pins, spare_pins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    class Story(Protocol):
        def holds(self, flag: str) -> "bool | None": ...

        def close_switch(self, flag: str) -> None: ...


class Props:
    def __init__(self, wiring: "dict[str, Any]") -> None:
        _check(wiring)
        self.outputs = [Output(each) for each in wiring["outputs"]]
        self.switches = [Switch(each) for each in wiring["inputs"]]
        self._story: Story | None = None

    def rest(self) -> None:
        """Until the next `tick`, which takes up the flags afresh."""
        self._story = None
        for output in self.outputs:
            output.rest()
            output.followed = None

    def is_moving(self) -> bool:
        return any(output.moves_until is not None for output in self.outputs)

    def tick(self, story: "Story | None", now: int) -> None:
        if story is not self._story:
            self.rest()
            self._story = story
        for output in self.outputs:
            output.tick(now)
            if story:
                _follow(output, story.holds(output.flag), now)
        for switch in self.switches:
            switch.tick(now)
            if story and switch.closed != switch.invert:
                story.close_switch(switch.flag)


def _follow(output: Output, holds: "bool | None", now: int) -> None:
    """Only a change moves it, so what the host has released stays released."""
    before = output.followed
    if holds is None or holds == before or (before and output.mode == "pulse"):
        return
    output.followed = holds
    # A flag that is found set was set before the power cut, and its pulse has been given.
    if before is not None or output.mode != "pulse":
        output.set(holds, now)
    else:
        output.released = holds


def _check(wiring: "dict[str, Any]") -> None:
    """Raises before any pin is touched, unless every prop makes sense."""
    taken = own_pins(wiring)
    free = [pin for pin in spare_pins() if pin not in taken]
    for prop in list(wiring["outputs"]) + list(wiring["inputs"]):
        free.remove(prop["pin"])
        if not isinstance(prop["flag"], str) or prop.get("invert", False) not in (False, True):
            raise ValueError
    for output in wiring["outputs"]:
        numbers = {"level": [], "pulse": [output["ms"]], "servo": output["angles"]}[output["mode"]]
        if "invert" not in output or not all(type(n) is int for n in numbers):
            raise ValueError
        if output["mode"] == "servo" and len([n for n in numbers if 0 <= n <= 180]) != 2:
            raise ValueError
