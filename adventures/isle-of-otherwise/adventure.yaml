# Spoilers: this file holds every rule. The answers differ in each variant, and no face does.
format: 3
title: The Isle of Otherwise
minutes: 30
difficulty: 2
intro: 1824. Dr Hester Quill went ashore on an island that no two ships have charted alike. You are the crew of the Petrel, sent to fetch her before it vanishes again. One of you holds the box and says what it shows. The others share out the cards. Pass the box on after each puzzle.
outro: She shrugs, and the hills change places. Dr Quill waves from a beach that was not there before. Come back soon. It will all be otherwise.
outro_late: You kept her up late, and she dives before you are aboard. You swim. Dr Quill waves from inside a large bubble. Come back soon. It will all be otherwise.
start: S
variants: 200

events:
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
        fill(3, 17, 12, 14, 0)
        text(6, 18, gap + 1)
        if over:
            describe(upended)
        describe([palm, tower, arch, cairn][left])
        describe([palm, tower, arch, cairn][right])
    answers: {}
    hints: &charting
      - Lay any two coasts side by side, and look at where they meet.
      - Each gap shows the right end of one coast and the left end of the next. If the view is upside down, turn the box round.
      - The four gaps are the four joins. Find the one row of five coasts that has all four.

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
        say: The fog rolls back, and there she lies, just as you laid her. You look out Dr Quill’s plates of the beasts.
        picture: art/landfall.png
        reveals: [$crab, $centipede, $lizard, $viper]
        discards: [S, $spyglass, $log]
    hints: *charting
    solution: Code $order.

  $lagoon:
    number: 52
    name: The lagoon
    text: Twelve posts stand round the shore. The circles give the depth in fathoms, and are not cards. An anchor holds in only one of them.
    art: art/lagoon.svg
    hints: &piloting
      - Each of the crew says that the place lies on the straight line between two posts.
      - Use the edge of another card as a ruler. Note the circles that each line cuts through the middle.
      - Three lines meet in one circle. Whoever misses it is wrong.

  $anchor:
    number: 58
    name: Drop anchor
    text: Four of the crew were here last year. Each recalls anchoring right between two posts. One of them had been at the rum. Strike that one out, and choose the depth.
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
      words: {mate: Mate, bosun: Bosun, cook: Cook, gunner: Gunner, posts: ABCDEFGHJKLM, deep: Depth, unknown: "?"}
      draw: |
        for row in range(4):
            text(2, 12 * row, [mate, bosun, cook, gunner][row])
            letter(54, 12 * row, posts, sights[row] // 100)
            letter(68, 12 * row, posts, sights[row] % 100)
        if struck >= 0:
            line(0, 12 * struck + 6, 42, 12 * struck + 6)
            rect(50, 12 * struck, 28, 12)
        centred(106, 2, deep)
        circle(106, 31, 13)
        if spot < 0:
            centred(107, 25, unknown)
        else:
            centred(107, 25, DEPTHS[spot])
    answers:
      holds:
        when: struck >= 0 and spot >= 0 and DEPTHS[spot] == mooring[struck]
        say: The anchor bites. Far below, something says “Hm.” The $drinker stays aboard, and you row in.
        picture: art/anchored.png
        reveals: $crossing
        discards: [$lagoon, $anchor]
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
    text: Cross the island from west to east, by one trail on each coast. Start where you like, but never leave the sand. Keep off the trails of beasts that are out today. Whose five trails do you take?
    art: art/landing.svg
    after: $log
    not_yet: You would be lost in a minute. Write up the log first.
    clues: [1, 2, 3, 4, 5, $crab, $centipede, $lizard, $viper]
    machine:
      type: sequence
      picture: $skyline
      prompt: $weather
      buttons: &beasts [Crab, Centipede, Lizard, Viper]
    answers:
      $trail1 $trail2 $trail3 $trail4 $trail5:
        say: You reach the far end with all your toes. The ground is oddly warm. Night falls, and four voices cry “Good evening!” in Dr Quill’s accent.
        picture: art/flock.png
        reveals: [$parrots, $almanac, $dusk, $plate1, $plate2, $plate3, $plate4]
        discards: [$crossing, $crab, $centipede, $lizard, $viper]
    hints:
      - Tell the others the weather. Two beasts are out, and the trails of the other two are safe.
      - Trails meet at three places on each side of a coast. Go on from the same place on the next coast.
      - Only one safe way gets right across. If you are stuck, try it from the east end.
    solution: $trail1, $trail2, $trail3, $trail4, $trail5.

  $parrots:
    number: 75
    name: Four parrots
    text: Each says which coast her cave is on. Mark the liars, and name the coast. “West of” means anywhere further west. No coast is west of, east of or next to itself.
    art: art/parrots.svg
    clues: [1, 2, 3, 4, 5, $almanac]
    machine:
      type: form
      picture: $moonrise
      prompt: $moon
      fields:
        $squawk1: &verdicts [Truth, Lie]
        $squawk2: *verdicts
        $squawk3: *verdicts
        $squawk4: *verdicts
        The cave: &names [Peak, Falls, Wood, Ruin, Lake]
    answers:
      $verdict1, $verdict2, $verdict3, $verdict4, $lair:
        say: “Clever Polly!” they shriek, at you. Behind the creepers is a cave, and it breathes out.
        picture: art/mouth.png
        reveals: $cave
        discards: [$parrots, $almanac]
    hints:
      - The moon tells you how many parrots are lying, but not which.
      - Suppose that the cave is on the first coast. How many parrots would then be lying?
      - Count the liars for each coast in turn. Only one count fits the moon.
    solution: $lair. The parrots say $verdict1, $verdict2, $verdict3, $verdict4.

  $almanac:
    number: 77
    name: The almanac
    text: “I have taught four parrots to direct visitors. It was going well until I noticed the moon.” H. Q.
    art: art/almanac.svg
    words: {one: One lies, two: Two lie, three: Three lie}

  $dusk:
    number: 80
    name: The empty lantern
    text: “Each night the moths pick two signs, such as round wings and bands. Those with both signs glow, and no others. Four will fill a lantern.” H. Q.
    art: art/dusk.svg
    clues: [$plate1, $plate2, $plate3, $plate4]
    machine:
      type: grid
      size: 4x4
      prompt: $evidence Catch all four that glow.
    answers:
      $glow1 $glow2 $glow3 $glow4:
        say: They settle in the glass like four small moons.
        picture: art/glow.png
        reveals: $lantern
        discards: [$dusk, $plate1, $plate2, $plate3, $plate4]
    hints:
      - &look Moths differ in four ways. Look at the wing tips, the markings, the feelers and the tails.
      - What two glowing moths do not share cannot matter. A dark moth lacks at least one of the two signs.
      - Tonight’s signs are $sign1 and $sign2.
    solution: Moths $glow1, $glow2, $glow3 and $glow4.

  $plate1: {number: 81, name: "Moths, plate I", text: No two kinds are quite alike., art: art/moths-1.svg, hints: *look}
  $plate2: {number: 82, name: "Moths, plate II", text: All are drawn at twice their size., art: art/moths-2.svg, hints: *look}
  $plate3: {number: 83, name: "Moths, plate III", text: All were let go after the sitting., art: art/moths-3.svg, hints: *look}
  $plate4: {number: 84, name: "Moths, plate IV", text: One of these ate plate V., art: art/moths-4.svg, hints: *look}

  $cave:
    number: 43
    name: The cave
    text: Her bootprints go in. It is black as pitch, and the draught blows out any flame.
    art: art/cave.svg
    color: red
    hints: You need a light with no flame. Add its number to this one.

  $lantern:
    number: 54
    name: Moth light
    text: It is bright enough to read by, and no wind can put it out.
    art: art/lantern.svg
    color: blue
    hints: Take it somewhere dark. Add the two numbers.

  $camp:
    number: 97
    from: $cave + $lantern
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

      **If she spouts,** she wants it just as it is.

      **If her tail is up,** begin at that end.

      **If her eye is shut,** she is dreaming. Play it as the sea reflects it.

  $fiddle:
    number: 93
    name: The fiddle
    text: It has five strings, numbered from the lowest. Answer her with five notes.
    art: art/fiddle.svg
    after: [$parrots, $dusk]
    not_yet: Nobody is singing yet.
    clues: [1, 2, 3, 4, 5, $head, $notes]
    machine:
      type: sequence
      picture: $portrait
      prompt: $mood From note to note, her song goes $step1, $step2, $step3, $step4.
      buttons: [1, 2, 3, 4, 5]
    answers:
      $reply:
        say: A hush. Then she sings it with you, so deep that the ship’s bell hums. Your anchor is handed up, politely, on a wave.
        picture: art/duet.png
        reveals: $farewell
        win: true
      $mistake:
        say: She knows that song! But it is not how she wants it just now. Look at her, and at the notes.
        wrong: true
        time: 0s
    hints:
      - Put her head and her tail on the ends of your row. What do the five lines look like now?
      - The lines are a stave, and each kind of shell is a song, with one note on each coast. Which kind goes up and down as she does?
      - Follow the $shell shells. In a reflection, line 1 becomes 5, and 2 becomes 4.
    solution: Play $reply.

  $farewell:
    number: 99
    name: Otherwise
    text: “I am staying,” says Dr Quill. “I have not seen the half of her.” Shuffle the deck, and give the box to someone else.
    art: art/farewell.svg

vary:
  # The 91 orders that the spyglass tells apart, each with a weather that leaves one safe way across.
  order:
    one_of: [
      12345, 12435, 12453, 13245, 13425, 13524, 13542, 14235, 14253, 14325, 15234, 15243, 15324,
      15342, 15423, 15432, 21345, 21354, 21453, 21534, 21543, 23154, 23415, 23451, 23514, 24135,
      24153, 24315, 24351, 24513, 24531, 25134, 25143, 25314, 25341, 25413, 31245, 31425, 31524,
      31542, 32145, 32154, 32415, 32451, 32514, 32541, 34125, 34152, 34215, 34251, 34512, 34521,
      35124, 35142, 35241, 35421, 41253, 41325, 41352, 41523, 41532, 42135, 42153, 42315, 42513,
      42531, 43152, 43215, 43251, 43512, 45123, 45132, 45213, 45312, 45321, 51234, 51243, 51324,
      51342, 51423, 51432, 52341, 52413, 52431, 53124, 53142, 53241, 53421, 54213, 54231, 54321]
  sky:
    with: order
    one_of: [
      0, 5, 4, 2, 2, 2, 0, 5, 4, 5, 2, 0, 2, 0, 0, 0, 3, 3, 2, 2, 2, 3, 1, 1, 2, 1, 5, 1, 1, 1, 4,
      3, 3, 4, 4, 5, 0, 3, 3, 0, 2, 2, 1, 1, 2, 2, 3, 3, 2, 2, 2, 2, 2, 2, 0, 0, 5, 5, 5, 5, 1, 3,
      5, 3, 5, 5, 3, 3, 2, 2, 4, 5, 5, 5, 5, 4, 4, 3, 3, 4, 3, 4, 5, 4, 2, 2, 0, 0, 3, 0, 0]
  route:
    with: order
    one_of: [
      44443, 22121, 11331, 44441, 44111, 44144, 44433, 21111, 13131, 21221, 41444, 44334, 41444,
      44433, 44334, 44343, 32332, 32323, 41414, 11144, 11141, 23333, 24244, 24242, 11114, 22444,
      21122, 22444, 22442, 22424, 13311, 32233, 32223, 13113, 13131, 21112, 44443, 33323, 33323,
      44433, 44141, 41114, 42244, 42242, 41114, 41141, 33323, 33332, 41111, 41111, 44111, 44111,
      41444, 41411, 44333, 44333, 11112, 11221, 11211, 11211, 24422, 33232, 11112, 22333, 11112,
      11121, 23332, 23333, 14111, 41111, 31111, 12122, 12111, 12212, 12221, 11113, 11131, 22333,
      22333, 11311, 22233, 11131, 12112, 11311, 14444, 14411, 44333, 44333, 23323, 43343, 43433]
  coasts: {is: "[$order // 10000, $order // 1000 % 10, $order // 100 % 10, $order // 10 % 10, $order % 10]"}
  gaps: {shuffle: [0, 1, 2, 3]}
  inverted: {from: 0, to: 1}
  # A view is 16 if it is upside down, plus four times the west landmark, plus the east one.
  west: {is: "[0, 0, 1, 2, 3, 0]"}
  east: {is: "[0, 1, 2, 0, 2, 3]"}
  joins: {is: "[4 * east[coasts[0]] + west[coasts[1]], 4 * east[coasts[1]] + west[coasts[2]], 4 * east[coasts[2]] + west[coasts[3]], 4 * east[coasts[3]] + west[coasts[4]]]"}
  views: {is: "[16 * inverted + joins[gaps[0]], 16 * inverted + joins[gaps[1]], 16 * inverted + joins[gaps[2]], 16 * inverted + joins[gaps[3]]]"}

  # Three lines that meet at a depth, and one that misses it. 105 runs from post 1 to post 5; A is 0.
  berth:
    one_of: [
      14, 14, 14, 27, 27, 27, 9, 9, 9, 31, 31, 31, 18, 18, 18, 22, 22, 22, 6, 6, 6, 35, 35, 35, 12,
      12, 12, 25, 25, 25, 16, 16, 16, 29, 29, 29]
  line1:
    with: berth
    one_of: [
      8, 8, 8, 4, 4, 4, 208, 208, 208, 104, 104, 104, 5, 5, 206, 7, 7, 7, 6, 6, 6, 6, 6, 6, 4, 4, 4,
      107, 107, 107, 109, 109, 109, 207, 207, 207]
  line2:
    with: berth
    one_of: [
      309, 309, 309, 107, 107, 107, 509, 509, 509, 206, 206, 206, 307, 307, 307, 109, 109, 109, 307,
      307, 307, 107, 208, 208, 205, 205, 205, 508, 508, 508, 410, 410, 410, 309, 309, 309]
  line3:
    with: berth
    one_of: [
      610, 610, 610, 210, 210, 210, 711, 711, 711, 311, 311, 311, 409, 409, 409, 411, 411, 210, 509,
      509, 509, 208, 410, 410, 307, 307, 307, 609, 609, 609, 711, 711, 711, 411, 411, 411]
  stray:
    with: berth
    one_of: [
      410, 208, 6, 508, 109, 6, 410, 6, 309, 409, 5, 307, 205, 509, 6, 410, 207, 4, 208, 409, 205,
      509, 711, 509, 5, 107, 409, 6, 210, 309, 208, 411, 6, 210, 511, 8]
  tipsy: {from: 0, to: 3}
  drinker: {with: tipsy, one_of: [Mate, Bosun, Cook, Gunner]}
  mooring: {is: "[$berth * (tipsy == 0), $berth * (tipsy == 1), $berth * (tipsy == 2), $berth * (tipsy == 3)]"}
  lines: {is: "[$stray, $line1, $line2, $line3]"}
  sights: {is: "[lines[tipsy], lines[tipsy ^ 1], lines[tipsy ^ 2], lines[tipsy ^ 3]]"}

  today: {is: $sky}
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
  moon: {one_of: [The moon is a thin crescent., The moon is half full., The moon is full.]}
  moonrise: {with: moon, one_of: [art/crescent.png, art/half-moon.png, art/full-moon.png]}
  cave_at: {from: 0, to: 4}
  packed: {is: "1 << 5 * coasts[0] - 5 | 2 << 5 * coasts[1] - 5 | 4 << 5 * coasts[2] - 5 | 8 << 5 * coasts[3] - 5 | 16 << 5 * coasts[4] - 5"}
  spots: {is: "[packed & 31, packed >> 5 & 31, packed >> 10 & 31, packed >> 15 & 31, packed >> 20]"}
  fits1: {is: "spots[squawk1] - 1"}
  fits2: {is: "[spots[0] | spots[2] | spots[4], spots[0] | spots[1], spots[1] | spots[2] | spots[3], spots[3] | spots[4]][squawk2]"}
  fits3: {is: "(spots[squawk3] << 1 | spots[squawk3] >> 1) & 31"}
  fits4: {is: "31 & -2 * spots[squawk4]"}
  # One hexadecimal digit for each place: how many parrots would be truthful if the cave were there.
  spread: {is: "[0, 1, 16, 17, 256, 257, 272, 273]"}
  truths: {is: "spread[fits1 & 7] + spread[fits2 & 7] + spread[fits3 & 7] + spread[fits4 & 7] + (spread[fits1 >> 3] + spread[fits2 >> 3] + spread[fits3 >> 3] + spread[fits4 >> 3] << 12)"}
  possible: {is: "[truths & 15 == 3 - moon, truths >> 4 & 15 == 3 - moon, truths >> 8 & 15 == 3 - moon, truths >> 12 & 15 == 3 - moon, truths >> 16 == 3 - moon]"}
  lie1: {is: 1 - (fits1 >> cave_at & 1)}
  lie2: {is: 1 - (fits2 >> cave_at & 1)}
  lie3: {is: 1 - (fits3 >> cave_at & 1)}
  lie4: {is: 1 - (fits4 >> cave_at & 1)}
  verdict1: {with: lie1, one_of: *verdicts}
  verdict2: {with: lie2, one_of: *verdicts}
  verdict3: {with: lie3, one_of: *verdicts}
  verdict4: {with: lie4, one_of: *verdicts}
  hidden_on: {is: "coasts[cave_at] - 1"}
  lair: {with: hidden_on, one_of: *names}

  # A moth is four bits: pointed wings, spots, feathered feelers, tails. The first two of `signs` matter.
  moth: {from: 0, to: 15}
  signs: {shuffle: [0, 1, 2, 3]}
  plates: {is: "[7, 12, 1, 14, 10, 5, 16, 3, 13, 2, 11, 8, 4, 15, 6, 9]"}
  bit: {is: "[1 << signs[0], 1 << signs[1], 1 << signs[2], 1 << signs[3]]"}
  glow1: {is: "plates[moth]"}
  glow2: {is: "plates[moth ^ bit[2]]"}
  glow3: {is: "plates[moth ^ bit[3]]"}
  glow4: {is: "plates[moth ^ bit[2] ^ bit[3]]"}
  dark1: {is: "plates[moth ^ bit[0] ^ bit[2]]"}
  dark2: {is: "plates[moth ^ bit[1]]"}
  dark3: {is: "plates[moth ^ bit[0] ^ bit[3]]"}
  evidence:
    one_of:
      - Moths $glow1 and $glow4 glow.
      - Moths $glow1 and $glow2 glow. $dark1 and $dark2 are dark.
      - Moth $glow1 glows. $dark1, $dark2 and $dark3 are dark.
  trait1: {is: "2 * signs[0] + (moth >> signs[0] & 1)"}
  trait2: {is: "2 * signs[1] + (moth >> signs[1] & 1)"}
  sign1:
    with: trait1
    one_of: &signs [round wings, pointed wings, bands, spots, plain feelers, feathered feelers, no tails, tails]
  sign2: {with: trait2, one_of: *signs}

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
  mood: {one_of: [She spouts., Her tail is up., Her eye is shut.]}
  portrait: {with: mood, one_of: [art/spouting.png, art/flukes.png, art/dozing.png]}
  reply: {is: "[[song[0], song[4], 6 - song[0]][mood], [song[1], song[3], 6 - song[1]][mood], [song[2], song[2], 6 - song[2]][mood], [song[3], song[1], 6 - song[3]][mood], [song[4], song[0], 6 - song[4]][mood]]"}
  mistake: {is: "[song[0 if mood else 4], song[1 if mood else 3], song[2], song[3 if mood else 1], song[4 if mood else 0]]"}

require:
  # Just one coast suits the moon, and no parrot names a place off the island.
  - fits1 and fits4 and possible[cave_at] and sum(possible) == 1
  # Just one kind of shell rises and falls as she does.
  - (coil == call) + (fan == call) + (star == call) + (cone == call) == 1
