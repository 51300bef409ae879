# A lesson on fractions and angles, for pupils of 10 to 12 in up to eight teams. They need only
# pencil and paper. Each near miss is a usual misconception, and its reply says what to rethink.
format: 3
title: Fair Shares at Gull Rock
minutes: 25
difficulty: 2
intro: |
  The lighthouse on Gull Rock has gone dark, and its keeper is out at sea.

  In 25 minutes her boat will reach the rocks. Take a pencil and paper, and light her home.

  Write down every answer. The lamp will need them.
outro:
  say: The boat swings clear of the rocks! The keeper has brought a new pie. You cut it.
  picture: home.png
penalties: {machine: 20s, wait: 15s}  # the wait makes thinking quicker than guessing

# Each team plays its own variant, so an answer that is overheard is of no use.
# `from` and `one_of` deal a value. `is` works one out, for an answer or a near miss.
variants: 8
vary:
  small: {from: 3, to: 10}  # the window's small panes
  window:
    one_of: [panes-3.png, panes-4.png, panes-5.png, panes-6.png,
             panes-7.png, panes-8.png, panes-9.png, panes-10.png]
    with: small
  panes: {is: small + 1}
  strips: {is: 2 * small}
  tops_added: {is: small + 2}
  bottoms_added: {is: strips + 2}

  low: {from: 21, to: 28}  # three cans: under, at and over a half
  low_of: {is: 2 * low + 3}
  half: {from: 11, to: 18}
  half_of: {is: 2 * half}
  high: {from: 3, to: 10}
  high_of: {is: 2 * high - 1}
  mix: {from: 0, to: 3}  # how they stand at first: never sorted, either way
  top1: {is: '[half, half, high, low][mix]'}
  of1: {is: '[half_of, half_of, high_of, low_of][mix]'}
  top2: {is: '[high, low, low, high][mix]'}
  of2: {is: '[high_of, low_of, low_of, high_of][mix]'}
  top3: {is: low + half + high - top1 - top2}
  of3: {is: low_of + half_of + high_of - of1 - of2}

  gap: {from: 31, to: 38, with: slices}
  tripled: {is: 3 * gap}

  past: {one_of: [5, 6, 10, 12, 18, 20, 24, 25]}
  time: {is: 2 * $past}
  by_six: {is: $past // 6}

  slices: {one_of: [5, 6, 8, 9, 10, 12, 15, 18]}  # each goes into 360
  second: {is: $slices - 1}
  third: {is: $slices - 2}
  multiplied: {is: $slices * second * third}

  slice: {is: 360 // $slices}  # the lamp takes the gulls' share and the chart's angle
  right: {is: slice + gap}
  left: {is: 360 - right}
  less_slice: {is: 360 - slice}
  half_turn: {is: 180 - right}
  less_slices: {is: 360 - $slices - gap}

puzzles:
  The window:  # a fraction counts equal parts
    ask: The big pane is half the window. Only the bright panes are clean. What fraction is clean?
    machine: {type: number, picture: $window}
    answer: $panes/$strips
    say: Yes! The big pane hides $small small ones. You scrub the rest, and go to find oil.
    answers:
      2/$panes: {say: Two panes of $panes. But are they all the same size?, wrong: true}
      2/$bottoms_added:
        also: 2/$tops_added
        say: That is less than the big pane alone! Adding tops and bottoms does not work.
        wrong: true
      $tops_added/$strips:
        say: A small pane is 1/$small of half the window. What is it of the whole?
        wrong: true
      1/$small:
        also: 1/$strips
        say: That counts only the small bright pane. The big one is clean too!
        wrong: true
    otherwise: Not yet. Cut the whole window into equal panes, and count the bright ones.
    hints:
      - {say: 'Draw it. How many small panes would cover the big one?', free: true}
      - {say: $strips small panes would fill the window., at: 1:30}
    solution: Of $strips equal parts, $small + 1 are clean. Type $panes * $strips.

  The oil:  # bigger numbers do not make a bigger fraction
    ask: Three cans of one size are partly full. Move the fullest to the top, and the emptiest to the bottom. No long sums!
    machine: {type: order, items: [Oil $top1/$of1, Oil $top2/$of2, Oil $top3/$of3]}
    answer: Oil $high/$high_of, Oil $half/$half_of, Oil $low/$low_of
    say: Over half, just half, under half. You fill the lamp. Something squawks in the kitchen.
    answers:
      Oil $low/$low_of, Oil $half/$half_of, Oil $high/$high_of:
        say: Big numbers can mean tiny parts. Is $low/$low_of even half a can?
        wrong: true
    otherwise: One can is exactly half full. What about the other two?
    hints: {say: Compare each can with a half. Double its top number., free: true}
    solution: $high/$high_of is over a half, $half/$half_of is a half, and $low/$low_of is under.

  The gulls:  # a fraction is of some whole
    ask: |
      Gulls are at the keeper's pie! Ann eats 1/$slices of it.
      Bob eats 1/$second of what is left.
      Cleo eats 1/$third of what is left then.
      What fraction of the whole pie did Cleo eat?
    answer: 1/$slices
    say: Each gull ate 1/$slices, so it was fair after all! Under the dish lies the keeper's chart.
    answers:
      1/$third: {say: That is her share of what was left. The whole pie was bigger., wrong: true}
      3/$slices: {say: That is all three gulls. How much of it was Cleo's?, wrong: true}
      1/$multiplied:
        say: A crumb! Bob and Cleo eat from what is left, not from the last bite.
        wrong: true
    otherwise: Not yet. Draw the pie, and cross out what each gull eats.
    hints: {say: "Draw a pie of $slices slices. Cross out Ann's. How many are left?", free: true}
    solution: Bob eats one of $second slices, and Cleo one of $third. Each slice is 1/$slices of the pie.

  The chart:  # longer arms do not make a bigger angle
    ask: On the chart, the reef covers an angle of $gap°. Your lens makes it all 3 times as big. How many degrees is the angle now?
    machine: {type: number, picture: lens.png}
    answer: $gap
    say: Still $gap°! The lines grow, but the angle between them does not. Now, when is the boat due?
    answers:
      $tripled: {say: Would a square's corners grow too? It would stop being a square!, wrong: true}
    hints: {say: 'Draw an angle. Make its arms 3 times as long. Has it opened any wider?', free: true}
    solution: An angle is a turn, whatever the length of its arms. It is still $gap.

  The clock:  # degrees are not minutes
    ask: The minute hand has fallen off! The hour hand is $past° past the 4. How many minutes past four is it?
    machine: {type: number, picture: clock.png}
    answer: $time
    say: Yes! This hand turns 30° in 60 minutes, so 1° takes 2, and $past° take $time. She is almost at the rocks! You race up to the lamp.
    answers:
      $past: {say: Degrees are not minutes. How far does this hand turn in an hour?, wrong: true}
      2:
        also: $by_six
        say: Too few. The minute hand turns 6° a minute, but this one takes 2 minutes for each degree.
        wrong: true
    otherwise: Not yet. How many degrees lie between the 4 and the 5?
    hints:
      - {say: 'A full turn is 360°. What share of it lies between the 4 and the 5?', free: true}
      - {say: The hour hand takes 60 minutes to turn 30°., at: 1:30}
    solution: 30° take 60 minutes, so each degree takes 2. It is $time minutes past.

  The lamp:  # a fraction of a full turn, from two earlier answers
    ask: |
      Swing the beam onto the boat! Your earlier answers tell you where it is.
      It lies to the right, by Cleo's fraction of a full turn, plus the angle of the reef.
      But the rusty lamp only turns left! How many degrees must it turn?
    machine: {type: number, picture: lamp.png}
    answer: $left
    say: 360 - $slice - $gap = $left. The long way round! The beam shines through your clean window, and finds a small red sail.
    answers:
      $right: {say: That would do if it turned right. Now it turns away from her., wrong: true}
      $less_slice:
        also: $slice
        say: The reef begins $slice° to the right. The boat is beyond it, by the angle on the chart.
        wrong: true
      $half_turn: {say: 180° is only half a turn. How many degrees go all the way round?, wrong: true}
      $less_slices:
        say: 1/$slices of a turn is not $slices°. Share 360° out, as the gulls did the pie.
        wrong: true
    otherwise: The beam finds only waves. Draw a full turn, and mark the reef and the boat.
    hints:
      - {say: "Cleo ate 1/$slices, and the reef covers $gap°. How far to the right is the boat?", free: true}
      - {say: The boat is $right° to the right. Turn through all the rest., at: 1:30}
    solution: 1/$slices of 360° is $slice°, and $gap° more make $right°. The long way round is 360 - $right = $left.
