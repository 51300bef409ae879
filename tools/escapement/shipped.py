"""Where the files that ship with the command are, in an installed package or in a checkout."""

from pathlib import Path

import gamebox

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

ADVENTURES = _ROOT / "adventures"
BOARDS = _ROOT / "boards"
LOCALE = _ROOT / "firmware" / "locale"
INSTALLER = _ROOT / "firmware" / "installer.py"
LAUNCHER = _ROOT / "firmware" / "main.py"
PACKS = _ROOT / "firmware" / "packs.py"
ROM = _ROOT / "firmware" / "rom.py"
USB_AGENT = _ROOT / "firmware" / "usb_agent.py"
GAMEBOX = Path(gamebox.__file__).parent


def adventure_names() -> list[str]:
    """The shipped adventures, the tutorial first."""
    names = (source.parent.name for source in ADVENTURES.glob("*/adventure.yaml"))
    return sorted(names, key=lambda name: (name != "tutorial", name))
