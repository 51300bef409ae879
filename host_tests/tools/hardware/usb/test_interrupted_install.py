"""An installation can be cut anywhere: the real mpremote, against MicroPython on littlefs."""

import random

import pytest
from mpremote.transport_serial import SerialTransport

from escapement.commands.flash import Terminal
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions, Wiring
from escapement.hardware.usb import contents
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.install import install
from host_tests.rigs.unix.serial_box import SerialBox
from host_tests.rigs.volumes import cuts, files_of, firmware_of

pytestmark = pytest.mark.unix


def noise(seed, size):
    return random.Random(seed).randbytes(size)


OLD = {
    "gamebox/start.mpy": noise(1, 3000),
    "gamebox/same.mpy": noise(2, 5000),
    "gamebox/gone/old.mpy": noise(3, 700),
    "gamebox/__init__.mpy": noise(4, 40),
}
NEW = {
    "gamebox/start.mpy": noise(5, 3000),
    "gamebox/same.mpy": OLD["gamebox/same.mpy"],
    "gamebox/__init__.mpy": noise(6, 40),
    "gamebox/empty.mpy": b"",
    "data/font.bin": noise(7, 9000),
}
TABLES = {"changed": noise(8, 2500), "added": noise(9, 1200)}
OWNED = {
    "/save/game": noise(10, 900),
    "/save/scores": noise(11, 60),
    "/adventures/other.esc": noise(12, 4200),
}
REPLACED = {
    "/main.py": (contents.launcher() + b"# older\n", contents.launcher()),
    "/wiring.json": (Wiring().to_json(), Wiring(flip=True).to_json()),
    "/adventures/changed.esc": (noise(13, 2500), TABLES["changed"]),
    "/adventures/added.esc": (None, TABLES["added"]),
}


def used_box():
    files = {path: old for path, (old, _) in REPLACED.items() if old}
    files |= {f"/firmware/a/{name}": content for name, content in OLD.items()}
    return SerialBox({**OWNED, **files, "/firmware/current": b"a"}, blocks=64)


def update(box, cut_at=None):
    with box.serial_port(cut_at) as port, connect(port) as link:
        install(link, NEW, TABLES, BoardOptions(flip=True), Terminal())


def assert_sound(files):
    assert firmware_of(files) in (OLD, NEW)
    assert OWNED.items() <= files.items()
    for path, versions in REPLACED.items():
        assert files.get(path) in versions, path


def assert_finished(files):
    wanted = {path: new for path, (_, new) in REPLACED.items()}
    wanted |= {f"/firmware/b/{name}": content for name, content in NEW.items()}
    assert files == {**OWNED, **wanted, "/firmware/current": b"b"}


def test_a_cut_in_any_flash_operation_of_an_update_leaves_the_old_or_the_new():
    box = used_box()
    before = bytes(box.volume)
    update(box)
    pointers = []
    for volume in cuts(before, box.operations):
        files = files_of(volume)
        assert_sound(files)
        pointers.append(files["/firmware/current"])
    assert min(pointers.count(b"a"), pointers.count(b"b")) > 50
    assert_finished(box.files())


def test_a_cut_anywhere_in_a_first_installation_loses_nothing_and_starts_no_half_firmware():
    own = b"print('blink')\n" * 60
    box = SerialBox({"/main.py": own}, blocks=64)
    before = bytes(box.volume)
    update(box)
    for volume in cuts(before, box.operations):
        files = files_of(volume)
        if files["/main.py"] != own:
            assert files["/main.py"] == contents.launcher()
            assert files["/main-old.py"] == own
            assert firmware_of(files) == NEW
    assert box.files()["/main.py"] == contents.launcher()


def test_after_a_pulled_cable_the_next_run_finishes_the_job():
    whole = used_box()
    update(whole)
    for cut_at in range(1, len(whole.operations), 12):
        box = used_box()
        with pytest.raises(Fault, match="Lost the connection"):
            update(box, cut_at)
        update(box)
        assert_finished(box.files())
        if cut_at > len(whole.operations) / 2:
            assert len(box.operations) < len(whole.operations), "it started from the beginning"


def test_ctrl_c_in_any_request_leaves_a_sound_box_that_is_refirmware_of(monkeypatch):
    send = SerialTransport.raw_paste_write
    for interrupted in range(100):
        countdown = iter(range(interrupted, -1, -1))

        def send_until_ctrl_c(transport, code, countdown=countdown):
            if next(countdown):
                return send(transport, code)
            transport.serial.write(code[: len(code) // 2])
            raise KeyboardInterrupt

        monkeypatch.setattr(SerialTransport, "raw_paste_write", send_until_ctrl_c)
        box = used_box()
        try:
            update(box)
            break
        except KeyboardInterrupt:
            assert_sound(box.files())
            assert box.restarts == 1
    assert interrupted > 8
    assert_finished(box.files())


def test_firmware_that_does_not_read_back_is_never_firmware_of(monkeypatch):
    send = SerialTransport.exec_raw

    def garble(transport, code, **options):
        wrong = code.replace("copy('/firmware/a/gamebox/same", "copy('/firmware/a/gamebox/start")
        return send(transport, wrong, **options)

    monkeypatch.setattr(SerialTransport, "exec_raw", garble)
    box = used_box()
    with pytest.raises(Fault, match=r"same\.mpy does not read back"):
        update(box)
    assert firmware_of(box.files()) == OLD
