"""A model of the cache through which the RP2040 reads its flash. rp2040py has none.

It holds 16 KB, as two ways of 8-byte lines, and drops the line that was used less lately. A miss
stops the processor for 56 cycles, and every write to the flash empties it.
"""

import ctypes
import functools
import hashlib
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rp2040py.native._cortex_m0_core import CortexM0Core
from rp2040py.native._rp2040 import RP2040

from host_tests.rigs.cache import CACHE, run

_SOURCE = Path(__file__).with_suffix(".c")
_SETS = 1024


class FlashCache(ctypes.Structure):
    _fields_ = (
        ("stalled", ctypes.c_uint64),
        ("lines", ctypes.c_uint32 * 2 * _SETS),
        ("divider", ctypes.c_uint32 * 7),
        ("flash", ctypes.c_void_p),
        ("ram", ctypes.c_void_p),
        ("cycles_at", ctypes.c_void_p),
        ("stalled_at", ctypes.c_void_p),
        ("reads_at", ctypes.c_void_p),
    )

    def attach(self, rp2040):
        memories = (ctypes.c_char.from_buffer(each) for each in (rp2040.flash, rp2040.sram))
        self.flash, self.ram = map(ctypes.addressof, memories)
        self.empty()

    def empty(self):
        ctypes.memset(self.lines, 0, ctypes.sizeof(self.lines))

    @contextmanager
    def charging(self):
        """Meanwhile, no other chip of this process may run."""
        model, tables = _compiled()
        model.begin(ctypes.byref(self), *tables)
        try:
            yield
        finally:
            model.end(*tables)


@functools.cache
def _compiled():
    """The model, and the tables of methods that it changes."""
    library = CACHE / f"flash-cache-{hashlib.sha256(_SOURCE.read_bytes()).hexdigest()[:8]}.so"
    if not library.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            run("cc", "-O2", "-shared", "-fPIC", _SOURCE, "-o", "draft", cwd=scratch)
            Path(scratch, "draft").rename(library)
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    address_in = signature(("PyCapsule_GetPointer", ctypes.pythonapi))
    tables = [address_in(each.__pyx_vtable__, None) for each in (RP2040, CortexM0Core)]
    return ctypes.PyDLL(library), [ctypes.c_void_p(table) for table in tables]
