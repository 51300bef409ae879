"""How the self-test looks: in each language, in the guide, and on the emulated Pico."""

import os
from pathlib import Path

import pytest
from PIL import Image

from escapement.hardware.boards.wiring import Wiring
from escapement.hardware.usb.contents import new_box
from escapement.simulator.box import SimulatedBox, fresh_files
from escapement.simulator.picture import to_image
from gamebox.storage import files
from host_tests.rigs.pico import EmulatedPico, flash_image

GUIDE_PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "self-test.png"
# An SH1106 and a backwards keypad, in a box that was told of neither.
REAL = Wiring(display="sh1106", rows=(9, 8, 7, 6), columns=(5, 4, 3, 2))
SCALE_HERTZ = [523, 659, 784, 1047, 1568, 2093, 3136]
TOUR = ("5", "1", "2", "3", "A456B789C*0#D", "#", "5", "#", "#")


def miswired(language):
    box = SimulatedBox({}, language, REAL)
    box.flash.files["/wiring.json"] = Wiring().to_json()
    box.parts.battery_volts = 3.6
    box.close("1")
    box.power_on()
    box.open("1")
    box.run(100)
    return box


@pytest.mark.parametrize("language", ["en", "fr", "de", "es", "it"])
def test_no_text_leaves_the_screen_or_runs_into_another(language):
    box = miswired(language)
    canvas = box.firmware.canvas
    draw = canvas.text
    drawn = []

    def text(words, x, y, font=None, lit=True):
        end = draw(words, x, y, font, lit)
        height = (font or canvas.body).height
        drawn.append((words, {(at, row) for at in range(x, end) for row in range(y, y + height)}))
        return end

    canvas.text = text
    for keys in ("", *TOUR):
        box.press(keys)
        drawn.clear()
        box.firmware.stale = box.load("gamebox.ui.screen").WHOLE
        box.turn()
        assert drawn
        free = {(x, y) for x in range(128) for y in range(64)}
        for words, room in drawn:
            assert room <= free, words
            assert "…" not in words
            free -= room


def test_the_guides_picture_shows_the_real_screens():
    box = miswired("en")
    sheet = Image.new("RGB", (3 * 268 + 12, 2 * 140 + 12), "slategray")
    for index, keys in enumerate(["1", "2345", "##", "5", "#", "#"]):
        box.press(keys)
        box.run(100)
        sheet.paste(to_image(box.pixels(), 2), (12 + index % 3 * 268, 12 + index // 3 * 140))
    if os.environ.get("RECORD_SCREENS"):
        sheet.save(GUIDE_PICTURE)
    assert Image.open(GUIDE_PICTURE).tobytes() == sheet.tobytes(), "see `make pictures`"


@pytest.mark.pico
def test_on_the_emulated_pico_it_mends_a_miswired_box_and_reads_the_batteries():
    settings = files.path_of("settings")
    english = {settings: fresh_files({}, "en", Wiring())[settings]}
    pico = EmulatedPico(
        flash_image(new_box({}, Wiring()) | english), wiring=REAL, battery_volts=3.6
    )
    simulated = miswired("en")
    pico.close("1")
    pico.run_until(lambda: any(pico.pixels()))
    pico.open("1")
    pico.run(100)
    for key in "12##5#":
        simulated.press(key)
        pico.press(key)
        pico.run_until(lambda: pico.pixels() == simulated.pixels(), 500)
    pico.run(1200)
    scale = pico.buzzer.tones()[-7:]
    assert [tone.hertz for tone in scale] == pytest.approx(SCALE_HERTZ, rel=0.01)
    assert Wiring.from_json(pico.files()["/wiring.json"]) == REAL
