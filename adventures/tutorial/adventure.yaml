# Each card teaches one rule, at the moment when the players need it.
title: "Tutorial: The Stopped Clock"
minutes: 10
difficulty: 1
intro: >-
  The clockmaker has gone home and locked you in. Her door obeys the great clock, and the clock
  has stopped. Keep the deck face down: you may search the backs, but never peek. Press OK (#) on
  the box to start, then turn over card W.
outro: The street is dark and every clock in town is striking. You know enough to pick an adventure!
outro_late: A little late, but out! You know enough to pick an adventure!
start: W

events:
  - at: 4:00
    unless: 53
    say: Stuck? Type a card's number, then choose Hint.

cards:
  W:
    number: 1
    name: The workshop
    art: art/workshop.svg
    back: >-
      On the box, card W is number 1. The tiny figures at the foot of each back only count the
      cards.
    text: >-
      A number in a picture names a card. Search the backs for these five and lay them face up.
      Stuck on a card? Type its number on the box, then choose Hint.
    shows: [14, 21, 48, 53, 80]
    marks:
      14: {x: 22, y: 79}
      21: {x: 17, y: 63}
      48: {x: 88, y: 91}
      53: {x: 49, y: 44}
      80: {x: 83, y: 63}
    hints:
      - say: Take cards 14, 21, 48, 53 and 80. Begin with the key.
        free: true

  14:
    name: Small key
    art: art/key.svg
    color: blue
    text: >-
      To use one object on another, add a blue number to a red one. If the deck has that card,
      take it. What might this key open?
    hints:
      - Which red object has a keyhole?
      - Add the key's number to the cabinet's.
    solution: 14 + 21 = 35. Take card 35.

  21:
    name: Locked cabinet
    art: art/cabinet.svg
    color: red
    text: >-
      Something gleams behind the glass. A sum is always one red number and one blue number,
      and nothing else.
    hints:
      - Which blue object opens locks?
      - Add the key's number to the cabinet's.
    solution: 14 + 21 = 35. Take card 35.

  48:
    name: Sleeping cat
    art: art/cat.svg
    color: red
    text: >-
      She hates being prodded. A foolish sum can lead to a penalty. Curious? Try the key on her first:
      it costs just a minute.
    hints:
      - say: You do not need the cat to get out. Let her sleep.
        free: true

  62:
    name: Claws!
    art: art/claws.svg
    penalty: true
    from: 14 + 48
    text: That is a penalty. In an adventure, the cards hint at which sums to avoid.

  35:
    name: Open cabinet
    art: art/open-cabinet.svg
    from: 14 + 21
    discards: [14, 21]
    text: >-
      Discard the cards crossed out above. Inside lies a punched card. Some numbers are hidden, so
      look closely! If you find none, choose Hint on the box, then OK with no number.
    hides:
      17: A number is scratched on the dark wood, under the lowest shelf.
    marks:
      17: {x: 76, y: 89, size: 3.4, angle: -12, ink: "#86603c"}
    hints:
      - Search the dark corners for a number. For help, choose Hint and then OK.
      - The punched card belongs with machine 53.

  17:
    name: Crank
    art: art/crank.svg
    color: blue
    text: >-
      Well spotted! This would wind the great clock, if its shutter were open. You need a red
      number to add it to.
    hints:
      - say: Open the clock's shutter first, with machine 53.
        until: 53
      - The shutter gave you a red number. The box's review still has it.
    solution: Add the red 5 from machine 53. 17 + 5 = 22. Take card 22.

  53:
    name: Shutter pegs
    art: art/pegs.svg
    text: >-
      Six pegs hold the clock's shutter, on a plate with one cut corner. Find out which to push:
      do not guess. Then type 53 on the box, and choose Machine.
    clues: 35
    machine:
      type: grid
      size: 3x2
      prompt: Push which pegs?
    answers:
      1 5:
        say: >-
          The shutter opens! Note this red +5. It is no card: add it to a blue number.
        gives: red 5
      2 6:
        say: Nearly! Turn card 35 until its cut corner is top left, as on card 53.
        wrong: true
        time: 0s
    hints:
      - The punched card in the cabinet has the same shape as this plate.
      - Turn the punched card until the cut corners match. Its holes are the pegs to push.
    solution: Push the top left peg and the bottom middle peg.

  22:
    name: The clock wakes
    art: art/dials.svg
    from: 17 + 5
    discards: [17, 35, 48, 53]
    text: >-
      Tick, tock! Four little dials swing into view, each with a single hand. The cat stalks off.
    hints:
      - The door has the same four signs.
      - Read each hand as an hour, in the order of the signs on the door.

  80:
    name: Street door
    art: art/door.svg
    text: >-
      Four signs, four digits. When you know the code, type it on the box, then Code or OK.
      A wrong code costs time.
    clues: 22
    answers:
      7294:
        say: The bolt slides back. You are free!
        win: true
      4927:
        say: The right digits, but the door reads from left to right.
        wrong: true
        time: 0s
      9742:
        say: The right digits. Now follow the order of the signs on the door.
        wrong: true
        time: 0s
    hints:
      - say: The door obeys the great clock. Get it going first.
        until: 53
      - Each sign on the door has a dial on card 22.
      - Read each hand as an hour. Begin with the moon.
    solution: Moon 7, star 2, sun 9, bell 4. The code is 7294.
