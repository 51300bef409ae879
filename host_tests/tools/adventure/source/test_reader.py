from pathlib import Path

import pytest

from escapement.adventure.model import Modifier, Penalties
from escapement.adventure.notation import limits
from escapement.adventure.notation.files import locate
from escapement.adventure.notation.names import CardNames, slug
from escapement.adventure.source.reader import read_adventure
from escapement.findings import Fault

EVERY_KEY = Path(__file__).with_name("every-key.yaml").read_text()


def card(*lines):
    """A source whose line 4 is the first of these, in card 1."""
    return "title: T\ncards:\n  1:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.fixture(params=["\n", "\r\n"])
def every_key(folder, request):
    folder.put("art/room.svg", "")
    folder.put("art/owl.png", "")
    return folder.read(EVERY_KEY.replace("\n", request.param).encode("utf-8-sig"))


def test_the_top_level(every_key):
    adventure = every_key
    assert (adventure.id, adventure.limit, adventure.language) == ("every_key", 2400, "en")
    assert adventure.intro == "Two lines,\nand $5 for card 12."
    assert (adventure.outros[0].say, adventure.late_outros[0].tune) == ("Out.", "morse OK")
    assert adventure.penalties == Penalties(180, 90, 0)
    assert (adventure.late_marks, adventure.hint_marks) == ((2400, 3000), (4,))
    tick, end = adventure.events
    assert (tick.at, tick.after, tick.unless, tick.outcome.time) == (60, ("8",), ("$safe",), 120)
    assert (end.left, end.outcome.win) == (30, True)
    assert [(each.entries, each.is_near_miss) for each in adventure.answers] == [((b"0000",), 1)]
    assert adventure.start == ("A", "8")


def test_cards_keep_what_was_typed(every_key):
    room, key, penalty, lock = list(every_key.cards.values())[:4]
    assert (room.name, room.text, room.back, lock.solution) == ("no", "1e3", "1:30", "0042")
    assert (room.number, room.shows, room.words) == (61, ("$key",), {"sign": "Keep out"})
    assert [(m.card, m.y, m.angle, m.ink) for m in room.marks] == [("$key", 20.5, -12, "#aabbcc")]
    assert [(h.card, h.at, h.after, h.line) for h in room.hides] == [("$key", 480, ("8",), 37)]
    assert (key.label, key.color, key.gives) == ("12", "blue", Modifier("red", 6))
    assert [total.terms for total in penalty.sums] == [("$key", 35), (17, 8)]
    assert [(h.free, h.until) for h in lock.hints] == [(False, ()), (True, ("$safe",))]
    assert (lock.answers[1].outcomes[-1].wrong, lock.answers[1].outcomes[-1].time) == (True, -30)


def test_answers_become_what_the_box_compares(every_key):
    entries = {lock.id: lock.answers[0].entries for lock in every_key.locks() if lock.answers}
    assert entries == {
        "8": (b"0042", b"42", b"1212"),
        "$safe": (b"010709",),
        "20": (b"\2\17",),
        "21": (b"\2\0",),
        "22": (b"\0\0\1",),
        "23": (b"LANTERN", b"LAMP"),
        "24": (b"\1",),
        "27": (b"-3.5",),
        "28": (b"\1",),
        "29": (b"\0\1",),
    }
    assert every_key.cards["24"].machine.parts[0].keys == {"1": 1, "0": 0}
    assert not every_key.cards["25"].is_lock
    assert every_key.cards["26"].is_lock


def test_defaults(folder):
    adventure = folder.read("TITLE: T\nOutro: Out.\nCards: {1: }")
    assert (adventure.id, adventure.limit, adventure.box_only) == ("attic", 3600, True)
    assert (adventure.late_marks, adventure.hint_marks) == ((3600, 4500, 5400), (3, 6, 10))
    assert adventure.late_outros[0].say == "Out."


def test_every_mistake_is_found_in_one_pass(folder):
    findings = folder.findings("""\
        title: T
        minuts: 10
        penalties: {code: 3}
        cards:
          8:
            solution: Hint 1: look up
            colour: red
          08:
            text: "Run," she says
            answers:
              12a: {time: 30s}
        """)
    expected = [
        (2, "nearest is `minutes`"),
        (3, "3 min or 3s"),
        (6, '"Hint 1: look up"'),
        (7, "nearest is `color`"),
        (8, "already on line 5"),
        (9, "in quotes"),
        (11, "needs a sign"),
        (11, "1 to 8 digits"),
    ]
    for found, (line, words) in zip(findings, expected, strict=True):
        assert (found.file, found.line, found.rule) == (folder.source, line, "source")
        assert words in found.message


@pytest.mark.parametrize(
    "place", ["solution: ", "hints: ", "hints:\n      - ", "answers:\n      12: "]
)
@pytest.mark.parametrize(
    "prose",
    [
        *("Take card #12", "Press # to go on", "#12 is next", "Up\n          #12 is next"),
        *("Hint 1: look up", "[Look up, then left.]", "{Look up}", "Look:", "- up", "? what"),
        *("!Careful", "! Careful", "*Bang* you", "*bang", "&c. and more", "@home", "> up"),
        *('"Run," she says', "'Tis late", '"C:\\data"'),
    ],
)
def test_yaml_eats_no_prose_unnoticed(folder, place, prose):
    findings = folder.findings(card(place + prose))
    assert {found.line for found in findings} == {4 + place.count("\n")}
    assert all("quotes" in found.message for found in findings)


def test_a_sentence_that_runs_on_after_a_comma_gets_a_warning(folder):
    (found,) = folder.findings(card("hints: [Look up!, then left.]"))
    assert (found.severity, "quotes" in found.message) == ("warning", True)


def test_a_box_only_table_may_name_a_lock_that_it_does_not_list(folder):
    (found,) = folder.findings(card("answers: {}", "after: 7"))
    assert (found.severity, found.line) == ("warning", 5)
    assert read_adventure(folder.path)[0].cards["1"].after == ()


def test_real_comments_lists_and_aliases_pass(folder):
    cards = folder.read(
        card("name: Key  # rusty", "shows: 2 #later", "hints: &both [Look up., Go left.]")
        + '  2: {hints: *both, text: "Card #12: C#"} # quoted\n'
        + "  3: {answers: {1: &open Open., 2: *open, 3: , 4 : Shut.}}\n"
    ).cards
    assert (cards["1"].name, cards["2"].text) == ("Key", "Card #12: C#")
    assert [hint.say for hint in cards["2"].hints] == ["Look up.", "Go left."]


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        (["name: A", "Name: B"], "repeated"),
        (["shows: 12, 31"], "[12, 31]"),
        (["shows: 10000"], "up to 9999"),
        (["number: 2"], "its own number"),
        (["gives: green 3"], "red or blue"),
        (["from: 1 and 2"], "not a sum"),
        (["penalty: maybe"], "true or false"),
        (["answers:"], "decoy"),
        (["answers: {1: {wrong: true, win: true}}"], "cannot win"),
        (["answers: {1: {also: 2}, 2: B}"], "repeated"),
        (["hints: {say: A, until: 1}"], "not a lock"),
        (["answers: {12: Take cards 11, 13}"], "comma before `13`"),
        (["hides: {2: Between pages 11, 12}"], "comma before `12`"),
        (["words: {sign: Stop, thief}"], "comma before `thief`"),
        (["answers: {}", "machine: {type: panel, screens: {a: Dark, cold}}"], "comma"),
        (["machine: {type: word}", "answers:", "  cell:", "    also: room #12"], "drops `#12`"),
        (["answers:", "  1:", "    tune: morse room #12"], "drops `#12`"),
        (["answers: {}", "after: 1"], "circle"),
        (["machine: {type: word}"], "no `answers`"),
        (["answers: {x: A}", "machine: {type: dial}"], "dials"),
        (["answers: {}", "machine: {type: word, size: 2x2}"], "for the type `grid`"),
        (["answers: {}", "machine: {type: grid, size: 9x4}"], "up to 8x4"),
        (["answers: {}", "machine: {type: dials, wheels: 2, symbols: 0-100}"], "2 to 100"),
        (["answers: {}", "machine: {type: sequence, buttons: [up, UP]}"], "twice"),
        (["answers: {}", "machine: {type: panel, screens: {a: {keys: {1: b}}}}"], "no screen"),
        (["machine: {type: panel, screens: {a: A, b: B}}", "answers: {b: }"], "No keys lead"),
        (["machine: {type: card}", "answers: {1: A}"], "Use `gives`"),
        (["marks: {2: {x: 1, y: 101}}"], "0 to 100"),
        (["art: art/none.svg"], "no file"),
        (['text: "\\0"'], "control character"),
        (["text: \x07"], "control character"),
        (["name: A", "\ttext: B"], "tab"),
        ([f"text: {'x' * 4001}"], "limit is 4000"),
        ([f"hints: [{'a,' * 21}]"], "limit is 20"),
        ([f"text: {'[' * 5000}"], "limit is 16"),
    ],
)
def test_a_mistake_gets_one_error_on_its_line(folder, lines, says):
    [found] = folder.findings(card(*lines))
    assert (found.severity, found.line) == ("error", 3 + len(lines))
    assert says in found.message


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("", 1, "not an adventure"),
        ("cards: {}", 1, "`title` is missing"),
        ("title:\xa0T\ncards: {}", 1, "no-break space"),
        ("title: T\nformat: 4\nnew_key: 1", 2, "Update Escapement"),
        ("title: T\nid: ../up\ncards: {}", 2, "as in `up`"),
        ("title: T\nevents: Boom.\ncards: {}", 2, "needs `at`"),
        ("title: T\ncards:\n  1:\n  B: {number: 1}", 4, "so has card 1"),
        ("title: T\ncards: {}\n---\ntitle: U", 4, "second document"),
        ("cards: {}\ntitle: été".encode("cp1252"), 2, "UTF-8"),
        (b"#" * (limits.FILE_BYTES + 1), 1, "limit is 2 MB"),
        ("cards:\n" + "".join(f"  {n}:\n" for n in range(2001)), 2002, "limit is 2000"),
        (
            "0: &a0 x\n" + "".join(f"{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 30)),
            7,
            "aliases expanded",
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_is_refused(folder, text, line, says):
    [found] = folder.findings(text)
    assert (found.severity, found.line) == ("error", line)
    assert says in found.message


def test_a_flood_of_mistakes_is_cut_short(folder, monkeypatch):
    monkeypatch.setattr(limits, "MISTAKES", 3)
    findings = folder.findings(card(*(f"key{n}: 1" for n in range(9))))
    assert [found.line for found in findings] == [4, 5, 6, 6]
    assert "Reading stops" in findings[-1].message


def test_unknown_cards_of_a_full_deck_are_left_to_the_checker(folder):
    lock = folder.read("start: 1\n" + card("answers: {}", "after: 7", "shows: $gone")).cards["1"]
    assert (lock.after, lock.shows) == (("7",), ("$gone",))


def test_files_must_lie_inside_the_folder(folder, tmp_path):
    outside = tmp_path / "outside.png"
    outside.touch()
    folder.put("art/own.png", "").with_name("link.png").symlink_to(outside)
    for name in ("../outside.png", outside, "art/link.png", "art/../../outside.png"):
        [found] = folder.findings(card(f"art: {name}"))
        assert "inside the adventure's folder" in found.message
    folder.put("locale/notes.txt", "").with_name("fr.po").symlink_to(outside)
    [found] = folder.findings(card("art: art\\own.png"))
    assert "outside the adventure's folder" in found.message


def test_adventures_are_found_by_path_or_by_name(tmp_path):
    assert read_adventure("tutorial")[0].id == "tutorial"
    with pytest.raises(Fault, match="These ship with Escapement: tutorial"):
        locate(tmp_path / "nothing")
    with pytest.raises(Fault, match="has no adventure"):
        locate(tmp_path)


def test_ids_are_safe_and_stay_distinct():
    assert slug("L'Été à Noël") == "l-ete-a-noel"
    ids = {slug(name) for name in ("Чердак", "Подвал", "x" * 50, "x" * 51)}
    assert len(ids) == 4
    assert all(each.isascii() and len(each) <= limits.ID for each in ids)


def test_a_key_ends_where_its_word_does():
    names = CardNames({"$key": 5, "$key-2": 7, "$new": None})
    assert (
        names.fill("$Key, $key-2 $key-shaped $keys $new $keyを") == "5, 7 5-shaped $keys $new 5を"
    )


def test_an_outro_takes_any_outcome_and_says_what_does_nothing(tmp_path):
    source = tmp_path / "a.yaml"
    source.write_text("title: T\noutro: {say: Out., time: +1:00}\ncards: {1: }")
    adventure, (warning,) = read_adventure(source)
    assert (adventure.outros[0].say, warning.severity, warning.line) == ("Out.", "warning", 2)
