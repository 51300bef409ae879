"""Back to where the players were when the power went."""

from gamebox.screens.play import Play, make_room


def return_to_place(play: Play) -> None:
    """The machine that was open, and the message that had not been closed."""
    game, saved = play.game, play.saved
    index, tale = saved.open_lock, None
    if saved.told < game.answered:
        from gamebox.screens.review import latest_tale

        tale = latest_tale(play)

    def show() -> None:
        if 0 <= index < game.terms.locks and not game.facts[index] and not game.is_over():
            lock = play.adventure.lock(index)
            make_room(lock.kind)
            from gamebox.screens.machines.machine import open_machine

            open_machine(play, lock, with_clue=not tale and index not in saved.machines)
        if tale:
            tale.show()

    play.box.next_turn = show  # when the list and the offer are gone from the heap
