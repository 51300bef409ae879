"""Visits every screen of the escape game. Each visit yields the name of its picture, if any."""

from escapement.hardware.boards.props import Input, Output
from escapement.hardware.boards.wiring import Wiring
from escapement.project import Project
from host_tests.firmware.looking import InspectedBox
from host_tests.firmware.playing import EVERYTHING, SAMPLES, Table, compiled

INQUEST = """
    title: The Inquest
    minutes: 20
    flags: [lid]
    inputs: [lid]
    cards:
      5:
        machine:
          type: form
          fields:
            {Who: [Cook, Maid], Where: [Hall, Attic], When: [Dawn, Dusk], How: [Rope, Tea]}
        answers: {"Maid, Attic, Dusk, Tea": She confesses.}
      6:
        machine: {type: pick, items: [Whale, Shark, Bat, Newt, A salamander with a very long tail]}
        answers: {"Whale, Bat": {say: Both are mammals., time: -10s}}
      7:
        machine: {type: order, items: [Moth, Egg, Pupa, Larva]}
        answers: {"Egg, Larva, Pupa, Moth": It flies off.}
      8:
        machine: {type: number, prompt: "How cold was the cellar?"}
        answers: {-3.5: The ice cracks.}
        tries: 1
        spent: {say: The gauge bursts., time: -1:00}
        hints: [{say: Below zero., time: -2:00}]
      9:
        machine:
          type: form
          fields:
            The motive: [An old debt that was never repaid, Jealousy]
            The accomplice: [Nobody, The under-gardener]
            The alibi: [The theatre, A walk]
        answers: {"Jealousy, Nobody, A walk": {say: Case closed., win: true}}
        tries: 2
        spent: {say: The judge dismisses the case., lose: true}
      10:
        machine:
          type: device
          state: {turns: {max: 9}}
          keys: {5: {label: Wind, do: turns += 1}}
          draw: text(60, 20, turns)
        answers: {wound: {when: turns == 9, say: It ticks.}}
"""


ORCHARD = SAMPLES / "formats/1.2/trail/source"


def tour(language):
    for visit in (
        _before_play,
        _play,
        _machines,
        _inquest,
        _endings,
        _hosting,
        _guarding,
        _props,
        _mishaps,
        _plain_timer,
        _trail,
        _variants,
    ):
        yield from visit(language)


def _steps(table, *visits):
    for name, *steps in visits:
        for step in steps:
            if step.startswith("keys "):
                table.slowly(step.removeprefix("keys "))
            else:
                table.play(step)
        yield name, table.box


def _keys(box, *visits):
    for name, keys in visits:
        box.press_deliberately(keys)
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
        ("next-hint", "keys *11A"),
        ("solution", "hint 11", "keys 11A"),
        ("earlier-hints", "keys 0"),
        (None, "hint 11", "hint 11", "hint 99", "machine 99", "machine 20", "code", "code 1"),
        ("hint-entry", "keys A3"),
        ("hidden-object", "keys *#"),
        (None, "keys 0", "hidden", "hidden"),
        ("penalty", "keys D"),
        ("undo", "keys #"),
        ("wrong-code", "wait 1s", "keys 5555#"),
        ("right-answer", "wait 20s", "machine 12 2", "keys 11B010709#"),
        ("solved", "wait 1s", "keys 11B"),
        (None, "machine 11 010709", "code 5555", "code 0482", "code 7777"),
        (None, "keys D#0"),
        ("review", "wait 1s", "keys *88888#"),
        (None, "review"),
        ("menu", "keys *"),
        (None, "keys " + "8" * 14),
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
        (None, "keys #"),
        ("word", "keys 22212333"),
        ("panel", "hint 99", "keys 18B"),
        (None, "keys 20", "machine 19 1", "machine 21 O W L E T", "keys B"),
    )


def _inquest(language):
    table = Table(INQUEST, language, wiring=Wiring(columns=(6, 7, 8)))
    yield from _steps(
        table,
        ("form", "start", "keys 5#8#6866"),
        ("pick", "hint 99", "keys 6#8#5885"),
        (None, "keys 88"),
        (None, "hint 99", "keys 7#8#"),
        ("order", "keys 588"),
        (None, "hint 99", "keys 8#8#"),
        (None, "keys #*"),
        ("signs", "keys 8#3*"),
        ("signed-number", "keys #5"),
        (None, "hint 99", "keys 10#8#50"),
        ("costly-hint", "hint 99", "keys 8##"),
        (None, "machine 6 Whale, Bat", "set lid", "machine 8 2", "keys 9#8#"),
        ("long-form", "keys #8"),
        (None, "machine 9 Jealousy, Nobody, The theatre"),
        ("lost", "machine 9 Jealousy, The under-gardener, A walk"),
        (None, "review", "keys *8#"),
    )


def _hosting(language):
    table = Table(EVERYTHING, language)
    box = table.box

    def menu(*choices):
        for choice in choices:
            if choice[0].isalpha():
                choose(box, choice)
            else:
                table.slowly(choice)
        return box

    yield None, menu("*", "For the host", "Time limit")
    yield None, menu("0#")
    yield None, menu("45#", "Free errors", "Team number")
    yield "host", menu("7#")
    table.play("start", "wait 12:10", "pause", "wait 3:20", "hint 11", "code 1111")
    yield None, menu("*", "For the host", "Add minutes", "5#", "*", "For the host")
    table.play("review", "machine 11 010709", "machine 13 1 8 15", "code 0482")
    yield "adjusted", box
    menu("*", "Back to the list")
    table.play("start", "hint 11", "machine 12 1 6", "wait 24:40")
    yield None, menu("*", "Give up")
    yield "given-up", menu("#")
    yield "solutions", menu("#8")
    yield None, menu("#")
    yield None, menu("*222")
    table.play("review")
    yield None, menu("*", "Back to the list", "*", "Results")
    yield "results", menu("#")
    yield None, menu("#")
    yield None, menu("*8#")


def _guarding(language):
    table = Table(EVERYTHING, language)
    box = table.box
    table.play("start", "keys *")
    choose(box, "Settings")
    choose(box, "Host's PIN")
    for keys in ("", "1#", "4711#", "4712#", "4711#4711#", "##", "#", "*", "*"):
        yield from _keys(box, (None, keys))
    box.run(1000, 500)
    yield from _keys(box, ("pin", "#47"), (None, "#"), ("pin-wait", "1#2#"))
    table.play("wait 21:30", "power-cut", "machine 11 010709", "machine 13 1 8 15", "code 0482")
    yield "restarted", box


def _props(language):
    wiring = Wiring(outputs=(Output("treasure_chest", 17),), inputs=(Input("lid", 18),))
    table = Table(INQUEST, language, wiring=wiring)
    table.play("start", "keys *")
    choose(table.box, "Props")
    yield from _keys(table.box, (None, ""), (None, "#"), (None, "#"), (None, "8#"))


def _endings(language):
    table = Table(EVERYTHING, language)
    table.play("start", "hint 11", "hint 11", "hint 11", "penalty", "code 1111", "wait 21:07")
    yield from _steps(table, ("score", "machine 11 010709", "machine 13 1 8 15", "code 0482"))
    for name, row in (("outro", "The end"), ("qr-code", "Share: QR code")):
        table.play("review", "keys *")
        choose(table.box, row)
        yield name, table.box
    table.play("review", "keys *")
    choose(table.box, "Back to the list")
    yield "best-score", table.box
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


def _trail(language):
    table = Table(ORCHARD, language)
    yield from _steps(
        table,
        (None, "start", "keys #"),
        (None, "keys #B"),
        (None, "keys *2"),
        (None, "hint", "hint", "answer ladder"),
        (None, "keys 5"),
        (None, "keys #"),
        (None, "keys 3"),
        (None, "keys *"),
        (None, "pause", "keys *"),
        (None, "answer 1/2", "review", "keys *"),
    )
    choose(table.box, "Give up")
    yield from _keys(table.box, (None, "#"), (None, "#"), (None, "#"))
    table = Table("title: T\npuzzles: {A: {ask: " + "Why? " * 16 + ", answer: 1}}", language)
    yield from _steps(table, (None, "start", "keys ##"))
    for answer in ("-1/2", "-0.5", "a, machine: {type: pick, items: [a, b]}"):
        table = Table("title: T\npuzzles: {A: {answer: " + answer + "}}", language)
        yield from _steps(table, (None, "start", "keys #"), (None, "keys #"))
    table = Table("title: T\npuzzles: {庭: {ask: 庭, answer: cat}}", language)
    yield from _steps(table, (None, "start", "keys *"))
    choose(table.box, "Give up")
    yield from _keys(table.box, (None, "#"), (None, "#"), (None, "#"))


def _variants(language):
    table = Table(Project(SAMPLES / "formats/1.2/variants"), language)
    yield from _steps(table, (None, "keys *"))
    choose(table.box, "For the host")
    choose(table.box, "Variant")
    yield from _keys(table.box, (None, ""), (None, "99#"), (None, "23#"))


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
    yield from _keys(box, (None, "1"), (None, "**"))
    choose(box, "Finish")
    yield from _keys(box, (None, "#"))
