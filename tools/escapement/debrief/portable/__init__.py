"""What also runs on MicroPython, in an exported page."""
