# What the `escapement` command runs on the box, in the raw REPL. It is sent afresh each time.
import binascii
import hashlib
import io
import json
import os

import deflate
import machine
import micropython

_buffer = memoryview(bytearray(1024))
_restart = machine.Timer(-1)


def begin() -> None:
    # Opens every request. A Ctrl-C inside a filesystem call can damage other files; the REPL
    # allows it again for the next request. And a box on batteries whose cable is pulled must
    # not sit here for ever.
    micropython.kbd_intr(-1)
    _restart.init(mode=machine.Timer.ONE_SHOT, period=60000, callback=lambda _: machine.reset())


def say(value: object) -> None:
    print(json.dumps(value))


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def sizes(folder: str) -> dict[str, int]:
    # Everything under a folder. A folder's own size is -1.
    found = {}
    if exists(folder):
        found[folder] = -1
        for entry in os.ilistdir(folder):
            path = folder + "/" + entry[0]
            if entry[1] == 0x4000:
                found.update(sizes(path))
            else:
                found[path] = entry[-1]
    return found


def free_blocks(held: dict[str, int]) -> int:
    # MicroPython counts each folder's two blocks twice, so its figure can even be negative.
    free = (os.statvfs("/")[3] + 2**31) % 2**32 - 2**31
    return max(0, free + 2 * list(held.values()).count(-1))


def stock() -> dict[str, int]:
    held = sizes("/firmware")
    held.update(sizes("/adventures"))
    held.update(sizes("/save"))
    return held


def digest(path: str) -> str:
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while count := file.readinto(_buffer):
            total.update(_buffer[:count])
    return binascii.hexlify(total.digest()[:8]).decode()


def checksum(path: str, offset: int) -> int:
    total = 0
    with open(path, "rb") as file:
        file.seek(offset)
        while count := file.readinto(_buffer):
            total = binascii.crc32(_buffer[:count], total)
    return total


def read(path: str, offset: int, count: int) -> "str | None":
    if not exists(path):
        return None
    with open(path, "rb") as file:
        file.seek(offset)
        return binascii.b2a_base64(file.read(count)).decode()


def put(path: str, mode: str, packed: bytes) -> None:
    source = deflate.DeflateIO(io.BytesIO(binascii.a2b_base64(packed)), deflate.ZLIB)
    with open(path, mode) as file:
        file.write(source.read())


def copy(origin: str, path: str) -> None:
    with open(origin, "rb") as source, open(path, "wb") as file:
        while count := source.readinto(_buffer):
            file.write(_buffer[:count])


def verify(path: str, expected: str) -> None:
    if digest(path) != expected:
        raise ValueError(path + " does not read back as it was written")


def remove(path: str) -> None:
    for each in sorted(sizes(path) if os.stat(path)[0] == 0x4000 else [path], reverse=True):
        os.remove(each)
