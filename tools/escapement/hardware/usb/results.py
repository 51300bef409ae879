"""The results that a box has kept."""

import io

from escapement.findings import Fault
from escapement.hardware.usb.link import Link
from gamebox.storage import files, results

_LARGEST = 16384  # bytes; fifty results take about 3,000


def read_results(link: Link) -> list[results.Kept]:
    """Oldest first."""
    held = link.read(files.path_of(results.NAME), count=_LARGEST) or b""
    try:
        content = files.unsealed(io.BytesIO(held)) or b""
        return [results.parse(line) for line in content.splitlines()]
    except (files.Damaged, ValueError) as error:
        raise Fault(
            f"The results on the box at {link.port} are damaged. "
            "It will begin a new list when the next game ends."
        ) from error
