"""An adventure that comes as a zip: unpacked into a temporary folder, within limits."""

import io
import re
import shutil
import stat
import tempfile
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from escapement.adventure.notation import limits
from escapement.adventure.notation.names import slug
from escapement.files import Stamp, replace_whole, stamp_of
from escapement.findings import STAND_INS, Fault

_ENCRYPTED, _IN_UTF8 = 0x1, 0x800


@dataclass
class _Unpacked:
    archive: Path
    stamp: Stamp
    folder: Path
    scratch: tempfile.TemporaryDirectory[str]
    """It is removed when the command ends."""


_unpacked: dict[Path, _Unpacked] = {}


def unpacked(archive: Path) -> Path:
    """The folder is named after the zip, which so gives its id to a source at its top."""
    known = _unpacked.get(archive.resolve())
    if not known or known.stamp != stamp_of(archive):
        scratch = tempfile.TemporaryDirectory(prefix="escapement-")
        folder = Path(scratch.name, slug(archive.stem)).resolve()
        folder.mkdir()
        stamp = stamp_of(archive)
        try:
            _unpack(archive, folder)
        except BaseException:
            scratch.cleanup()
            raise
        if known:  # in the same place, for those who go on working with its files
            shutil.rmtree(known.folder)
            folder.rename(known.folder)
            scratch.cleanup()
            known.stamp = stamp
        else:
            known = _Unpacked(archive.resolve(), stamp, folder, scratch)
            _unpacked[known.archive] = known
    STAND_INS[str(known.folder)] = str(archive)
    return known.folder


def zip_of(file: Path) -> Path | None:
    """The zip that it was unpacked from, by the name that it was given."""
    folders = (known.folder for known in _unpacked.values() if file.is_relative_to(known.folder))
    return next((Path(STAND_INS[str(folder)]) for folder in folders), None)


def store(file: Path, content: bytes) -> None:
    """If the file belongs in an unpacked folder, puts it into the zip. The rest stays as it is."""
    for known in _unpacked.values():
        if not file.is_relative_to(known.folder):
            continue
        if known.stamp != stamp_of(known.archive):
            raise Fault(f"{known.folder} was changed meanwhile, so it is left alone. Try again.")
        name, packed = file.relative_to(known.folder).as_posix(), io.BytesIO()
        with zipfile.ZipFile(known.archive) as old, zipfile.ZipFile(packed, "w") as new:
            new.comment = old.comment
            for member in old.infolist():
                if _name(member) != name:
                    kept = zipfile.ZipInfo(_name(member), member.date_time)
                    kept.external_attr = member.external_attr
                    kept.create_system = member.create_system
                    new.writestr(kept, old.read(member), member.compress_type)
            new.writestr(name, content, zipfile.ZIP_DEFLATED)
        replace_whole(known.archive, packed.getvalue())
        known.stamp = stamp_of(known.archive)


def refuse_too_large(archive: object, sizes: dict[str, int]) -> None:
    """`sizes` are those of its files, unpacked."""
    largest = max(sizes, key=sizes.__getitem__, default="")
    if len(sizes) > limits.ZIPPED_FILES:
        excess = f"it has {len(sizes):,} files. The limit is {limits.ZIPPED_FILES:,}"
    elif (total := sum(sizes.values())) > limits.ZIP_BYTES:
        excess = f"it has {_mb(total)} of files. The limit is {_mb(limits.ZIP_BYTES)}"
    elif sizes.get(largest, 0) > limits.ZIPPED_FILE_BYTES:
        excess = f"{largest!r} has more than the {_mb(limits.ZIPPED_FILE_BYTES)} that one file may"
    else:
        return
    raise Fault(f"{archive} is too large: {excess}. A folder has no such limit.")


def _mb(size: int) -> str:
    return f"{-(-size // 1_000_000):,} MB"


def _unpack(archive: Path, folder: Path) -> None:
    if archive.stat().st_size > limits.ZIP_BYTES:
        raise Fault(f"{archive} is too large. The limit is {_mb(limits.ZIP_BYTES)}.")
    try:
        with zipfile.ZipFile(archive) as opened:
            members = _members(archive, opened.infolist())
            # No more is ever unpacked than the size that a member declares.
            refuse_too_large(archive, {name: each.file_size for name, each in members.items()})
            for name, member in members.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with opened.open(member) as packed, (folder / name).open("xb") as file:
                    shutil.copyfileobj(packed, file)
    except UnicodeEncodeError as error:
        message = "has a name that this computer's locale cannot spell. Use a UTF-8 locale"
        raise Fault(f"{archive} {message}.") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise Fault(f"{archive} is damaged, or is no zip ({error}). Get it again.") from error
    except OSError as error:
        where = Path(error.filename or "").name[:60]
        raise Fault(f"{archive} cannot be unpacked: {where!r}: {error.strerror}.") from error


def _members(archive: Path, listed: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """Its files, by their paths."""
    members = {}
    for member in listed:
        name = _name(member)
        if re.search(r"^/|(^|/)([A-Za-z]:|\.\.[. ]*(/|$))", name):
            fault = "lies outside the zip. Pack the adventure's folder again"
        elif stat.S_ISLNK(member.external_attr >> 16):
            fault = "is a link, and could lead outside the zip. Pack the file itself"
        elif name.endswith("/") or not name:
            continue
        elif member.flag_bits & _ENCRYPTED:
            fault = "needs a password. Unpack the zip yourself"
        elif member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            fault = "is compressed in an unusual way. Unpack the zip yourself"
        elif name.count("/") > limits.NESTING:
            fault = f"lies more than {limits.NESTING} folders deep. Unpack the zip yourself"
        elif name in members:
            fault = "is in it twice. Pack the adventure's folder again"
        else:
            members[name] = member
            continue
        raise Fault(f"{archive} is refused: {name[:200]!r} {fault}.")
    return members


def _name(member: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and PowerShell writes them with `\\`."""
    name = member.filename
    if not member.flag_bits & _IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    return re.sub(r"^(\./+)+|(?<=/)(\.?/)+", "", name)
