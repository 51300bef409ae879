"""Takes away the heap that a Pico W gives its radio, which leaves 165 KB."""

import gc
import sys

sys.modules["taken"] = bytearray(gc.mem_free() + gc.mem_alloc() - 165 * 1024)
print("taken", len(sys.modules["taken"]))
if sys.path == ["/packs"]:
    sys.path.append("/firmware/a")
    __import__("packs").limit_garbage(165 * 1024)
    del sys.path[-1], sys.modules["packs"]
