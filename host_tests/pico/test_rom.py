"""Our own MicroPython runs a copy of the firmware in ROM. These firmwares only say who they are."""

import pytest

from escapement.commands.flash import Terminal
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import BoardOptions
from escapement.hardware.uf2 import rom
from escapement.hardware.uf2.blocks import PAGE, SECTOR, Uf2
from escapement.hardware.uf2.image import make_image
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.install import install
from host_tests.rigs import runtime
from host_tests.rigs.pico import EmulatedPico, flash_image, flash_of_uf2
from host_tests.rigs.pico.flash import ROM, VOLUME
from host_tests.rigs.pico.small_firmware import OWNED, box_with, small_firmwares, started, stock_box
from host_tests.rigs.volumes import cuts, files_of, firmware_of, volume_of

pytestmark = pytest.mark.pico


@pytest.fixture
def firmwares():
    return small_firmwares()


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
