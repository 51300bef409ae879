"""What `make uf2` writes."""

import re
import struct

import pytest
from click.testing import CliRunner

from escapement import shipped
from escapement.hardware.boards.models import MODELS
from escapement.hardware.runtime.__main__ import main
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import FLASH_START, SECTOR, Uf2
from escapement.hardware.usb import contents
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, flash_of_uf2
from host_tests.rigs.pico.flash import ROM
from host_tests.rigs.pico.twins import Twins
from host_tests.rigs.volumes import files_of, firmware_of

pytestmark = pytest.mark.pico


def tables_of(files):
    paths = {name: contents.table_path(name) for name in shipped.adventure_names()}
    return {name: files[path] for name, path in paths.items() if path in files}


def assert_suits(model, whole, bare, update):
    assert max(Uf2.from_bytes(update).pages) < model.filesystem
    for content in (whole, bare, update):
        # No other family: the block for erratum E10 would erase the last block of the files.
        assert {family for (family,) in struct.iter_unpack("<28xI480x", content)} == {model.family}
    assert max(Uf2.from_bytes(bare).pages) < model.filesystem - rom.SIZE
    volume = model.filesystem - FLASH_START
    flash = flash_of_uf2(whole, onto=bytes(volume + model.blocks * SECTOR))
    assert flash[volume - rom.SIZE : volume].startswith(rom.image(contents.firmware()))
    files = files_of(flash[volume:])
    assert firmware_of(files) == contents.firmware()
    assert list(tables_of(files)) == shipped.adventure_names()


def test_each_file_suits_its_chip_and_the_one_for_the_pico_installs_and_plays_from_rom(tmp_path):
    runtime.find_all()
    result = CliRunner().invoke(main, [str(tmp_path), "--cache", str(runtime.FOLDER)])
    assert result.exit_code == 0
    for name in ("pico", "pico2"):
        names = (f"escapement-{name}-erases-all", f"runtime-{name}", f"escapement-{name}")
        assert_suits(MODELS[name], *((tmp_path / f"{each}.uf2").read_bytes() for each in names))

    first = EmulatedPico(flash_of_uf2((tmp_path / "escapement-pico.uf2").read_bytes()))
    first.run_until(lambda: any(first.pixels()), 1000, 50)
    shown = set()
    while not first.flash.content[ROM:].startswith(rom.image(contents.firmware())):
        assert first.pixels() not in shown, "the bar stands still"
        shown.add(first.pixels())
        first.run(1500)
    first.check_stack()
    assert firmware_of(first.files()) == contents.firmware()
    held = tables_of(first.files())
    assert f"A new box holds: {', '.join(held)}." in result.output
    assert len(held) >= 4

    pico = EmulatedPico(first.flash.content)
    twins = Twins(pico, tables_of(pico.files()), language=None)
    twins.power_on()
    twins.start_game()
    twins.press("A53#")
    assert twins.firmware.activity.game.hints == 1
    pico.check_stack()
    # A name that is put together at run time is the one in the ROM, and none of those is copied.
    said = pico.execute("print(start.__file__, getattr(start, 'turns_'[:-1]) is start.turns)")
    assert said == "/rom/gamebox/start.mpy True\n"
    names = pico.execute("import micropython; micropython.qstr_info()")
    assert int(re.search(r"n_qstr=(\d+)", names)[1]) < 200
    assert "/save/crashes" not in pico.files()
    assert min(operation.offset for operation in pico.flash.operations) >= 0


def test_names_are_found_beyond_the_hash_table_and_forgotten_at_a_soft_reset():
    """boards/runtime/names.c, whose table takes about 600 names besides MicroPython's own."""
    pico = EmulatedPico(flash_of_uf2(runtime.uf2("own").read_bytes()))
    code = """class Names: pass
for number in range(COUNT): hasattr(Names, "name%d" % number)
for number in (0, COUNT - 1): setattr(Names, "name%d" % number, number)
print(sum(getattr(Names, "name%d" % number, -9) for number in (0, 1, COUNT - 1)))"""
    assert pico.execute(code.replace("COUNT", "750"), 20_000) == "740\n"
    assert pico.execute(code.replace("COUNT", "30"), restart=True) == "20\n"
