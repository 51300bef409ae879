"""How large an adventure may be. docs/adventure-format.md states the same figures."""

from gamebox.machines.number import MOST_DIGITS

FILE_BYTES = 2_000_000
CATALOG_BYTES = 6_000_000
IMAGE_BYTES = 20_000_000
ZIP_BYTES = 250_000_000
"""Unpacked."""
ZIPPED_FILE_BYTES = 50_000_000
ZIPPED_FILES = 10_000
NESTING = 16
VALUES = 200_000
"""Keys and values in a file, with its aliases expanded."""
CHARACTERS = 4_000_000
"""In those keys and values."""
LANGUAGES = 16
MISTAKES = 2500
"""Reading stops after this many."""

CARDS = 2000
CARD_NUMBER = 9999
CARD_NAME = 12
KEY_NAME = 40
PUZZLES = 500
PUZZLE_NAME = 40
TEXT = 4000
TITLE = 60
ID = 40
HINTS = 20
ANSWERS = 100
OUTCOMES = 250
"""Of one lock, all its answers together, or of one list. A deed holds the index in a byte."""
TRIES = 99
FLAGS = 200
FLAG_NAME = 24
EVENTS = 200
STAR_MARKS = 10
SECONDS = 9 * 3600
NOTES = 256
VARIANTS = 999
NAMES = 200
"""In `vary`."""
SHUFFLED = 40

CODE_DIGITS = 8
NUMBER_DIGITS = MOST_DIGITS
COLUMNS = 8
ROWS = 4
WHEELS = 8
SYMBOLS = 100
SYMBOL_NAME = 10
BUTTONS = 9
BUTTON_LABEL = 12
PRESSES = 32
WORD = 40
SCREENS = 100
PINS = 12
FIELDS = 20
ITEMS = 30
ITEM_LABEL = 80
