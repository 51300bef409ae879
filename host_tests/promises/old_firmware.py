"""Runs a released firmware, in a process of its own, since its modules have today's names."""

import shutil
import subprocess
import sys

from host_tests.firmware.playing import SAMPLES

READ_HEADER = """
import io, sys
from gamebox.table.header import BadTable, read_header
try:
    read_header(io.BytesIO(sys.stdin.buffer.read()))
    print("read")
except BadTable as reason:
    print(reason)
"""


def verdict_on(table, release, folder):
    """`read`, or why that release's box refuses the table."""
    shutil.unpack_archive(SAMPLES / "released" / release / "code.tar.xz", folder, filter="data")
    command = [sys.executable, "-S", "-c", READ_HEADER]
    return subprocess.check_output(command, input=table, cwd=folder / "firmware").decode().strip()
