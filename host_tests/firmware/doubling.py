"""What a key would have done if it had been pressed once too often."""

import gc
import os
import warnings


def in_a_copy(is_harmed):
    """Runs it in a copy of this process, so the game itself goes on without it."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        copy = os.fork()
    if not copy:
        gc.disable()  # a collection would copy every page of the parent
        harmed = True
        try:
            harmed = bool(is_harmed())
        finally:
            os._exit(harmed)
    return os.waitpid(copy, 0)[1] != 0


def harms_if_doubled(box, key, at_stake):
    """Straight after `key`: whether the same again changes what `at_stake()` returns."""

    def is_harmed():
        before = at_stake()
        type(box).press(box, key)
        return at_stake() != before or box.crashes()

    return in_a_copy(is_harmed)
