"""The file that owners drag, and what our MicroPython makes of the flash that it finds."""

import random

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2 import delivery
from escapement.hardware.uf2.blocks import FLASH_START, SECTOR, Uf2
from escapement.hardware.usb import contents
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, flash_image, flash_of_uf2, pico2
from host_tests.rigs.pico.flash import ROM, VOLUME
from host_tests.rigs.pico.small_firmware import OWNED, box_with, small_firmwares, started, stock_box
from host_tests.rigs.volumes import cuts, files_of, firmware_of, free_blocks, volume_of

pytestmark = pytest.mark.pico

W_VOLUME = MODELS["pico-w"].filesystem - FLASH_START
NEW_TABLE = {"/adventures/new.esc": b"new" * 300}
USED = {
    "/wiring.json": Wiring(display="sh1106").to_json(),
    "/save/scores": b"\nremoved 5 60 0\n",
    "/notes.txt": b"mine",
}


def delivered():
    files = box_with(small_firmwares()["new"])
    namesakes = {"/adventures/mine.esc": b"ours", "/adventures/removed.esc": b"ours"}
    return {path: files[path] for path in files if path not in OWNED} | namesakes | NEW_TABLE


def dragged(onto=None):
    own = Uf2.from_bytes(runtime.uf2("own").read_bytes())
    content = delivery.make_update(own, MODELS["pico"], delivered())
    return flash_of_uf2(content) if onto is None else flash_of_uf2(content, onto)


def used_box():
    return box_with(small_firmwares()["old"]) | USED


def updated(files):
    kept = {path: files[path] for path in files if not path.startswith("/firmware/")}
    return box_with(small_firmwares()["new"]) | kept | NEW_TABLE


def cut_everywhere(pico, before):
    """The flash as each cut would have left it."""
    return cuts(before, [op._replace(offset=op.offset + VOLUME) for op in pico.flash.operations])


def test_a_used_box_loses_nothing_wherever_its_first_start_is_cut():
    files = used_box()
    before = dragged(flash_image(files))
    *running, pico = started(before)
    assert (running, pico.files()) == (["new", "rom"], updated(files))
    owned = {path: files[path] for path in files if not path.startswith("/firmware/")}
    stages = {}
    for left in cut_everywhere(pico, before):
        held = files_of(left[VOLUME:])
        assert owned.items() <= held.items()
        whole = contents.POINTER in held and firmware_of(held) in small_firmwares().values()
        assert whole or contents.POINTER not in held
        # Without the delivery, nothing would finish the job.
        waiting = left[ROM:VOLUME] == before[ROM:VOLUME]
        assert waiting or held == updated(files)
        stage = (held == updated(files), whole, waiting, "/firmware/draft" in held)
        if held != files:
            stages[stage] = bytes(left)
    # Between two files, within one, with all of them stored, and with the ROM being filled.
    assert len(stages) == 4
    for left in [left for (done, *_, drafted), left in stages.items() if drafted or done][:2]:
        *running, again = started(left)
        assert (running, again.files()) == (["new", "rom"], updated(files))


def test_a_blank_board_becomes_a_box_even_if_its_formatting_is_cut():
    *running, pico = started(dragged())
    assert (running, pico.files()) == (["new", "rom"], delivered())
    blank = dragged()
    begun = next(left for left in cut_everywhere(pico, blank) if left != blank)
    assert started(begun)[2].files() == delivered()


def test_a_w_is_updated_where_its_files_are_and_a_main_py_of_ones_own_is_kept():
    files = used_box() | {"/main.py": b"blink()", "/main-old.py": b"older()"}
    *running, pico = started(dragged(stock_box("pico-w", files)))
    moved = {"/main.py": contents.launcher(), "/main-old2.py": b"blink()"}
    assert running == ["new", "rom"]
    assert files_of(pico.flash.content[W_VOLUME:]) == updated(files) | moved


def test_a_blank_w_gets_its_files_where_official_micropython_looks(monkeypatch):
    def convert(pico, _channel):
        chip = pico._chip.rp2040
        chip.adc.complete_adc_read(1900 if chip.gpio[25].output_value else 20, False)

    monkeypatch.setattr(EmulatedPico, "_convert", convert)
    assert files_of(started(dragged())[2].flash.content[W_VOLUME:]) == delivered()


@pytest.mark.parametrize(("free", "runs"), [(12, "new"), (2, "old")])
def test_a_full_box_gets_no_adventure_and_a_fuller_one_keeps_its_firmware(free, runs):
    files = used_box()
    files["/big"] = bytes((free_blocks(volume_of(files)) - free) * (SECTOR - 8))
    pico = EmulatedPico(dragged(flash_image(files)))
    pico.run(2500 if runs == "new" else 6000)
    assert started(pico.flash.content)[0] == runs
    assert pico.files() == files | {
        path: content
        for path, content in (updated(files) if runs == "new" else files).items()
        if path not in NEW_TABLE
    }


def test_a_drag_that_was_cut_short_installs_nothing():
    flash = dragged(flash_image(used_box()))
    flash[ROM + 2 * SECTOR : VOLUME] = b"\xff" * (VOLUME - ROM - 2 * SECTOR)
    *running, pico = started(flash)
    assert (running, pico.files()) == (["old", "rom"], used_box())


def stale_pair():
    """A block of a directory, which littlefs would mount, and a blank one."""
    old = volume_of({"/folder/file": b"stale"})
    start = old.index(b"stale") // SECTOR * SECTOR
    return old[start : start + SECTOR] + b"\xff" * SECTOR


def test_a_pico_2_is_not_misled_by_a_stale_block_at_the_address_of_a_w():
    flash = pico2.BLANK[: pico2.VOLUME] + volume_of({"/mine": b"1"}, MODELS["pico2"].blocks)
    at = MODELS["pico2-w"].filesystem - FLASH_START
    flash = flash[:at] + stale_pair() + flash[at + 2 * SECTOR :]
    with pico2.EmulatedPico2(flash_of_uf2(runtime.uf2("own-pico2").read_bytes(), flash)) as pico:
        pico.run(300)
        assert pico.execute("import os; print(os.listdir('/'))") == "['mine']\n"


def test_a_w_is_not_misled_by_a_stale_block_at_the_address_of_a_plain_pico():
    flash = bytearray(stock_box("pico-w", used_box()))
    flash[VOLUME : VOLUME + 2 * SECTOR] = stale_pair()
    assert started(flash_of_uf2(runtime.uf2("own").read_bytes(), flash))[0] == "old"


@pytest.mark.parametrize("kind", ["damaged", "FAT"])
def test_files_that_cannot_be_read_are_never_formatted(kind):
    flash = flash_image(used_box())
    if kind == "FAT":
        flash[VOLUME:] = random.Random(1).randbytes(len(flash) - VOLUME)
        flash[0x100000:0x10000B] = b"\xeb\xfe\x90MSDOS5.0"  # where CircuitPython has it
    else:
        for block in (0, 1):
            flash[VOLUME + block * SECTOR + 20] ^= 1
    pico = EmulatedPico(dragged(flash))
    pico.run(1500)
    assert pico.execute("import os; print(os.listdir('/'))") == "[]\n"
    assert not pico.flash.operations


def test_image_keeps_what_is_stored_unless_its_name_says_that_it_erases(tmp_path):
    def image(*options):
        given = ["image", "tutorial", "--runtime", runtime.uf2("own"), "-o", tmp_path / "box.uf2"]
        assert CliRunner().invoke(main, [*map(str, given), *options]).exit_code == 0

    image()
    image("--erase")
    before = flash_image(used_box())
    kept = {
        file.name: flash_of_uf2(file.read_bytes(), before)[VOLUME:] == before[VOLUME:]
        for file in tmp_path.iterdir()
    }
    assert kept == {"box.uf2": True, "box-erases-all.uf2": False}


def test_adventures_that_do_not_fit_are_left_out_largest_first_or_refused():
    sizes = {"/adventures/a.esc": 200_000, "/adventures/b.esc": 150_000, "/adventures/c.esc": 900}
    files = {path: random.Random(path).randbytes(size) for path, size in sizes.items()}
    assert delivery.left_out(files) == ["/adventures/a.esc"]
    with pytest.raises(Fault, match=r"KB too large.*--erase"):
        delivery.make_update(Uf2(MODELS["pico"].family), MODELS["pico"], files)
