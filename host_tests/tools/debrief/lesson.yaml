title: Gull Rock
minutes: 25
penalties: {machine: 20s}
variants: 8
vary:
  small: {from: 3, to: 10}
  panes: {is: small + 1}
  strips: {is: 2 * small}
  slices: {one_of: [6, 8, 9, 10, 12, 15, 18, 20]}
  third: {is: $slices - 2}
  right: {is: 360 // $slices}
  left: {is: 360 - right}
  gap: {from: 31, to: 38}
  tripled: {is: 3 * gap}
puzzles:
  The window:
    ask: One big pane is half of it, and $small small ones are the rest. What are one of each?
    answer: $panes/$strips
    answers: {2/$panes: {say: Are they the same size?, wrong: true}}
    hints: [Draw it., $strips small panes would fill it.]
  The oil:
    ask: Put the fullest first.
    machine: {type: order, items: [9/18, 4/7, 22/47]}
    answer: 4/7, 9/18, 22/47
    hints: Compare each with a half.
  The gulls:
    ask: Two of $slices slices are gone. What share of the pie is 1/$third of the rest?
    answer: 1/$slices
    answers: {1/$third: {say: The whole pie was bigger., wrong: true}}
    hints: Draw the pie.
    solution: It is one slice.
  The chart:
    ask: An angle of $gap° is drawn 3 times as big. How many degrees is it?
    answer: $gap
    answers: {$tripled: {say: Would a square's corners grow too?, wrong: true}}
    hints: Draw it.
  The clock:
    ask: The hour hand is 5° past the 4. How many minutes past four is it?
    answer: 10
    answers: {5: {say: Degrees are not minutes., wrong: true}}
    hints: [How far is it from the 4 to the 5?, That takes an hour.]
  The lamp:
    ask: How many degrees to the left are 1/$slices of a turn to the right?
    answer: $left
    answers: {$right: {say: That is to the right., wrong: true}}
    hints: Go the long way round.
