"""Visits every screen of the escape game. Each visit yields the name of its picture, if any."""

from escapement.boards.wiring import Wiring
from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import EVERYTHING, SAMPLES, Table, compiled


def tour(language):
    for visit in (_before_play, _play, _machines, _endings, _mishaps, _plain_timer):
        yield from visit(language)


def _steps(table, *visits):
    for name, *steps in visits:
        table.reports(*steps)
        yield name, table.box


def _keys(box, *visits):
    for name, keys in visits:
        box.press(keys)
        box.run(200, 100)
        yield name, box


def choose(box, english):
    """From the menu that is open."""
    wanted = box.load("gamebox.ui.words")._(english)
    menu = box.screen()
    index = [menu.row(row)[0] for row in range(menu.count)].index(wanted)
    while menu.chosen != index:
        box.press("8")
    box.press("#")
    box.run(400, 400)


def _shelf():
    sources = {
        "tutorial": "tutorial",
        "everything": EVERYTHING,
        "shed": SAMPLES / "potting-shed.yaml",
    }
    return {name: compiled(source)[1] for name, source in sources.items()}


def _before_play(language):
    box = InspectedBox(_shelf(), None)
    box.power_on()
    yield "language", box
    box.press("8" * ["en", "fr", "de", "es", "it"].index(language) + "#")
    yield from _keys(box, (None, "8" * box.screen().count), ("list", "8"), (None, "*"))
    choose(box, "Settings")
    yield "settings", box
    yield from _keys(box, (None, "8#####8##8##8##8##8#####*"), ("intro", "#"), (None, "*"))
    box.run(2000, 500)
    yield from _keys(box, ("ready", ""), ("deck-check", "0"), (None, "*A"), (None, "**88888*"))


def _play(language):
    table = Table(EVERYTHING, language)
    yield from _steps(
        table,
        ("started", "start"),
        (None, "review"),
        ("clock", "wait 2:34"),
        ("typing", "keys 11"),
        ("card-choices", "keys #"),
        ("hint", "keys #"),
        ("solution", "hint 11", "keys 11A"),
        (None, "hint 11", "hint 11", "hint 99", "machine 99", "machine 20", "code", "code 1"),
        ("hint-entry", "keys A3"),
        ("hidden-object", "keys *#"),
        (None, "keys 0", "hidden", "hidden"),
        ("penalty", "keys D"),
        ("wrong-code", "penalty", "keys 5555#"),
        ("right-answer", "wait 20s", "machine 12 2", "keys 11B010709#"),
        (None, "machine 11 010709", "code 5555", "code 0482", "code 7777"),
        ("review", "keys *88888#"),
        ("undo", "keys 8888#"),
        (None, "keys 0", "review"),
        ("menu", "keys *"),
        (None, "keys " + "8" * 13),
        ("paused", "pause"),
        (None, "keys *" + "8" * 8),
    )
    choose(table.box, "Keys")
    yield "keys", table.box
    table.play("start", "wait 2:00")
    table.box.game_time_runs = True
    table.box.run(7000, 1000)
    table.box.game_time_runs = False
    yield "event", table.box
    yield from _steps(table, ("scripts", "review", "keys 90A"), ("overtime", "wait 25:00"))
    table.box.power_off()
    table.box.power_on()
    yield "saved-game", table.box
    yield from _keys(table.box, (None, "*#"), (None, "0"), (None, "**"))


def _machines(language):
    table = Table(EVERYTHING, language)
    yield from _steps(
        table,
        ("number", "start", "keys 11B0107"),
        ("grid", "hint 99", "keys 12B#15"),
        (None, "keys 08"),
        ("large-grid", "hint 99", "keys 13B586658"),
        ("dials", "hint 99", "keys 14B688862"),
        ("picture-dials", "hint 99", "keys 15B8688"),
        ("sound-clue", "hint 99", "keys 16B"),
        ("sequence", "keys #113"),
        (None, "keys B"),
        ("morse", "hint 99", "keys 17B"),
        ("word", "keys #22212333"),
        ("panel", "hint 99", "keys 18B"),
        (None, "keys 20", "machine 19 1", "machine 21 O W L E T", "keys B"),
    )


def _endings(language):
    table = Table(EVERYTHING, language)
    table.play("start", "hint 11", "hint 11", "hint 11", "penalty", "code 1111", "wait 21:07")
    yield from _steps(
        table,
        ("score", "machine 11 010709", "machine 13 1 8 15", "keys 0482##"),
        ("outro", "keys #"),
        (None, "keys ##888"),
        ("qr-code", "keys 8#"),
        ("best-score", "keys **2#"),
    )
    table = Table(EVERYTHING, language, timer=0)
    yield from _steps(table, (None, "start", "machine 11 010709", "machine 13 1 8 15", "code 0482"))


def _mishaps(language):
    box = InspectedBox({"attic": b"ESCT"}, language)
    box.power_on()
    yield from _keys(box, (None, ""), ("damaged", "#"))
    box.flash.full = True
    yield from _keys(box, (None, "***"))
    box.firmware.unwind()
    box.press("*")
    choose(box, "Settings")
    yield from _keys(box, (None, "8#"))


def _plain_timer(language):
    twelve_keys = Wiring(columns=(6, 7, 8))
    table = Table(EVERYTHING, language, wiring=twelve_keys)
    yield from _steps(table, ("twelve-keys", "start"), (None, "code 9999", "review"))
    box = InspectedBox({}, language, twelve_keys)
    box.parts.battery_volts = 2.5
    box.power_on()
    box.run(30_000, 500)
    yield None, box
    box.parts.battery_volts = None
    box.power_off()
    box.power_on()
    yield from _keys(box, ("timer", "#45"), (None, "#"), (None, "#"), (None, "#"))
    for item in ("Give up", "Finish"):
        box.press("*")
        choose(box, item)
        yield from _keys(box, (None, "*"))
