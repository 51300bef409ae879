"""How large a device may be. The box must hold it beside the game."""

from gamebox.devices.interpreter import LARGEST, MOST_STEPS

NUMBER = LARGEST
STEPS = MOST_STEPS
"""Of one key, tick, drawing or judging, with its loops multiplied out."""
CHARACTERS = 10_000
"""In one block of rules."""
NESTING = 40
INSTRUCTIONS = 1000
CELLS = 1500
"""Values, locals and constant numbers together."""
LIST = 256
VALUES = 128
SAVED_BYTES = 255
FLAGS = 10
WORDS = 100
TUNES = 16
SPRITES = 32
FRAMES = 128
MEMORY = 32_000
"""Bytes, for its rules, numbers, sprites and words together."""
MEMORY_OF_A_PICO_W = 7000
"""With the official MicroPython, which keeps the firmware in its heap."""
TICKS_A_SECOND = 10
LABEL = 20
MOVES = 20_000
"""In one step of a script."""
