"""Where `$name` stands for a value, in each language."""

from escapement.adventure.editing.translating import update_catalog

WHO = """
variants: 3
vary:
  thief: {one_of: [Cook, Maid, Butler]}
  room: {one_of: [Hall, Attic, The $thief's room], with: thief}
puzzles:
  A: {ask: Who was in $room?, answer: $thief}
  B: {machine: {type: pick, items: [$thief, Cat]}, answer: $thief}
"""
FRENCH = {
    "Cook": "Cuisinier",
    "Maid": "Bonne",
    "Butler": "Majordome",
    "The $thief's room": "Chez le $thief",
    "Who was in $room?": "$room : qui ?",
}


def test_texts_are_translated_and_answers_follow_them(project):
    variants = {each.variant.values["thief"]: each for each in project(WHO, fr=FRENCH).variants}
    english, french = variants["Butler"].editions()
    assert english.cards["A"].machine.prompt == "Who was in The Butler's room?"
    assert french.cards["A"].machine.prompt == "Chez le Majordome : qui ?"
    for thief, variant in variants.items():
        word, pick = variant.translations["fr"].cards.values()
        assert word.answers[0].entries == (FRENCH[thief].upper().encode(),)
        assert pick.machine.parts[0] == pick.answers[0].typed == FRENCH[thief]


def test_a_text_has_one_entry_whatever_its_variants(project):
    catalog = update_catalog(project(WHO).file, "fr").file.read_text()
    for text in ("Who was in $room?", "Cook", "Maid", "Butler", "Attic", "The $thief's room"):
        assert catalog.count(f'msgid "{text}"') == 1
    assert "Who was in Hall" not in catalog


def test_a_slip_in_a_translation_is_told_there(project):
    found = project(WHO, fr={**FRENCH, "Who was in $room?": "Qui, $rooom ?"}).read_findings
    assert [each.file.name for each in found if "nearest is `$room`" in each.message] == ["fr.po"]


def test_a_list_is_a_text_a_code_or_a_setting(project):
    source = """
    variants: 6
    vary: {bells: {shuffle: [1, 2, 3]}}
    puzzles:
      A: {ask: $bells, answer: $bells}
      B:
        machine:
          type: device
          prompt: $bells
          state: {row: {max: 3, start: $bells}, n: {max: 9}}
          constants: {both: [$bells, [7, 8, 9]]}
          keys: {1: n += 1}
        answers: {done: {when: "n == bells[0] + 1"}}
    """
    for variant in project(source).variants:
        shown = variant.variant.values["bells"]
        bells = tuple(map(int, shown.split(", ")))
        code, device = variant.cards.values()
        assert code.machine.prompt == device.machine.prompt == shown
        assert code.answers[0].typed == shown.replace(", ", "")
        rules = device.machine.parts.rules
        assert (rules.state[0].start, rules.constants["both"][0]) == (bells, bells)
        works = device.machine.parts.program.works()
        assert [works.judge([*bells, n]) for n in range(5)].index(0) == bells[0] + 1


def test_a_face_varies_only_if_a_name_is_on_it(project):
    deck = "variants: 2\nvary: {pet: {one_of: [cat, key]}}\nstart: 1\ncards:\n  1: "
    assert not project(deck + "{hints: $pet, text: Costs $5}").adventure.variant.faces_vary
    variants = project(deck + "{icons: [$pet red]}").variants
    assert variants[0].variant.faces_vary
    assert {each.cards["1"].face.icons[0].name for each in variants} == {"cat", "key"}


def test_a_finding_names_the_first_variants_that_show_it(project):
    source = "variants: 12\nvary: {n: {from: 1, to: 3}}\npuzzles:\n  A: {answer: $n, hints: Hm.%s}"
    twos = [
        at
        for at, each in enumerate(project(source % "").variants, 1)
        if each.variant.values["n"] == "2"
    ]
    (found,) = project(source % ", answers: {2: {wrong: true}}").findings
    assert found.message.startswith(f"In variant {twos[0]}: The answer `2` is repeated")
    assert found.message.endswith(f"Likewise in {twos[1]}, {twos[2]}, {twos[3]}.")
