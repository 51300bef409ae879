"""main.py and the reader of packs, on the current MicroPython."""

import pytest

from escapement.findings import Fault
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb import contents
from escapement.hardware.usb.cable import connect
from host_tests.rigs.unix.serial_box import SerialBox


def test_the_format_of_a_pack():
    assert contents.pack({"__init__": b"M1", "box": b"M22"}) == b"1/__init__ 0 2/box 2 3\nM1M22"
    with pytest.raises(Fault, match="too many modules"):
        contents.pack({f"module{number}": b"" for number in range(99)})


@pytest.mark.unix
@pytest.mark.parametrize("slot", contents.SLOTS)
def test_the_launcher_starts_the_folder_that_the_pointer_names(tmp_path, slot):
    def code(source):
        (tmp_path / "module.py").write_text(source)
        return contents.compile_module("module.py", tmp_path / "module.py")

    files = {"/main.py": contents.launcher(), contents.POINTER: slot.encode()}
    for each in contents.SLOTS:
        start = code(f"def run(home): print({each!r}, home)")
        files[f"/firmware/{each}/packs.mpy"] = contents.firmware()["packs.mpy"]
        files[f"/firmware/{each}/gamebox.pack"] = contents.pack({"restart": b"?", "start": start})
    with SerialBox(files).serial_port() as port, connect(port) as link:
        assert link.run("exec(open('/main.py').read())").split() == [slot, f"/firmware/{slot}"]


@pytest.mark.unix
def test_the_real_packs_give_their_modules_and_no_others():
    box = SerialBox({**contents.new_box({}, Wiring()), "/struct.py": b"raise SystemError"})
    with box.serial_port() as port, connect(port) as link:
        link.run(
            "import sys\nsys.path.append('/firmware/a')\nimport packs\npacks.use('/firmware/a')"
        )
        assert link.ask("__import__('gamebox.table.header').table.header.SUFFIX") == ".esc"
        for absent in ("gamebox.table.head", "gamebox.tab", "table"):
            with pytest.raises(Fault, match="ImportError"):
                link.run(f"import {absent}")
