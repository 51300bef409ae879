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
penalties: {machine: 0s}  # on a birthday, a wrong answer costs nothing
stars: {hints: [], late: []}  # and everyone gets five stars

# They open in this order. Each `say` gives a letter for the last one, and leads to the next room.
puzzles:
  Where it began:
    ask: |
      Spell with my buttons! After each letter, press 1 for the next.
      You make me every morning, but I am never new. What am I?
    answer: [bed, my bed, a bed, your bed, bf]  # any will do; BF is BED typed in a hurry
    say: Run to your bed! Too late, I left only a B. Now run to the front door, where you wipe your feet.
    otherwise: Baa, not that! Think of where you sleep.
    hints:
      - {say: 'Where are you when you count sheep?', free: true}
      - {say: It has three letters and a pillow., free: true}
    solution: A bed. Press 2 twice for B, 3 twice for E, then 1, then 3 for D.

  Muddy feet:
    ask: "I wiped my muddy feet here! Pretend the floor is my buttons, and step on 1-4-7-8-9. What letter did you walk?"
    answer: L
    say: An L! Keep it with your B. All this running makes me hungry. To the kitchen!
    answers:  # near misses, each with a reply of its own
      1GPTW: {also: GPTW, say: Do not press them. Just slide a finger over them., wrong: true}
    otherwise: Baa, not that! Look at the shape that those buttons make.
    hints: {say: 'Slide a finger over those five buttons. What shape does it draw?', free: true}
    solution: Down, then across, makes an L. Press 5 three times.

  Soup for one:
    ask: Look at yourself inside a spoon. It did the same to my lucky number! What was it?
    machine: {type: number, picture: spoon.png}
    answer: 681
    say: 681! You fish an E out of my soup. Now fetch a book, any book. I need a nap.
    answers:
      189: {say: 'That is what the spoon shows. Which way up were you in it?', wrong: true}
      186: {say: Nearly! Turn the whole number round at once., wrong: true}
      981: {say: 'Nearly! Upside down, what does a 9 turn into?', wrong: true}
    otherwise: Baa, not that! What did the spoon do to your face?
    hints:
      - {say: 'Hold the spoon far from your face. Where is your chin?', free: true}
      - {say: Turn the box upside down., free: true}
    solution: A spoon turns things upside down. The right way up, it is 681.

  Forty winks:
    ask: "I slept between two pages of your book: 11 and 12, 18 and 19, or 21 and 22. Look! Where is there room for me?"
    machine: {type: pick, items: [11 and 12, 18 and 19, 21 and 22]}
    answer: 18 and 19
    say: Yes! The others are two sides of one sheet. My bookmark is an A. Oh no, I am late!
    otherwise: Ouch, no! Try to put your finger between those two.
    hints: {say: "Find each pair in a real book, and put a finger between the two pages.", free: true}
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
      3: {say: "So close! Start at 10, and count six steps: 11, 12, 1...", wrong: true}
    otherwise: Baa, not that! Who has two hands, and numbers up to 12?
    hints:
      - {say: My friend has a face too. And ticks., free: true}
      - {say: It is 10 o'clock. Wait for 6 hours., free: true}
    solution: My friend is a clock. Six hours after 10 o'clock, it is 4.

  Four legs:
    ask: Your letters spell BLEAT. Baa! Mix them up, to spell what I am hiding under.
    answer: [table, a table, the table]
    say: |
      Found me! Give the box to your grown-up. Sit under the table, shut your eyes, and count sheep from 90.
      Grown-up, fetch you know what. Put it close by, and go on when you hear 100.
    otherwise: Baa, not there! Use B, L, E, A and T, once each.
    hints:
      - {say: It has four legs like me. But it never jumps., free: true}
      - {say: You eat your cake at it., free: true}
    solution: TABLE. Press 8, 2, 1, 2 twice, 5 three times, and 3 twice.
