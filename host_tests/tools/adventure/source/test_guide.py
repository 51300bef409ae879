"""Follows docs/writing.md as written: its commands, and its changes to the source."""

import re
import shlex
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import new_box
from escapement.project import Project
from host_tests.rigs import shell
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.tools.paper.deck.phone import PLACE, save_photo
from host_tests.tools.web.playing.test_export import blocks

GUIDE = (Path(__file__).parents[4] / "docs/writing.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```(\w+)\n(.*?)```", GUIDE, re.DOTALL)
SOURCE = Path("boathouse/adventure.yaml")


def edit(before, after):
    text = SOURCE.read_text()
    assert text.count(before) == 1
    SOURCE.write_text(text.replace(before, after))


def run(line, status=0):
    result = CliRunner().invoke(main, shlex.split(line)[1:], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def open_the_page(line):
    with shell.start(f"{line} --no-browser") as process:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", said) for said in process.stdout)
            address = next(filter(None, found))[0]
            with build_opener(ProxyHandler({})).open(address, timeout=60) as page:
                return page.read().decode()
        finally:
            process.kill()


def follow(runners):
    """What each command printed. `runners` has those that are not simply run; None skips one."""
    printed = {}
    for kind, block in BLOCKS:
        lines = block.splitlines(keepends=True)
        if "art/shelf.jpg" in block:
            save_photo(SOURCE.parent / "art" / "shelf.jpg")
        if kind == "yaml":
            continue
        if kind == "diff":
            edit(*("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-"))
            continue
        for line in lines:
            name = "watch" if "--watch" in line else line.split()[1]
            if runner := runners.get(name, run):
                printed[name] = runner(line.strip())
    return printed


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_guide_leads_to_a_checked_won_and_printed_adventure():
    printed = follow({"watch": open_the_page, "flash": None})
    assert "Escapement" in printed["watch"]
    assert printed["check"] == "No errors and no warnings.\n"
    assert "The lamps flicker on" in printed["play"]
    assert "[won," in printed["play"]
    assert printed["cards"].endswith("boathouse.pdf: 12 cards and the player aid.\n")
    assert "oil-can" in printed["icons"]
    assert PLACE.encode() not in Path("boathouse.pdf").read_bytes()
    packed = blocks(Path("boathouse.html"))
    assert any(name.endswith(".webp") for name in packed)
    assert not any(PLACE.encode() in content for content in packed.values())
    assert 'msgid "Light all nine."' in Path("boathouse/locale/fr.po").read_text()

    Path("boathouse/locale/fr.po").unlink()
    (more_cards,) = (block for kind, block in BLOCKS if kind == "yaml")
    edit("cards:\n", f"cards:\n{more_cards}")
    edit("$fuses, $letter]", "$fuses, $letter, $chest]")
    run("escapement number boathouse")
    assert run("escapement check boathouse") == "No errors and no warnings.\n"

    edit("discards: [$oil, $winch]", "discards: [$oil, $winch, $chart]")
    assert "[dead-end]" in run("escapement check boathouse", status=1)


@pytest.mark.pico
def test_the_guide_puts_the_adventure_on_a_box():
    pico = EmulatedPico(flash_image(new_box({}, Wiring())))
    skipped = dict.fromkeys(["watch", "play", "icons", "cards", "export", "translate"])
    follow({"flash": lambda line: shell.run(line, pico=pico), **skipped})
    assert pico.files()["/adventures/boathouse.esc"] == Project("boathouse").table
