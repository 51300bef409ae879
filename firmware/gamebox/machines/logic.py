"""What the logic of every machine is: a state and a key go in, and a state comes out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from gamebox.rules.fields import Record

    # What the machine holds, which is saved, and where its cursor is, which is not.
    State: TypeAlias = tuple[bytes, int]


class Logic:
    def __init__(self, parts: "Record", facts: "bytearray | None" = None) -> None:
        """`facts` are the game's, as they stand at any moment."""
        self.facts = facts

    def press(self, state: "State", key: str) -> "State":
        return state

    def entry(self, held: bytes) -> bytes:
        """What is compared with the lock's answers."""
        return held


def step(at: int, count: int, key: str, back_and_forth: str) -> int:
    """Round a ring of `count` places, if the key is one of those two."""
    return (at + (key == back_and_forth[1]) - (key == back_and_forth[0])) % count


def switched(held: bytes, one: int) -> bytes:
    return bytes(sorted(set(held) ^ {one}))
