"""Debian's packages, from the mirror that this machine already uses."""

import platform
import shutil
from pathlib import Path

from escapement.hardware.runtime.steps import Unavailable, run

_KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
# In a container these empty the system's download folder, which another apt may be filling.
_NO_HOOKS = "#clear APT::Update::Post-Invoke;\n#clear APT::Update::Post-Invoke-Success;\n"


def own_release() -> str:
    system = platform.freedesktop_os_release() if shutil.which("apt-get") else {}
    if system.get("ID") != "debian":
        raise Unavailable("this machine does not run Debian")
    return system["VERSION_CODENAME"]


class Archive:
    """An apt of our own in `folder`. It unpacks packages there, and installs nothing."""

    def __init__(self, folder: Path, source_release: str, architecture: str = "") -> None:
        """Without an architecture, packages are for this machine's own."""
        self._folder = folder
        self._architecture = architecture
        self._source_release = source_release
        for name in ("lists/partial", "cache/archives/partial"):
            (folder / name).mkdir(parents=True)
        where = f"[signed-by={_KEYRING}] {_mirror()}"
        lines = [f"deb {where} {name} main" for name in {own_release(), source_release}]
        lines.append(f"deb-src {where} {source_release} main")
        (folder / "sources.list").write_text("\n".join(lines) + "\n")
        (folder / "apt.conf").write_text(_NO_HOOKS)
        self._apt("update")

    def unpack(self, package: str, release: str, target: Path) -> None:
        self._apt("download", f"{package}/{release}")
        (download,) = self._folder.glob(f"{package}_*.deb")
        run("dpkg-deb", "--extract", download, target)

    def unpack_source(self, package: str, target: Path) -> None:
        """The upstream sources, without Debian's patches."""
        self._apt("source", "--download-only", "--only-source", f"{package}/{self._source_release}")
        (download,) = self._folder.glob(f"{package}_*.orig.tar.*[z2]")
        target.mkdir(parents=True, exist_ok=True)
        run("tar", "--extract", "--strip-components=1", "--file", download, "--directory", target)

    def _apt(self, *words: str) -> None:
        settings = {
            "Dir::Etc::sourcelist": self._folder / "sources.list",
            "Dir::Etc::sourceparts": "-",
            "Dir::State::lists": self._folder / "lists",
            "Dir::Cache": self._folder / "cache",
            "Dir::Cache::pkgcache": "pkgcache.bin",
            "Acquire::Languages": "none",
        }
        if self._architecture:
            settings["APT::Architecture"] = settings["APT::Architectures"] = self._architecture
        options = [f"-o{name}={value}" for name, value in settings.items()]
        run("apt-get", "--config-file=apt.conf", *options, *words, cwd=self._folder)


def _mirror() -> str:
    wanted = [f"Release: {own_release()}", "Component: main"]
    found = run("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", *wanted)
    if not found.split():
        raise Unavailable("apt names no Debian mirror")
    return found.split()[0]
