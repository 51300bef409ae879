# yaml-language-server: $schema=adventure.schema.json
#
# A whole trail in four puzzles. Change anything, then run `escapement check` on this folder.
# Put a text in quotes if it has a colon or a # in it, or starts with a sign.
title: The Missing Cake
minutes: 20
intro: The cake has gone, and somebody has left a trail of crumbs. Start at the front door.
outro: The cake is found, with every candle still on it.
penalties: {machine: 30s}

# They open in this order. With `order: any` up here, all are open at once.
puzzles:
  Front door:
    ask: I go up when the rain comes down. What am I?
    answer: [umbrella, brolly]
    say: Crumbs lead on to the bookshelf.
    hints:
      - You carry me over your head.
      - {say: I begin with a U., at: 1:00}

  # A puzzle with a text, icons or a photo has a sign, which `escapement cards` prints.
  Bookshelf:
    ask: How many legs have the three suspects?
    answer: 14
    say: More crumbs! They go to the bathroom.
    answers:
      12: {say: Two of the legs belong to a bird., wrong: true}
    hints: Count one animal at a time. A spider has eight.
    solution: The cat has 4, the duck 2 and the spider 8, which makes 14.
    text: A cat, a duck and a spider were seen near the cake.
    ground: meadow
    icons: [cat, duck, spider-alt]

  Bathroom:
    ask: The cake has 12 candles, and 9 are red. What fraction is red?
    answer: 3/4
    say: One last riddle waits in the kitchen.
    hints: Type the red ones, the fraction bar, then all of them.

  # Without a machine, players type a number or spell a word.
  Kitchen:
    ask: Put the letters in order, to spell where the cake is.
    machine: {type: order, items: [N, E, V, O]}
    answer: OVEN
    say: Look inside!
    hints: The cake has been there before.
