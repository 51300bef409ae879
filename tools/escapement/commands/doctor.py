"""`escapement doctor`."""

import textwrap

import click

from escapement.commands.terminal.options import port_option
from escapement.findings import Fault
from escapement.hardware.usb import ports
from escapement.hardware.usb.cable import connect
from escapement.hardware.usb.examination import Examination, Remark
from escapement.hardware.usb.install import SAY_THE_WIRING

# One that begins with a space goes on from the line above.
_SAID = {
    "board": {"is": "{model} at {port}, MicroPython {version}"},
    "wiring": {
        "is": "{display} display, {keypad} keypad\n{pins}",
        "unreadable": f"its file is unreadable. {SAY_THE_WIRING}",
    },
    "firmware": {
        "is": "{version}",
        "other": "{version} (`escapement flash` installs {ours})",
        "missing": "not installed. Run `escapement flash tutorial`.",
        "broken": "does not start. Run `escapement flash`.\nThe box reports: {cause}.",
    },
    "display": {
        "answers": "answers at {found}",
        "pattern": " It should show one whole frame. If not, flash another --display.",
        "mute": "cannot answer. It should show one whole frame now.",
        "silent": "does not answer. Check its wires: SDA to GP{sda}, SCL to GP{scl}, 3V3 and GND.\n"
        "A few never answer, and need `acknowledges = false` in a board file.",
        "elsewhere": "answers at {found}, and the wiring says {wired}.\n"
        "Hold 1 while you plug the box in: the self-test finds and keeps the address.\n"
        "If the box has a PIN, first clear that with `escapement flash --no-pin`.",
    },
    "keys": {
        "free": "none stuck. Try each one with --interactive.",
        "stuck": "{keys} closed. Unless you are pressing, look for a short.",
        "press_two": "press 1, then 2.",
        "none": "no key came. Check the keypad's plug.",
        "crossed": "read as {first} and {second}. Check the wires' order.",
        "backwards": "the keypad is plugged in backwards. Turn its plug round.",
        "turned": " The keypad is plugged in backwards. The box now allows for that.",
        "press_all": " Press every other key.",
        "left": "",
        "dead": "{keys} never came. Check their wires.",
        "work": " All keys work.",
    },
    "buzzer": {"played": "played a scale. If you heard none, check its wire at GP{pin}."},
    "battery": {
        "is": "{volts} V",
        "hidden": "hidden by USB power. Unplug, and use the box's self-test.",
    },
    "prop": {
        "tried": "{flag} was released and put back. "
        "If nothing happened, check its wire at GP{pin}, and its supply."
    },
    "switch": {
        "closed": "{flag} is closed.",
        "open": "{flag} is open.",
        "work_it": " Work it now.",
        "works": " It works.",
        "dead": "never changed. Check its wire at GP{pin}.",
    },
    "adventures": {
        "are": "{ids}; {free} free",
        "none": "none; {free} free",
        "damaged": "{id} is damaged. Flash it again.",
        "too_new": "{id} is too new. Flash it again.",
    },
    "crashes": {"are": "oldest first. Please add them to a bug report.\n{log}", "none": "none"},
}


@click.command()
@port_option
@click.option("--interactive", is_flag=True, help="Also show a test pattern, and try every key.")
def command(port: str | None, interactive: bool) -> None:
    """Examine a box over USB: its parts, its versions and its log of crashes."""
    with connect(ports.one_box(port)) as link:
        examination = Examination(link, interactive, _tell)
        examination.run()
    if count := examination.problems:
        raise Fault(f"{count} problem{'s' * (count > 1)} found, marked !! above.")
    click.echo(f"No problem found{', apart from earlier crashes' * examination.has_crashed}.")


def _tell(remark: Remark) -> None:
    if text := _SAID[remark.part][remark.name].format_map(remark.facts):
        part = remark.part.title() if text[0] != " " else ""
        heading = f"{'!!' * remark.is_problem:3}{part:12}"
        click.echo(heading + textwrap.indent(text, " " * len(heading)).lstrip())
