"""What a key would have done if it had been pressed twice."""

import gc
import os
import warnings


def harms_if_doubled(box, key, at_stake):
    """Straight after `key`: whether the same again changes what `at_stake()` returns.

    The second press goes to a copy of this process, so the game itself goes on without it.
    """
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        copy = os.fork()
    if not copy:
        gc.disable()  # a collection would copy every page of the parent
        harmed = True
        try:
            before = at_stake()
            type(box).press(box, key)
            harmed = at_stake() != before or bool(box.crashes())
        finally:
            os._exit(harmed)
    return os.waitpid(copy, 0)[1] != 0
