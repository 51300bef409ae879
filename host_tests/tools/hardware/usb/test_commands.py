"""`flash`, `list` and `remove` as an owner uses them."""

import base64
import json
import re
import zlib
from contextlib import ExitStack
from pathlib import Path

import pytest
import serial
from mpremote.transport_serial import SerialTransport

from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from escapement.project import Project
from host_tests.rigs.unix.serial_box import SerialBox
from host_tests.rigs.volumes import firmware_of

pytestmark = pytest.mark.unix

SAMPLES = Path(__file__).parents[3] / "samples"
SHED = SAMPLES / "potting-shed.yaml"


@pytest.fixture(scope="module")
def tutorial():
    return Project("tutorial").table


@pytest.fixture
def files(tutorial):
    return contents.new_box({"tutorial": tutorial}, Wiring())


@pytest.fixture
def sent(monkeypatch):
    """The content that has crossed the cable."""
    pieces = []
    execute = SerialTransport.exec_raw

    def listen(transport, code, **options):
        packed = re.findall(r"^put\(.*,b'(.*)'\)$", code, re.MULTILINE)
        pieces.extend(zlib.decompress(base64.b64decode(piece)) for piece in packed)
        return execute(transport, code, **options)

    monkeypatch.setattr(SerialTransport, "exec_raw", listen)
    return pieces


def test_a_blank_pico_is_found_by_its_usb_id_and_set_up(escapement, plug, files):
    box = SerialBox()
    with box.serial_port() as port:
        plug(port)
        result = escapement("flash", "tutorial")
    assert result.output.splitlines() == [
        f"{port}: Pico, SSD1306 display, 4x4 keypad, MicroPython 1.29.0",
        "  firmware 1.2.0: installed and verified",
        "  tutorial: installed and verified",
        "  The box has restarted.",
    ]
    assert box.files() == files
    assert box.restarts == 1
    assert [path for path in files if path.endswith(".py")] == ["/main.py"]


def test_flashing_again_writes_nothing(escapement, files):
    box = SerialBox(files)
    assert escapement("flash", "tutorial", on=box).output.count("unchanged") == 2
    assert box.operations == []


def test_an_update_sends_only_the_files_that_differ(escapement, files, sent):
    font = "/firmware/a/data/font.bin"
    box = SerialBox({**files, font: files[font][::-1], "/firmware/a/gamebox/start.py": b"stray"})
    assert "firmware 1.2.0: updated" in escapement("flash", "tutorial", on=box).output
    assert b"".join(sent) == files[font] + b"b"
    moved = {path.replace("/firmware/a/", "/firmware/b/"): files[path] for path in files}
    assert box.files() == {**moved, "/firmware/current": b"b"}


def test_a_terminal_gets_a_progress_bar(escapement, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "100%" in escapement("flash", on=SerialBox()).stderr


@pytest.mark.parametrize("model", MODELS)
def test_the_model_is_recognised(escapement, files, model):
    box = SerialBox(files, model=model)
    assert f": {MODELS[model].title}, " in escapement("flash", on=box).output
    assert json.loads(box.files()["/wiring.json"])["model"] == model


def test_wiring_options_are_remembered(escapement, files):
    box = SerialBox(files)
    escapement("flash", "--display", "sh1106", on=box)
    assert "SH1106 display, 3x4 keypad" in escapement("flash", "--keypad", "3x4", on=box).output
    assert box.files()["/wiring.json"] == Wiring(display="sh1106", columns=(6, 7, 8)).to_json()


def test_a_board_file_keeps_the_rest_of_the_wiring_unless_the_reference_comes_first(escapement):
    box = SerialBox({"/wiring.json": Wiring(display="sh1106", columns=(6, 7, 8)).to_json()})
    for boards, told in (
        (["chest"], "SH1106 display, 3x4 keypad, 2 props,"),
        (["ssd1309"], "SSD1309 display, 3x4 keypad, 2 props,"),
        (["reference", "sh1106"], "SH1106 display, 4x4 keypad, Micro"),
    ):
        assert told in escapement("flash", *(f"--board={name}" for name in boards), on=box).output
        assert Wiring.from_json(box.files()["/wiring.json"]).describe() in f"Pico, {told}"


def test_a_main_py_of_ones_own_is_kept_and_so_is_an_earlier_one(escapement):
    own = {"/main.py": b"blink()\n" * 999, "/main-old.py": b"older()", "/lib/led.py": b"led"}
    box = SerialBox(own)
    assert "kept as /main-old2.py" in escapement("flash", on=box).output
    own["/main-old2.py"] = own.pop("/main.py")
    assert own.items() <= box.files().items()


def test_all_flashes_every_box_even_after_one_fails(escapement, plug, files, tutorial):
    del files["/adventures/tutorial.esc"]
    boxes = [SerialBox(files) for _ in range(3)]
    with ExitStack() as stack:
        ports = [stack.enter_context(box.serial_port()) for box in boxes]
        for port in ports:
            plug(port)
        stack.enter_context(serial.Serial(min(ports), exclusive=True))
        result = escapement("flash", "tutorial", "--all")
    assert result.exit_code == 1
    assert f"1 of 3 boxes were not flashed: {min(ports)}." in result.stderr
    assert [box.files().get("/adventures/tutorial.esc") for box in boxes].count(tutorial) == 2


def test_a_faulty_adventure_stops_before_the_box_is_touched(escapement, tmp_path):
    for name in ("one", "two"):
        (tmp_path / f"{name}.yaml").write_text("title: [")
    box = SerialBox()
    result = escapement("flash", tmp_path / "one.yaml", "tutorial", tmp_path / "two.yaml", on=box)
    assert result.exit_code == 1
    assert set(re.findall(r"(\w+)\.yaml:\d+: error", result.stderr)) == {"one", "two"}
    assert (box.operations, box.restarts) == ([], 0)


def test_two_adventures_may_not_share_a_name(escapement, tmp_path):
    (tmp_path / "tutorial.yaml").write_bytes(SHED.read_bytes())
    result = escapement("flash", "tutorial", tmp_path / "tutorial.yaml")
    assert "would both be `tutorial`" in result.stderr


def test_a_built_table_is_flashed_as_it_is_unless_damaged(escapement, files, tmp_path):
    built = tmp_path / "From a friend.bin"
    escapement("build", SHED, "-o", built)
    box = SerialBox(files)
    escapement("flash", built, on=box)
    table = built.read_bytes()
    assert box.files()["/adventures/potting-shed.esc"] == table
    for damaged in (table[:-1], table[:-1] + bytes([table[-1] ^ 1]), table[:10]):
        built.write_bytes(damaged)
        assert "is damaged. Build it again" in escapement("flash", built).stderr


def test_list_shows_each_adventure_and_names_bad_ones(escapement, files, tutorial):
    files["/adventures/potting-shed.esc"] = Project(SHED).table
    files["/adventures/torn.esc"] = tutorial[:-1] + bytes([tutorial[-1] ^ 1])
    files["/adventures/future.esc"] = tutorial[:4] + b"\xff" + tutorial[5:]
    box = SerialBox(files)
    rows = [re.split(r"\s\s+", line) for line in escapement("list", on=box).output.splitlines()]
    assert [row[:2] for row in rows[1:4]] == [
        ["future", "(too new: flash it again)"],
        ["potting-shed", "The Potting Shed"],
        ["torn", "(damaged: flash it again)"],
    ]
    assert [rows[4][0], *rows[4][2:4]] == ["tutorial", "10", "en fr"]
    assert re.fullmatch(r"\d+ KB free\.", rows[5][0])
    assert (box.operations, box.restarts) == ([], 1)


def test_remove_takes_only_what_is_named(escapement, files):
    odd = 'it\'s \\ "é"'
    box = SerialBox({**files, f"/adventures/{odd}.esc": b"1", "/save/scores": b"best"})
    refused = escapement("remove", "tutorial", "../main", on=box)
    assert refused.exit_code == 1
    assert f"nothing was removed. It holds: {odd}, tutorial." in refused.stderr
    assert box.operations == []
    assert escapement("remove", "Tutorial", odd, on=box).exit_code == 0
    del files["/adventures/tutorial.esc"]
    assert box.files() == {**files, "/save/scores": b"best"}
    assert "holds no adventure" in escapement("list", on=box).output


def test_doctor_knows_a_missing_or_broken_firmware(escapement, files):
    assert "!! Firmware    not installed" in escapement("doctor", on=SerialBox()).output
    box = SerialBox({**files, "/firmware/a/packs.mpy": b"torn", "/wiring.json": b"{"})
    result = escapement("doctor", on=box)
    assert result.exit_code == 1
    assert "!! Firmware    does not start" in result.output
    assert "!! Wiring      its file is unreadable" in result.output
    assert "`--board reference`" in escapement("flash", "tutorial", on=box).stderr
    assert box.operations == []
    escapement("flash", "--board", "reference", on=box)
    assert firmware_of(box.files()) == contents.firmware()
    assert box.files()["/wiring.json"] == files["/wiring.json"]
