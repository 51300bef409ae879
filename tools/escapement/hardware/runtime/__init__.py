"""Builds MicroPython for the box from boards/runtime, with sources and a compiler from Debian."""
