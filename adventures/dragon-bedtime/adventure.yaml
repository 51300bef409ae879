# Twenty minutes for children of about eight, and an example to copy. Every picture is a ground and
# some icons, and every machine is ready-made. This file gives all the answers away: play first!
#
#   find him -> melt the bath -+-> the blanket -> the story -> the last wish
#                              +-> the toys ------^
title: Bedtime for a Dragon
minutes: 20
difficulty: 1
intro: |
  Tonight you are babysitting. The baby is called Crumpet. He is small, sweet and a dragon.

  His mum will be back in 20 minutes. Can you get him to sleep?
outro: Mum tiptoes in. "Asleep? And the house is still here? You are the best babysitters ever!"
outro_late: Mum is waiting at the door. "Asleep already? It takes me three days. Please come again!"
start: A

# A mistake costs little, and no hint loses a star until the sixth.
penalties: {code: 20s, machine: 20s, button: 20s}
stars:
  hints: [6, 12, 18]

events:
  - {left: 5:00, say: "Flap, flap, flap. Far away, Mum is flying home. Five minutes to go!"}

cards:
  # ---- 1. Hide and seek: compare two pictures, and think about what the letter says. ----

  A:
    name: The dragons' cave
    text: Off flies Mum. But where is the baby? Take each card whose number you see. Some numbers are tiny!
    ground: cave purple
    icons:
      - {icon: plain-circle, x: 50, y: 23, size: 23, color: sky}
      - {icon: wyvern, x: 50, y: 23, size: 15, color: green}
      - {icon: wooden-door, x: 77, y: 58, size: 22}
      - {icon: salt-shaker, x: 16, y: 45, size: 10, color: tan, angle: -30}
      - {icon: fireplace, x: 25, y: 66, size: 20, color: orange}
      - {icon: envelope, x: 22, y: 89, size: 10, color: cream, angle: -12}
      - {icon: photo-camera, x: 52, y: 87, size: 10, color: sky}
      - {icon: baby-bottle, x: 85, y: 87, size: 10, color: white}
    shows: [$letter, $photo, $kitchen]
    # A hidden number, and what the box says to players who ask for help with it.
    hides:
      $pepper: Look at the little pot on the fireplace, in the dragons' cave.
    marks:
      $pepper: {x: 16, y: 47, size: 2.6, angle: -20}
      $letter: {x: 33, y: 93}
      $photo: {x: 63, y: 93}
      $kitchen: {x: 79, y: 53}

  $letter:
    number: 49
    name: Mum's letter
    layout: letter
    ground: cloth green
    text: |
      Dear babysitters,

      Crumpet needs a **bath**, his **toys**, his **blanket** and a **story**.

      He loves to hide. Take care: he is as hot as an oven!

      And no pepper, please. Last time, we lost the sofa.

      *Mum* [wyvern green]
    hints: {say: "Mum tells you two useful things about Crumpet. Keep this letter.", free: true}

  $photo:
    number: 97
    name: Mum's photo
    text: This was the kitchen at tea time. How tidy it was!
    ground: room yellow
    icons:
      - {icon: table, x: 50, y: 47, size: 60, color: brown}
      - {icon: cooking-pot, x: 20, y: 39, size: 15, color: silver}
      - {icon: chest, x: 50, y: 39, size: 14, color: red}
      - {icon: swap-bag, x: 80, y: 37, size: 14, color: tan}
      - {icon: barrel, x: 20, y: 86, size: 15}
      - {icon: cauldron, x: 50, y: 86, size: 15, color: grey}
      - {icon: rubber-boot, x: 82, y: 86, size: 15, color: teal}
      - {icon: ice-cream-cone, x: 20, y: 25, size: 10, color: pink}
      - {icon: tropical-fish, x: 50, y: 25, size: 9}
      - {icon: big-egg, x: 80, y: 22, size: 7}
      - {icon: corn, x: 20, y: 70, size: 10, color: yellow}
      - {icon: shiny-apple, x: 50, y: 71, size: 8}
      - {icon: cheese-wedge, x: 78, y: 70, size: 8, color: yellow}
    hints: {say: "Lay this photo next to the kitchen. What has changed?", free: true}

  $kitchen:
    number: 21
    name: The kitchen now
    text: Something is giggling in here. Where is Crumpet hiding? Open machine $kitchen on the box.
    ground: room yellow
    icons:
      - {icon: table, x: 50, y: 47, size: 60, color: brown}
      - {icon: cooking-pot, x: 20, y: 39, size: 15, color: silver}
      - {icon: chest, x: 50, y: 39, size: 14, color: red}
      - {icon: swap-bag, x: 80, y: 37, size: 14, color: tan}
      - {icon: barrel, x: 20, y: 86, size: 15}
      - {icon: cauldron, x: 50, y: 86, size: 15, color: grey}
      - {icon: rubber-boot, x: 82, y: 86, size: 15, color: teal}
      - {icon: ice-cream-cone, x: 20, y: 25, size: 10, color: pink}
      - {icon: fishbone, x: 50, y: 25, size: 9, color: white}
      - {icon: big-egg, x: 80, y: 22, size: 7}
      - {icon: popcorn, x: 20, y: 70, size: 10, color: cream}
      - {icon: apple-core, x: 50, y: 71, size: 8}
      - {icon: mouse, x: 78, y: 70, size: 8, color: silver}
    clues: [$letter, $photo]
    machine:
      type: form
      prompt: Where is Crumpet hiding?
      fields:
        In the: [Pan, Chest, Bag, Barrel, Cauldron, Boot]
    # Give each wrong guess a joke that also teaches something.
    answers:
      Barrel:
        say: Pop! Pop! He was so hot that the corn turned into popcorn. Now, off to the bath!
        reveals: $tub
        discards: [$photo, $kitchen]
      Pan: {say: "Only cold soup. The ice cream has not even melted.", wrong: true}
      Chest: {say: "Only the cat, full of fish. A cat is not as hot as an oven!", wrong: true}
      Bag: {say: "Only potatoes. The egg is still raw.", wrong: true}
      Cauldron: {say: "Only a worm, full of apple. A worm is not as hot as an oven!", wrong: true}
      Boot: {say: "Only the mouse's family, full of cheese. Look for something hot!", wrong: true}
    # Hints go from a nudge to nearly the answer. The first is always free.
    hints:
      - {say: "Look at the photo, then at the kitchen. Four things have changed.", free: true}
      - Read the letter again. Crumpet is very hot.
      - Three things were eaten. One thing was cooked!
    solution: The corn has turned into popcorn. Crumpet is under it, in the barrel.

  # ---- 2. The bath: a red card, two blue ones, and a rule that has to be broken. ----

  $tub:
    number: 63
    name: Frozen bath
    text: Brrr! The water has turned to ice. How can you melt it? Add a blue number to this red one, and take that card.
    color: red
    ground: room sky
    icons:
      - {icon: ice-cube, x: 45, y: 50, size: 15}
      - {icon: ice-cube, x: 66, y: 52, size: 13, angle: 15}
      - {icon: penguin, x: 45, y: 29, size: 15, color: white}
      - {icon: bathtub, x: 61, y: 50, size: 39, color: white}
      # Two circles give Crumpet a big, friendly eye.
      - {icon: sea-dragon, x: 23, y: 80, size: 22, color: lime}
      - {icon: plain-circle, x: 35, y: 71, size: 4.6, color: white}
      - {icon: plain-circle, x: 36, y: 71, size: 2, color: black, flat: true}
      - {icon: claw-hammer, x: 64, y: 90, size: 10, angle: 40}
    shows: $hammer
    marks:
      $hammer: {x: 82, y: 92}
    hints:
      - {say: "You need fire. Who here can make fire?", free: true}
      - What did Mum say about the sofa? Look for a tiny number on card A.
      - Pepper makes you sneeze. What comes out when a dragon sneezes?
    solution: Pepper is card $pepper. Add $pepper and $tub, and take card $splash.

  $hammer:
    number: 14
    name: Dad's hammer
    text: It is very good at breaking things. It has never melted anything.
    color: blue
    ground: wood
    icons: claw-hammer
    hints: {say: "You want warm water, not broken ice.", free: true}

  $pepper:
    number: 25
    name: Pepper
    text: Just looking at it makes your nose tickle.
    color: blue
    ground: glow orange
    icons: salt-shaker tan
    hints: {say: "What would this do to a dragon's nose?", free: true}

  # The sum that players will try by mistake deserves a card too.
  $bonk:
    number: 77
    name: Bonk!
    text: The ice is fine. The penguin is not pleased.
    penalty: true
    from: $tub + $hammer
    ground: snow
    icons:
      - {icon: penguin, x: 50, y: 60, size: 38, color: white}
      - {icon: knocked-out-stars, x: 50, y: 22, size: 17, color: yellow}

  $splash:
    number: 88
    name: A-a-a-TCHOO!
    text: What a flame! The bath is warm, and soon Crumpet is clean. Now he wants his toys and his blanket.
    from: $tub + $pepper
    discards: [$tub, $pepper, $hammer, A]
    ground: room teal
    icons:
      - {icon: flame, x: 82, y: 30, size: 18, angle: 90}
      - {icon: sea-dragon, x: 40, y: 35, size: 27, color: lime}
      - {icon: plain-circle, x: 54, y: 24, size: 5.7, color: white}
      - {icon: plain-circle, x: 55, y: 24, size: 2.4, color: black, flat: true}
      - {icon: bubbles, x: 66, y: 50, size: 12, color: white}
      - {icon: bathtub, x: 48, y: 52, size: 50, color: white, mirror: true}
      - {icon: plastic-duck, x: 81, y: 51, size: 9, color: yellow}
    shows: [$words, $toys, $bat]

  # ---- 3. The toys: work out a language from five examples. ----

  $words:
    number: 69
    name: Baby dragon talk
    layout: plain
    text: |
      [candle-light] A candle is a
      **TIK FOF**

      [smoking-volcano red] A volcano is a
      **BOM FOF**

      [cat] A cat is a
      **TIK RAO**

      [sperm-whale] A whale is a
      **BOM BLUB**

      [elven-castle silver] A castle is a
      **BOM KAZ**
    hints:
      - {say: "How are a candle and a volcano alike? How are they different?", free: true}
      - TIK means little. BOM means big.

  $toys:
    number: 43
    name: Toy chest
    text: |
      Crumpet wants three toys.
      “TIK BLUB! BOM RAO!
      TIK KAZ!”
      Their numbers make a code.
    ground: cloth teal
    icons:
      - {icon: elven-castle, x: 19, y: 16, size: 14, color: silver}
      - {icon: cat, x: 50, y: 16, size: 14}
      - {icon: tropical-fish, x: 81, y: 16, size: 14, color: yellow}
      - {icon: dog-house, x: 19, y: 48, size: 14}
      - {icon: elephant, x: 50, y: 48, size: 14, color: pink}
      - {icon: sperm-whale, x: 81, y: 48, size: 14}
      - {icon: rabbit, x: 19, y: 80, size: 14}
      - {icon: lion, x: 50, y: 80, size: 14}
      - {icon: plastic-duck, x: 81, y: 80, size: 14, color: yellow}
      - {text: 1, x: 19, y: 31}
      - {text: 2, x: 50, y: 31}
      - {text: 3, x: 81, y: 31}
      - {text: 4, x: 19, y: 63}
      - {text: 5, x: 50, y: 63}
      - {text: 6, x: 81, y: 63}
      - {text: 7, x: 19, y: 95}
      - {text: 8, x: 50, y: 95}
      - {text: 9, x: 81, y: 95}
    clues: $words
    answers:
      384:
        say: A little fish, a big cat and a little house! Crumpet hugs them all. Keep his words for later.
        # He is happy with the right toys in any order.
        also: [348, 834, 843, 438, 483]
        discards: $toys
      621: {say: "Crumpet shakes his head. Nearly! But TIK and BOM are not the same.", wrong: true, time: 0s}
    hints:
      - {say: "Each name has two words. Find things on card $words that share a word.", free: true}
      - TIK means little. BOM means big. So what is a BOM RAO?
      - He wants a little fish, a big cat and a little house.
    solution: The fish is 3, the lion is 8 and the kennel is 4. The code is 384.

  # ---- 4. The blanket: a maze that only makes sense beside a card. ----

  $bat:
    number: 57
    name: Auntie Bat
    text: “His blanket is in the cellar, dear. I drew you a map, without even getting out of bed!”
    ground: cave navy
    icons:
      - {icon: bat, x: 50, y: 16, size: 30, color: purple, angle: 180}
      - {icon: plain-square, x: 50, y: 63, size: 44, color: cream}
      - {icon: plain-circle, x: 30, y: 72, size: 5, color: black, flat: true}
      - {icon: plain-arrow, x: 48, y: 72, size: 8, color: brown, flat: true, angle: -90}
      - {icon: plain-arrow, x: 70, y: 62, size: 8, color: brown, flat: true, angle: 180}
      - {icon: plain-arrow, x: 56, y: 47, size: 8, color: brown, flat: true, angle: 90}
      - {icon: blanket, x: 36, y: 47, size: 9, color: red, angle: 180}
      - {icon: candle-holder, x: 76, y: 84, size: 9, color: brown, flat: true, angle: 180}
    shows: $cellar
    marks:
      $cellar: {x: 89, y: 23}
    hints: {say: "Look at Auntie Bat. How does she see the world?", free: true}

  $cellar:
    number: 50
    name: The cellar
    text: Eight doors, and some are smelly. Which one hides the blanket? Open machine $cellar on the box.
    ground: cellar
    icons:
      - {icon: spider-web, x: 8, y: 7, size: 20, color: white, flat: true}
      - {icon: hanging-spider, x: 82, y: 10, size: 14, color: black}
      - {icon: wooden-door, x: 18, y: 56, size: 19}
      - {icon: wooden-door, x: 50, y: 56, size: 19}
      - {icon: wooden-door, x: 82, y: 56, size: 19}
      - {icon: candle-holder, x: 30, y: 84, size: 13}
      - {icon: socks, x: 74, y: 86, size: 12, color: lime, angle: 60}
    clues: $bat
    machine:
      type: maze
      prompt: You are the dot, and each letter is a door. Walk along the dark paths.
      map: |
        #A...B#C...D#
        ###.#####.###
        ###...@...###
        ###.#####.###
        #E...F#G...H#
    answers:
      F:
        say: The blanket! Bats hang upside down, and so do their maps. Now for the story.
        reveals: [$book, $pages]
        discards: [$letter, $splash, $bat, $cellar]
      # Following the map as it lies is a fair first try, so it is free.
      C: {say: "Dad's socks! Yuck! Auntie Bat is puzzled. The map looks right to her.", wrong: true, time: 0s}
      B: {say: "A spider, putting on eight slippers. Sorry!", wrong: true}
      G: {say: "Old cabbage. Phew!", wrong: true}
      A: {say: "Only a ghost, eating a sandwich.", wrong: true, also: [D, E, H]}
    hints:
      - {say: "Auntie Bat drew the map. Which way up is she?", free: true}
      - The candle on the map is upside down. Turn the card round!
    solution: Turn card $bat upside down. Go left, then down, then right, to door F.

  # ---- 5. The story: the order is in the burns, not in the words. ----

  $book:
    number: 35
    name: The story book
    text: Oops. That sneeze burnt right through the book! Here is the front, and here is the back.
    ground: wood
    icons:
      - {icon: white-book, x: 32, y: 28, size: 33, color: red}
      - {text: Silly Tales, x: 31, y: 15, size: 2.4, angle: -8}
      - {icon: sun, x: 34, y: 28, size: 3, color: black, flat: true}
      - {icon: white-book, x: 68, y: 72, size: 33, color: red, mirror: true}
      - {text: The End, x: 69, y: 57, size: 2.4, angle: 8}
      - {icon: sun, x: 67, y: 72, size: 16, color: black, flat: true}
    hints: {say: "Look at the two burns. Are they the same size?", free: true}

  $pages:
    number: 45
    name: Loose pages
    text: The pages fell out, and they have no numbers! Put them in order on machine $pages.
    ground: cloth navy
    icons:
      - {icon: plain-square, x: 26, y: 18, size: 21, color: cream, angle: -4}
      - {icon: sun, x: 31, y: 22, size: 6, color: black, flat: true}
      - {icon: pig, x: 18, y: 11, size: 9, color: pink}
      - {icon: plain-square, x: 74, y: 19, size: 21, color: cream, angle: 5}
      - {icon: sun, x: 79, y: 23, size: 15, color: black, flat: true}
      - {icon: cupcake, x: 65, y: 11, size: 9, color: pink}
      - {icon: plain-square, x: 26, y: 82, size: 21, color: cream, angle: 3}
      - {icon: sun, x: 31, y: 86, size: 3.5, color: black, flat: true}
      - {icon: frog-prince, x: 18, y: 75, size: 9}
      - {icon: plain-square, x: 74, y: 81, size: 21, color: cream, angle: -5}
      - {icon: sun, x: 79, y: 85, size: 9, color: black, flat: true}
      - {icon: mounted-knight, x: 65, y: 75, size: 9, color: silver}
      - {icon: plain-square, x: 50, y: 50, size: 21, color: cream, angle: -2}
      - {icon: sun, x: 55, y: 54, size: 12, color: black, flat: true}
      - {icon: rabbit, x: 42, y: 43, size: 9, color: tan}
    clues: $book
    after: $toys
    not_yet: No toys, no story! Give Crumpet his three toys first.
    machine:
      type: order
      prompt: Put the first page at the top.
      items: [Pig, Cake, Rabbit, Frog, Knight]
    answers:
      Frog, Pig, Knight, Rabbit, Cake:
        say: A frog kissed a pig. The pig turned into a knight. The knight married a rabbit. They all had cake. The end! Crumpet yawns.
        reveals: $bed
        discards: [$book, $pages]
      Cake, Rabbit, Knight, Pig, Frog: {say: "Nearly! But which side of the book did the flame hit first?", wrong: true, time: 0s}
    hints:
      - {say: "Look at the burns on the book. Then look at the burns on the pages.", free: true}
      - The flame got smaller as it went through the book.
      - The big burn is at the end. So the page with the smallest burn comes first.
    solution: From the smallest burn to the biggest, it goes Frog, Pig, Knight, Rabbit, Cake.

  # ---- 6. The last wish: the same language, taken one step further. ----

  $bed:
    number: 59
    name: One last wish
    text: “TIK WIZ FOF!” whispers Crumpet. He wants to see lots and lots of them. What are they? Tell machine $bed.
    ground: room navy
    icons:
      - {icon: candle-holder, x: 87, y: 64, size: 11}
      - {icon: plain-square, x: 74, y: 20, size: 15, color: cream}
      - {icon: wyvern, x: 74, y: 20, size: 11, color: green}
      - {icon: bed, x: 46, y: 68, size: 44}
      - {icon: sea-dragon, x: 44, y: 52, size: 21, color: lime}
      - {icon: plain-circle, x: 55, y: 43, size: 4.4, color: white}
      - {icon: plain-circle, x: 56, y: 43, size: 1.9, color: black, flat: true}
      - {icon: blanket, x: 50, y: 68, size: 17, color: red}
      - {icon: lion, x: 12, y: 90, size: 9}
      - {icon: plain-square, x: 85, y: 92, size: 7, color: cream, angle: 20}
    hides:
      $more: A scrap of paper lies on the bedroom floor.
    marks:
      $more: {x: 85, y: 92, angle: 20}
    clues: [$words, $more]
    machine: {type: word, prompt: "What is a TIK WIZ FOF? Spell it."}
    answers:
      star:
        say: Little sky fires! You carry him outside. He counts the stars. One... two... zzz.
        also: [stars, a star, the stars, the star, little star, little stars]
        reveals: $asleep
        win: true
      sun: {say: "That is a BOM WIZ FOF. He wants little ones!", wrong: true, time: 0s}
      moon: {say: "So close! But there is only one moon. He wants lots.", wrong: true, time: 0s}
      firework: {say: "Too loud for bedtime! His are there every night.", also: fireworks, wrong: true, time: 0s}
      firefly: {say: "Pretty! But his are much, much higher.", also: fireflies, wrong: true, time: 0s}
    hints:
      - {say: "You know TIK and FOF. For WIZ, find a tiny number in the bedroom.", free: true}
      - A cloud is a WIZ sheep. A bird is a WIZ fish. Where do you see clouds and birds?
      - What looks like lots of little fires in the sky, at night?
    solution: TIK is little, WIZ is sky and FOF is fire. Spell STAR.

  $more:
    number: 76
    name: New words
    layout: note
    text: |
      New this week!

      [sheep] sheep
      **BAA**

      [raining white] cloud
      **WIZ BAA**

      [dove sky] bird
      **WIZ BLUB**
    hints: {say: "A cloud looks like a sheep. But where is it?", free: true}

  $asleep:
    number: 65
    name: Good night, Crumpet
    text: Shh! He is asleep. Well done, BOM babysitters!
    ground: night
    icons:
      - {icon: night-sleep, x: 74, y: 20, size: 18, color: cream}
      - {icon: round-star, x: 16, y: 14, size: 8, color: yellow, angle: -15}
      - {icon: round-star, x: 41, y: 25, size: 6, color: yellow, angle: 10}
      - {icon: round-star, x: 18, y: 40, size: 5, color: yellow}
      - {icon: round-star, x: 87, y: 45, size: 5, color: yellow, angle: 20}
      - {icon: sea-dragon, x: 50, y: 64, size: 26, color: lime, angle: 25}
      - {icon: blanket, x: 48, y: 82, size: 26, color: red}
