"""Bringing a connected box up to date."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Protocol

import gamebox
from escapement import shipped
from escapement.findings import Fault
from escapement.hardware.boards.wiring import BoardOptions, Wiring, choose
from escapement.hardware.host_pin import has_pin, with_pin
from escapement.hardware.uf2 import rom
from escapement.hardware.usb import contents, namesakes
from escapement.hardware.usb.link import Link, Trouble
from escapement.hardware.usb.plan import Plan, Step
from escapement.hardware.usb.requests import PIECE
from escapement.hardware.usb.survey import Survey, compare, fetch, kilobytes, survey
from gamebox.storage import files

SAY_THE_WIRING = (
    "Run `escapement flash --board FILE` with your board file, or `--board reference` for the box "
    "of the building guide, and any of --display, --keypad and --flip that it needs."
)
_STEPS_AT_ONCE = 16
_SETTINGS = files.path_of("settings")


class Onlooker(Protocol):
    def say(self, line: str) -> None: ...

    def is_same(self, namesake: namesakes.Namesake) -> bool:
        """False has it replaced. Raising Fault leaves the box as it is."""

    def progress(self, total: int) -> AbstractContextManager[Callable[[str, int], None]]:
        """What it gives is told what is being written, and how many of the bytes are done."""


def install(
    link: Link,
    firmware: Mapping[str, bytes],
    tables: Mapping[str, bytes],
    options: BoardOptions,
    onlooker: Onlooker,
    pin: str | None = None,
) -> None:
    """`pin` is the host's: its digits, or none to clear it. With None, the box keeps its own."""
    box = survey(link)
    remembered = Wiring() if box.wiring is None else Wiring.from_json(box.wiring)
    if not remembered and not options.boards:
        raise Fault(
            f"The wiring file of the box at {link.port} is damaged, or from a later release. "
            f"Nothing was written. {SAY_THE_WIRING}"
        )
    wiring = choose(remembered, link.model, options)
    onlooker.say(f"{link.port}: {wiring.describe()}, MicroPython {link.micropython}")
    look_up(link, box, firmware, tables)
    others = [each.id for each in namesakes.find(box, tables) if not onlooker.is_same(each)]
    saves = namesakes.set_aside(box, others)
    fetch(link, box, [_SETTINGS])
    _version, settings = box.saved("settings")
    if pin or (pin is not None and has_pin(settings)):
        saves[_SETTINGS] = with_pin(settings, pin)
    plan = Plan(box, firmware, wiring.to_json(), tables, saves)
    check_room(link, box, plan)
    if plan.kept_main:
        onlooker.say(f"  The Pico has a main.py of its own. It is kept as {plan.kept_main}.")
    with onlooker.progress(plan.size) as show:
        carry_out(link, plan, show)
    _report(box, plan, tables, onlooker.say)
    if pin is not None:
        onlooker.say(f"  host's PIN: {'set' if pin else 'none'}")
    elif has_pin(settings):
        onlooker.say("  host's PIN: kept. If it is forgotten, --no-pin clears it.")
    if (filled := fill_rom(link, firmware)) is not None:
        onlooker.say(
            "  The firmware runs from flash."
            if filled
            else "  The firmware could not be put in ROM. It works, but starts more slowly."
        )


def look_up(
    link: Link, box: Survey, firmware: Mapping[str, bytes], tables: Mapping[str, bytes]
) -> None:
    """Adds to the survey all that a plan for these needs."""
    wanted = {contents.table_path(name): table for name, table in tables.items()}
    for slot in contents.SLOTS:
        wanted |= {f"{contents.FIRMWARE}/{slot}/{name}": data for name, data in firmware.items()}
    compare(link, box, wanted.items())
    namesakes.look_up(link, box, tables)


def check_room(link: Link, box: Survey, plan: Plan) -> None:
    if plan.blocks_needed > box.free_blocks:
        needed, free = kilobytes(plan.blocks_needed), kilobytes(box.free_blocks)
        dragging = " A dragged escapement-pico or -pico2 file updates the firmware in less room."
        is_update = box.home and contents.POINTER in plan.changed
        raise Trouble(
            "full",
            f"Not enough room on the box at {link.port}: this needs {needed} and {free} are "
            "free. Nothing was written. "
            "See what it holds with `escapement list`, and make room with `escapement remove`."
            + (dragging if is_update else ""),
        )


def carry_out(link: Link, plan: Plan, show: Callable[[str, int], None]) -> None:
    done = 0
    for request in _requests(plan.steps):
        show(request[0].label, done)
        link.run("\n".join(step.code for step in request))
        done += sum(step.size for step in request)
        show(request[0].label, done)


def fill_rom(link: Link, firmware: Mapping[str, bytes]) -> bool | None:
    """The box would do it at its next start, in the dark. This also mends a copy that is spoilt.

    None if the box has no ROM to fill.
    """
    if not (link.has_rom and rom.HEAD in firmware):
        return None
    link.run(
        f"import sys\nhome = '{contents.FIRMWARE}/' + open({contents.POINTER!r}).read()\n"
        "sys.path.insert(0, home)\nimport rom"
    )
    return bool(link.ask("rom.fill(home)"))


def _requests(steps: list[Step]) -> Iterator[list[Step]]:
    """Round trips are slow, so small steps travel together."""
    request: list[Step] = []
    for step in steps:
        size = sum(each.size for each in request) + step.size
        if request and (len(request) == _STEPS_AT_ONCE or (step.size and size > PIECE)):
            yield request
            request = []
        request.append(step)
    if request:
        yield request


def _report(
    box: Survey, plan: Plan, tables: Mapping[str, bytes], say: Callable[[str], None]
) -> None:
    def outcome(path: str) -> str:
        if path not in plan.changed:
            return "unchanged"
        return f"{'updated' if path in box.sizes else 'installed'} and verified"

    say(f"  firmware {gamebox.VERSION}: {outcome(contents.POINTER)}")
    for name in tables:
        say(f"  {name}: {outcome(contents.table_path(name))}")
    if not tables and not box.under(contents.ADVENTURES):
        say(
            "  The box holds no adventure yet. Add one with `escapement flash NAME`. "
            f"These ship: {', '.join(shipped.adventure_names())}."
        )
