"""What a device's rules can ask for: the first three in a rule, and the rest in `draw`."""

SAY, PLAY, BEEP = range(3)
SPRITE, FILL, RECT, LINE, PIXEL, CIRCLE, DISC = range(3, 10)
TEXT, CENTRED, TINY, LETTER, DESCRIBE = range(10, 15)
