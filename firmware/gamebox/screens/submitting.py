"""What comes before anything that changes a game, and before a machine opens."""

from gamebox.rules.locks import too_early
from gamebox.screens.play import make_room
from gamebox.screens.telling import tell_not_yet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def submit(play: "Play") -> bool:
    """Ends a pause. False if an event has ended the game meanwhile."""
    play.run()
    if play.game.is_over():
        play.box.unwind()
    return not play.game.is_over()


def open_next_turn(play: "Play", index: int) -> None:
    """By then nothing holds the code of the screen that asked for it."""
    play.box.next_turn = lambda: open_lock(play, index)


def open_lock(play: "Play", index: int) -> None:
    lock = play.adventure.lock(index)
    if too_early(play.game, lock):
        tell_not_yet(play, lock)
    else:
        make_room(lock.kind)
        from gamebox.screens.machines.machine import open_machine

        open_machine(play, lock)
