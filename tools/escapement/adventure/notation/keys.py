"""Every key of the format, with its meaning. The reader and the JSON Schema both come from here."""

from collections.abc import Mapping
from typing import NamedTuple


class Key(NamedTuple):
    shape: str
    """The name of its definition in the JSON Schema."""
    meaning: str


Keys = Mapping[str, Key]

FORMAT = 2

ADVENTURE: Keys = {
    "title": Key("text", "The adventure's name."),
    "id": Key("text", "What saves, scores and `remove` know it by. Default: its folder or file."),
    "format": Key("number", "The version of the source format: 1 or 2."),
    "minutes": Key("number", "The time limit. Default: 60."),
    "language": Key("text", "The language of the texts in this file. Default: en."),
    "difficulty": Key("number", "1 to 3 locks. Default: 1."),
    "intro": Key("text", "Shown before the start."),
    "outro": Key("outro", "Shown after a win."),
    "outro_late": Key("outro", "Shown after a win in overtime. Default: the outro."),
    "penalties": Key("penalties", "What mistakes cost."),
    "stars": Key("stars", "The marks that each cost one star of five."),
    "flags": Key("texts", "Names for what the story remembers. An outcome `sets` them."),
    "inputs": Key("texts", "The flags that a switch sets, or the players from the menu."),
    "events": Key("events", "What happens at a set time, once."),
    "answers": Key("answers", "Codes that belong to no card: jokes and traps, each a near miss."),
    "start": Key("card_names", "The cards face up at the start. Without it: a box-only table."),
    "cards": Key("cards", "Each card by its back (35, A, P1), or as $key until it has a number."),
}
PENALTIES: Keys = {
    "button": Key("duration", "The penalty key. Default: 1:00."),
    "code": Key("duration", "A wrong code. Default: 1:00."),
    "machine": Key("duration", "A mistake on a machine. Default: 1:00."),
}
STARS: Keys = {
    "late": Key("durations", "Total times. Default: 100, 125 and 150 % of the limit."),
    "hints": Key("numbers", "Counts of hints. Default: 3, 6 and 10."),
}
CARD: Keys = {
    "name": Key("text", "Its heading."),
    "text": Key("text", "The words on its face."),
    "art": Key("text", "A photo, a PNG or an SVG in the adventure's folder: art/shed.jpg."),
    "crop": Key("crop", "Makes its art fill the window: fill, or {x: 50, y: 40, zoom: 1.5}."),
    "ground": Key("ground", "A ready-made backdrop, a colour, or both: room teal."),
    "icons": Key("icons", "Icons and lettering on its picture. `escapement icons` finds them."),
    "layout": Key("layout", "How its text is set. It also turns on **bold**, *italics*, tables."),
    "back": Key("text", "The words on its back."),
    "marks": Key("marks", "Where other cards' numbers are printed on its art."),
    "words": Key("words", "Translatable texts that its SVG prints where it says {{name}}."),
    "number": Key("number", "The number under a letter, or the one chosen for a $ card."),
    "color": Key("color", "Makes it an object."),
    "gives": Key("text", "A modifier printed on it, or a card machine's result: blue 6."),
    "from": Key("texts", "The sums that lead to it: 11 + 35."),
    "accepts": Key("texts", "Accidental sums to it that you accept: 11 + 35."),
    "shows": Key("card_names", "Cards whose numbers are in plain sight on it."),
    "leads_to": Key("card_names", "Cards whose numbers players must work out from it."),
    "hides": Key("hides", "Cards whose numbers are hidden on it, each with its help."),
    "discards": Key("card_names", "Cards crossed out on it."),
    "clues": Key("card_names", "Cards that must be face up to work it out."),
    "penalty": Key("flag", "True for a penalty card."),
    "hints": Key("hints", "From the gentlest to the plainest."),
    "solution": Key("text", "Given after the hints."),
    "answers": Key("answers", "Makes it a lock: each answer with its outcome. {} is a decoy."),
    "machine": Key("machine", "How its answer is entered, if not as a code."),
    "after": Key("card_names", "Locks to solve, and flags to set, before this one can be tried."),
    "not_yet": Key("text", "What the box says until then."),
    "otherwise": Key("text", "The text for any other answer, when opened by its number."),
    "tries": Key("number", "How many wrong answers it takes before `spent` happens."),
    "spent": Key("spent", "What its last wrong try also does. Default: the game is lost."),
}
MARK: Keys = {
    "x": Key("decimal", "Its centre, in per cent of the art's width from the left."),
    "y": Key("decimal", "Its centre, in per cent of the art's height from the top."),
    "size": Key("decimal", "Its height in millimetres."),
    "angle": Key("decimal", "Degrees, clockwise."),
    "ink": Key("text", 'Its colour, in quotes: "#5a4632".'),
}
_SAY = Key("text", "The message.")
_TUNE = Key("text", "An RTTTL melody, or `morse SOS`.")
_PICTURE = Key("text", "A PNG for the box's display: art/map.png.")
HINT: Keys = {
    "say": _SAY,
    "free": Key("flag", "True if it does not count as a hint."),
    "until": Key("card_names", "Locks or flags that make it pointless, so that it is skipped."),
    "after": Key("card_names", "Locks and flags until which it is held back."),
    "time": Key("duration", "What it costs: -2:00. The box asks first."),
}
HIDDEN: Keys = {
    "say": _SAY,
    "at": Key("duration", "The time played at which automatic mode gives it."),
    "after": Key("card_names", "Locks and flags that must come before it is offered."),
}
OUTCOME: Keys = {
    "say": _SAY,
    "reveals": Key("card_names", "Cards to take."),
    "discards": Key("card_names", "Cards to discard."),
    "gives": Key("text", "A number gained: red 8."),
    "tune": _TUNE,
    "picture": _PICTURE,
    "time": Key("duration", "Time gained (+2:00) or lost (-30s)."),
    "win": Key("flag", "True ends the game."),
    "sets": Key("texts", "Flags to set. They are never cleared."),
}
_LOSE = Key("flag", "True ends the game with this message, no outro and no stars.")
_CHOSEN: Keys = {
    "after": Key("card_names", "In a list of outcomes: the locks and flags that this one needs."),
    "unless": Key("card_names", "In a list of outcomes: locks or flags that rule this one out."),
}
OUTRO: Keys = {**OUTCOME, **_CHOSEN}
SPENT: Keys = {**{name: key for name, key in OUTCOME.items() if name != "win"}, "lose": _LOSE}
ANSWER: Keys = {
    **OUTCOME,
    **_CHOSEN,
    "lose": _LOSE,
    "wrong": Key("flag", "True for a near miss: it costs its time, or else the usual penalty."),
    "also": Key("texts", "Other answers that mean the same."),
}
EVENT: Keys = {
    **OUTCOME,
    "lose": _LOSE,
    "at": Key("duration", "Time played since the start, or since the `after` locks were solved."),
    "left": Key("duration", "Time on the clock."),
    "after": Key("card_names", "Locks and flags that must come first."),
    "unless": Key("card_names", "Locks or flags, any of which cancels it."),
}
MACHINE: Keys = {
    "type": Key("machine_type", "How the players work it."),
    "prompt": Key("text", "What the box says on opening it."),
    "picture": _PICTURE,
    "tune": _TUNE,
}
SCREEN: Keys = {
    "say": _SAY,
    "picture": _PICTURE,
    "tune": _TUNE,
    "keys": Key("screen_keys", "Each digit with the screen that it leads to."),
}
