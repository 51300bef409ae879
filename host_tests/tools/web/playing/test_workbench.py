"""What `play --watch` offers for devices."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from host_tests.tools.web.playing.sitting import Author

LIFT = """
title: Lift
cards:
  3: {answers: {1234: Unlocked.}}
  7:
    name: Lift
    machine:
      type: device
      state:
        floor: {max: 9}
        lamps: {max: 1, start: [0, 0]}
      keys:
        1:
          do: |
            lamps[0] = 1
            say(long)
        2: {do: "lamps[1] = floor == 3"}
      ticks: {per_second: 10, do: "floor += lamps[0]"}
      words: {long: The cable groans and the old cage begins its slow climb into the dark.}
      draw: text(0, 0, floor)
    answers:
      there: {when: "lamps[1] and floor == 3", say: The doors open.}
"""


@pytest.fixture
def author(tmp_path):
    author = Author(tmp_path / "lift.yaml", LIFT)
    author.session.open_workbench(ThreadPoolExecutor(1))
    author.do("open_device", "lift", "7")
    return author


def bench(author):
    return author.session.view()["workbench"]


def solve(author):
    author.do("solve_device")
    while bench(author)["note"] == "searching":
        time.sleep(0.01)
        author.session.advance(0)


def test_a_device_opens_from_the_list_and_shows_its_values(author):
    assert (bench(author)["devices"], author.box.showing()) == ([["lift", "7", "Lift"]], "Device")
    author.press("1")
    assert bench(author)["values"] == [("floor", 0), ("lamps", [1, 0])]


def test_the_solution_is_played_from_the_start_with_its_ticks_and_messages(author):
    author.enter("1")
    solve(author)
    assert bench(author)["solution"] == ["", "..1...2"]  # at the pace of fingers
    for _ in range(60):
        author.session.advance(100)
    assert (author.solved(), bench(author)["solving"]) == (["7"], False)
    played = author.game().played
    author.session.advance(1000)
    assert author.game().played > played


def test_a_key_takes_over_from_the_solution(author):
    solve(author)
    author.press("2")
    author.session.advance(5000)
    assert (author.solved(), author.game().played > 5000) == ([], True)


def test_a_rebuild_opens_it_again_as_it_stood_unless_its_values_differ(author):
    author.enter("1")
    author.save(("text(0, 0", "text(9, 9"))
    assert bench(author)["values"] == [("floor", 9), ("lamps", [1, 0])]
    needs_power = ("title: Lift", "title: Lift\nflags: [power]\ninputs: [power]")
    author.save(("max: 9", "max: 8"), needs_power, ("lamps[1] and", "power and lamps[1] and"))
    assert bench(author)["values"] == [("floor", 0), ("lamps", [0, 0])]
    solve(author)
    assert bench(author)["note"] == "no_solution"


def test_it_goes_on_with_a_saved_game(author):
    author.press("*")
    author.enter("1234C")
    author.do("power", False)
    author.do("open_device", "lift", "7")
    assert (author.solved(), author.box.showing()) == (["3"], "Device")
