"""`escapement image`, with small made-up runtimes. host_tests/pico boots a real one."""

import struct

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.findings import Fault
from escapement.hardware.boards.models import MODELS
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.uf2.blocks import FLASH_START, SECTOR, Uf2
from escapement.hardware.uf2.image import make_image
from escapement.hardware.usb.contents import firmware, new_box
from escapement.project import Project
from host_tests.rigs.volumes import files_of, volume_of


def block(address, data, number, total, family):
    header = (0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return struct.pack("<8I476sI", *header, data, 0x0AB16F30)


def runtime(name="pico", version="1.29.0", family=None, machine=None):
    model = MODELS[name]
    banner = f"MicroPython v{version} on 2026; {machine or model.machine} with {model.chip}"
    program = (bytes(240) + banner.encode()).ljust(768, b"\1")  # the banner straddles two blocks
    erratum = block(0x10FFFF00, b"\xef" * 256, 0, 2, 0xE48BFF57) if model.chip == "RP2350" else b""
    return erratum + b"".join(
        block(FLASH_START + 256 * n, program[256 * n :][:256], n, 3, family or model.family)
        for n in range(3)
    )


@pytest.fixture
def image(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *arguments):
        (tmp_path / "mp.uf2").write_bytes(content)
        command = ["image", "--runtime", "mp.uf2", *arguments]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    return run


def volume_after(content, model, before):
    volume = bytearray(before)
    for address, page in Uf2.from_bytes(content).pages.items():
        if address >= model.filesystem:
            volume[address - model.filesystem : address - model.filesystem + 256] = page
    return volume


@pytest.mark.parametrize("name", MODELS)
def test_the_image_suits_the_boot_rom_and_holds_the_box(image, tmp_path, name):
    model, given = MODELS[name], runtime(name)
    result = image(given, "tutorial", "--model", name, "--display", "sh1106")
    assert "replaces all that the box has stored" in result.output
    content = (tmp_path / "box-erases-all.uf2").read_bytes()
    preamble = given[: -3 * 512]
    assert content.startswith(preamble)
    blocks = list(struct.iter_unpack("<8I256s224x", content[len(preamble) :]))
    for index, (_, _, flags, address, size, number, total, family, _) in enumerate(blocks):
        assert (flags, size, family) == (0x2000, 256, model.family)
        assert (number, total) == (index, len(blocks))
        assert address == blocks[index - index % 16][3] // SECTOR * SECTOR + index % 16 * 256
    assert [each[8] for each in blocks[:3]] == list(Uf2.from_bytes(given).pages.values())
    volume = volume_after(content, model, bytes(model.blocks * SECTOR))
    wiring = Wiring(model=name, display="sh1106")
    assert files_of(volume) == new_box({"tutorial": Project("tutorial").table}, wiring)


def test_nothing_of_an_earlier_volume_shows_through():
    model = MODELS["pico"]
    # Every block is a valid directory, with a higher revision than any that the image has.
    stale = volume_of({f"/old{n}": bytes(300) for n in range(3)} | {"/newest": bytes(300)})
    newest = max((stale[:SECTOR], stale[SECTOR : 2 * SECTOR]), key=lambda it: it[0])
    files = {f"/folder{n}/file": bytes(n * 300) for n in range(9)}
    content = make_image(Uf2.from_bytes(runtime()), model, files, firmware())
    assert files_of(volume_after(content, model, newest * model.blocks)) == files


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (runtime("pico-w"), [], "for the Pico W, not the Pico. If yours is a Pico W, add --model"),
        (runtime("pico"), ["--model", "pico2"], "for the Pico, not the Pico 2."),
        (runtime("pico2", family=0xE48BFF5A), ["--model", "pico2"], "not the Arm build"),
        (runtime(machine="Adafruit Feather"), [], "for another board"),
        (runtime(version="1.24.1"), [], "needs 1.25 or later"),
        (runtime(version="?"), [], "is not MicroPython"),
        (runtime()[:-100], [], "is cut short"),
        (runtime()[:-512], [], "is cut short"),
        (runtime()[:-1] + b"?", [], "is damaged"),
        (b"<html>Not found</html>", [], "is not a UF2 file"),
        (b"", [], "is not a UF2 file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_runtime_that_will_not_do_is_refused(image, tmp_path, content, options, message):
    (tmp_path / "box-erases-all.uf2").write_text("earlier")
    result = image(content, *options)
    assert result.exit_code == 1
    assert message in result.stderr
    assert (tmp_path / "box-erases-all.uf2").read_text() == "earlier"


def test_an_image_is_not_a_runtime_and_never_replaces_one(image, tmp_path):
    assert "is the runtime itself" in image(runtime(), "-o", "mp.uf2").stderr
    assert image(runtime()).exit_code == 0
    assert "holds files as well" in image((tmp_path / "box-erases-all.uf2").read_bytes()).stderr


def test_adventures_that_leave_no_room_to_save_are_refused():
    model = MODELS["pico-w"]
    with pytest.raises(Fault, match="do not fit on a Pico W, which has 848 KB"):
        make_image(
            Uf2(model.family), model, {"/epic": bytes((model.blocks - 6) * SECTOR)}, firmware()
        )
