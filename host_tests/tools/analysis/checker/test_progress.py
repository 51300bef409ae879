from escapement.analysis.checker.progress import MOST_ALTERNATIVES, hidden_objects
from host_tests.tools.analysis.checker.decks import read


def offered(folder, source):
    return {
        each.hidden.card: ([set(way) for way in each.needs], set(each.proved_by))
        for each in hidden_objects(read(folder, source))
    }


def test_order_reach_and_proof(tmp_path):
    found = offered(
        tmp_path,
        """
        start: S
        events: [{at: 1:00, say: Tick.}, {at: 9:00, reveals: 30}]
        cards:
          30: {hides: {4: Far.}}
          20: {hides: {3: {say: Later., after: 11}}, shows: 30}
          11: {answers: {2222: Open.}, clues: 1, hides: {2: Near.}}
          10: {answers: {1111: {reveals: 20}}}
          S: {shows: [10, 11, 99], hides: {1: Here.}}
          99: {answers: {9999: {win: true}}, after: 11, clues: 3}
          1: {}
          2: {}
          3: {}
          4: {}
        """,
    )
    assert list(found) == ["1", "4", "2", "3"]
    assert found["1"] == ([set()], {"11", "99"})
    assert found["2"] == ([set()], set())
    assert found["3"] == ([{"10", "11"}], {"99"})
    assert found["4"] == ([{"10"}, {1}], set())


def test_a_box_only_table_goes_by_after_at_and_file_order(tmp_path):
    found = offered(
        tmp_path,
        """
        cards:
          A: {hides: {1: One., 2: {say: Two., at: 9:00}, 3: {say: Three., after: 40, at: 2:00}}}
          40: {answers: {1907: Open.}, hides: {4: Four.}}
        """,
    )
    assert list(found) == ["3", "2", "1", "4"]
    assert found["3"] == ([{"40"}], set())


def test_in_a_box_only_table_a_lock_proves_itself_and_its_clues(tmp_path):
    cards = {"A": {"hides": {1: "", 2: "", 3: ""}}, 1: {"answers": {12: "Open."}, "clues": 2}}
    found = offered(tmp_path, {"cards": cards})
    assert [proved_by for _, proved_by in found.values()] == [{"1"}, {"1"}, set()]


def test_alternatives_are_limited_and_each_is_enough(tmp_path):
    cards = {"S": {"shows": [], "leads_to": "X", "clues": list("ABCDEF")}, 1: {}}
    cards["X"] = {"hides": {1: "Look."}}
    for index, clue in enumerate("ABCDEF"):
        cards[clue] = {}
        for lock in (10 + index, 20 + index):
            cards["S"]["shows"].append(lock)
            cards[lock] = {"answers": {f"10{lock}": {"reveals": clue}}}
    ways, _ = offered(tmp_path, {"start": "S", "cards": cards})["1"]
    assert len(ways) == MOST_ALTERNATIVES
    assert all({lock[1] for lock in way} == set("012345") for way in ways)
    cards[10]["answers"]["1010"]["discards"] = "X"
    ways, _ = offered(tmp_path, {"start": "S", "cards": cards})["1"]
    assert ways == [set()], "it must be named on every route, since X may be gone"
