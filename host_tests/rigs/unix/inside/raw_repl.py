"""Makes the Unix port answer mpremote as a Pico does, with littlefs on a recorded flash.

Arguments: the volume's file, the journal's file, and the JSON of what it says it is.
"""

import json
import os
import struct
import sys

import ffi
import vfs

SECTOR, PAGE, WINDOW = 4096, 256, 1024
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
read, write = sys.stdin.buffer.read, sys.stdout.buffer.write
journal = open(sys.argv[2], "ab")
facts = json.loads(sys.argv[3])


def record(kind, offset=0, data=b""):
    journal.write(struct.pack("<1sIH", kind, offset, len(data)) + data)


def power_cut():
    ffi.open(None).func("v", "_exit", "i")(0)  # sys.exit would let open files close


class Flash:
    def __init__(self, path):
        with open(path, "rb") as file:
            self.content = memoryview(bytearray(file.read()))
        self.operations = 0

    def readblocks(self, block, buffer, offset):
        start = block * SECTOR + offset
        buffer[:] = self.content[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset):
        for at in range(0, len(buffer), PAGE):
            self.change(b"P", block * SECTOR + offset + at, bytes(buffer[at : at + PAGE]))

    def ioctl(self, request, block):
        if request == 6:
            self.change(b"E", block * SECTOR, b"\xff" * SECTOR)
        return {4: len(self.content) // SECTOR, 5: SECTOR}.get(request, 0)

    def change(self, kind, start, data):
        self.operations += 1
        if self.operations == facts["cut_at"]:
            power_cut()
        self.content[start : start + len(data)] = data
        record(kind, start, data if kind == b"P" else b"")


class Like:
    """A module with some names replaced."""

    def __init__(self, module=None, **names):
        self.module, self.names = module, names

    def __getattr__(self, name):
        return self.names[name] if name in self.names else getattr(self.module, name)


class Timer:
    ONE_SHOT = 0

    def __init__(self, number):
        pass

    def init(self, **settings):
        pass


def paste():
    write(b"R\x01" + struct.pack("<H", WINDOW))
    code = bytearray()
    while (byte := read(1)) not in b"\x03\x04":
        code += byte
        if len(code) % WINDOW == 0:
            write(b"\x01")
    write(b"\x04")
    return code if byte == b"\x04" else b"raise KeyboardInterrupt"


def execute(code, names):
    try:
        exec(bytes(code), names)
        write(b"\x04")
    except (Exception, KeyboardInterrupt) as error:
        write(b"\x04")
        sys.print_exception(error, sys.stdout)
    write(b"\x04>")


def serve():
    names, raw = {}, False
    while byte := read(1):
        if byte == b"\x01":
            raw = True
            write(RAW_PROMPT)
        elif byte == b"\x02":
            raw = False
            write(b">>> ")
        elif byte == b"\x04":
            names = {}
            if not raw:
                record(b"R")
            write(b"MPY: soft reboot\r\n" + (RAW_PROMPT if raw else b""))
        elif byte == b"\x05" and read(2) == b"A\x01":
            execute(paste(), names)


flash = Flash(sys.argv[1])
vfs.umount("/")
vfs.mount(vfs.VfsLfs2(flash, progsize=PAGE), "/")
sys.modules["machine"] = Like(Timer=Timer, unique_id=lambda: facts["serial"].encode())
sys.modules["os"] = Like(os, uname=lambda: Like(machine=facts["machine"]))
sys.modules["sys"] = Like(sys, implementation=Like(sys.implementation, **facts["implementation"]))
serve()
