"""Tells a box which variant to begin, as a page or a script must: it knows its own deck."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .powered import PoweredBox


def preset_variant(box: "PoweredBox", adventure: str, number: int) -> None:
    """For the next new game of that adventure. The box is on."""
    prepared = box.load("gamebox.storage.prepared")
    saved = box.load("gamebox.storage.saved_game").fresh(adventure, 0, 0)
    by = box.load("gamebox.screens.variants").WITH_ITS_DECK
    dealt = box.load("gamebox.rules.deeds").DEALT, by, number, 0, 0, 0
    saved.append(prepared.choices(saved) + [dealt])
    prepared.keep(saved)
