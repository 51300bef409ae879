"""Makes the archive again, from the icons.json of npm's @iconify-json/game-icons."""

import json
import re
import sys
import zipfile
from pathlib import Path

from escapement.adventure.icons import NAMES
from escapement.adventure.icons.outlines import ARCHIVE

with zipfile.ZipFile(ARCHIVE, "w") as archive:
    for name, icon in sorted(json.loads(Path(sys.argv[1]).read_bytes())["icons"].items()):
        (path,) = re.findall(r' d="([^"]*)"', icon["body"])
        archive.writestr(zipfile.ZipInfo(name), path, zipfile.ZIP_DEFLATED, 9)
    NAMES.write_text("".join(f"{name}\n" for name in archive.namelist()), "ascii")
