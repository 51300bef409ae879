"""An adventure, as the rigs take it."""

from escapement.project import open_playable


def built(name):
    playable = open_playable(name)
    return playable.adventure, playable.table
