title: The Orchard
format: 3
minutes: 20
order: written
penalties: {machine: 30s, wait: 20s}
flags: [ladder]
puzzles:
  Gate:
    ask: I have teeth, and never bite. What am I?
    answer: [rake, comb]
    say: Look under the rake.
    sets: ladder
    hints: [I gather leaves., {say: I lean on the shed., at: 2:00}]
    solution: A rake.
    text: Nothing here bites.
    icons: [key]
  Pear tree:
    ask: Twelve pears, and nine fell. What share fell?
    machine: {type: number, lowest: false}
    answer: 0.75
    answers:
      0.25: {say: That share is still up., wrong: true}
  Hive:
    after: [gate, ladder]
    ask: Youngest first.
    machine: {type: order, items: [Bee, Egg, Larva]}
    answer: Egg, Larva, Bee
