"""The JavaScript libraries of a page. They are fetched by checksum when the package is built."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from escapement.findings import Fault

_VENDOR = Path(__file__).with_name("vendor")
VIEWS = {
    "htm": "htm/dist/htm.module.js",
    "preact": "preact/dist/preact.mjs",
    "preact/hooks": "preact/hooks/dist/hooks.mjs",
}
"""Those that static/view.js needs."""


class Libraries:
    def __init__(self, paths: Mapping[str, str]) -> None:
        """Each one's file, by the name that it is imported under."""
        places = {name: f"vendor/{name.lstrip('@').replace('/', '-')}.js" for name in paths}
        self._paths = {places[name]: path for name, path in paths.items()}
        imports = json.dumps({"imports": {name: f"./{each}" for name, each in places.items()}})
        self.import_map = f'<script type="importmap">{imports}</script>'
        self.permit = (
            f"'sha256-{base64.b64encode(hashlib.sha256(imports.encode()).digest()).decode()}'"
        )
        """Lets the import map past a security policy."""

    def files(self) -> dict[str, bytes]:
        if not _VENDOR.is_dir():
            raise Fault(
                "This copy of Escapement lacks the editor's libraries, which are fetched when the "
                "package is built. Install it again, with pip or pipx."
            )
        packages = sorted({path.partition("/")[0] for path in self._paths.values()})
        licences = (f"{n}\n\n".encode() + (_VENDOR / n / "LICENSE").read_bytes() for n in packages)
        files = {place: (_VENDOR / path).read_bytes() for place, path in self._paths.items()}
        return files | {"vendor/LICENCES.txt": b"\n\n".join(licences)}
