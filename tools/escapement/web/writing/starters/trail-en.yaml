title: My trail
minutes: 30
puzzles:
  First puzzle:
    ask: I have two hands, and cannot clap. What am I?
    answer: clock
    hints: I hang on a wall, and tick.
