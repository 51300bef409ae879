"""Sources with the slips that authors make in the forms."""

TRAIL = "title: T\npuzzles:\n  P: {%s}\n"
VARIED = "title: T\nvariants: 6\nvary: {a: {from: 2, to: 9}, %s}\npuzzles:\n  P: {%s}\n"
DECK = "title: T\nstart: 1\ncards:\n  1: {shows: [2, 3]}\n  2: {color: red}\n  %s\n"
WIN = "answers: {1234: {win: true}}"

SOURCES = [
    TRAIL % "",
    TRAIL % "answer: 1",
    TRAIL % "answer: 1, hints: ['', b]",
    TRAIL % "answer: [cat, Cat]",
    TRAIL % "answer: 1, answers: {2: Nearly}",
    TRAIL % "answer: '!!'",
    TRAIL % "answer: 3 cm, machine: number",
    TRAIL % "answer: 1/0",
    TRAIL % "answer: C, machine: {type: pick, items: [A, B]}",
    TRAIL % "answer: 'A, B', machine: {type: order, items: [A, B]}",
    TRAIL % "answer: 'B, A', machine: {type: order, items: [A, B, C]}",
    TRAIL % "answer: A, machine: {type: pick}",
    TRAIL % "answer: 1, layout: letter, art: a.svg",
    TRAIL % "answer: 1, time: soon",
    TRAIL % "answer: 1, ask: 🎈",
    TRAIL.replace("T\n", "''\nminutes: soon\n") % "answer: 1",
    TRAIL.replace("P:", "P" * 41 + ":") % "answer: 1",
    *(
        VARIED % (f"b: {{is: '{formula}'}}", "answer: $b")
        for formula in ("", "a x 2", "a / 2", "a * 1.5", "z", "b", "1 // (a - a)")
    ),
    VARIED % ("b: {from: 9, to: 2}", "answer: $b"),
    VARIED % ("b: {}", "answer: $b"),
    VARIED % ("b: {one_of: []}", "answer: $b"),
    VARIED % ("b: {is: a * 100}", "answer: $b, solution: It is 500., hints: x"),
    VARIED % ("b: {is: a}}\nrequire: a > 9\nstars: {hints: 1", "answer: $b"),
    VARIED.replace("variants: 6\n", "") % ("b: {is: a}", "answer: $b"),
    DECK % "3: {}",
    DECK % f"3: {{{WIN}}}\n  4: {{}}",
    DECK % f"3: {{color: blue}}\n  5: {{from: 2 + 3, {WIN}}}",
    DECK % f"3: {{color: blue, shows: 5}}\n  5: {{{WIN}}}",
]
