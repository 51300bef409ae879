# Printed decks rest on how values are dealt. dealt.tsv holds these for ever: never remake it.
title: The Harbour Office
id: harbour
format: 3
variants: 40
vary:
  boats: {from: 3, to: 9}
  crates: {from: 11, to: 19}
  load: {is: boats * crates}
  tag: {is: load + 2, digits: 4}
  thief: {one_of: [Cook, Maid, Butler]}
  room: {one_of: [Hall, Attic, Garden], with: thief}
  bells: {shuffle: [1, 2, 3, 4]}
  flags_flown: {shuffle: [Red, Green, Blue, White]}
  fare: {one_of: [5, 20, 50]}
  fares: {is: $fare * boats}
  serial: {from: 0, to: 999999, digits: 6}
  low: {from: 1, to: 900}
  high: {from: 1, to: 900}
  lamps: {is: [1 + boats % 3, 4 + crates % 6]}
require:
  - load % 10 != 0
  - high - low > 700
  - bells != [1, 2, 3, 4]
puzzles:
  Quay:
    ask: $boats boats bring $crates crates each. How many crates?
    answer: $load
    say: The $room is open.
    answers:
      $tag: {say: That is the label on the crate., wrong: true}
    solution: It is $load.
  Office:
    ask: Who was in the $room?
    answer: $thief
    hints: It was the $thief.
  Tower:
    ask: The bells ring $bells.
    answer: $bells
  Mast:
    ask: Hoist $flags_flown.
    machine: {type: sequence, buttons: [Blue, Green, Red, White]}
    answer: $flags_flown
  Lighthouse:
    machine: {type: lights, lit: $lamps}
    answer: solved
  Crane:
    machine:
      type: device
      state:
        height: {max: 20, start: $crates}
      keys:
        2: {label: Up, do: height += 1}
        8: {label: Down, do: height -= 1}
      draw: text(0, 0, height)
    answers:
      level: {when: height == boats, say: Ticket $serial costs $fares.}
  Chart:
    machine: {type: tiles, size: 3x2}
    answer: solved
