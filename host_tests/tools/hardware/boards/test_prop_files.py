"""Props in a board file."""

import pytest
from click.testing import CliRunner

from escapement.commands import main
from escapement.findings import AdventureFault
from escapement.hardware.boards.props import Input, Output
from escapement.hardware.boards.wiring import Wiring, read_board

SERVO = '[outputs.chest]\npin = {}\nmode = "servo"\nangles = [0, 90]\n'


def read(tmp_path, text):
    (tmp_path / "mine.toml").write_bytes(text.encode())
    return read_board(tmp_path / "mine.toml")


def test_props_as_people_type_them(tmp_path):
    typed = '\ufeff[Outputs.Chest]\r\nPin = "GP17"\r\n\r\nMODE = "Pulse"\r\nms = 250\r\n'
    wiring = read(tmp_path, typed + "[inputs]\r\nlid = {pin = 18}\r\n")
    assert wiring == Wiring(
        outputs=(Output("chest", 17, "pulse", ms=250),), inputs=(Input("lid", 18),)
    )
    assert Wiring.from_json(wiring.to_json()) == wiring


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        (SERVO.format(17), 2, "PWM slice with the buzzer on GP16"),
        (SERVO.format(11) + SERVO.format(27).replace("chest", "door"), 6, "same PWM signal"),
        ("buzzer = 14\n" + SERVO.format(15), 3, "buzzer on GP14"),
        (SERVO.format(15) + "[inputs.lid]\npin = 15", 6, "GP15 is used by"),
        ("[inputs.lid]\n\npin = 3", 3, "`rows`"),
        ("buzzer = 15\n[inputs.lid]\npin = 16", 3, "lost its wiring"),
        ("[inputs.lid]\npin = 25", 2, "no pin GP25"),
        ("flip = true\n[outputs.lamp]\ninvert = true", 2, "needs a pin"),
        ('[outputs.lamp]\npin = 17\nmode = "pulse"', 3, "ms = 300"),
        ('[outputs.lamp]\npin = 17\nmode = "pulse"\nms = 60000', 4, "10 to 5000"),
        ("[outputs.lamp]\npin = 17\nms = 300", 3, 'mode = "pulse"'),
        ("[outputs.lamp]\npin = 17\ninvret = true", 3, "`invert`"),
        ("[outputs.lamp]\npin = 17\nbuzzer = 15", 3, "move it above"),
        ('[outputs."<b>"]\npin = 17', 1, "cannot be a flag"),
        ("flip = true\n[outputs]\npin = 17", 2, "[outputs.chest]"),
        (SERVO.format(15).replace("90", "270"), 4, "0 to 180"),
        (SERVO.format(15) + "invert = true", 5, "swap"),
    ],
)
def test_a_mistake_is_refused_with_its_line(tmp_path, text, line, told):
    with pytest.raises(AdventureFault) as refusal:
        read(tmp_path, text)
    [finding] = refusal.value.findings
    assert told in finding.message
    assert finding.line == line


def test_the_wires_of_props_are_listed_and_drawn(tmp_path):
    picture = tmp_path / "chest.svg"
    listed = CliRunner().invoke(main, ["wiring", "--board", "chest", "--picture", str(picture)])
    rows = [" ".join(row.split()) for row in listed.output.splitlines()]
    assert {"chest servo signal pin 20 GP15", "lid switch one side pin 24 GP18"} <= set(rows)
    assert picture.read_text(encoding="utf-8").count('class="wire"') == len(rows) - 2
