"""What `escapement flash` costs on the emulated Pico."""

from escapement.hardware.uf2.blocks import SECTOR
from host_tests.rigs import shell
from host_tests.rigs.pico import EmulatedPico, FlashCache, flash_image
from host_tests.rigs.volumes import free_blocks

JOBS = {
    "A blank Pico, with the tutorial": "escapement flash tutorial",
    "The same again": "escapement flash tutorial",
    "One more adventure": "escapement flash undersong",
}


def main(kinds):
    for kind in kinds:
        print(f"\n| {kind} | Sent | Erases | The Pico's time awake | Free afterwards |")
        print("|---|---|---|---|---|")
        _flash(EmulatedPico(flash_image(None, kind), cache=FlashCache()))


def _flash(pico):
    for job, command in JOBS.items():
        sent, erases, awake = pico.usb.bytes_sent, pico.flash.erases, pico.awake_ms
        shell.run(command, pico=pico)
        print(
            f"| {job} | {(pico.usb.bytes_sent - sent) / 1024:.0f} KB"
            f" | {pico.flash.erases - erases} | {(pico.awake_ms - awake) / 1000:.1f} s"
            f" | {free_blocks(pico.flash.volume) * SECTOR // 1024} KB |"
        )
        pico.run(1000)
