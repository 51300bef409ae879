"""What the benchmark's figures rest on, as counts that are the same on every machine."""

import pytest

from escapement import shipped
from escapement.adventure.source.reader import read_adventure
from escapement.simulator.box import SimulatedBox
from host_tests.bench import decks, memory, sizes, timekeeping
from host_tests.rigs.unix.playing import UnixBox, box_files

FRAME = 1024
MINUTE = 60_000


def running(cards=60):
    box = SimulatedBox({"corridor": decks.table(cards)})
    box.power_on()
    box.press("#*#")
    box.run(21_000, 3000)
    assert box.firmware.activity.game.state == "running"
    return box


def bytes_sent_for(box, key):
    before = box.parts.display.bytes_received
    box.close(key)
    box.turn()
    sent = box.parts.display.bytes_received - before
    box.open(key)
    box.run(60, 20)
    return sent


def test_a_digit_sends_a_small_part_of_the_frame():
    box = running()
    first, *others = [bytes_sent_for(box, digit) for digit in "1234567"]
    assert 0 < first < FRAME // 4  # it takes the place of the keys' names
    box.press("*C")
    others += [bytes_sent_for(box, digit) for digit in "1234567"]
    assert 0 < min(others) <= max(others) < FRAME // 8


def test_the_list_loads_no_game_and_opens_only_the_tables_in_view():
    box = SimulatedBox({f"deck-{number}": decks.table(60) for number in range(50)})
    opened, open_file = set(), box.flash.open
    box.flash.open = lambda path, *mode: opened.add(path) or open_file(path, *mode)
    box.unload()
    box.power_on()
    assert box.showing() == "AdventureList"
    assert 0 < sum(path.endswith(".esc") for path in opened) <= 4
    loaded = [name.split(".")[1] for name in box.load("sys").modules if name.startswith("gamebox.")]
    assert set(loaded) == {"drivers", "home", "start", "storage", "table", "ui"}
    assert len(loaded) <= 32  # each takes some 1.5 ms of the 200


def test_a_card_is_read_while_it_is_typed_and_only_part_of_its_block():
    box = running()
    inflated = []

    class Counted(box.load("deflate").DeflateIO):
        def read(self, size):
            inflated.append(size)
            return super().read(size)

    box.load("deflate").DeflateIO = Counted
    for keys in ("A42#", "17A"):
        box.press(keys[:-1])
        box.run(40)
        inflated.clear()
        box.press(keys[-1])
        assert (box.screen().title, inflated) == ("Hint 1", [])
        box.press("*")

    table, costs = box.firmware.activity.table, []
    for number in decks.numbers(60):
        table.hidden(0)  # from another block
        inflated.clear()
        assert table.card(number).solution
        costs.append(sum(inflated))
    assert max(costs) <= 4200
    assert 1000 < sum(costs) / len(costs) < 2600


def test_a_machine_is_unloaded_once_it_is_left_and_opens_again_as_it_was():
    def loaded():
        return "gamebox.screens.machines.number" in box.load("sys").modules

    box = running()
    box.press("B15#12")
    box.run(20_000, 2000)
    assert loaded()
    box.press("A*")
    box.run(10_000, 2000)
    assert (box.showing(), loaded()) == ("Clock", False)
    box.press("B15#")
    assert box.screen().state == b"12"


# Their machines outweigh their words: see docs/measurements.md.
MOSTLY_MACHINES = ("shadow-in-pawn", "dragon-bedtime", "birthday-hunt", "isle-of-otherwise")
MOSTLY_TEXT = [name for name in shipped.adventure_names() if name not in MOSTLY_MACHINES]
# They would meet the target in blocks of 4 KB, for which a Pico W has too little heap.
OVER_THE_TARGET = {"rise-and-shine": 1.02, "undersong": 1.03, "vanishing-point": 1.07}


@pytest.mark.parametrize("name", [*MOSTLY_TEXT, 60, 600])
def test_a_table_is_smaller_than_its_text(name):
    size = sizes.measure(decks.adventure(name) if name in (60, 600) else read_adventure(name)[0])
    assert size.table <= size.target * OVER_THE_TARGET.get(name, 1)


def test_the_clock_is_exact_after_ninety_busy_minutes():
    assert timekeeping.clock_error(90, seconds_apart=20) == 0


@pytest.mark.unix
def test_erases_are_few_and_a_hint_waits_for_one_at_most():
    def erases():
        return sum(write.operation.data is None for write in box.writes)

    with UnixBox(box_files({"corridor": decks.table(60)})) as box:
        box.choose("corridor")
        box.play(["start"])
        box.writes.clear()
        waited_for = []
        for number in decks.numbers(60):
            box.ask("setattr(box, 'game_time_runs', True)")
            box.run(30_000, 2000)
            before = erases()
            box.press(f"{number}A*")
            waited_for.append(erases() - before)
        assert box.account()["game"]["hints"][0] == 60
        assert 0 < erases() <= 2 * 30
        assert max(waited_for) <= 1
        assert sum(waited_for) <= 60 // 8


@pytest.mark.unix
def test_the_heap_does_not_grow():
    # The journal's tail is up to 272 bytes. One object kept for each key would be 16,000.
    assert memory.growth(500, warm_up=150) <= 300


def test_an_idle_box_dims_then_goes_dark_and_a_key_only_wakes_it():
    box = SimulatedBox({"corridor": decks.table(60)})
    box.power_on()
    box.run(MINUTE - 2000, 500)
    display = box.parts.display
    bright = display.contrast
    box.run(4000, 500)
    assert display.on
    assert display.contrast < bright // 10
    box.run(9 * MINUTE, 5000)
    box.run(1000, 100)
    assert not display.on
    box.press("#")
    assert (display.on, display.contrast, box.showing()) == (True, bright, "AdventureList")


def test_the_display_stays_bright_during_a_game():
    box = running()
    bright = box.parts.display.contrast
    box.run(15 * MINUTE, 20_000)
    assert (box.parts.display.on, box.parts.display.contrast) == (True, bright)
