# A hunt for children of 7 to 10, with nothing to print or to hide. It needs a spoon and a book.
# Keep the present at hand. At the end the child sits under a table, eyes shut: put it there then.
format: 3
title: The Hundredth Sheep
minutes: 20
intro: |
  Happy birthday! I am the 100th sheep. Every night you count us, and fall asleep before my turn.
  So I have taken your present. Catch me! Bring the box, and a grown-up.
outro:
  say: |
    ...99, 100! My turn at last! Wheee!

    Open your eyes. I have left you something. Happy birthday!
  picture: jump.png
  tune: "birthday:d=4,o=5,b=140:8g.,16g,a,g,c6,2b,8g.,16g,a,g,d6,2c6"
penalties: {machine: 10s}  # what a wrong answer costs

# They open in this order. Each `say` gives a letter for the last one, and leads to the next room.
puzzles:
  Where it began:
    ask: You make me every morning, but I am never new. What am I?
    answer: [bed, my bed, a bed, your bed]  # any of these will do
    say: Run to your bed! Too late, I left only a B. Now try the front door.
    hints:
      - Where are you when you count sheep?
      - {say: It has three letters and a pillow., at: 1:00}  # held back for a minute
    solution: A bed. Press 2 twice for B, 3 twice for E, then 1, then 3 for D.

  Muddy feet:
    ask: I ran over your keys with muddy feet, on 1 4 7 8 9. What letter did I leave?
    answer: L
    say: An L! Keep it with your B. All this running makes me hungry. To the kitchen!
    answers:  # near misses, each with a reply of its own
      GPTW: {say: Do not press them. Just slide a finger over them., wrong: true, time: 0s}
    hints: Slide a finger over those five keys. What shape does it draw?
    solution: Down, then across, makes an L. Press 5 three times.

  Soup for one:
    ask: Look at yourself inside a spoon. It did the same to my lucky number! What was it?
    machine: {type: number, picture: spoon.png}
    answer: 681
    say: 681! You fish an E out of my soup. Now fetch a book, any book. I need a nap.
    answers:
      189: {say: That is what the spoon shows. Which way up were you in it?, wrong: true}
      186: {say: Nearly! Turn the whole number round at once., wrong: true}
    hints: [Hold the spoon far from your face. Where is your chin?, Turn the box upside down.]
    solution: A spoon turns things upside down. The right way up, it is 681.

  Forty winks:
    ask: I slept between two pages of your book. Only one of these has room for me. Try them!
    machine: {type: pick, items: [11 and 12, 18 and 19, 21 and 22]}
    answer: 18 and 19
    say: Yes! The others are two sides of one sheet. My bookmark is an A. Oh no, I am late!
    otherwise: Ouch, no! Try to put your finger between those two.
    hints: Find each pair in a real book, and put a finger between the two pages.
    solution: 18 and 19. Page 12 is on the back of page 11, so nothing fits between them.

  Funny sums:
    ask: |
      My two-handed friend says:
      11 + 2 = 1
      9 + 5 = 2
      So what is 10 + 6?
    answer: 4
    say: Six hours after ten, it is four o'clock. Tick, tock, T! That is my last letter.
    answers:
      16: {say: "At school, yes. But my friend never counts past 12.", wrong: true}
    hints: [My friend has a face too. And ticks., It is 10 o'clock. Wait for 6 hours.]
    solution: My friend is a clock. Six hours after 10 o'clock, it is 4.

  Four legs:
    ask: Your letters spell BLEAT. Baa! Mix them up, to spell what I am hiding under.
    answer: [table, a table, the table]
    say: |
      Found me! Give the box to your grown-up. Sit under the table, shut your eyes, and count sheep from 90.
      Grown-up, fetch you know what. Put it close by, and go on when you hear 100.
    hints: [It has four legs like me. But it never jumps., You eat your cake at it.]
    solution: TABLE. Press 8, 2, 1, 2 twice, 5 three times, and 3 twice.
