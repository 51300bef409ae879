"""The script player's steps as version 1.0 gave them."""

import pytest

from host_tests.firmware.playing import EVERYTHING, started


@pytest.mark.parametrize("card", ["11", "12", "13", "14", "15", "16", "17"])
def test_the_player_still_takes_an_answer_as_bytes(card):
    table = started(EVERYTHING)
    right = next(each for each in table.adventure.cards[card].answers if not each.outcome.wrong)
    assert right.outcome.say in table.player.play(["machine", card, list(right.entries[0])])["text"]
