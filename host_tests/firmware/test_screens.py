"""Every screen, as a picture in English, and for fit in every language."""

import re
from collections import Counter

import pytest
from babel.messages.extract import extract_from_dir

from escapement import shipped
from escapement.adventure.box_words import read_words
from host_tests.firmware.looking import ROOT, InspectedBox, expect_screen
from host_tests.firmware.tour import tour

TRANSLATED = ["fr", "de", "es", "it"]


def marked_words(*folders):
    found = (extract_from_dir(shipped.GAMEBOX / folder) for folder in folders)
    return {message[2] for messages in found for message in messages}


def test_each_screen_is_as_the_manual_shows_it():
    manual = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    for name, box in tour("en"):
        if name:
            expect_screen(box, name)
            assert f"pictures/screens/{name}.png" in manual


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_no_screen_overflows(language):
    for _name, box in tour(language):
        assert box.faults == set()
        assert box.crashes() == ""
        if box.showing() == "NumberEntry":  # its field would hide a third line
            assert box.screen()._lines[2:] == []


def test_the_tour_shows_every_label():
    """Sentences are wrapped and paged, so they always fit. Labels have a place of their own."""
    drawn = set()
    for _name, box in tour("en"):
        drawn |= box.ever_shown
    everything = "\n".join(drawn)
    labels = [word for word in marked_words("ui", "screens") if word[-1] not in ".?:!"]
    unseen = [
        label
        for label in labels
        if not re.search(re.escape(label[:12]).replace(r"\{\}", ".+"), everything)
    ]
    assert unseen == []


def test_the_inspection_notices_what_does_not_fit():
    box = InspectedBox({})
    box.power_on()
    canvas = box.firmware.canvas
    canvas.clear()
    canvas.text("twenty-two characters!", 0, 10)
    canvas.legend((("*", "a label that is long"), ("#", "and another")))
    canvas.header("a title far too long to fit", "10:00")
    assert {fault.split("' ")[1].split()[0] for fault in box.faults} == {"leaves", "runs", "is"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_word_is_translated_and_found(language):
    words = read_words(shipped.LOCALE.rglob(f"{language}.po"))
    assert marked_words(".") - words.keys() == set()
    box = InspectedBox({}, language)
    box.power_on()
    translate = box.load("gamebox.ui.words")._
    for english, translation in words.items():
        assert translate(english).replace("\x1f", " ").replace("\x1e", "") == translation.strip()
        assert translation.count("{}") == english.count("{}")


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_word_is_translated_twice(language):
    """The files are merged, so one meaning would silently take the place of the other."""
    words = Counter(
        word for path in shipped.LOCALE.rglob(f"{language}.po") for word in read_words([path])
    )
    assert [word for word, count in words.items() if count > 1] == []
