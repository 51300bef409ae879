# Spoilers: this file holds every rule. The answers differ in each variant, and no face does.
format: 3
title: The Isle of Otherwise
minutes: 35
difficulty: 2
intro: 1824. Dr Hester Quill went ashore on an island that no two ships have charted alike. You are the crew of the Petrel, sent to fetch her before it vanishes again. One of you holds the box and says what it shows. The others share out the cards. Pass the box on after each puzzle.
outro: She shrugs, and the hills change places. Dr Quill stays, but throws you one of the eight pages of her journal. $page
outro_late: You kept her up late, and she dives. You swim. A bottle bobs up, with one of the eight pages of Dr Quill’s journal. $page
start: S
variants: 200

events:
  - at: 0s
    after: [$log, $anchor]
    say: You row in, with Dr Quill’s plates of the beasts.
    reveals: [$crossing, $crab, $centipede, $lizard, $viper]
  - at: 0s
    after: [$parrots, $lantern]
    say: You carry the moths into the cave. Someone has the kettle on.
    reveals: $camp
  - left: 15:00
    unless: $fiddle
    say: The whole island rises a foot, waits, and sinks again.
  - left: 4:00
    unless: $fiddle
    say: The gulls are leaving. The beach is narrower than it was.

cards:
  S:
    name: Land ho!
    text: The fog lifts, and falls again. Fetch Dr Quill’s five drawings of the coast, the spyglass and the log. Fetch her chart too, and stand by the anchor.
    art: art/petrel.svg
    shows: [1, 2, 3, 4, 5, $spyglass, $log, $lagoon, $anchor]
    marks:
      1: {x: 22, y: 87}
      2: {x: 36, y: 87}
      3: {x: 50, y: 87}
      4: {x: 64, y: 87}
      5: {x: 78, y: 87}
      $spyglass: {x: 88, y: 9}
      $log: {x: 88, y: 19}
      $lagoon: {x: 88, y: 29}
      $anchor: {x: 88, y: 39}

  # The five coasts join in any order. Their landmarks, trails and shells serve four locks.
  1: {name: The Peak, text: "It smokes, but the smoke is wet.", art: art/peak.svg}
  2: {name: The Falls, text: The water tastes of salt., art: art/falls.svg}
  3: {name: The Wood, text: No root goes deeper than a yard., art: art/wood.svg}
  4: {name: The Ruin, text: There are barnacles on the roof., art: art/ruin.svg}
  5: {name: The Lake, text: "It ripples twice a minute, wind or no wind.", art: art/lake.svg}

  $spyglass:
    number: 41
    name: The spyglass
    text: There are four gaps in the fog, in no order. Each shows only a few yards of shore. On some days the glass turns the whole view upside down.
    art: art/spyglass.svg
    machine:
      type: device
      state:
        gap: {max: 3}
      keys:
        4: {label: Next gap, do: gap = (gap - 1) % 4}
        6: {label: Next gap, do: gap = (gap + 1) % 4}
      words: {palm: palm, tower: tower, arch: arch, cairn: cairn, upended: upside down}
      sprites:
        lens: {picture: art/lens.png, frames: 2}
        landmark: {picture: art/landmarks.png, frames: 8}
      draw: |
        over = views[gap] >> 4
        left = views[gap] >> 2 - 2 * over & 3
        right = views[gap] >> 2 * over & 3
        sprite(lens, 0, 0, over)
        sprite(landmark, 37, 5 + 6 * over, left + 4 * over)
        sprite(landmark, 65, 5 + 6 * over, right + 4 * over)
        fill(2, 15, 17, 17, 0)
        for i in range(4):
            circle([10, 15, 10, 5][i], [18, 23, 28, 23][i], 2)
        disc([10, 15, 10, 5][gap], [18, 23, 28, 23][gap], 2)
        if over:
            describe(upended)
        describe([palm, tower, arch, cairn][left])
        describe([palm, tower, arch, cairn][right])
    answers: {}
    hints: &charting
      - Lay any two coasts side by side, and look at where they meet.
      - Each gap shows the right end of one coast and the left end of the next. If the view is upside down, turn the box round.
      - The four gaps are the four joins. Of the ten landmarks, two are in no gap. They are the two ends of the island.

  $log:
    number: 47
    name: The ship’s log
    layout: letter
    icons: quill-ink navy
    text: |
      The same five coasts as Dr Quill drew, but **not in the same order**. They never are.

      Lay her drawings in a row as they lie today, with west on the left, and **leave them there** to the end.

      The code is their five numbers, from west to east.
    clues: [1, 2, 3, 4, 5, $spyglass]
    answers:
      $order:
        say: The fog rolls back, and there she lies, just as you laid her.
        picture: art/landfall.png
        discards: [S, $spyglass, $log]
      $backwards:
        say: A fine island, but the sun would set in the east. Read your row from the left.
        wrong: true
        time: -20s
    hints: *charting
    solution: Code $order.

  $lagoon:
    number: 52
    name: The lagoon
    text: Twelve posts stand round the shore. The circles give the depth in fathoms, and are not cards. An anchor holds in only one of them.
    art: art/lagoon.svg
    hints: &piloting
      - Two posts, as in A-F, make a straight line. A post and a number, as in F 5, make a distance.
      - Card $anchor is your ruler and your tape. Lay its edge from post to post, or put its ring by a post and swing the knots round.
      - Three of the crew agree on one circle. Whoever misses it is wrong.

  $anchor:
    number: 58
    name: Drop anchor
    text: Last year, some of the crew saw one post dead ahead and one dead astern. Some rowed a line out to a post, and counted its knots. One had been at the rum. Strike that one out, and choose the depth.
    art: art/anchor.svg
    clues: $lagoon
    machine:
      type: device
      submit: true
      state:
        struck: {min: -1, max: 3}
        spot: {min: -1, max: 11}
      keys:
        2: {label: Who, do: struck = (struck + 1) % 4}
        4: {label: Depth, repeat: true, do: "spot = (max(spot, 0) - 1) % 12"}
        6: {label: Depth, repeat: true, do: spot = (spot + 1) % 12}
      constants:
        DEPTHS: [6, 9, 12, 14, 16, 18, 22, 25, 27, 29, 31, 35]
      words: {dash: "-", mate: Mate, bosun: Bosun, cook: Cook, gunner: Gunner, posts: ABCDEFGHJKLM, deep: Depth, unknown: "?"}
      draw: |
        for row in range(4):
            text(2, 12 * row, [mate, bosun, cook, gunner][row])
            letter(54, 12 * row, posts, sights[row] // 100)
            if sights[row] % 100 < 20:
                text(62, 12 * row, dash)
                letter(68, 12 * row, posts, sights[row] % 100)
            else:
                text(65, 12 * row, sights[row] % 100 - 20)
                line(73, 12 * row + 6, 85, 12 * row + 6)
                disc(79, 12 * row + 6, 2)
        if struck >= 0:
            line(0, 12 * struck + 6, 72, 12 * struck + 6)
        centred(106, 2, deep)
        circle(106, 31, 13)
        if spot < 0:
            centred(107, 25, unknown)
        else:
            centred(107, 25, DEPTHS[spot])
    answers:
      holds:
        when: struck >= 0 and spot >= 0 and DEPTHS[spot] == mooring[struck]
        say: The anchor bites. Far below, something says “Hm.” The $drinker is put to bed.
        picture: art/anchored.png
        discards: [$lagoon, $anchor]
      slandered:
        when: spot >= 0 and DEPTHS[spot] == sum(mooring)
        say: The depth feels right, but nobody will let go until you name the real drinker.
        wrong: true
        time: -30s
    otherwise: The anchor comes up with a puzzled lobster on it.
    hints: *piloting
    solution: Strike out the $drinker, and choose $berth.

  $crab:
    number: 61
    name: The idle crab
    text: “It cannot swim, and is ashamed of it. It walks abroad only when the sea has gone out. Takes toes.” H. Q.
    art: art/crab.svg

  $centipede:
    number: 63
    name: The centipede
    text: “It comes out to wash its feet whenever it rains, and at no other time. Bites if you make it lose count.” H. Q.
    art: art/centipede.svg

  $lizard:
    number: 66
    name: The kite lizard
    text: “It hunts by smell, and so it needs a wind. In still air it sleeps, and you may step over it.” H. Q.
    art: art/lizard.svg

  $viper:
    number: 68
    name: The shy viper
    text: “It minds no weather, but it dreads a crowd. It stays in if two other beasts are out. Otherwise, beware.” H. Q.
    art: art/viper.svg

  $crossing:
    number: 72
    name: The crossing
    text: Cross the island from west to east, by one trail on each coast. Never cross the grass. Keep off a beast’s trail while it is out. Whose five trails do you take?
    art: art/landing.svg
    after: [$log, $anchor]
    not_yet: Nobody has landed yet.
    otherwise: Something nips you. Who is out before the weather changes, and who after?
    clues: [1, 2, 3, 4, 5, $crab, $centipede, $lizard, $viper]
    machine:
      type: sequence
      picture: $skyline
      prompt: That is the weather now. $change just before you reach $frontier.
      buttons: &beasts [Crab, Centipede, Lizard, Viper]
    answers:
      $trail1 $trail2 $trail3 $trail4 $trail5:
        say: You reach the far end with all your toes. The ground is oddly warm. Night falls, and four voices cry “Good evening!” in Dr Quill’s accent.
        picture: art/flock.png
        reveals: [$parrots, $almanac, $dusk, $lantern, $plate1, $plate2, $plate3, $plate4]
        discards: [$crossing, $crab, $centipede, $lizard, $viper]
    hints:
      - {say: $weather, free: true}
      - Two beasts are out at any time. When the weather changes, one goes in and another comes out. Read card $viper again.
      - Trails meet at three places on each side of a coast. Go on from the same place on the next coast.
      - Only one safe way gets right across. If you are stuck, try it from the east end.
    solution: $trail1, $trail2, $trail3, $trail4, $trail5.

  $parrots:
    number: 75
    name: Four parrots
    text: Each says which coast her cave is on. Mark the liars, and name the coast. “West of” means anywhere further west. No coast is west of, east of or next to itself.
    art: art/parrots.svg
    clues: [1, 2, 3, 4, 5, $almanac]
    otherwise: “Silly Polly!” they shriek, at you.
    machine:
      type: form
      picture: $moonrise
      prompt: Mark all four parrots, then go on down to the cave.
      fields:
        1. $squawk1: &verdicts [Truth, Lie]
        2. $squawk2: *verdicts
        3. $squawk3: *verdicts
        4. $squawk4: *verdicts
        The cave: &names [Peak, Falls, Wood, Ruin, Lake]
    answers:
      $verdict1, $verdict2, $verdict3, $verdict4, $lair:
        say: “Clever Polly!” they shriek, at you. Behind the creepers is a cave, and it breathes out.
        picture: art/mouth.png
        reveals: $cave
        discards: [$parrots, $almanac]
    hints: &mooning
      - Cards $parrots and $almanac fit side by side. Which parrots do the moonbeams reach?
      - Slide the almanac until the arrow of tonight’s moon meets the other arrow. The moon must look just as it does on the box, however you have to hold the card.
      - A parrot in the dark lies, so the opposite is true. Rule out coasts until one is left.
    solution: $lair. The parrots say $verdict1, $verdict2, $verdict3, $verdict4.

  $almanac:
    number: 77
    name: The almanac
    text: “My parrots cannot lie with moonlight on them. In the dark they do nothing else. It all depends on where the moon stands, and which way up.” H. Q.
    art: art/almanac.svg
    hints: *mooning

  $dusk:
    number: 80
    name: Lights in the dusk
    text: Three moths are on the wing. It is too dark to see anything but their lights, and how they fly.
    art: art/dusk.svg
    machine:
      type: device
      state:
        beat: {max: 15}
      ticks: {per_second: 4, do: beat = (beat + 1) % 16}
      words:
        {straight: straight, zigzag: zigzag, steady: steady, blinking: blinking, away: away from the lantern,
         towards: towards the lantern, bare: no sparks, sparks: sparks}
      sprites:
        lamp: art/lamp.png
      draw: |
        sprite(lamp, 0, 8)
        for i in range(3):
            kind = flying[i]
            way = -1 if kind & 4 else 1
            x = 73 + way * (6 * ((beat + 5 * i) % 16) - 45)
            y = 8 + 16 * i + (kind & 1) * (beat % 2 * 8 - 4)
            if kind & 2 and beat & 2:
                circle(x, y, 3)
            else:
                disc(x, y, 3)
            if kind & 8:
                line(x - 7 * way, y, x - 9 * way, y)
                line(x - 13 * way, y, x - 14 * way, y)
            describe([straight, zigzag][kind & 1])
            describe([steady, blinking][kind >> 1 & 1])
            describe([away, towards][kind >> 2 & 1])
            describe([bare, sparks][kind >> 3])
    answers: {}
    hints: &mothing
      - Watch one light at a time, and say how it flies. Each of the four plates then gives one of its signs.
      - Find the two signs that all three share. Just four moths on the plates have both.
      - Three of those four are flying. The other is the queen.

  $lantern:
    number: 54
    name: The empty lantern
    text: “Each night, four moths glow. They share two signs, and no other has both. Three fly, and their queen sits still. Call her number, and all four will come.” H. Q.
    art: art/lantern.svg
    clues: [$dusk, $plate1, $plate2, $plate3, $plate4]
    machine: {type: number, prompt: "Which moth is the queen?"}
    otherwise: One moth looks in, and goes away offended.
    answers:
      $queen:
        say: They settle in the glass like four small moons.
        picture: art/glow.png
        discards: [$dusk, $plate1, $plate2, $plate3, $plate4]
      $maid1:
        also: [$maid2, $maid3]
        say: That one is flying, and will not stop without her queen.
        wrong: true
        time: -30s
    hints: *mothing
    solution: The queen is $queen.

  $plate1:
    number: 81
    name: Moths, plate I
    text: “Round wings glide. Pointed wings cannot hold a course.” H. Q.
    art: art/moths-1.svg
    hints: *mothing

  $plate2:
    number: 82
    name: Moths, plate II
    text: “Those with eyes on their wings cannot help winking.” H. Q.
    art: art/moths-2.svg
    hints: *mothing

  $plate3:
    number: 83
    name: Moths, plate III
    text: “Feathered feelers smell a lantern a mile off, and love it. Plain ones flee.” H. Q.
    art: art/moths-3.svg
    hints: *mothing

  $plate4:
    number: 84
    name: Moths, plate IV
    text: “Those with long tails are untidy, and drop their light behind them.” H. Q.
    art: art/moths-4.svg
    hints: *mothing

  $cave:
    number: 43
    name: The cave
    text: Her bootprints go in. It is black as pitch, and the draught blows out any flame.
    art: art/cave.svg

  $camp:
    number: 97
    name: Under the arches
    text: “Rescued? Whatever for?” says Dr Quill. “But do mind the ribs. Oh dear, you have woken her. Go and look at both ends of the island, and take my notes and my fiddle.”
    art: art/camp.svg
    discards: [$cave, $lantern]
    shows: [$head, $tail, $notes, $fiddle]
    marks:
      $head: {x: 23, y: 12}
      $tail: {x: 41, y: 12}
      $notes: {x: 59, y: 12}
      $fiddle: {x: 77, y: 12}

  $head:
    number: 86
    name: The west end
    text: It looks back.
    art: art/head.svg

  $tail:
    number: 88
    name: The east end
    text: It is a long way up.
    art: art/tail.svg

  $notes:
    number: 90
    name: Dr Quill’s notes
    layout: letter
    text: |
      She knows four songs, and wears them all, from head to tail. Find the one that she is singing, and play it to her, or she will dive with your anchor.

      Then look at her on the box. **If she spouts,** she wants it just as it is. **If she has turned round,** so must the song. **If she sleeps,** play it as the sea reflects it.

  $fiddle:
    number: 93
    name: The fiddle
    text: It has five strings, numbered from the lowest. Answer her with five notes.
    art: art/fiddle.svg
    after: [$parrots, $lantern]
    not_yet: Nobody is singing yet.
    otherwise: She winces. Several trees fall over.
    clues: [1, 2, 3, 4, 5, $head, $notes]
    machine:
      type: sequence
      picture: $portrait
      prompt: From note to note, her song goes $step1, $step2, $step3, $step4.
      buttons: &strings [Boom, Hum, Croon, Trill, Squeak]
    answers:
      $note1 $note2 $note3 $note4 $note5:
        say: A hush. Then she sings it with you, so deep that the ship’s bell hums. Your anchor is handed up, politely, on a wave.
        picture: art/duet.png
        reveals: $farewell
        win: true
      $slip1 $slip2 $slip3 $slip4 $slip5:
        say: She knows that song! But it is not how she wants it just now. Look at her, and at the notes.
        wrong: true
        time: 0s
    hints:
      - {say: $mood, free: true}
      - Put her head and her tail on the ends of your row. What do the five lines look like now?
      - The lines are a stave, and each kind of shell is a song, with one note on each coast. Which kind goes up and down as she does?
      - Follow the $shell shells. In a reflection, line 1 becomes 5, and 2 becomes 4.
    solution: Play $reply.

  $farewell:
    number: 99
    name: Otherwise
    text: “I am staying,” says Dr Quill. “I have not seen the half of her.” Come back, and it will all be otherwise.
    art: art/farewell.svg

vary:
  # For each weather, twelve orders that the spyglass tells apart. Each has a change of weather,
  # and the coast where it comes, that leave one safe way across.
  today: {from: 0, to: 5}
  layout: {from: 0, to: 11}
  island: {is: 12 * today + layout}
  order:
    with: island
    one_of: [
      13245, 15423, 43152, 15234, 12435, 15243, 52413, 52431, 13425, 12453, 15342, 54213,
      45132, 42315, 34152, 42513, 24153, 24513, 24531, 34215, 34125, 45213, 45123, 34521,
      41532, 14253, 21453, 15432, 51432, 51243, 12453, 24153, 15243, 24531, 24513, 45132,
      52341, 25314, 42531, 21534, 25134, 25341, 24135, 24315, 42135, 32145, 32154, 21345,
      51342, 32541, 51423, 51234, 45312, 45321, 32451, 31245, 35241, 12345, 32415, 25143,
      25413, 15324, 54231, 14325, 15342, 15234, 14253, 54213, 52431, 25341, 52413, 15432]
  route:
    with: island
    one_of: [
      43332, 44311, 34332, 44113, 44323, 44131, 43323, 43411, 43332, 44431, 44232, 43331,
      24122, 24433, 42412, 24223, 44112, 22423, 22421, 42433, 42421, 24323, 24223, 42411,
      41122, 41131, 41431, 41122, 14122, 14212, 44431, 44131, 41212, 44311, 44112, 41122,
      23433, 32422, 33243, 32444, 32242, 32433, 33244, 22324, 33244, 33224, 33244, 32343,
      11433, 31141, 11334, 11344, 31411, 31433, 33411, 31343, 11341, 13443, 33411, 11134,
      21244, 21444, 12244, 21411, 21411, 21242, 21114, 12244, 12141, 21424, 12244, 21141]
  forecast:
    with: island
    one_of: [
      42, 24, 41, 22, 43, 22, 41, 23, 44, 25, 43, 21,
      21, 61, 25, 65, 21, 61, 23, 61, 22, 62, 61, 22,
      43, 65, 65, 44, 44, 42, 65, 61, 42, 65, 41, 41,
      33, 53, 33, 55, 51, 33, 33, 51, 33, 54, 55, 34,
      13, 55, 14, 53, 53, 13, 54, 12, 54, 13, 54, 14,
      14, 33, 13, 33, 33, 13, 32, 11, 34, 13, 14, 34]
  shift: {is: $forecast // 10 - 1}
  change:
    with: shift
    one_of: [The tide will go out, The tide will come in, It will start to rain, The rain will stop, The wind will get up, The wind will drop]
  front: {is: $forecast % 10 - 1}
  frontier: {with: front, one_of: [the Peak, the Falls, the Wood, the Ruin, the Lake]}
  coasts: {is: "[$order // 10000, $order // 1000 % 10, $order // 100 % 10, $order // 10 % 10, $order % 10]"}
  backwards: {is: "[coasts[4], coasts[3], coasts[2], coasts[1], coasts[0]]"}
  gaps: {shuffle: [0, 1, 2, 3]}
  inverted: {from: 0, to: 1}
  # A view is 16 if it is upside down, plus four times the west landmark, plus the east one.
  west: {is: "[0, 0, 1, 2, 3, 0]"}
  east: {is: "[0, 1, 2, 0, 2, 3]"}
  joins: {is: "[4 * east[coasts[0]] + west[coasts[1]], 4 * east[coasts[1]] + west[coasts[2]], 4 * east[coasts[2]] + west[coasts[3]], 4 * east[coasts[3]] + west[coasts[4]]]"}
  views: {is: "[16 * inverted + joins[gaps[0]], 16 * inverted + joins[gaps[1]], 16 * inverted + joins[gaps[2]], 16 * inverted + joins[gaps[3]]]"}

  # Three sightings that agree on a depth, and one that does not. Post A is 0. So 105 is the line
  # from post B to post F, and 125 is five knots from post B.
  berth:
    one_of: [
      29, 35, 27, 16, 27, 31, 22, 18, 25, 9, 25, 22, 14, 29, 35, 18, 12, 9, 6]
  line1:
    with: berth
    one_of: [
      309, 424, 222, 711, 210, 311, 411, 206, 107, 711, 107, 109, 426, 524, 107, 224, 4, 624, 509]
  line2:
    with: berth
    one_of: [
      524, 208, 107, 410, 425, 123, 426, 224, 508, 126, 127, 426, 309, 411, 424, 422, 307, 208, 622]
  line3:
    with: berth
    one_of: [
      725, 6, 425, 225, 107, 206, 22, 307, 924, 1024, 924, 411, 610, 309, 824, 206, 826, 711, 6]
  stray:
    with: berth
    one_of: [
      6, 509, 309, 208, 208, 224, 309, 509, 210, 410, 210, 309, 411, 426, 826, 104, 622, 410, 208]
  tipsy: {from: 0, to: 3}
  drinker: {with: tipsy, one_of: [Mate, Bosun, Cook, Gunner]}
  mooring: {is: "[$berth * (tipsy == 0), $berth * (tipsy == 1), $berth * (tipsy == 2), $berth * (tipsy == 3)]"}
  lines: {is: "[$stray, $line1, $line2, $line3]"}
  sights: {is: "[lines[tipsy], lines[tipsy ^ 1], lines[tipsy ^ 2], lines[tipsy ^ 3]]"}

  weather:
    with: today
    one_of:
      - Low tide. Rain. No wind.
      - Low tide. Sun. A stiff wind.
      - High tide. Rain. A stiff wind.
      - Low tide. Sun. No wind.
      - High tide. Rain. No wind.
      - High tide. Sun. A stiff wind.
  skyline:
    with: today
    one_of: [art/weather-1.png, art/weather-2.png, art/weather-3.png, art/weather-4.png, art/weather-5.png, art/weather-6.png]
  beast1: {is: $route // 10000 - 1}
  beast2: {is: $route // 1000 % 10 - 1}
  beast3: {is: $route // 100 % 10 - 1}
  beast4: {is: $route // 10 % 10 - 1}
  beast5: {is: $route % 10 - 1}
  trail1: {with: beast1, one_of: *beasts}
  trail2: {with: beast2, one_of: *beasts}
  trail3: {with: beast3, one_of: *beasts}
  trail4: {with: beast4, one_of: *beasts}
  trail5: {with: beast5, one_of: *beasts}

  # A set of places is five bits, and the westmost is 1. `spots` has that of each coast.
  squawk1: {one_of: [West of the Peak, West of the Falls, West of the Wood, West of the Ruin, West of the Lake]}
  squawk2: {one_of: [It has a palm, It has a tower, It has an arch, It has a cairn]}
  squawk3: {one_of: [Next to the Peak, Next to the Falls, Next to the Wood, Next to the Ruin, Next to the Lake]}
  squawk4: {one_of: [East of the Peak, East of the Falls, East of the Wood, East of the Ruin, East of the Lake]}
  # The parrots that each moon leaves in the dark; the first parrot is 1, and the last 8.
  moon: {one_of: [4, 10, 13, 2, 5, 11]}
  moonrise: {with: moon, one_of: [art/moon-1.png, art/moon-2.png, art/moon-3.png, art/moon-4.png, art/moon-5.png, art/moon-6.png]}
  packed: {is: "1 << 5 * coasts[0] - 5 | 2 << 5 * coasts[1] - 5 | 4 << 5 * coasts[2] - 5 | 8 << 5 * coasts[3] - 5 | 16 << 5 * coasts[4] - 5"}
  spots: {is: "[packed & 31, packed >> 5 & 31, packed >> 10 & 31, packed >> 15 & 31, packed >> 20]"}
  fits1: {is: "spots[squawk1] - 1"}
  fits2: {is: "[spots[0] | spots[2] | spots[4], spots[0] | spots[1], spots[1] | spots[2] | spots[3], spots[3] | spots[4]][squawk2]"}
  fits3: {is: "(spots[squawk3] << 1 | spots[squawk3] >> 1) & 31"}
  fits4: {is: "31 & -2 * spots[squawk4]"}
  lie1: {is: $moon & 1}
  lie2: {is: $moon >> 1 & 1}
  lie3: {is: $moon >> 2 & 1}
  lie4: {is: $moon >> 3}
  possible: {is: (fits1 ^ 31 * lie1) & (fits2 ^ 31 * lie2) & (fits3 ^ 31 * lie3) & (fits4 ^ 31 * lie4)}
  verdict1: {with: lie1, one_of: *verdicts}
  verdict2: {with: lie2, one_of: *verdicts}
  verdict3: {with: lie3, one_of: *verdicts}
  verdict4: {with: lie4, one_of: *verdicts}
  hidden_on: {is: "(possible == spots[1]) + 2 * (possible == spots[2]) + 3 * (possible == spots[3]) + 4 * (possible == spots[4])"}
  lair: {with: hidden_on, one_of: *names}

  # A moth is four bits: pointed wings, spots, feathered feelers, tails. The three that fly differ
  # from the queen in the first of `signs`, in the second, and in both.
  moth: {from: 0, to: 15}
  signs: {shuffle: [1, 2, 4, 8]}
  flights: {shuffle: [0, 1, 2]}
  maids: {is: "[moth ^ signs[0], moth ^ signs[1], moth ^ signs[0] ^ signs[1]]"}
  flying: {is: "[maids[flights[0]], maids[flights[1]], maids[flights[2]]]"}
  plates: {is: "[7, 12, 1, 14, 10, 5, 16, 3, 13, 2, 11, 8, 4, 15, 6, 9]"}
  queen: {is: "plates[moth]"}
  maid1: {is: "plates[maids[0]]"}
  maid2: {is: "plates[maids[1]]"}
  maid3: {is: "plates[maids[2]]"}

  # Each number is the lines of one coast's shells: coil, fan, star, cone.
  shell: {one_of: [coiled, fan, star, cone]}
  beds: {is: "[0, 1425, 3251, 5314, 2543, 4132]"}
  bars: {is: "[beds[coasts[0]], beds[coasts[1]], beds[coasts[2]], beds[coasts[3]], beds[coasts[4]]]"}
  unit: {is: "[1000, 100, 10, 1][shell]"}
  song: {is: "[bars[0] // unit % 10, bars[1] // unit % 10, bars[2] // unit % 10, bars[3] // unit % 10, bars[4] // unit % 10]"}
  # A digit is 5 or more where that shell's next note is no lower.
  rises: {is: "[bars[1] + 5555 - bars[0], bars[2] + 5555 - bars[1], bars[3] + 5555 - bars[2], bars[4] + 5555 - bars[3]]"}
  coil: {is: "rises[0] // 5000 + rises[1] // 5000 * 2 + rises[2] // 5000 * 4 + rises[3] // 5000 * 8"}
  fan: {is: "rises[0] // 500 % 2 + rises[1] // 500 % 2 * 2 + rises[2] // 500 % 2 * 4 + rises[3] // 500 % 2 * 8"}
  star: {is: "rises[0] // 50 % 2 + rises[1] // 50 % 2 * 2 + rises[2] // 50 % 2 * 4 + rises[3] // 50 % 2 * 8"}
  cone: {is: "rises[0] // 5 % 2 + rises[1] // 5 % 2 * 2 + rises[2] // 5 % 2 * 4 + rises[3] // 5 % 2 * 8"}
  call: {is: "[coil, fan, star, cone][shell]"}
  rise1: {is: call & 1}
  rise2: {is: call >> 1 & 1}
  rise3: {is: call >> 2 & 1}
  rise4: {is: call >> 3}
  step1: {with: rise1, one_of: &steps [down, up]}
  step2: {with: rise2, one_of: *steps}
  step3: {with: rise3, one_of: *steps}
  step4: {with: rise4, one_of: *steps}
  mood: {one_of: [She spouts., She has turned round., She sleeps.]}
  portrait: {with: mood, one_of: [art/spouting.png, art/turned.png, art/dozing.png]}
  reply: {is: "[[song[0], song[4], 6 - song[0]][mood], [song[1], song[3], 6 - song[1]][mood], [song[2], song[2], 6 - song[2]][mood], [song[3], song[1], 6 - song[3]][mood], [song[4], song[0], 6 - song[4]][mood]]"}
  mistake: {is: "[song[0 if mood else 4], song[1 if mood else 3], song[2], song[3 if mood else 1], song[4 if mood else 0]]"}
  string1: {is: "reply[0] - 1"}
  note1: {with: string1, one_of: *strings}
  other1: {is: "mistake[0] - 1"}
  slip1: {with: other1, one_of: *strings}
  string2: {is: "reply[1] - 1"}
  note2: {with: string2, one_of: *strings}
  other2: {is: "mistake[1] - 1"}
  slip2: {with: other2, one_of: *strings}
  string3: {is: "reply[2] - 1"}
  note3: {with: string3, one_of: *strings}
  other3: {is: "mistake[2] - 1"}
  slip3: {with: other3, one_of: *strings}
  string4: {is: "reply[3] - 1"}
  note4: {with: string4, one_of: *strings}
  other4: {is: "mistake[3] - 1"}
  slip4: {with: other4, one_of: *strings}
  string5: {is: "reply[4] - 1"}
  note5: {with: string5, one_of: *strings}
  other5: {is: "mistake[4] - 1"}
  slip5: {with: other5, one_of: *strings}

  page:
    one_of:
      - "Page 1: “Landed on a Tuesday. By Wednesday the beach had gone to the other side. Blamed the Cook’s coffee.”"
      - "Page 2: “Drove in a tent peg. The whole island said ‘Ow’. Have apologised.”"
      - "Page 3: “The ruin is Greek. She slept off Crete once, and somebody built on her.”"
      - "Page 4: “She moves the hills because they itch. I have made her a very long rake.”"
      - "Page 5: “She has only four songs. They are all the same question, and nobody has answered in three hundred years.”"
      - "Page 6: “The parrots are the great-grandchildren of a pirate’s. It explains a good deal.”"
      - "Page 7: “Tonight, far to the south, something sang back.”"
      - "Page 8: “We are going south. There is a small island following us. It has one tree.”"

require:
  # Just one coast suits the moon, and no parrot names a place off the island.
  - fits1 and fits4 and possible and not possible & possible - 1
  # Just one kind of shell rises and falls as she does.
  - (coil == call) + (fan == call) + (star == call) + (cone == call) == 1
