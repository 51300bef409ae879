# Play it with `escapement play docs/gallery --watch`. docs/machines.md explains each machine.
title: Gallery of machines
intro: Each card from 1 to 18 is a machine. Start the clock, and open one.
flags: [password]
cards:
  1:
    name: Two jugs
    machine:
      type: device
      prompt: Measure out four litres.
      state:
        small: {max: 3}
        big: {max: 5}
      keys:
        1: {label: Fill, do: big = 5}
        2:
          label: Pour
          do: |
            moved = min(big, 3 - small)
            big -= moved
            small += moved
            if moved:
                beep(400 + 100 * small, 80)
        3: {label: Tip, do: small = 0}
      words: {litres: litres}
      draw: |
        rect(20, 4, 24, 42)
        fill(20, 46 - 8 * big, 24, 8 * big)
        rect(60, 20, 24, 26)
        fill(60, 46 - 8 * small, 24, 8 * small)
        text(92, 10, big)
        text(92, 24, litres)
    answers:
      four: {when: big == 4, say: The scales balance.}
      brim: {when: big == 5 and small == 3, say: It slops over., wrong: true}
    hints: Pouring leaves two litres in the big jug. Keep them.
    solution: Fill, pour, tip, pour, fill, pour.

  2:
    name: Cipher wheel
    machine:
      type: device
      prompt: Turn the wheel until the word makes sense.
      state:
        turn: {max: 25}
      keys:
        4: {label: Turn, repeat: true, do: turn = (turn - 1) % 26}
        6: {label: Turn, repeat: true, do: turn = (turn + 1) % 26}
      constants:
        SECRET: [14, 7, 24, 8, 21, 1, 24]
      words: {alphabet: ABCDEFGHIJKLMNOPQRSTUVWXYZ}
      draw: |
        for i in range(9):
            letter(13 + 12 * i, 1, alphabet, i - 4)
            letter(13 + 12 * i, 15, alphabet, i - 4 + turn)
        line(8, 14, 119, 14)
        rect(58, 1, 12, 27)
        for i in range(len(SECRET)):
            letter(34 + 9 * i, 34, alphabet, SECRET[i] + turn)
      submit: true
    answers:
      harbour: {when: turn == 19, say: They will land at the harbour.}
    hints: Look for a word of seven letters that begins with H.
    solution: Set T under A.

  3:
    name: Boiler
    machine:
      type: device
      prompt: Keep the needle between the two marks for three seconds.
      state:
        fire: {max: 3}
        pressure: {max: 40}
        held: {max: 12}
      keys:
        1: {label: Damp, do: fire -= 1}
        3: {label: Stoke, do: fire += 1}
      ticks:
        per_second: 4
        do: |
          pressure += [-2, -1, 1, 3][fire]
          held = held + 1 if 24 <= pressure <= 30 else 0
          if pressure > 33:
              beep(50 * pressure, 60)
      constants:
        ACROSS: [-36, -34, -29, -21, -11, 0, 11, 21, 29, 34, 36]
        UP: [0, 11, 21, 29, 34, 36, 34, 29, 21, 11, 0]
      draw: |
        circle(64, 46, 44)
        line(76, 10, 78, 4)
        line(91, 19, 95, 15)
        at, part = pressure // 4, pressure % 4
        on = min(at + 1, 10)
        x = ACROSS[at] + (ACROSS[on] - ACROSS[at]) * part // 4
        y = UP[at] + (UP[on] - UP[at]) * part // 4
        line(64, 46, 64 + x, 46 - y)
        disc(64, 46, 3)
        for flame in range(3):
            if flame < fire:
                disc(7, 41 - 11 * flame, 4)
            else:
                circle(7, 41 - 11 * flame, 4)
        rect(117, 7, 8, 38)
        fill(117, 44 - 3 * held, 8, 3 * held)
        describe(pressure)
    answers:
      steady: {when: held == 12, say: The engine turns over.}
      burst: {when: pressure == 40, say: The safety valve blows., wrong: true, time: -20s}
    hints: No fire holds the pressure steady, so keep changing it.
    solution: Stoke until the needle is between the marks. Then damp and stoke in turn.

  4:
    name: Moths
    machine:
      type: device
      prompt: One moth flies against the rest. Catch it in the net.
      state:
        x: {max: 127, start: [3, 50, 90, 24, 71, 110, 12, 60, 101, 35, 80, 120]}
        net: {min: 8, max: 120, start: 96}
        caught: {max: 1}
      keys:
        4: {label: Move, repeat: true, do: net -= 8}
        6: {label: Move, repeat: true, do: net += 8}
        5:
          label: Catch
          do: |
            caught = abs(x[7] + 4 - net) < 6
            if not caught:
                say(missed)
      ticks:
        per_second: 10
        do: |
          for i in range(12):
              x[i] = (x[i] + SPEED[i]) % 128
      constants:
        SPEED: [2, 2, 2, 4, 4, 4, 2, -2, 2, 4, 4, 2]
        HEIGHT: [0, 2, 1, 10, 9, 11, 20, 19, 21, 29, 30, 28]
      words: {missed: Only air.}
      sprites:
        moth: {picture: moth.png, frames: 2}
      draw: |
        for i in range(12):
            sprite(moth, x[i], HEIGHT[i], x[i] // 4)
        circle(net, 23, 8)
        line(net, 31, net, 47)
    answers:
      caught: {when: caught, say: It has a number on its wing.}
    hints: Watch which way each one flies.
    solution: It flies to the left, at the height of the net.

  5:
    name: Lock pick
    machine:
      type: device
      prompt: Set each pin as its top meets the line. A slip drops the one before.
      state:
        pins: {max: 4}
        swing: {max: 11}
      keys:
        5:
          label: Set the pin
          do: |
            if LIFT[swing] == 3:
                pins += 1
                beep(600 + 200 * pins, 50)
            else:
                pins -= 1
                beep(150, 150)
            swing = 0
      ticks: {per_second: 6, do: swing = (swing + 1) % 12}
      constants:
        LIFT: [0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
      draw: |
        line(10, 17, 117, 17)
        for pin in range(4):
            lift = 3 if pin < pins else LIFT[swing] if pin == pins else 0
            rect(24 + 22 * pin, 1, 14, 46)
            fill(27 + 22 * pin, 29 - 4 * lift, 8, 15)
        describe(LIFT[swing])
    answers:
      open: {when: pins == 4, say: The barrel turns.}
    hints: The pin passes the line twice, going up and coming down.
    solution: Press 5 half a second after each pin begins to rise.

  6:
    name: Parrot
    machine:
      type: device
      state:
        fed: {max: 1}
        liking: {min: -2, max: 2, start: 0}
        asked: {max: 1}
      keys:
        1:
          label: Hail
          do: |
            if fed:
                liking += 1
            say(friend if fed else hungry)
        2:
          label: Feed
          do: |
            say(full if fed else crunch)
            liking -= fed
            fed = 1
        3:
          label: Ask
          do: |
            asked = liking == 2
            if not asked:
                say(stranger)
      words:
        hungry: No biscuit, no talk.
        crunch: Crunch, crunch.
        full: Do I look like a bin?
        friend: Ahoy, biscuit friend!
        stranger: I hardly know you.
      sprites:
        parrot: {picture: parrot.png, frames: 3, size: 40x33}
      draw: |
        sprite(parrot, 46, 0, 1 + (liking > 0) - (liking < 0))
    answers:
      told: {when: asked, say: 'It squawks: knock low, high, high, low.', sets: password}
      sulk: {when: liking == -2, say: It turns its back., wrong: true, time: 0s}
    hints: It talks only to those who have fed it.
    solution: Feed it once, hail it twice, and ask.

  7:
    name: Door
    machine:
      type: device
      prompt: The doorman opens only to friends of the parrot.
      state:
        knocks: {max: 2, start: [0, 0, 0, 0]}
      keys:
        2: {label: High, do: 'knocks = [knocks[1], knocks[2], knocks[3], 2]'}
        8: {label: Low, do: 'knocks = [knocks[1], knocks[2], knocks[3], 1]'}
      then: beep(110 * knocks[-1], 60)
      words: {shut: Nobody stirs., eye: An eye looks out.}
      draw: |
        centred(64, 0, eye if password else shut)
        for i in range(4):
            rect(30 + 18 * i, 15, 15, 31)
            if knocks[i]:
                disc(37 + 18 * i, 52 - 14 * knocks[i], 4)
    answers:
      open:
        when: password and knocks == [1, 2, 2, 1]
        say: The bolt slides back.
    hints: The parrot knows the knock.
    solution: Win over the parrot. Then low, high, high, low.

  8:
    name: Radio
    machine:
      type: device
      prompt: Find the station. The whistle falls as you come near.
      state:
        dial: {min: 880, max: 1080}
      keys:
        1: {label: '-1', repeat: true, do: dial -= 10}
        3: {label: '+1', repeat: true, do: dial += 10}
        4: {label: Fine, repeat: true, do: dial -= 1}
        6: {label: Fine, repeat: true, do: dial += 1}
      then: |
        if dial == 1013:
            play(call)
        else:
            beep(200 + 15 * abs(dial - 1013), 90)
      tunes: {call: morse CQ}
      words: {point: '.'}
      draw: |
        for mark in range(11):
            line(14 + 10 * mark, 36, 14 + 10 * mark, 42)
        fill(13 + (dial - 880) // 2, 29, 3, 18)
        text(44 if dial < 1000 else 38, 8, dial // 10)
        text(56, 8, point)
        text(62, 8, dial % 10)
        for bar in range(5):
            if abs(dial - 1013) < [90, 45, 20, 6, 1][bar]:
                fill(88 + 5 * bar, 17 - 3 * bar, 3, 3 + 3 * bar)
      submit: true
    answers:
      found: {when: dial == 1013, say: A voice reads out a list of ships.}
    hints: Use 1 and 3 until the bars rise, and then 4 and 6.
    solution: 101.3

  9:
    name: Scales
    machine:
      type: device
      prompt: Each key moves a weight to the right pan, to the left one, and off. Balance the sack.
      state:
        side: {min: -1, max: 1, start: [0, 0, 0, 0]}
      keys:
        1: {label: Weights, do: 'side[0] = (side[0] + 2) % 3 - 1'}
        2: {label: Weights, do: 'side[1] = (side[1] + 2) % 3 - 1'}
        3: {label: Weights, do: 'side[2] = (side[2] + 2) % 3 - 1'}
        4: {label: Weights, do: 'side[3] = (side[3] + 2) % 3 - 1'}
      constants:
        POUNDS: [1, 3, 9, 27]
      draw: |
        load = -22
        for i in range(4):
            load += side[i] * POUNDS[i]
        tilt = max(-5, min(5, load))
        line(24, 22 - tilt, 104, 22 + tilt)
        line(64, 22, 64, 34)
        disc(7, 17 - tilt, 5)
        fill(0, 22 - tilt, 48, 2)
        fill(80, 22 + tilt, 48, 2)
        for i in range(4):
            x = [48, 88, 14][side[i]] + 8 * i
            tiny(x, 14 + side[i] * tilt if side[i] else 39, POUNDS[i])
    answers:
      level:
        when: side[0] + 3 * side[1] + 9 * side[2] + 27 * side[3] == 22
        say: The sack weighs 22 pounds.
    hints: A weight may go in the same pan as the sack.
    solution: 27, 3 and 1 on the right, and 9 with the sack.

  10:
    name: Mirrors
    machine:
      type: device
      prompt: Turn the mirrors to send the beam to the ring.
      state:
        slant: {max: 1, start: [0, 0, 1, 0, 1, 1]}
        hit: {max: 1}
      keys:
        1: {label: Turn, do: 'slant[0] ^= 1'}
        2: {label: Turn, do: 'slant[1] ^= 1'}
        3: {label: Turn, do: 'slant[2] ^= 1'}
        4: {label: Turn, do: 'slant[3] ^= 1'}
        5: {label: Turn, do: 'slant[4] ^= 1'}
        6: {label: Turn, do: 'slant[5] ^= 1'}
      then: |
        x, y, dx, dy = 0, 0, 1, 0
        for step in range(8):
            if 0 <= x < 3 and 0 <= y < 2:
                dx, dy = (dy, dx) if slant[3 * y + x] else (-dy, -dx)
                x += dx
                y += dy
        hit = x == 3 and y == 1
      draw: |
        fill(4, 10, 8, 7)
        line(12, 13, 34, 13)
        circle(120, 34, 4)
        for i in range(6):
            x, y = 34 + 28 * (i % 3), 13 + 21 * (i // 3)
            lean = 6 if slant[i] else -6
            line(x - 6, y - lean, x + 6, y + lean)
            line(x - 5, y - lean, x + 7, y + lean)
            describe(slant[i])
        x, y, dx, dy = 0, 0, 1, 0
        for step in range(8):
            if 0 <= x < 3 and 0 <= y < 2:
                dx, dy = (dy, dx) if slant[3 * y + x] else (-dy, -dx)
                line(34 + 28 * x, 13 + 21 * y, 34 + 28 * (x + dx), 13 + 21 * (y + dy))
                x += dx
                y += dy
    answers:
      lit: {when: hit, say: The ring glows.}
    hints: Follow the beam, and turn the first mirror that leads it astray.
    solution: Turn mirrors 1, 4 and 5.

  11:
    name: Geared clocks
    machine:
      type: device
      prompt: Each crank turns two of the hands. Bring all three to the top.
      state:
        hands: {max: 7, start: [3, 6, 1]}
      keys:
        1: {label: Cranks, do: 'hands = [hands[0] + 1 & 7, hands[1] + 1 & 7, hands[2]]'}
        2: {label: Cranks, do: 'hands = [hands[0], hands[1] + 1 & 7, hands[2] + 1 & 7]'}
        3: {label: Cranks, do: 'hands = [hands[0] + 2 & 7, hands[1], hands[2] + 1 & 7]'}
      then: beep(900, 15)
      constants:
        TIP: [[0, -14], [10, -10], [14, 0], [10, 10], [0, 14], [-10, 10], [-14, 0], [-10, -10]]
      draw: |
        for i in range(3):
            x = 22 + 42 * i
            dx, dy = TIP[hands[i]]
            circle(x, 25, 18)
            fill(x - 1, 3, 3, 4)
            line(x, 25, x + dx, 25 + dy)
            describe(hands[i])
    answers:
      noon: {when: not any(hands), say: All three strike twelve.}
    hints: Only crank 3 moves a hand two steps.
    solution: Turn crank 1 once, crank 2 once and crank 3 six times.

  12:
    name: Sliding tiles
    machine: {type: tiles, size: 3x3, picture: anchor.png, shuffle: 8}
    answers:
      solved: An anchor.
    hints: Finish the top row first.
    solution: Put the anchor together, with the gap at the bottom right.

  13:
    name: Lights
    machine: {type: lights, size: 3x3, lit: [2, 4, 9], prompt: Light all nine.}
    answers:
      solved: The power is back.
    hints: The order of the keys makes no difference.
    solution: Press each key from 1 to 8 once.

  14:
    name: Tune
    machine:
      type: tune
      melody: 'bells:d=4,o=5,b=120:e,c,d,g,2c'
    answers:
      solved: The music box opens.
    hints: Press 9 to hear it again, and watch the keys.
    solution: 3, 1, 2, 4, 1.

  15:
    name: Maze
    machine:
      type: maze
      map: |
        ###############
        #@..#.....#..X#
        ###.#.###.#.###
        #P....#.......#
        ###############
    answers:
      X: Daylight.
      P: {say: A pit., wrong: true}
    hints: One turning is a trap.
    solution: Keep away from P.

  16:
    name: Accusation
    machine:
      type: form
      fields:
        Who: [Cook, Maid, Butler]
        Where: [Hall, Attic, Rose garden]
    answers:
      Maid, Rose garden: She confesses.
    hints: There was earth on her apron.
    solution: The maid, in the rose garden.

  17:
    name: Mammals
    machine: {type: pick, items: [Whale, Shark, Bat, Newt]}
    answers:
      Whale, Bat: Both are mammals.
    hints: Two of them feed their young on milk.
    solution: The whale and the bat.

  18:
    name: A moth's life
    machine: {type: order, items: [Moth, Egg, Pupa, Larva]}
    answers:
      Egg, Larva, Pupa, Moth: It flies off.
    hints: Begin with the egg.
    solution: Egg, larva, pupa, moth.
