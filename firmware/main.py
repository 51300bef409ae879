# Escapement launcher. `escapement flash` knows this file by this line.
#
# The firmware is in /firmware/a or /firmware/b. An update fills the other folder, verifies it,
# and only then replaces /firmware/current in one step, so the box never starts a mixture.
# There is no function here: its frame would take from the stack for good.
import sys

with open("/firmware/current") as pointer:
    home = "/firmware/" + pointer.read()
del pointer  # it holds a buffer of 1 KB
sys.path[:] = [home]
import packs  # noqa: E402

home = packs.use(home) or home  # in the first release it returns nothing
del packs, sys.modules["packs"]
from gamebox import start  # noqa: E402

start.run(home)
