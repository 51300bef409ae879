format: 2
id: works
title: All that version 2 added
minutes: 10
flags: [spilt, lid]
inputs: [lid]
outro:
  - {after: spilt, say: The floor is ruined.}
  - No trace.
events:
  - {left: 0s, lose: true, say: Too late.}
cards:
  1:
    machine:
      type: device
      state: {x: {max: 9}, seen: {max: 3, start: [0, 0]}}
      constants: {STEP: [1, 2]}
      keys:
        1:
          label: Push
          repeat: true
          do: |
            for i in range(2):
                seen[i] += STEP[i]
            beep(440, 50)
        2: {label: Ask, do: say(hello)}
      ticks: {per_second: 2, do: x += 1 + spilt}
      words: {hello: Hello.}
      sprites: {moth: {picture: moth.png, frames: 2}}
      draw: sprite(moth, 8 * x, 10, x % 2)
    answers:
      there: {when: "x == 2 and seen == [1, 2]", say: It lands.}
  2:
    machine: {type: form, fields: {Who: [Cook, Maid], Where: [Hall, Attic]}}
    tries: 2
    spent: {say: It slops over., sets: spilt}
    hints: [{say: Not the cook., time: -30s, after: 1}]
    answers: {"Maid, Attic": She confesses.}
  3:
    machine: {type: pick, items: [Whale, Shark, Bat]}
    answers: {"Whale, Bat": Mammals.}
  4:
    machine: {type: order, items: [Moth, Egg, Larva]}
    answers: {"Egg, Larva, Moth": It flies.}
  5:
    machine: number
    after: lid
    answers:
      -4 to -3.5:
        - {after: spilt, say: Wet., win: true}
        - {say: Dry., win: true}
