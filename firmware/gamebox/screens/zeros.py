"""A code that starts with 0, typed over a message on which that key has a job."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from gamebox.screens.play import Play


def as_meant(play: "Play", typed: str, zeros: int, take_back: "Callable[[], None] | None") -> str:
    """With those zeros before it, if only then is it a code, or as long as one."""
    lengths = play.game.terms.code_lengths
    codes = ["0" * count + typed for count in range(zeros + 1)]
    codes = [code for code in codes if len(code) in lengths]
    known = [code for code in codes if play.adventure.locks_with_code(code.encode())]
    meant = (known + codes + [typed])[0]
    if meant != typed and take_back:
        take_back()
    return meant
