"""What comes before anything that changes a game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def submit(play: "Play") -> bool:
    """Ends a pause. False if an event has ended the game meanwhile."""
    play.run()
    if play.game.is_over():
        play.box.unwind()
    return not play.game.is_over()
