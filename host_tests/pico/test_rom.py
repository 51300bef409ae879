"""Our own MicroPython runs a copy of the firmware in ROM. These firmwares only say who they are."""

import random

import pytest

from escapement.commands.flash import Terminal
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import BoardOptions, Wiring
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import FLASH_START, PAGE, SECTOR, Uf2
from escapement.hardware.uf2.image import make_image
from escapement.hardware.usb import contents
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.install import install
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, flash_image, flash_of_uf2
from host_tests.rigs.pico.flash import ROM, VOLUME
from host_tests.rigs.volumes import cuts, files_of, firmware_of, volume_of

pytestmark = pytest.mark.pico

OWNED = {"/save/game": b"deeds", "/save/scores": b"best", "/adventures/mine.esc": bytes(700)}
START = "def run(home): global said; said = {!r}, __file__, open(home + '/data/end').read()"


@pytest.fixture(scope="module")
def firmwares(tmp_path_factory):
    def firmware(name, size):
        source = tmp_path_factory.mktemp(name) / "start.py"
        source.write_text(START.format(name))
        files = {
            "gamebox.pack": contents.pack({"start": contents.compile_module("start.py", source)}),
            "data/noise": random.Random(name).randbytes(size),
            "data/end": name.encode(),
        }
        loaders = {loader: contents.firmware()[loader] for loader in ("packs.mpy", "rom.mpy")}
        return {**loaders, rom.HEAD: rom.head(files), **files}

    return {"old": firmware("old", 4500), "new": firmware("new", 8200)}


def box_with(firmware):
    files = {f"/firmware/a/{name}": content for name, content in firmware.items()}
    start = {contents.LAUNCHER: contents.launcher(), contents.POINTER: b"a"}
    return {**OWNED, **files, **start, contents.WIRING: Wiring().to_json()}


def started(flash):
    """Which firmware starts, as its code and its data say, where it runs from, and the Pico."""
    pico = EmulatedPico(flash)
    pico.run(700)  # a Ctrl-C must not come sooner
    code, place, data = pico.execute("print(*start.said)").split()
    place = place.split("/")[1]
    assert code == data
    return code, place, pico


def test_an_update_that_is_cut_anywhere_leaves_the_old_or_the_new_running_from_rom(firmwares):
    pico = EmulatedPico(flash_image(box_with(firmwares["old"]), "own"))
    before = bytes(pico.flash.content[ROM:])
    with pico.serial_port() as port, connect(port) as link:
        install(link, firmwares["new"], {}, BoardOptions(), Terminal())
    assert pico.flash.content[ROM:].startswith(rom.image(firmwares["new"]))

    images = {name: rom.image(firmware) for name, firmware in firmwares.items()}
    operations = [each._replace(offset=each.offset + rom.SIZE) for each in pico.flash.operations]
    stages = {}
    for left in cuts(before, operations):
        files = files_of(left[rom.SIZE :])
        assert OWNED.items() <= files.items()
        (current,) = (name for name in firmwares if firmwares[name] == firmware_of(files))
        # A copy that the box would trust must be whole.
        trusted = [name for name, image in images.items() if left.startswith(image[:PAGE])]
        assert all(left.startswith(images[name]) for name in trusted)
        stages[current, *trusted, left[0] != 0xFF] = bytes(left)
    # The ROM is old, then has no first page, then half of one, then is new.
    assert [stage[1:-1] for stage in stages] == [("old",), ("old",), (), (), ("new",)]

    for (current, *_), left in stages.items():
        *running, again = started(pico.flash.content[:ROM] + left)
        assert running == [current, "rom"]
        assert again.flash.content[ROM:].startswith(images[current])
        assert bool(again.flash.operations) != left.startswith(images[current])


def test_flash_mends_a_spoilt_rom(firmwares, capsys):
    whole = flash_image(box_with(firmwares["new"]), "own")
    spoilt = bytearray(whole)
    spoilt[ROM + SECTOR + 99] ^= 1
    pico = EmulatedPico(spoilt)
    with pico.serial_port() as port, connect(port) as link:
        install(link, firmwares["new"], {}, BoardOptions(), Terminal())
    assert "runs from flash" in capsys.readouterr().out
    assert pico.flash.content == whole


def test_a_firmware_too_large_for_the_rom_runs_from_its_folder(firmwares):
    files = box_with(firmwares["new"] | {"data/noise": bytes(rom.SIZE)})
    flash = flash_image(None, "own")
    flash[VOLUME:] = volume_of(files)
    *running, pico = started(flash)
    assert running == ["new", "packs"]
    assert not pico.flash.operations


def stock_box(model, files):
    """Of a W's MicroPython there is only noise: all that matters is where it lies."""
    start = MODELS[model].filesystem - FLASH_START
    return random.Random(1).randbytes(start) + volume_of(files, MODELS[model].blocks)


@pytest.mark.parametrize("model", ["pico", "pico-w"])
def test_the_bare_runtime_keeps_the_files_of_a_plain_pico_and_of_a_w(firmwares, model):
    before = stock_box(model, box_with(firmwares["old"]))
    *running, pico = started(flash_of_uf2(runtime.uf2("own").read_bytes(), onto=before))
    assert running == ["old", "rom"]
    assert pico.flash.volume == before[VOLUME:]
    assert pico.execute("print(open('/save/scores').read())") == "best\n"


def test_a_whole_image_makes_a_new_box_of_a_w_too(firmwares):
    own = Uf2.from_bytes(runtime.uf2("own").read_bytes())
    image = make_image(own, MODELS["pico-w"], box_with(firmwares["new"]), firmwares["new"])
    before = stock_box("pico-w", box_with(firmwares["old"]))
    *running, pico = started(flash_of_uf2(image, onto=before))
    assert running == ["new", "rom"]
    assert not pico.flash.operations
