"""`python -m host_tests.javascript [--fix]`: lints our JavaScript, and checks its types."""

import sys

from host_tests.javascript.checkers import TOP, checked_files, complaints
from host_tests.rigs.cache import Unavailable

try:
    found = complaints(fix="--fix" in sys.argv)
except Unavailable as reason:
    sys.exit(f"JavaScript cannot be checked: {reason}")
if found:
    sys.exit("\n".join(f"{name}:\n{text}" for name, text in found.items()))
print(f"Biome and tsc are content. Files checked: {len(checked_files(TOP))}")
