"""With a PIN the box goes back into a game from the depths of its start, on a small stack."""

import pytest

from escapement.hardware.host_pin import with_pin
from host_tests.firmware.playing import started
from host_tests.firmware.tour import INQUEST
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.boxes import used_box

pytestmark = pytest.mark.pico


def test_a_restart_returns_to_the_open_device_and_the_pin_pauses():
    table = started(INQUEST)
    box = table.box
    box.flash.files["/save/settings"] = with_pin(b'{"language": "en"}', "0471")
    table.play("power-cut", "start", "keys 10B5")
    box.run(1000, 100)
    assert box.showing() == "Device"
    kept = {path: file for path, file in box.flash.files.items() if "firmware" not in path}
    pico = EmulatedPico(flash_image(used_box({}) | kept, "stock"))
    pico.run(2500)
    for key in "*#0471#":
        pico.press(key, rest_ms=500 if key in "*#" else 60)
    pico.check_stack()

    box.power_off()
    box.flash.files |= {path: file for path, file in pico.files().items() if "/save/" in path}
    box.power_on()
    game = box.firmware.activity.game
    assert (game.state, game.restarts, box.crashes()) == ("paused", 1, "")
