"""Storing the result, the best score and the story of a game that is over.

A Pico W has no room for the code of all three at once, so each is loaded in its turn.
"""

import struct
from binascii import crc32

from gamebox import unload
from gamebox.rules.deeds import MARK, NUMBER
from gamebox.rules.game import LOST
from gamebox.storage.saved_game import DEED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gamebox.screens.play import Play


def conclude(play: "Play") -> None:
    """Doing it again, as after a power cut, stores only what is missing or has changed."""
    mark, going = _keep_result(play)
    play.concluded_at = play.game.deeds
    for module in ("rules.score", "storage.results", "storage.scores"):
        unload("gamebox." + module)
    from gamebox.storage import stories

    if play.table and play.result_is_kept and not stories.has(play.game.number, mark):
        try:
            from gamebox.screens import narrating

            names = narrating.names_key(play.table)
            story = narrating.story(play, mark, names)
            stories.keep(play.game.number, story, names, narrating.names(play.table, names))
        except MemoryError:  # the totals are safe, and the players must still get their ending
            unload("gamebox.screens.narrating")
    from gamebox.storage import expiry

    expiry.note(max(going, stories.last_to_go_soon(play.game.number)))


def _keep_result(play: "Play") -> tuple[int, int]:
    """Returns its mark, and the last game whose result will soon go."""
    from gamebox.rules import score
    from gamebox.storage import results
    from gamebox.storage.scores import Scores

    game = play.game
    stars = score.stars(game)
    is_fair = game.timed and not game.is_adjusted() and not game.restarts
    if play.table and game.state != LOST and is_fair:
        play.is_best = Scores().offer(play.saved.adventure, stars, game.total(), game.hints)
    if not game.number:
        game.note(NUMBER, detail=results.next_number())
    mark = _mark(play)
    game.commit()
    ending = results.WON if game.state != LOST else results.LOST if game.loss else results.GIVEN_UP
    numbers = dict(_numbers_of(play), ending=ending, stars=stars, mark=mark)
    play.result_is_kept = results.keep(results.Kept(play.saved.adventure or ".timer", numbers))
    return mark, results.last_to_go_soon()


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


def _numbers_of(play: "Play") -> dict[str, int]:
    game = play.game
    return {
        "game": game.number,
        "team": game.team,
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
        "revision": game.deeds,
    }
