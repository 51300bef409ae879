"""The host's list of props: to release an output, to put it back, or to stand in for a switch."""

from gamebox.ui.menu import Chooser
from gamebox.ui.message import Question
from gamebox.ui.screen import WHOLE
from gamebox.ui.words import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.drivers.props import Props
    from gamebox.ui.box import Box


def open_props(box: "Box") -> None:
    if box.board.props:
        box.push(PropList(box, box.board.props))


class PropList(Chooser):
    wary = "#"

    def __init__(self, box: "Box", props: "Props") -> None:
        super().__init__(box, _("Props"), len(props.outputs) + len(props.switches))
        self.props = props
        self._shown = self._states()

    def row(self, index: int) -> tuple[str, str]:
        outputs = self.props.outputs
        if index < len(outputs):
            name, released = outputs[index].flag, outputs[index].released
            state = (
                _("Unknown") if released is None else _("Released") if released else _("At rest")
            )
        else:
            switch = self.props.switches[index - len(outputs)]
            name, state = switch.flag, _("Closed") if switch.closed else _("Open")
        return name, state

    def fitted(self, left: str, room: int) -> str:
        return self.box.canvas.fit(left, room)

    def choose(self, index: int) -> None:
        box, game, outputs = self.box, self.box.activity, self.props.outputs
        if index >= len(outputs):
            flag = self.props.switches[index - len(outputs)].flag
            if game and game.holds(flag) is False:
                text = _("Set “{}”? That cannot be undone.").format(flag)
                box.push(Question(box, self.title, text, lambda: game.close_switch(flag)))
            return
        output = outputs[index]
        releases = not (output.on if output.mode == "pulse" else output.released)
        if game and releases:  # it may give the game away
            text = _("Release “{}”?").format(output.flag)
            box.push(Question(box, self.title, text, lambda: output.set(True, box.now)))
        else:
            output.set(releases, box.now)

    def tick(self) -> None:
        if self._states() != self._shown:
            self._shown = self._states()
            self.box.stale = WHOLE

    def _states(self) -> "list[bool | None]":
        props = self.props
        return [each.released for each in props.outputs] + [each.closed for each in props.switches]
