# Spoilers: this file holds every answer.
title: A Shadow in Pawn
minutes: 60
difficulty: 2
intro: All winter the town has pawned its shadows to Mr Sallow. At sunrise, in one hour, he keeps them for good. You, the lamplighters, still have yours. Tonight this box was left on your step, and something small is knocking inside it.
# The last lock sets `chest`. Wire that flag to a real chest's catch, or to nothing.
flags: [snipped, cheered, kept, chest]
outro:
  - after: [kept, snipped]
    say: The town has its shadows back, and you have a small one that will never grow, and waves with its left. Mr Sallow still walks at night, looking for something.
  - after: [kept, cheered]
    say: The town has its shadows back, and you have a small one that will never grow. People stop Mr Sallow to praise his act. He looks past them, at your heels.
  - after: kept
    say: The town has its shadows back, and you have a small one that will never grow. Mr Sallow still walks at night, looking for something.
  - after: [snipped, cheered]
    say: The town has its shadows back, and begs Mr Sallow to walk the rope again. But he cannot grip a pole. When you pass, his shadow hides one arm behind its back.
  - after: snipped
    say: The town has its shadows back, and so has Mr Sallow. He never lends again. When you pass, his shadow hides one arm behind its back.
  - after: cheered
    say: The town has its shadows back. You have none, but you have the best seats. At Midsummer, Little Pip tops the bill again, aged seventy. He wobbles all the way, and a small shadow takes the bow.
  - The town has its shadows back. You walk home with none, and children point. But on Sundays an old man walks a rope across the square, and a small shadow runs ahead to stand for a moment at your feet.
outro_late:
  - after: kept
    say: The sun was up too long, and the town’s shadows come home as pale as tea. Only Smudge, at your heels, is still black.
  - after: snipped
    say: The sun was up too long, and the town’s shadows come home as pale as tea. Mr Sallow sits up nights inking them in, with his one good hand.
  - The sun was up too long, and the town’s shadows come home as pale as tea. Mr Sallow inks them in again, and charges nobody. Yours he draws from memory.
stars:
  hints: [5, 9, 14]
start: S

events:
  - at: 2:00
    after: $lamps
    unless: $mime
    say: A floorboard creaks overhead. In the box, Smudge takes a step.
  - left: 30:00
    say: The church clock strikes the half. The stars are thinning.
    tune: half:d=4,o=5,b=90:e,c,d,2g4
  - left: 10:00
    say: A cock crows, and thinks better of it.
  - left: 3:00
    say: Behind the mill, the sky has turned to gold.

cards:
  # The square.

  S:
    name: The box on the step
    text: It is a tin box with one dim window. You carry it in, and set it by the candle. Whatever is inside stops knocking, and points down the street.
    art: art/step.svg
    shows: [$smudge, A]

  $smudge:
    number: 27
    name: Smudge
    text: A child’s shadow, with no child. It lives in the box, and slips out through any crack when you ask. It can touch nothing but other shadows.
    art: art/smudge.svg
    color: blue
    hints:
      - Smudge stays with you to the end, and helps more than once.
      - Send it where you cannot go, or to a shadow that you would like moved.

  A:
    name: Candlemas Square
    text: Sallow’s shop stands dark behind its yard. The spare key is under the flowerpot by the door, as the whole town knows.
    art: art/square.svg
    shows: [$gate, $notice, $pole]
    hides:
      $brazier: Look at the shadow that the open iron screen throws on the cobbles.
    marks: {$brazier: drawn}

  $notice:
    number: 44
    name: Terms of business
    text: "“A shadow and its owner are never quite parted. Whatever one does, the other must. Pledges may therefore fidget, and the house is not to blame.”"
    art: art/notice.svg
    hints:
      - There is nothing to solve here. Remember it, and read it both ways round.

  $gate:
    number: 46
    name: The yard gate
    text: Chained, and far too high. Smudge could slip between the bars, but it dares not cross bare ground. The nearest thing inside is a stone post, twenty feet away.
    art: art/gate.svg
    color: red
    hints:
      - Smudge needs a bridge, and only a shadow will bear it.
      - Something in the square throws very long shadows. Its number is hidden.
    solution: Hold your pole before the brazier, $brazier. Take card $lamps.

  $stranded:
    number: 73
    name: Bare ground
    text: Three steps in, with no shadow to stand on, Smudge begins to fade. You coax it back to the box.
    art: art/stranded.svg
    from: $smudge + $gate
    penalty: true

  $pole:
    number: 40
    name: Your lighting pole
    text: Eight feet of ash wood, thin and straight. It will reach any lamp in town, and not much else.
    art: art/pole.svg
    color: blue
    hints:
      - The pole is too short to reach the post. Could something of it be longer?
    solution: Hold it before the brazier, $brazier. Take card $lamps.

  $brazier:
    number: 23
    name: Chestnut brazier
    text: The seller has gone home to bed. His embers glow at knee height, and make giants of whoever passes.
    art: art/brazier.svg
    color: red
    hints:
      - A low light makes a long shadow. What would make a long, thin one?
    solution: Hold your pole before it. Take card $lamps.

  $yard:
    number: 70
    name: The yard, from above
    text: When a lit lamp and the middles of two things are in one straight line, a shadow joins the two. Smudge can run along it either way.
    art: art/yard.svg
    hints:
      - This is the plan for machine $lamps.
      - Lay the edge of a card from a lamp through the post. What else does it meet?

  $lamps:
    number: 63
    name: Eight lamps
    text: Smudge runs along your pole’s shadow to the post. Eight lamps stand round the yard, each with gas for only one flare. Bring Smudge to the flowerpot.
    art: art/lamps.svg
    from: $pole + $brazier
    discards: [$pole, $brazier, $gate]
    shows: $yard
    clues: $yard
    machine:
      type: device
      prompt: Light a lamp by its key. Smudge is the dot. Key 5 starts again.
      constants:
        # For each thing, where each lamp takes Smudge: 0 post, 1 pump, 2 tree, 3 barrel,
        # 4 flowerpot, 5 sundial, 6 cat.
        JOINS:
          - [0, 1, 0, 0, 0, 0, 0, 0, 0]
          - [1, 0, 2, 1, 1, 1, 1, 1, 3]
          - [2, 4, 1, 2, 2, 3, 2, 2, 2]
          - [3, 6, 3, 3, 3, 2, 3, 5, 1]
          - [4, 2, 4, 4, 4, 4, 6, 4, 4]
          - [5, 5, 5, 5, 5, 5, 5, 3, 6]
          - [6, 3, 6, 6, 6, 6, 4, 6, 5]
        # Where each stands on the screen's plan.
        X: [46, 43, 48, 23, 39, 28, 12]
        Y: [40, 33, 22, 15, 14, 39, 36]
      state:
        place: {max: 6}
        spent: {max: 511}
        pressed: {max: 9}
        # The lamp that is alight, and the thing whose shadow Smudge looked along.
        alight: {max: 9}
        caster: {max: 6}
      keys:
        1: {label: Lamps, do: pressed = 1}
        2: {label: Lamps, do: pressed = 2}
        3: {label: Lamps, do: pressed = 3}
        4: {label: Lamps, do: pressed = 4}
        5:
          label: Lamps
          do: place, spent, alight, caster = 0, 0, 0, 0
        6: {label: Lamps, do: pressed = 6}
        7: {label: Lamps, do: pressed = 7}
        8: {label: Lamps, do: pressed = 8}
        9: {label: Lamps, do: pressed = 9}
      then: |
        if pressed:
            lamp = pressed - 1
            alight, caster = pressed, place
            if spent >> lamp & 1:
                alight, caster = 0, 0
                say(empty)
            elif JOINS[place][lamp] == place:
                beep(220, 120)
            else:
                place = JOINS[place][lamp]
                beep(660, 60)
                beep(880, 80)
            spent |= 1 << lamp
            pressed = 0
      words:
        empty: No gas left there.
        post: Post
        pump: Pump
        tree: Tree
        barrel: Barrel
        pot: Flowerpot
        sundial: Sundial
        cat: Cat
      sprites:
        things: {picture: art/box/yard.png, frames: 7, size: 40x32}
        smudge: {picture: art/box/smudge.png, frames: 3}
      draw: |
        dark = not alight
        if alight:
            fill(0, 0, 58, 48)
            dx = X[caster] - 3 - (alight - 1) % 3 * 26
            dy = Y[caster] - 4 - (alight - 1) // 3 * 20
            near = place if (X[place] - X[caster]) * dx + (Y[place] - Y[caster]) * dy < 0 else caster
            for i in range(4):
                x, y = X[near] + i % 2, Y[near] + i // 2
                line(x, y, x + 8 * dx, y + 8 * dy, 0)
            disc(X[caster], Y[caster], 1, 0)
        disc(X[place], Y[place], 3, dark)
        pixel(X[place] + 1, Y[place] - 1, not dark)
        for i in range(9):
            x, y = i % 3 * 26 + 1, i // 3 * 20
            if i + 1 == alight or i != 4 and not spent >> i & 1:
                tiny(x, y, i + 1, dark)
        fill(61, 0, 67, 35)
        sprite(things, 62, 3, place, 0)
        sprite(smudge, 102, 5, 0, 0)
        centred(94, 36, [post, pump, tree, barrel, pot, sundial, cat][place])
    answers:
      flowerpot:
        when: place == 4
        say: Smudge tugs at the shadow of the key. The key itself has to follow, scraping all the way to your feet.
        reveals: [B, C]
    hints:
      - A lamp, Smudge’s thing and the next thing must lie on one straight line. Begin with lamp 2.
      - The short way needs lamp 2 twice. Work backwards. Which other lamp leads to the flowerpot, and from what?
      - Smudge must visit all seven things, and the cat last but one.
    solution: Start again, then light 2, 3, 6, 8, 9 and 7.

  # The shop and the office behind it.

  B:
    name: The shop
    text: The counter is barred, and a brass clerk slumps behind it. Steps lead down to a cellar. There is nobody here, and nothing has been dusted for years.
    art: art/shop.svg
    discards: [S, A, $yard, $lamps]
    shows: [$stopped, $hook, $tray, $patch]
    hides:
      $case: Two things hang side by side against the bright window.
    marks: {$case: drawn}

  $stopped:
    number: 33
    name: The brass clerk
    text: Only staff may pass the counter, and only the clerk can hire them. It has run down, well out of reach behind its bars. A square hole goes right through it.
    art: art/stopped.svg
    hints:
      - It needs winding, and you cannot reach it. Is all of it behind the bars?
    solution: Have Smudge fetch the winder, then use that on the clerk’s shadow, $patch. Take card $clerk.

  $patch:
    number: 31
    name: On the floor
    text: Moonlight falls across the counter, and leaves this on the tiles.
    art: art/patch.svg
    color: red
    hints:
      - Turn the card round. Whose is it, and what is the bright spot?
    solution: Use the winder here. Take card $clerk.

  $hook:
    number: 26
    name: Out of reach
    text: The clerk’s winder hangs from the highest beam. Even from the top of a barrel, you would be six feet short.
    art: art/hook.svg
    color: red
    hints:
      - The winder is high up. Is all of it?
      - Remember how you got the key of the shop.
    solution: Smudge can reach its shadow. Take card $winder.

  $winder:
    number: 53
    name: The winder
    text: Smudge lifts the shadow off the shadow of the hook. High above, the winder hops off, and lands on your foot.
    art: art/winder.svg
    color: blue
    from: $smudge + $hook
    discards: $hook
    hints:
      - Its end is square. Where is there a square hole that you can reach?
    solution: Wind the clerk’s shadow, $patch. Take card $clerk.

  $tray:
    number: 25
    name: Practice tray
    text: Eight pledges for apprentices to learn on. Each has its key on the box.
    art: art/tray.svg
    hints:
      - Once it is wound, the clerk will price any of these, free.

  $case:
    number: 87
    name: Examination case
    text: Four pledges, locked behind glass. The clerk has priced them, and is not telling.
    art: art/case.svg
    hints:
      - The clerk asks for these four prices. Learn its rule from the tray.

  $clerk:
    number: 84
    name: Situation vacant
    text: You wind the shadow, and the clerk sits up. “Ask me any price on the tray. I never weigh, I only look. Then press 9, and price the four in the case.”
    art: art/clerk.svg
    from: $winder + $patch
    discards: [$winder, $stopped, $patch]
    clues: [$tray, $case]
    machine:
      type: device
      prompt: Learn how the clerk sets a price. Key 9 starts its test, or gives it up.
      constants:
        PRICES: [0, 1, 2, 0, 4, 0, 3, 1, 0]
        CASE: [6, 1, 5, 3]
      state:
        pressed: {max: 9}
        shown: {max: 9}
        question: {max: 5}
        slips: {max: 1}
      keys:
        1: {label: Price, do: pressed = 1}
        2: {label: Price, do: pressed = 2}
        3: {label: Price, do: pressed = 3}
        4: {label: Price, do: pressed = 4}
        5: {label: Price, do: pressed = 5}
        6: {label: Price, do: pressed = 6}
        7: {label: Price, do: pressed = 7}
        8: {label: Price, do: pressed = 8}
        9: {label: Test, do: pressed = 9}
      then: |
        if question and pressed == 9:
            question, slips, shown = 0, 0, 0
        elif question:
            if pressed != CASE[min(question, 4) - 1]:
                slips = 1
            question += 1
            shown = pressed
        elif pressed == 9:
            question, shown = 1, 0
        else:
            shown = pressed
            beep(300 + 150 * PRICES[min(shown, 8)], 90)
        pressed = 0
      words:
        next: Next, please.
        key: Door key
        scissors: Scissors
        gold: Gold bar
        button: Button
        domino: Domino
        pretzel: Pretzel
        lens: Magnifier
        mirror: Hand mirror
        pence: "Pence:"
        wheel: The wheel?
        palette: The palette?
        ladder: The ladder?
        window: The window?
      sprites:
        clerk: art/box/clerk.png
      draw: |
        sprite(clerk, 0, 0, 0)
        if question:
            centred(86, 4, [wheel, palette, ladder, window][min(question, 4) - 1])
            for i in range(4):
                rect(54 + 17 * i, 24, 14, 16)
                if i + 2 < question:
                    disc(60 + 17 * i, 31, 3)
                elif i + 2 == question:
                    text(58 + 17 * i, 26, shown)
        else:
            item = min(shown, 8)
            centred(86, 2, [next, key, scissors, gold, button, domino, pretzel, lens, mirror][item])
            if item:
                text(58, 18, pence)
                text(106, 18, PRICES[item])
                for i in range(4):
                    if i < PRICES[item]:
                        disc(64 + 14 * i, 39, 5)
    answers:
      hired:
        when: question == 5 and not slips
        say: “Quite so. Any shadow can be dark. We pay for the holes.” The counter lifts.
        reveals: D
      failed:
        when: question == 5
        say: “No. You are still looking at the things. This house deals in something else.”
        wrong: true
        time: -30s
    hints:
      - The case is hidden in the shop. Price all eight on the tray, and compare those worth nothing with the rest.
      - Imagine each thing’s shadow. Why is the magnifier worth more than the mirror?
      - It pays a penny for each hole that light gets through. Paint is no hole, and nor is a board.
    solution: Press 9, then 6, 1, 5 and 3.

  D:
    name: The counting room
    text: Someone has only just left. The ledger’s first line reads “No. 1, a boy’s. Not for sale. Mislaid.” The door to the attic has no handle.
    art: art/office.svg
    discards: [B, $clerk, $tray, $case]
    shows: [$studs, $poster]
    hides:
      $sketch: Follow the smoke, above the desk.
    marks: {$sketch: drawn}

  $poster:
    number: 72
    name: An old poster
    text: Sixty years old, and worn soft by handling. You know that cap. Keep this until somebody needs to know how the trick is done.
    art: art/poster.svg
    words:
      star: LITTLE PIP
      boast: Never an ounce more
      boast2: to one side than the other!
    hints:
      - Keep it for the very end. In each pose, look at his head, his pole and his free foot.

  $sketch:
    number: 36
    name: A scorched drawing
    text: He tried to burn it. It is the door of his safe, just as he sees it with a candle in the socket. He left out the candle.
    art: art/studs.svg
    hints:
      - Compare it with the safe, $studs. Look at the hinges, and at the socket.

  $studs:
    number: 59
    name: The safe
    text: Its candle socket is empty. In this gloom you cannot tell the studs, which stand out, from the hollows, which hide needles. Press all the studs, and only those.
    art: art/panel.svg
    clues: $sketch
    machine:
      type: grid
      size: 3x3
    answers:
      2 4 6 7:
        say: The safe opens. There is no money in it at all.
        reveals: [$show, $cameo]
      2 4 8 9:
        say: Ouch. You have read the light well. Now look at the hinges.
        wrong: true
        time: -30s
      1 3 5 8 9:
        also: [1 3 5 6 7]
        say: Ouch. Which side of a stud catches the light?
        wrong: true
        time: -30s
    hints:
      - A drawing of this door is hidden in the counting room. Turn it until its hinges match.
      - The light did not come from above. Put a finger on the drawing, where the socket is.
      - A stud is bright on the side nearest the flame. A hollow is bright on the far side.
    solution: Press 2, 4, 6 and 7.

  $cameo:
    number: 22
    name: The proprietor
    text: Mr Sallow, traced from a shadow. It is the only likeness that he ever allowed, and they say that he never sat for it.
    art: art/cameo.svg
    discards: [$studs, $sketch]
    hints:
      - Keep it for the attic. Have you looked at it every way up?

  # The cellar and the vault.

  C:
    name: The cellar
    text: Something lies across the door of the vault. It is the shadow of a dog, more or less, and there is no dog.
    art: art/cellar.svg
    shows: [$bailiff, $padlock, $junk]

  $padlock:
    number: 28
    name: The vault’s padlock
    text: Its key was melted down long ago. The Bailiff eats stray shadows, and never takes its eye off this keyhole.
    art: art/padlock.svg
    color: red
    hints:
      - No card will open it. Find out what the Bailiff does.
    solution: On machine $bailiff, type $padlock.

  $pounce:
    number: 55
    name: Snap!
    text: The Bailiff was watching that keyhole. You drag Smudge out of its jaws, and spend a while smoothing the creases.
    art: art/pounce.svg
    from: $smudge + $padlock
    penalty: true

  $junk:
    number: 65
    name: Unclaimed goods
    text: Nobody came back for these. The numbers on their tickets are for the Bailiff, and are not cards.
    art: art/junk.svg
    hints:
      - Show each of them to the Bailiff. It is free.

  $bailiff:
    number: 67
    name: The Bailiff
    text: It cannot bear to lose. Show it anything down here, by typing that thing’s number, and it will answer. Get the vault open, then get rid of it.
    art: art/bailiff.svg
    clues: [$junk, $padlock]
    machine:
      type: device
      prompt: Show it something. Type two digits.
      constants:
        PADLOCK: 28
        ITSELF: 67
        SMUDGE: 27
      state:
        pressed: {max: 9}
        tens: {max: 9}
        shape: {max: 8}
        unlocked: {max: 1}
      keys:
        1: {label: Number, do: pressed = 1}
        2: {label: Number, do: pressed = 2}
        3: {label: Number, do: pressed = 3}
        4: {label: Number, do: pressed = 4}
        5: {label: Number, do: pressed = 5}
        6: {label: Number, do: pressed = 6}
        7: {label: Number, do: pressed = 7}
        8: {label: Number, do: pressed = 8}
        9: {label: Number, do: pressed = 9}
      then: |
        if not tens:
            tens, shape = pressed, 0
        else:
            shown = 10 * tens + pressed
            tens = 0
            if 11 <= shown <= 16:
                shape = shown - 10
                beep(180, 150)
            elif shown == PADLOCK:
                shape, unlocked = 7, 1
                say(click)
            elif shown == ITSELF and unlocked:
                shape = 8
            elif shown == ITSELF:
                say(duty)
            elif shown == SMUDGE:
                say(glimmer)
            else:
                say(yawn)
        pressed = 0
      words:
        click: What beats a lock? It turns into the key, and the padlock drops off. But it is still in your way.
        duty: It starts to change, glances at the locked door, and stops. Not while it has something to guard.
        glimmer: What beats a shadow? It begins to glow, and you snatch Smudge back. That was the wrong shadow to show it.
        yawn: It only yawns.
        dog: Grrr.
        mouse: A mouse
        cat: A cat
        scissors: Scissors
        hammer: A hammer
        moth: A moth
        axe: An axe
        key: A key
        shut: Locked
        open: Unlocked
      sprites:
        shapes: {picture: art/box/bailiff.png, frames: 8}
      draw: |
        fill(0, 0, 68, 48)
        sprite(shapes, 2, 3, shape, 0)
        centred(99, 2, [dog, mouse, cat, scissors, hammer, moth, axe, key][shape % 8])
        rect(84, 17, 14, 16)
        rect(100, 17, 14, 16)
        if tens:
            text(88, 19, tens)
        elif shape:
            shown = PADLOCK if shape == 7 else 10 + shape
            text(88, 19, shown // 10)
            text(104, 19, shown % 10)
        centred(99, 36, open if unlocked else shut)
    answers:
      gone:
        when: shape == 8
        say: What beats a shadow? It turns into a blaze of light, and has just time to look sorry.
        picture: art/box/light.png
        reveals: E
    hints:
      - Type the six tickets. What has each answer to do with what you showed?
      - It becomes whatever beats the thing. What would you like it to become? Tickets are not the only numbers.
      - Show it the padlock. Then think what beats a shadow, and which shadow to show it.
    solution: Type $padlock, then $bailiff.

  E:
    name: The vault
    text: A drawer for every shadow in town, and all of them empty. He moved them in a hurry. On a trestle stands a model of this very house. Overhead, somebody is walking.
    art: art/vault.svg
    discards: [C, $bailiff, $padlock, $junk]
    shows: [$west, $east, $mime]
    hides:
      $fair: Some drawers are not quite shut. Hold the card at arm’s length.
    marks: {$fair: drawn}

  $west:
    number: 38
    name: The model, left half
    text: Every bed, beam and ladder is in its place, and so is every trunk left lying in the way.
    art: art/west.svg
    hints:
      - Lay the right half beside it, and watch Smudge on machine $mime.

  $east:
    number: 78
    name: The model, right half
    text: Twelve things in the house are big enough to hide a secret.
    art: art/east.svg
    hints:
      - Lay the left half beside it, and watch Smudge on machine $mime.

  $mime:
    number: 60
    name: Smudge is not itself
    text: Its eyes are shut, and it goes through the same motions again and again, in time with the footsteps. Somebody keeps checking a hiding place. Which?
    art: art/mime.svg
    clues: [$west, $east]
    machine:
      type: device
      prompt: Watch Smudge’s eight movements, then choose a place.
      submit: true
      constants:
        # Eight movements of four moments each: the sprite's frame, and where it stands.
        POSES: [0, 0, 1, 2, 3, 4, 4, 3, 5, 6, 5, 6, 3, 7, 7, 3, 3, 4, 4, 3, 6, 5, 6, 5, 8, 9, 9, 8, 8, 10, 11, 11]
        ACROSS: [12, 12, 12, 12, 0, 8, 16, 24, 12, 12, 12, 12, 0, 8, 16, 24, 0, 8, 16, 24, 12, 12, 12, 12, 24, 16, 8, 0, 18, 12, 12, 12]
        DOWN: [4, 4, 4, 4, 4, 4, 4, 4, -10, -3, 4, 11, 4, -4, -4, 4, 4, 4, 4, 4, 11, 4, -3, -10, 4, -4, -4, 4, 4, 4, 4, 4]
      state:
        moment: {max: 31}
        held: {max: 1}
        place: {max: 11}
      keys:
        1: {label: Hold, do: held = 1 - held}
        3:
          label: Step
          do: held, moment = 1, (moment + 1) % 32
        4: {label: Place, do: place = (place + 11) % 12}
        6: {label: Place, do: place = (place + 1) % 12}
      ticks:
        per_second: 2
        do: |
          if not held:
              moment = (moment + 1) % 32
      words:
        search: Search the
        barrel: Barrel
        bell: Bell
        cage: Birdcage
        books: Books
        boot: Boot
        bucket: Bucket
        clock: Clock
        drum: Drum
        fiddle: Fiddle
        hat: Hat
        jug: Jug
        teapot: Teapot
      sprites:
        mime: {picture: art/box/mime.png, frames: 12, size: 40x44}
      draw: |
        fill(0, 0, 64, 48)
        sprite(mime, ACROSS[moment], DOWN[moment], POSES[moment], 0)
        for i in range(8):
            rect(69 + 7 * i, 2, 5, 5)
        fill(69 + moment // 4 * 7, 1, 5, 7)
        centred(97, 16, search)
        centred(97, 30, [barrel, bell, cage, books, boot, bucket, clock, drum, fiddle, hat, jug, teapot][place])
    answers:
      birdcage:
        when: place == 2
        say: You creep up. The sleepwalker has gone on, towards the attic. Under the sand of the birdcage lies a flat box.
        reveals: $plates
      boot:
        when: place == 4
        say: The right spot, but did Smudge bend down?
        wrong: true
        time: -30s
    hints:
      - Smudge does what its owner does, and its owner is walking about this house. Write down the eight movements.
      - Out of bed, duck, climb down, jump, duck, climb up, jump to the left, reach up. Try that from each bed.
      - The walk begins in the bed on the second floor from the top.
    solution: Search the birdcage.

  $plates:
    number: 54
    name: Five glass slides
    text: Five pictures of one day, all jumbled. You hold them up to the light. Smudge will not look.
    art: art/plates.svg
    discards: $mime
    shows: [$rope, $fall, $tears, $coins, $shears]
    marks:
      $rope: {x: 12, y: 14}
      $fall: {x: 31, y: 14}
      $tears: {x: 50, y: 14}
      $coins: {x: 21, y: 27}
      $shears: {x: 40, y: 27}
    hints:
      - What shows them is in the safe, in the counting room.

  $fair:
    number: 41
    name: Plan of the fair
    text: Midsummer, sixty years ago. It was lining one of the drawers.
    art: art/fair.svg
    words:
      dawn: sunrise
      noon: noon
      dusk: sunset
    hints:
      - Keep it for the lantern slides. It tells you which way each one looks.

  # The day of the fair.

  $show:
    number: 75
    name: Magic lantern
    text: A wire runs from it to the attic door. It takes five slides, and will only show a day that goes from morning to evening.
    art: art/lantern.svg
    after: $mime
    not_yet: It has no slides. Look for them from the cellar.
    clues: [$fair, $rope, $fall, $tears, $coins, $shears]
    machine:
      type: order
      prompt: Put the five slides in the order of the day, with the earliest at the top.
      items: [Rope, Fall, Tears, Coins, Shears]
    answers:
      Fall, Coins, Shears, Rope, Tears:
        say: He fell, paid the crowd back, and blamed his shadow. With it cut loose from his feet he was perfect, and felt nothing. By evening it had run away. The attic door swings open.
        reveals: F
        discards: [$rope, $fall, $tears, $coins, $shears]
      Coins, Fall, Shears, Rope, Tears:
        also: ["Rope, Coins, Fall, Shears, Tears", "Coins, Rope, Fall, Shears, Tears", "Rope, Fall, Shears, Coins, Tears", "Rope, Fall, Tears, Shears, Coins", "Rope, Fall, Coins, Shears, Tears"]
        say: A likely story. But what does the maypole say?
        wrong: true
        time: -30s
    hints:
      - The maypole is a sundial. You need the plan of the fair, hidden in the vault.
      - The photographer moved. Turn the plan until the building behind the maypole is at the top.
      - The shadow points first at the castle, at noon at the church, and last at the mill.
    solution: Fall, Coins, Shears, Rope, Tears.

  $rope:
    number: 91
    name: Rope
    text: Not a wobble. The crowd holds its breath.
    art: art/rope.svg

  $fall:
    number: 62
    name: Fall
    text: Somebody laughed.
    art: art/fall.svg

  $tears:
    number: 90
    name: Tears
    text: Nobody could get a word out of him.
    art: art/tears.svg

  $coins:
    number: 69
    name: Coins
    text: A whole capful changes hands.
    art: art/coins.svg

  $shears:
    number: 76
    name: Shears
    text: Borrowed from the sailmaker. “Pip Sallow, you bring those back!”
    art: art/shears.svg

  # The attic and the roof.

  F:
    name: The attic
    text: He has tried on every shadow in town up here, and none of them fits. A glass eye guards the ladder. Above it, in the skylight, hang the shears that he never took back.
    art: art/attic.svg
    discards: [D, E, $west, $east, $show, $fair, $plates]
    shows: $eye
    hides:
      $props: The spider, top left, has been busy.
    marks: {$props: drawn}

  $props:
    number: 52
    name: Odds and ends
    text: Nine things that will stand on one another. Each has its key on the box.
    art: art/props.svg
    hints:
      - Stack three of them in front of the glass eye.

  $eye:
    number: 19
    name: The glass eye
    text: It lowers the ladder for one outline only, its master’s. He has no shadow to show it, so he must use something else. Stack three things, from the bottom up.
    art: art/eye.svg
    clues: [$cameo, $props]
    machine:
      type: device
      prompt: Stack three things for the eye. Press a key again to take its thing off.
      submit: true
      state:
        pressed: {max: 9}
        stack: {max: 9, start: [0, 0, 0]}
      keys:
        1: {label: Stack, do: pressed = 1}
        2: {label: Stack, do: pressed = 2}
        3: {label: Stack, do: pressed = 3}
        4: {label: Stack, do: pressed = 4}
        5: {label: Stack, do: pressed = 5}
        6: {label: Stack, do: pressed = 6}
        7: {label: Stack, do: pressed = 7}
        8: {label: Stack, do: pressed = 8}
        9: {label: Stack, do: pressed = 9}
      then: |
        if pressed in stack:
            lifted = False
            for i in range(3):
                if lifted or stack[i] == pressed:
                    lifted = True
                    stack[i] = 0
        elif stack[2]:
            stack[2] = pressed
        else:
            stack[2 if stack[1] else 1 if stack[0] else 0] = pressed
        pressed = 0
      sprites:
        things: {picture: art/box/props.png, frames: 9, size: 40x16}
        eye: art/box/eye.png
      draw: |
        fill(14, 0, 64, 48)
        sprite(eye, 84, 8, 0)
        for i in range(3):
            if stack[i]:
                sprite(things, 26, 32 - 16 * i, stack[i] - 1, 0)
                text(3, 34 - 16 * i, stack[i])
    answers:
      master:
        when: stack == [3, 7, 9]
        say: Flowerpot, teapot, bowl. “Good morning, sir,” says the eye. “You look well.” Down comes the ladder.
        reveals: $toll
      upright:
        when: stack == [9, 7, 3] or stack[2] == 4
        say: “Why is sir standing on his head?” Look at the candle in that eye.
        wrong: true
        time: -30s
      cousin:
        when: (stack[0] == 3) + (stack[1] == 7) + (stack[2] == 9) == 2
        say: “A cousin, perhaps.” One of the three has the wrong outline.
        wrong: true
        time: -30s
    hints:
      - You need his portrait, and the odds and ends that are hidden in the attic.
      - Look at the candle, and at its image in the eye.
      - Turn the portrait upside down. It is not a man at all.
    solution: Stack 3, 7 and 9.

  $toll:
    number: 45
    name: The toll
    text: The sailmaker’s shears bar the way, and keep what they cut. Give them your own shadows, for good, and go on with your wits askew. Or let them snip off Smudge’s right hand.
    art: art/toll.svg
    discards: [$eye, $props, $cameo]
    machine:
      type: device
      prompt: There is no wrong answer, and no way back.
      choice: true
      submit: true
      state:
        pledge: {max: 2}
      keys:
        4: {label: Yours, do: pledge = 1}
        6: {label: Smudge’s, do: pledge = 2}
      words:
        whose: Whose will it be?
        yours: Your own shadows
        hand: Smudge’s hand
      sprites:
        you: art/box/you.png
        smudge: {picture: art/box/smudge.png, frames: 3}
      draw: |
        if pledge:
            fill(64 * pledge - 64, 0, 64, 35)
        sprite(you, 8, 3, 0, pledge != 1)
        sprite(smudge, 84, 5, 1, pledge != 2)
        centred(64, 36, [whose, yours, hand][pledge])
    answers:
      neither: {when: not pledge, say: Choose with 4 or 6 first., wrong: true, time: 0s}
      yours:
        when: pledge == 1
        say: Snip. It is like stepping off a stair that is not there. You reach for the ladder with your right hands, and your left ones move. It will be so until sunrise.
        tune: &snip snip:d=4,o=4,b=80:32b6,16p,32b6,p,2e
        reveals: G
      hand:
        when: pledge == 2
        say: Snip. Smudge makes no sound. Out on the roof, an old man’s right hand turns as light as paper. He will lean to the left from now on.
        tune: *snip
        sets: snipped
        reveals: G
    hints:
      - say: Either opens the skylight. Choose what you can live with.
        free: true

  G:
    name: The roof
    text: A wire runs from here to the bell tower, where a great chest waits. And there he is, in his nightshirt, with its key round his neck.
    art: art/roof.svg
    discards: [F, $toll]
    shows: [$sallow, $whistle]

  $whistle:
    number: 20
    name: A watchman’s whistle
    text: Somebody has dropped it in the gutter. One blast would fetch help from three streets away.
    art: art/whistle.svg
    color: blue
    hints:
      - It would wake anybody. Think where he is standing.

  $sallow:
    number: 29
    name: Mr Sallow
    text: Fast asleep, six floors up, and out of reach. He has not done this for sixty years, and his knees have begun to shake. He will never get across by himself.
    art: art/sallow.svg
    color: red
    hints:
      - Read the terms of business again.
      - Whatever one does, the other must.
    solution: Move Smudge, and he will follow. Take card $wire.

  $woken:
    number: 49
    name: One eye opens
    text: He looks down. You hum lullabies until he is asleep again, and back on top of the wire.
    art: art/woken.svg
    from: $whistle + $sallow
    penalty: true

  $wire:
    number: 56
    name: The wire
    text: Share out the three cards, and put a finger each on your row of keys. At every step, each of you chooses left, middle or right. A slip only sends him back to the last flag.
    art: art/wire.svg
    from: $smudge + $sallow
    discards: [$smudge, $sallow, $whistle, $notice]
    shows: [$head, $beam, $foot]
    marks:
      $head: {x: 70, y: 12}
      $beam: {x: 90, y: 32}
      $foot: {x: 72, y: 54}
    clues: [$head, $beam, $foot, $poster]
    machine:
      type: device
      prompt: Each step takes one key from each row. If you paid with your own shadows, the keys are mirrored, so press right to go left. The town is waking. At 12 seconds a step, it will see the act that he once fell from. Untimed, he only gets across.
      constants:
        # For each step, what is in the way of his head, pole and foot: 1 left, 2 middle, 4 right.
        IN_THE_WAY: [[3, 0, 6], [0, 5, 3], [5, 3, 0], [2, 6, 1], [4, 3, 2], [2, 4, 2], [6, 1, 2], [1, 2, 5], [2, 5, 4]]
        # The crows on his left and right at each step. No card shows them.
        CROWS: [[0, 0], [0, 0], [0, 0], [0, 1], [1, 0], [1, 0], [0, 2], [1, 1], [1, 2], [0, 0]]
        SECONDS: 12
      state:
        pressed: {max: 9}
        step: {max: 9}
        # 0 resting at a flag, 1 against the clock, 2 untimed from here on.
        pace: {max: 2}
        # For head, pole and foot: 0 not chosen yet, then left, middle, right.
        pose: {max: 3, start: [0, 0, 0]}
        waited: {max: 12}
      keys:
        1: {label: Head, do: pressed = 1}
        2: {label: Head, do: pressed = 2}
        3: {label: Head, do: pressed = 3}
        4: {label: Pole, do: pressed = 4}
        5: {label: Pole, do: pressed = 5}
        6: {label: Pole, do: pressed = 6}
        7: {label: Foot, do: pressed = 7}
        8: {label: Foot, do: pressed = 8}
        9: {label: Foot, do: pressed = 9}
      ticks:
        per_second: 1
        do: waited += pace == 1
      then: |
        if not pace:
            pace = 1 if pressed == 1 else 2 if pressed == 3 else 0
        else:
            if pressed:
                side = (pressed - 1) % 3
                # Those who gave their own shadows have left and right crossed.
                pose[(pressed - 1) // 3] = 1 + side if snipped else 3 - side
            if all(pose) or waited == SECONDS:
                lean = sum(pose) - 6 - snipped + CROWS[step][1] - CROWS[step][0]
                struck = 0
                for part in range(3):
                    if IN_THE_WAY[min(step, 8)][part] << 1 >> pose[part] & 1:
                        struck = part + 1
                if all(pose) and not struck and not lean:
                    step += 1
                    beep(440 + 60 * step, 100)
                    if step == 3:
                        say(perch)
                    if step % 3 == 0:
                        pace &= 2
                else:
                    if not all(pose):
                        say(slow)
                    elif struck:
                        say([lantern, chimney, spike][max(struck - 1, 0)])
                    else:
                        say(left if lean < 0 else right)
                    beep(150, 300)
                    step -= step % 3
                    pace &= 2
                pose[0], pose[1], pose[2], waited = 0, 0, 0, 0
        pressed = 0
      words:
        slow: Too slow. He sways!
        lantern: His head hits a lamp!
        chimney: His pole hits a pot!
        spike: His foot hits a vane!
        left: He tips to the left!
        right: He tips to the right!
        perch: A fat crow lands on him. It cannot keep still, and it has friends.
        timed: 1 Timed
        onward: 1 Go on
        untimed: 3 Untimed
        stepping: Step
      sprites:
        tally: art/box/tally.png
        dots: art/box/dots.png
        crow: art/box/crow.png
        nightcap: art/box/nightcap.png
        nightshirt: art/box/nightshirt.png
      draw: |
        fill(0, 0, 60, 48)
        head = 30 + 6 * (pose[0] - 2) if pose[0] else 30
        pole = 30 + 18 * (pose[1] - 2) if pose[1] else 30
        foot = 31 + 13 * (pose[2] - 2) if pose[2] else 33
        sprite(nightcap, head - 7, 2, 0, 0)
        sprite(nightshirt, 19, 14, 0, 0)
        fill(27, 33, 3, 12, 0)
        fill(1, 25, 58, 2, 0)
        disc(pole, 29, 3, 0)
        for i in range(2):
            line(head + i - 1, 12, 29 + i, 16, 0)
            line(31 + i, 32, foot + i, 41, 0)
            if i < CROWS[step][0]:
                sprite(crow, 1 + 9 * i, 18, 0, 0)
            if i < CROWS[step][1]:
                sprite(crow, 51 - 9 * i, 18, 0, 0)
        line(0, 45, 59, 45, 0)
        sprite(tally, 65, 1)
        fill(65, 2, 6 * step + step // 3 * 2, 3)
        if pace:
            text(66, 10, stepping)
            text(96, 10, min(step + 1, 9))
            sprite(dots, 110, 14)
            for part in range(3):
                if pose[part]:
                    disc(103 + 7 * pose[part], 14 + 8 * part, 2)
            if pace == 1:
                fill(66, 40, 5 * (SECONDS - waited), 5)
        else:
            text(66, 9, onward if step else timed)
            text(66, 21, untimed)
    answers:
      dashing:
        when: step == 9 and pace < 2
        say: He all but runs the last yard, bows, and sits down. Shutters have opened all along the street. This time nobody laughs. Then they roar.
        sets: cheered
        tune: &bow bow:d=8,o=5,b=160:c,e,g,4c6,g,2c6
        reveals: H
      across:
        when: step == 9
        say: He steps on to the tower, bows to nobody, and sits down. You follow on your hands and knees.
        tune: *bow
        reveals: H
    hints:
      - Each card shows what is in the way of one part of him. Missing everything is not enough. See the poster.
      - He must balance. For each part that goes left, another goes right. Whoever has a choice must ask the others.
      - Each crow on the screen counts as one more on its side, and a snipped hand as one more on the left. If you gave your own shadows, press left for right.
    solution: "Press 3 for untimed. If Smudge has both hands: 159 357 249, 367 347 167, 359 168 358. If it has one: 367 259 268, 348 269 359, 167 268 357."

  $head:
    number: 61
    name: His head
    text: Your keys are 1, 2 and 3. Keep his head clear of the lamps. He starts at the bottom. If you gave up your shadows, 1 and 3 change places.
    art: art/head.svg

  $beam:
    number: 93
    name: His pole
    text: Your keys are 4, 5 and 6. Keep its weight clear of the chimney pots. He starts at the bottom. If you gave up your shadows, 4 and 6 change places.
    art: art/beam.svg

  $foot:
    number: 18
    name: His free foot
    text: Your keys are 7, 8 and 9. Swing it clear of the weather vanes. He starts at the bottom. If you gave up your shadows, 7 and 9 change places.
    art: art/foot.svg

  H:
    number: 10
    name: The bell tower
    text: He has a needle in his collar, and has searched for sixty years. But he cut Smudge off once, and it is edging towards your heels. Sew it back on, or keep it? Use machine 10.
    art: art/tower.svg
    discards: [G, $wire, $head, $beam, $foot, $poster]
    machine:
      type: device
      prompt: Decide, and the key will turn.
      choice: true
      submit: true
      state:
        fate: {max: 2}
      keys:
        4: {label: Sew, do: fate = 1}
        6: {label: Keep, do: fate = 2}
      words:
        waits: Smudge waits.
        sew: Sew it back on him
        stay: Keep it with you
      sprites:
        sallow: art/box/sallow.png
        you: art/box/you.png
        smudge: {picture: art/box/smudge.png, frames: 3}
      draw: |
        fill(0, 0, 128, 35)
        sprite(sallow, 2, 3, 0, 0)
        sprite(you, 80, 3, 0, 0)
        sprite(smudge, [41, 24, 58][fate], 5, 2 if fate == 1 else 0, 0)
        centred(64, 36, [waits, sew, stay][fate])
    answers:
      neither: {when: not fate, say: Choose with 4 or 6 first., wrong: true, time: 0s}
      mended:
        when: fate == 1 and not snipped
        say: Seven stitches at each heel. He wakes, looks down, and turns the key himself.
        tune: &dawn dawn:d=8,o=5,b=120:g,c6,e6,4g6,e6,f6,d6,2c6
        sets: chest
        reveals: X
        win: true
      maimed:
        when: fate == 1 and snipped
        say: Seven stitches at each heel. He wakes, looks down, and turns the key with his left hand.
        tune: *dawn
        sets: chest
        reveals: Y
        win: true
      kept:
        when: fate == 2
        say: You let him sleep, lift the key from his neck, and turn it.
        tune: *dawn
        sets: [chest, kept]
        reveals: Z
        win: true
    hints:
      - say: Either opens the chest. Choose what you can live with.
        free: true

  X:
    name: A perfect fit
    text: Nine hundred shadows pour off the tower, and yours are not among them. His is much too small. “It will grow,” says Pip Sallow, and begins to cry, and then to laugh.
    art: art/whole.svg

  Y:
    name: The price
    text: Nine hundred shadows pour off the tower. His own stands as far from you as the stitches let it. He studies his paper hand. “We have both been quick with the shears,” he says.
    art: art/price.svg

  Z:
    name: A new lamplighter
    text: Nine hundred shadows pour off the tower. You climb down to put out the lamps, and a small one skips behind. Far above, an old man’s feet twitch in his sleep.
    art: art/kept.svg
