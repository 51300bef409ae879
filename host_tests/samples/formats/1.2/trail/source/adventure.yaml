title: The Orchard
id: orchard
format: 3
minutes: 20
intro: The picnic is locked in the shed.
outro: The picnic is yours.
penalties: {machine: 30s, wait: 20s}
flags: [bell]
events:
  - {at: 10s, after: [Sundial, Pear tree], sets: bell}
puzzles:
  Gate:
    ask: I have rungs, and lean on trees. What am I?
    answer: [ladder, steps]
    say: Climb over.
    answers:
      adder: {say: No snakes here., wrong: true}
    hints: [You climb me., {say: I begin with an L., at: 2:00}]
    solution: A ladder.
    text: Please shut the gate.
    icons: ladder
  Pear tree:
    ask: Eight pears, and six fell. What share fell?
    answer: 3/4
    say: Pick them up.
    hints: {say: Count them., free: true}
  Sundial:
    after: Gate
    ask: When is its shadow shortest?
    machine: {type: order, items: [O, N, N, O]}
    answer: N, O, O, N
    say: Listen for the bell.
    hints: Lunch time.
  Shed:
    not_yet: Wait for the bell.
    after: bell
    ask: Halve 4/6.
    machine: {type: number, lowest: true}
    answer: 1/3
    answers:
      2/6: {say: Now simplify it., wrong: true, time: 0s}
    hints: Halve the top.
