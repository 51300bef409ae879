title: Every key
id: Every_Key
format: 1
minutes: 40
language: EN
difficulty: 2
intro: |
  Two lines,
  and $5 for card $key.
outro: Out.
outro_late: {say: Late., tune: morse OK}
penalties: {button: 3:00, code: 90s, machine: 0s}
stars: {late: [50 min, 40 min], hints: 4}
events:
  - {at: 1:00, after: 8, unless: [$safe], say: Tick., time: +2:00, reveals: P1}
  - {left: 30s, win: true}
answers:
  0000: Too easy.
start: [a, 08]
cards:
  A:
    number: 61
    name: no
    text: 1e3
    back: 1:30
    art: art/room.svg
    marks:
      $key: {x: 10, y: 20.5, size: 3, angle: -12, ink: "#ABC", drawn: false}
    words: {Sign: Keep out}
    crop: {x: 40, y: 55, zoom: 1.5}
    layout: plain
    ground: room teal
    icons: [key red, {icon: cat, x: 20, y: 80, size: 9, mirror: true}, {text: Exit, x: 50, y: 9, color: "#5a4632", angle: 4, flat: true}]
    shows: $KEY
    leads_to: 20
    hides:
      12: {say: Look down., at: 8:00, after: 8}
  $key: {number: 12, color: blue, gives: RED +6, clues: A}
  P1: {penalty: yes, from: [$key + 35, 17 + +8], accepts: 1 + 2, allows: undecided, discards: P1}
  8:
    hints: [One., {say: Two., free: true, until: $safe}]
    solution: 0042
    answers:
      0042: {also: [42, $key$key], gives: blue 3, discards: 8, picture: owl.png}
      2400: {wrong: true, time: -30s}
  $safe:
    after: 8
    not_yet: Later.
    otherwise: Nothing.
    machine: {type: number, prompt: Type., picture: art/owl.png, tune: "t:d=4,o=5,b=120:a"}
    answers: {010709: Open.}
  20:
    machine: {type: grid, size: 5x3, choice: true}
    answers: {15 2: Lit.}
  21:
    machine: {type: dials, wheels: 2, symbols: [full moon, sun, art/owl.png]}
    answers: {Owl full moon: Turned.}
  22:
    machine: {type: sequence, buttons: [up, left]}
    answers: {up up left: Played.}
  23:
    machine: {type: word}
    answers:
      lantern: {say: Spelt., also: [Lantern!, lamp]}
  24:
    machine:
      type: panel
      screens:
        Hall: {say: A hall., keys: {1: out, 0: hall}}
        out: Daylight.
    answers: {OUT: Walked.}
  25:
    machine: {type: card, pins: [1, 2, 4]}
    gives: red 5
  26:
    machine: {type: dials, wheels: 4, symbols: 1-12}
    answers: {}
  27:
    machine: {type: number, sign: true, point: true}
    tries: 3
    spent: {say: Jammed., sets: spilt}
    hints: [{say: Dear., time: -2:00, after: lid}]
    answers:
      -3.5: [{after: spilt, unless: lid, say: Wet., lose: true}, Dry.]
  28:
    machine: {type: form, fields: {Who: [Cook, Maid]}}
    answers: {Maid: Caught.}
  29:
    machine: {type: pick, items: [Whale, Bat, Newt]}
    answers: {"Bat, Whale": Mammals.}
flags: [spilt, lid]
inputs: lid
