"""Storing the result and the best score of a game that is over."""

from gamebox.rules import score
from gamebox.rules.deeds import NUMBER
from gamebox.rules.game import LOST
from gamebox.storage import results
from gamebox.storage.scores import Scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def conclude(play: "Play") -> None:
    """Doing it again, as after a power cut, stores only what is missing or has changed."""
    game = play.game
    stars = score.stars(game)
    if play.table and game.state != LOST and game.timed and not game.is_adjusted():
        play.is_best = Scores().offer(play.saved.adventure, stars, game.total(), game.hints)
    if not game.number:
        game.record(NUMBER, detail=results.next_number())
    play.result_is_kept = results.keep(_result_of(play, stars))
    play.concluded_at = game.deeds


def _result_of(play: "Play", stars: int) -> results.Kept:
    game = play.game
    ending = results.WON if game.state != LOST else results.LOST if game.loss else results.GIVEN_UP
    numbers = {
        "game": game.number,
        "team": game.team,
        "ending": ending,
        "stars": stars,
        "seconds": game.total(),
        "limit": game.limit if game.timed else 0,
        "paused": play.paused(),
        "hints": game.hints,
        "penalties": game.penalties.count,
        "wrong_codes": game.codes.count,
        "machine_errors": game.machines.count,
        "adjusted": int(game.is_adjusted()),
        "free_errors": int(game.free_errors),
    }
    return results.Kept(play.saved.adventure or ".timer", numbers)
