import json
from dataclasses import replace

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.findings import AdventureFault, Fault
from escapement.hardware.boards.models import MODELS, recognise
from escapement.hardware.boards.wiring import BoardOptions, Wiring, choose, read_board

PICO = MODELS["pico"]
BACKWARDS = Wiring(rows=(9, 8, 7, 6), columns=(5, 4, 3, 2))


@pytest.fixture
def board(tmp_path):
    def write(text):
        path = tmp_path / "mine.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.mark.parametrize(
    ("name", "wiring"),
    [
        ("reference", Wiring()),
        ("SH1106", Wiring(display="sh1106")),
        ("ssd1309", Wiring(display="ssd1309", reset=10)),
        ("keypad-3x4", Wiring(columns=(6, 7, 8))),
    ],
)
def test_shipped_wirings_read_and_survive_storage(name, wiring):
    assert read_board(name) == wiring
    assert Wiring.from_json(wiring.to_json()) == wiring


def test_the_stored_format_stays_as_released():
    stored = (
        b'{"version":1,"model":"pico","display":"ssd1306","address":60,"flip":false,"sda":0,'
        b'"scl":1,"reset":null,"rows":[2,3,4,5],"columns":[6,7,8,9],"buzzer":16}'
    )
    assert json.loads(Wiring().to_json()) == json.loads(stored)


def test_a_file_as_people_type_it(board):
    typed = '\ufeff\r\nDisplay = "SH1106 "\r\n\r\nSDA = "GP26"\r\nscl = "27"\r\naddress = 0x7A\r\n'
    assert read_board(board(typed)) == Wiring(display="sh1106", sda=26, scl=27, address=0x3D)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("buzzer = 25", "no pin GP25"),
        ("buzzer = 40", "no pin GP40"),
        ("buzzer = true", "must be a GP number"),
        ("buzzer = -1", "must be a GP number"),
        ("buzzer = 4", "GP4 is used by `rows` and `buzzer`: move one of them. `rows` is not set"),
        ("rows = [2, 3, 3, 5]", "GP3 is in `rows` twice"),
        ("rows = [2, 3, 4]", "must list 4 GP numbers"),
        ("columns = [6, 7]", "must list 3 or 4"),
        ("sda = 13", "needs an even pin"),
        ("scl = 12", "needs an odd pin"),
        ("scl = 11", "different I2C buses"),
        ('display = "st7735"', "one of ssd1306, sh1106, ssd1309"),
        ("address = 0x27", "0x3C or 0x3D"),
        ("colums = [6, 7, 8]", "Is it `columns`?"),
        ("[keypad]\nrows = [1]", "no setting `keypad`"),
        ("display = sh1106", 'display = "sh1106"'),
        ("display = “sh1106”", "Replace the left double quotation mark"),
        ("sda =\u00a00", "Replace the no-break space"),
        ("rows = [2, 3", "Unclosed array"),
        ("flip = true", "Cannot overwrite"),
        ("FLIP = true", "set twice"),
    ],
)
def test_a_mistake_is_named_with_its_line(board, text, said):
    path = board(f"# mine\nflip = false\n{text}\n")
    with pytest.raises(AdventureFault) as fault:
        read_board(path)
    [finding] = fault.value.findings
    assert (finding.file, finding.line) == (path, 3)
    assert said in finding.message


def test_every_mistake_is_reported_at_once(board):
    path = board("sda = 23\nreset = 16\nbuzzer = 16\n")
    result = CliRunner().invoke(main, ["wiring", "--board", str(path)])
    assert result.exit_code == 1
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        f"{path}:{line}" for line in (1, 1, 3)
    ]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("sda = 0".encode("utf-16"), "save it again as UTF-8"),
        ("#" * 20_000, "too large"),
        ("rows = " + "[" * 10_000, "cannot be read"),
    ],
    ids=["utf-16", "large", "nested"],
)
def test_unreadable_files_are_refused(board, content, said):
    with pytest.raises(Fault, match=said):
        read_board(board(content))


def test_an_unknown_board_lists_the_shipped_ones():
    with pytest.raises(Fault, match="keypad-3x4, reference, sh1106, ssd1309"):
        read_board("sh1107")


def test_an_option_changes_one_choice_and_the_box_keeps_the_rest():
    chosen = choose(BACKWARDS, MODELS["pico-w"], BoardOptions(display="sh1106"))
    assert chosen == replace(BACKWARDS, display="sh1106", model="pico-w")
    assert choose(chosen, MODELS["pico-w"], BoardOptions(keypad="4x4")) == chosen


def test_a_board_file_changes_only_what_it_names():
    def after(*boards):
        return choose(BACKWARDS, PICO, BoardOptions(boards))

    assert after({"buzzer": 20}) == replace(BACKWARDS, buzzer=20)
    assert after({}, {"buzzer": 20}) == Wiring(buzzer=20)
    small = after({"columns": (6, 7, 8)})
    assert small == replace(BACKWARDS, rows=Wiring().rows, columns=(6, 7, 8))
    with pytest.raises(Fault, match=r"GP10.*`--board reference` first"):
        after({"buzzer": 10}, {"reset": 10})


def test_changing_the_keypad():
    small = choose(BACKWARDS, PICO, BoardOptions(keypad="3x4"))
    assert small == Wiring(columns=(6, 7, 8))
    assert choose(small, PICO, BoardOptions(keypad="4x4")) == Wiring()
    for crowded in (replace(small, buzzer=9), Wiring(columns=(10, 11, 12))):
        with pytest.raises(Fault, match="no pin for a fourth column"):
            choose(crowded, PICO, BoardOptions(keypad="4x4"))


@pytest.mark.parametrize(
    "stored", [b"", b"\xff", b"[]", b'{"version":4}', b'{"version":1,"sda":3}']
)
def test_a_damaged_memory_is_no_wiring(stored):
    assert Wiring.from_json(stored) is None


@pytest.mark.parametrize(
    ("machine", "name"),
    [
        ("Raspberry Pi Pico with RP2040", "pico"),
        ("Raspberry Pi Pico W with RP2040", "pico-w"),
        ("Raspberry Pi Pico2 with RP2350", "pico2"),
        ("Raspberry Pi Pico2 with RP2350-RISCV", "pico2"),
        (b"\0v1.29.0\0Raspberry Pi Pico 2 W with RP2350\0", "pico2-w"),
        ("Adafruit Feather RP2040 with RP2040", None),
    ],
)
def test_models_are_told_apart(machine, name):
    assert recognise(machine) == MODELS.get(name)


def test_each_filesystem_ends_where_the_flash_ends():
    for model in MODELS.values():
        megabytes = {"RP2040": 2, "RP2350": 4}[model.chip]
        assert model.filesystem + model.blocks * 4096 == 0x10000000 + (megabytes << 20)
