"""The power goes halfway through, and just after, every erase and page program."""

import pytest

from escapement.hardware.usb.contents import CRASHES
from host_tests.faults.everything import LOG, NAME, play, resume, tables, walkthrough
from host_tests.rigs.pico import EmulatedPico, flash_image
from host_tests.rigs.pico.flash import VOLUME
from host_tests.rigs.unix.playing import UnixBox, Write, box_files
from host_tests.rigs.volumes import cuts

pytestmark = pytest.mark.unix

MAY_FORGET = 10_000


def choose_from_menu(box, label):
    labels = box.ask("[item[0] for item in box.screen().items]")
    box.press("8" * labels.index(label) + "#")


def a_whole_evening(box):
    """The clock runs all the while. Returns how many writes had been made by each stage."""
    stages = {}
    box.choose(NAME)
    box.ask("setattr(box, 'game_time_runs', True)")
    *steps, last = (step for step in walkthrough() if step[0] not in ("wait", "power-cut"))
    for step in steps:
        box.play(step)
        box.run(24_300, 900)
    for code in range(6000, 6130):
        play(box, f"code {code}")
    stages["play"] = len(box.writes)

    box.press("B14#")
    for key in "8868":
        box.press(key)
        box.run(9000, 900)
    box.press("*")
    stages["machine"] = len(box.writes)

    play(box, "pause")
    box.run(60_000, 5000)
    stages["pause"] = len(box.writes)

    box.press("*")
    choose_from_menu(box, "Settings")
    box.press("8" + "#" * 9 + "8#8#8#8##*")
    stages["settings"] = len(box.writes)

    assert box.play(last)["state"] == "won"
    stages["win"] = len(box.writes)

    box.press("*")
    choose_from_menu(box, "Back to the list")
    box.power_off()
    box.choose(NAME)
    play(box, "start", "penalty", "wait 20s")
    stages["next game"] = len(box.writes)
    return stages


def may_be_found(writes, at):
    """Just before the write `at` is done: what the display shows, or what it is about to."""
    shown = writes[at].shown
    found = [shown] + [write.meant for write in writes[: at + 1] if write.shown == shown]
    found += [write.shown for write in writes[at:] if write.shown != shown][:1]
    found = [account for account in found if account]
    if any(account.get("state") == "won" for account in found):
        # The next start concludes it, and must note its number and mark just as this one does.
        found += [w.meant for w in writes if w.meant and w.meant.get("state") == "won"][-1:]
    return found


def check(kept, writes, at):
    possible = may_be_found(writes, at)
    assert kept["settings"] in [account["settings"] for account in possible]
    assert kept["game"] in [account["game"] for account in possible]
    now = writes[at].meant
    if kept["game"] and now["game"]:
        assert kept["state"] in ("paused", "won")
        assert 0 <= now["played"] - kept["played"] <= MAY_FORGET
        if writes[at].shown.get("state") in ("paused", "won") and now["state"] != "running":
            assert kept["played"] == now["played"]
        lately = [account for write in writes[: at + 1] for account in write[1:] if account]
        assert any(
            account.get("machines", {}) == kept["machines"]
            and account.get("played", 0) >= now["played"] - MAY_FORGET
            for account in lately
        )


def test_every_cut_of_a_whole_game_keeps_what_was_answered(record_property):
    with UnixBox(box_files(tables(), music=0)) as box:
        before = bytes(box.volume)
        stages = a_whole_evening(box)
        writes = [*box.writes, Write(None, box.account(), box.account())]
        box.power_off()
        assert sorted(set(stages.values())) == list(stages.values())
        assert b"everything " in box.files()["/save/scores"]

        operations = [write.operation for write in writes[:-1]]
        for cut, volume in enumerate(cuts(before, operations)):
            box.set_volume(volume)
            kept = resume(box)
            # After a whole write the flash stays as it is until the next begins.
            check(kept, writes, (cut + 1) // 2)
            if cut // 2 >= stages["win"]:
                assert box.ask(f"box.load('gamebox.storage.scores').Scores().best({NAME!r})")
            if cut % 7 == 0 and kept.get("state") == "paused":
                assert box.showing() != "Message"
                box.press("*" * box.ask("len(box.firmware.stack) - 1"))  # out of what was open
                assert box.showing() == "Clock"
                box.press("D#")
                later = box.account()["game"]
                box.power_off()
                assert resume(box)["game"] == later != kept["game"]
            assert box.showing() != "Message"  # neither "damaged" nor "sorry"
            box.power_off()
    record_property("cut points", 2 * len(operations))
    assert 2 * len(operations) >= 1000
    assert any(operation.data is None for operation in operations)


def with_a_batch_due(box):
    """The next deed has to erase a block, fill it and then commit."""
    box.choose(NAME)
    play(box, "start")
    for code in range(6000, 6100):
        volume, kept = bytes(box.volume), box.account()
        play(box, f"code {code}")
        if len(box.files().get(LOG, b"")) > 1000:
            break
    box.power_off()
    return volume, kept


@pytest.mark.pico
def test_cuts_on_the_emulated_pico():
    with UnixBox(box_files(tables(), music=0)) as twin:
        image = flash_image()
        image[VOLUME:], kept = with_a_batch_due(twin)
        pico = EmulatedPico(image)

        def start_again():
            """Its penalties. The twin, started from the same flash, must show the same."""
            twin.set_volume(pico.flash.volume)
            twin.power_on()
            pico.power_on()
            pico.run_until(lambda: pico.pixels() == twin.pixels(), step_ms=50)
            while twin.showing() == "Question":
                twin.press("#")
                pico.press("#")
            pico.run_until(lambda: pico.pixels() == twin.pixels(), step_ms=50)
            account = twin.account()
            twin.power_off()
            assert account["state"] == "paused"
            assert account["game"]["losses"][1] == kept["game"]["losses"][1]
            return account["game"]["losses"][0][0]

        twin.set_volume(pico.flash.volume)
        resume(twin)
        twin.writes.clear()
        twin.press("D#")
        twin.power_off()
        last = len(twin.writes)
        assert twin.writes[0].operation.data is None

        for count, half in ((1, True), (last, False)):
            assert start_again() == 0
            pico.press("D")
            pico.flash.cut_power_at(count, half)
            pico.press("#")
            pico.run_until(lambda: not pico.powered)
        assert start_again() == 0
        pico.press("D")
        # Ctrl-C in the middle of the save must not break into it either.
        erases = pico.flash.erases
        pico.close("#")
        pico.run_until(lambda: pico.flash.erases > erases, step_ms=1)
        pico.usb.send(b"\x03")
        pico.open("#")
        pico.run_until(lambda: any(tone.hertz < 600 for tone in pico.buzzer.tones()))  # answered
        pico.power_off()
        assert start_again() == 1
        pico.execute("pass")  # outside a save, Ctrl-C works
        assert CRASHES not in pico.files()
