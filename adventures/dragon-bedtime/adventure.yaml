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
    text: Off flies Mum. But where is the baby? Take each card whose number you see. Some numbers are in disguise!
    ground: cave purple
    icons:
      - {icon: plain-circle, x: 50, y: 23, size: 23, color: sky}
      - {icon: wyvern, x: 50, y: 23, size: 15, color: green}
      - {icon: wooden-door, x: 77, y: 56, size: 22}
      - {icon: fireplace, x: 25, y: 60, size: 20, color: orange}
      - {icon: photo-camera, x: 25, y: 40, size: 9, color: sky}
      - {icon: envelope, x: 17, y: 86, size: 11, color: cream, angle: -12}
      - {icon: salt-shaker, x: 89, y: 86, size: 9, color: tan, angle: -130}
      # The spilt pepper makes the number 17.
      - {icon: plain-circle, x: 53, y: 84, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 56, y: 82, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 55.5, y: 84.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 55.5, y: 87, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 55, y: 89.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 54.5, y: 92, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 54.5, y: 94.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 62, y: 82, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 65, y: 82, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 68, y: 82.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 71, y: 82.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 69.5, y: 85, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 68, y: 87.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 66.5, y: 90, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 65.5, y: 92.5, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 64, y: 95, size: 1.2, color: black, flat: true}
      - {icon: plain-circle, x: 78, y: 89, size: 1.2, color: black, flat: true}
    shows: [$letter, $photo, $kitchen]
    # A hidden number, and what the box says to players who ask for help with it.
    hides:
      $pepper: Look at the spilt pepper in the dragons' cave. Join the dots!
    marks:
      $pepper: drawn  # the icons make it, so that card must keep its number
      $letter: {x: 29, y: 92}
      $photo: {x: 13, y: 33}
      $kitchen: {x: 79, y: 51}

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
    number: 94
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
    number: 31
    name: The kitchen now
    text: Something is giggling in here. Where is Crumpet hiding? Type $kitchen on the box, then press Machine.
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
    number: 62
    name: Frozen bath
    text: Brrr! Crumpet will not touch that ice. What can warm it up? Add a blue number to this red one, and take that card.
    color: red
    ground: room sky
    icons:
      - {icon: ice-cube, x: 45, y: 50, size: 15}
      - {icon: ice-cube, x: 66, y: 52, size: 13, angle: 15}
      - {icon: penguin, x: 45, y: 29, size: 15, color: navy}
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
      - What did Mum say about the sofa? Look at the floor on card A.
      - Pepper makes you sneeze. What comes out when a dragon sneezes?
    solution: Pepper is card $pepper. Add $pepper and $tub, and take card $splash.

  $hammer:
    number: 14
    name: Dad's hammer
    text: Bang! Bang! Dad uses it for everything.
    color: blue
    ground: wood
    icons: claw-hammer
    hints: {say: "You want warm water, not broken ice.", free: true}

  $pepper:
    number: 17
    name: Pepper
    text: Just looking at it makes your nose tickle.
    color: blue
    ground: glow orange
    icons:
      - {icon: salt-shaker, x: 50, y: 50, size: 42, color: tan, angle: -30}
      - {text: Pepper, x: 50, y: 62, size: 3.5, flat: true, color: black}
    hints: {say: "What would this do to a dragon's nose?", free: true}

  # The sum that players will try by mistake deserves a card too.
  $bonk:
    number: 76
    name: Bonk!
    text: The penguin is not pleased. Look at card A again!
    penalty: true
    from: $tub + $hammer
    ground: snow
    icons:
      - {icon: penguin, x: 50, y: 60, size: 38, color: navy}
      - {icon: knocked-out-stars, x: 50, y: 22, size: 17, color: yellow}

  $splash:
    number: 79
    name: A-a-a-TCHOO!
    text: What a flame! Crumpet is clean. Now for his toys and his blanket. Discard (put away) the crossed-out cards.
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
      Type their numbers, then OK.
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
      - {icon: drum, x: 81, y: 80, size: 14, color: orange}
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
        say: A little fish, a big cat and a little house! Crumpet hugs them all. Keep card $words for later.
        # He is happy with the right toys in any order.
        also: [348, 834, 843, 438, 483]
        discards: $toys
      621: {say: "Crumpet shakes his head. Nearly! But TIK and BOM are not the same.", wrong: true, time: 0s}
    hints:
      - {say: "Look at card $words. How are a candle and a volcano alike? How are they different?", free: true}
      - Both are fire, so FOF means fire. One is little, and one is big.
      - TIK means little. BOM means big. A BOM RAO is like a cat, but big!
    solution: The fish is 3, the lion is 8 and the kennel is 4. The code is 384.

  # ---- 4. The blanket: a maze that only makes sense beside a card. ----

  $bat:
    number: 57
    name: Auntie Bat
    text: “His blanket is in the cellar, dear. I drew you a map, without even getting out of bed!”
    ground: cave navy
    icons:
      - {icon: bat, x: 50, y: 16, size: 30, color: purple, angle: 180}
      - {icon: plain-circle, x: 47, y: 19, size: 3, color: white}
      - {icon: plain-circle, x: 53, y: 19, size: 3, color: white}
      - {icon: plain-circle, x: 47, y: 19.5, size: 1.3, color: black, flat: true}
      - {icon: plain-circle, x: 53, y: 19.5, size: 1.3, color: black, flat: true}
      - {icon: plain-square, x: 50, y: 63, size: 44, color: cream}
      - {icon: plain-circle, x: 30, y: 72, size: 5, color: black, flat: true}
      - {icon: plain-arrow, x: 48, y: 72, size: 8, color: brown, flat: true, angle: -90}
      - {icon: plain-arrow, x: 70, y: 62, size: 8, color: brown, flat: true, angle: 180}
      - {icon: plain-arrow, x: 56, y: 47, size: 8, color: brown, flat: true, angle: 90}
      - {icon: blanket, x: 36, y: 47, size: 9, color: blue, angle: 180}
      - {icon: candle-holder, x: 76, y: 84, size: 9, color: brown, flat: true, angle: 180}
    shows: $cellar
    marks:
      $cellar: {x: 89, y: 23}
    hints: {say: "Look at Auntie Bat. How does she see the world?", free: true}

  $cellar:
    number: 50
    name: The cellar
    text: So many doors! Which one hides the blanket? Type $cellar, then press Machine.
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
      prompt: You are the dot, and each letter is a door. Walk along the dark paths with 2, 4, 6 and 8.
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

  # ---- 5. The story: each wet picture has left its shape on the next page. ----

  $book:
    number: 35
    name: The story book
    text: Oops. Bath water splashed on the cover, and soaked down through the book. The paint is still wet!
    ground: wood
    icons:
      - {icon: white-book, x: 50, y: 52, size: 54, color: red}
      - {text: Silly Tales, x: 52, y: 29, size: 3.5, angle: -8}
      - {icon: crown, x: 53, y: 50, size: 19, angle: -8}
      - {icon: water-drop, x: 84, y: 14, size: 8}
      - {icon: water-drop, x: 89, y: 33, size: 6}
      - {icon: water-drop, x: 11, y: 84, size: 7}
    hints: {say: "Look at the picture on the cover. Can you find its shape anywhere else?", free: true}

  $pages:
    number: 45
    name: Loose pages
    text: The soggy pages fell out, and they have no numbers! What order were they in? Type $pages, then press Machine.
    ground: cloth navy
    # Each page is a square, then a flat stain, then its own picture on top.
    icons:
      - {icon: plain-square, x: 26, y: 27, size: 27, color: cream, angle: -3}
      - {icon: pig, x: 31, y: 20, size: 16, color: pink, flat: true}
      - {icon: rabbit, x: 20, y: 31, size: 16, color: silver}
      - {icon: plain-square, x: 75, y: 28, size: 27, color: cream, angle: 3}
      - {icon: rabbit, x: 81, y: 23, size: 16, color: grey, flat: true}
      - {icon: cupcake, x: 68, y: 33, size: 15}
      - {icon: plain-square, x: 25, y: 73, size: 27, color: cream, angle: 2}
      - {icon: frog, x: 20, y: 67, size: 16, color: lime, flat: true}
      - {icon: pig, x: 30, y: 80, size: 16}
      - {icon: plain-square, x: 74, y: 74, size: 27, color: cream, angle: -3}
      - {icon: crown, x: 80, y: 68, size: 16, color: yellow, flat: true}
      - {icon: frog, x: 68, y: 80, size: 16}
    clues: $book
    after: $toys
    not_yet: No toys, no story! Give Crumpet his three toys first.
    machine:
      type: sequence
      prompt: Choose the four pages, from first to last.
      buttons: [Rabbit, Cake, Pig, Frog]
    answers:
      Frog Pig Rabbit Cake:
        say: A frog kissed a pig. The pig turned into a rabbit. "Oops," said the frog. So they had cake. The end! Crumpet yawns.
        reveals: $bed
        discards: [$book, $pages]
      Cake Rabbit Pig Frog: {say: "That is the story backwards! Which page was just under the cover?", wrong: true, time: 0s}
    hints:
      - {say: "Each page has a stain. What do the stains look like?", free: true}
      - The wet crown on the cover left a stain. Which page was just under it?
      - The frog was first. Now, where did the frog leave a stain?
    solution: Each picture stained the next page. From the cover, it goes Frog, Pig, Rabbit, Cake.

  # ---- 6. The last wish: the same language, taken one step further. ----

  $bed:
    number: 59
    name: One last wish
    text: |
      “TIK WIZ FOF!”
      Crumpet wants to see lots of them. The cat just snores.
      Type $bed, then press Machine.
    ground: room navy
    icons:
      - {icon: bed, x: 42, y: 70, size: 42}
      - {icon: sea-dragon, x: 38, y: 55, size: 20, color: lime}
      - {icon: plain-circle, x: 49, y: 47, size: 4.2, color: white}
      - {icon: plain-circle, x: 50, y: 47, size: 1.8, color: black, flat: true}
      - {icon: blanket, x: 45, y: 70, size: 16, color: blue}
      - {icon: cat, x: 85, y: 87, size: 14}
      # The hidden number is dressed up as one more snore.
      - {text: ZZ, x: 88, y: 60, size: 2.8, angle: -12, color: sky, flat: true}
      - {text: ZZ, x: 86, y: 46, size: 3, angle: 12, color: sky, flat: true}
      - {text: ZZ, x: 62, y: 22, size: 3.6, angle: 10, color: sky, flat: true}
      - {text: ZZ, x: 42, y: 14, size: 4, angle: -10, color: sky, flat: true}
      - {text: ZZ, x: 19, y: 13, size: 4.5, angle: 8, color: sky, flat: true}
    hides:
      $more: Look at the cat's snores. One of them is not ZZ.
    marks:
      $more: {x: 77, y: 32, size: 3.6, angle: -12, ink: sky}
    clues: [$words, $more]
    # One key for each letter is easier for children than a `word` machine, which spells as a phone does.
    machine:
      type: sequence
      prompt: What is a TIK WIZ FOF? Spell it with these letters. You will not need them all.
      buttons: [A, E, I, L, N, O, R, S, T]
    answers:
      S T A R:
        say: Little sky fires! You carry him outside. He counts the stars. One... two... zzz.
        also: [S T A R S, A S T A R]
        reveals: $asleep
        win: true
      L I O N: {say: "That is a BOM RAO, and he has one already!", wrong: true, time: 0s}
    otherwise: Crumpet shakes his head. He points at the ceiling. No, higher!
    hints:
      - {say: "A candle is a TIK FOF: a little fire. For WIZ, look at the cat's snores.", free: true}
      - A cloud is a WIZ sheep. A bird is a WIZ fish. Where do you see clouds and birds?
      - What looks like lots of little fires in the sky, at night?
    solution: TIK is little, WIZ is sky and FOF is fire. Spell STAR.

  $more:
    number: 22
    name: New words
    layout: note
    text: |
      New this week!

      [sheep] sheep
      **BAA**

      [sun-cloud white] cloud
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
      - {icon: round-star, x: 86, y: 46, size: 5, color: yellow, angle: 20}
      - {icon: sea-dragon, x: 50, y: 64, size: 26, color: lime, angle: 25}
      # A patch and a bracket close his eye.
      - {icon: plain-circle, x: 68, y: 59, size: 5, color: lime, flat: true}
      - {text: (, x: 68, y: 59, size: 3, angle: -70, color: black, flat: true}
      - {icon: blanket, x: 48, y: 82, size: 26, color: blue}
