"""Storing the result and the best score of a game that is over."""

import struct
from binascii import crc32

from gamebox.rules import score
from gamebox.rules.deeds import MARK, NUMBER
from gamebox.rules.game import LOST
from gamebox.storage import expiry, results, stories
from gamebox.storage.saved_game import DEED
from gamebox.storage.scores import Scores

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def conclude(play: "Play") -> None:
    """Doing it again, as after a power cut, stores only what is missing or has changed."""
    game = play.game
    stars = score.stars(game)
    is_fair = game.timed and not game.is_adjusted() and not game.restarts
    if play.table and game.state != LOST and is_fair:
        play.is_best = Scores().offer(play.saved.adventure, stars, game.total(), game.hints)
    if not game.number:
        game.note(NUMBER, detail=results.next_number())
    mark = _mark(play)
    game.commit()
    play.result_is_kept = results.keep(_result_of(play, stars, mark))
    play.concluded_at = game.deeds
    if play.table and play.result_is_kept and not stories.has(game.number, mark):
        from gamebox.screens import narrating

        names = narrating.names_key(play.table)
        story = narrating.story(play, mark, names)
        stories.keep(game.number, story, names, narrating.names(play.table, names))
    expiry.note(stories.last_to_go_soon())


def _mark(play: "Play") -> int:
    """Noted the first time. No two games have the same deeds at the same milliseconds."""
    checksum, mark = crc32(play.saved.adventure.encode()), 0
    for deed in play.saved.deeds():
        checksum = crc32(struct.pack(DEED, *deed), checksum)
        if deed[0] == MARK:
            mark = deed[-1]
    if not mark:
        mark = checksum & 0x1FFFFFFF or 1  # below any fingerprint
        play.game.note(MARK, detail=mark)
    return mark


def _result_of(play: "Play", stars: int, mark: int) -> results.Kept:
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
        "variant": game.variant,
        "restarts": game.restarts,
        "mark": mark,
        "revision": game.deeds,
    }
    return results.Kept(play.saved.adventure or ".timer", numbers)
