# yaml-language-server: $schema=adventure.schema.json
#
# A whole game in six cards. Change anything, then run `escapement check` on this folder.
# Put a text in quotes if it has a colon or a # in it, or starts with a sign.
title: The Boathouse
minutes: 10
intro: The tide is rising, and the boathouse door has swung shut behind you.
outro: You row out under the evening sky.
start: A

cards:
  # A place. Players draw the cards whose numbers they can see on it.
  A:
    name: The boathouse
    text: Water laps at the boards. Look around.
    shows: [$hook, $buoy, $door]
    # A picture is a ground and some icons, or a photo. `escapement icons boat` finds icons.
    ground: cellar
    icons:
      - {icon: gate, x: 50, y: 45, size: 36, color: teal}
      - {icon: old-lantern, x: 13, y: 14, size: 11}
      - {icon: barrel, x: 87, y: 72, size: 16}
      - {icon: rope-coil, x: 14, y: 78, size: 13, color: tan}

  # $hook stands for this card's number, which `escapement number` chooses.
  $hook:
    number: 14
    name: Boat hook
    text: It is tied to a very long rope.
    color: blue
    ground: wood navy
    icons: hook
    hints: Something here is out of reach.

  $buoy:
    number: 23
    name: Drifting buoy
    text: It bobs just out of reach, with something tied to it.
    color: red
    ground: sea
    icons:
      - {icon: buoy, x: 52, y: 47, size: 38, color: red}
      - {icon: tied-scroll, x: 76, y: 75, size: 14, color: cream}
    hints: You need something long.
    solution: Add the boat hook to the buoy, and take card $chart.

  # One red object plus one blue one leads to the card with their sum.
  $chart:
    number: 37
    name: Harbour chart
    text: Someone has marked all that there is to see in the bay.
    from: $hook + $buoy
    discards: [$hook, $buoy]
    ground: paper
    icons:
      - {icon: lighthouse, x: 22, y: 16, size: 15, color: red}
      - {icon: sailboat, x: 56, y: 14, size: 11, color: white}
      - {icon: sailboat, x: 18, y: 63, size: 11, color: white, mirror: true}
      - {icon: sailboat, x: 82, y: 41, size: 11, color: white}
      - {icon: sailboat, x: 53, y: 63, size: 11, color: white}
      - {icon: anchor, x: 83, y: 17, size: 9}
      - {icon: anchor, x: 19, y: 41, size: 9}
      - {icon: anchor, x: 83, y: 68, size: 9}
      - {icon: sperm-whale, x: 50, y: 38, size: 14}
      - {icon: sperm-whale, x: 34, y: 85, size: 14, mirror: true}
    # A hidden number, the box's help for finding it, and where it is printed.
    hides:
      $note: There is a faint number at the bottom right of the chart.
    marks:
      $note: {x: 84, y: 90, angle: -20}

  # A card with no picture is all text: a letter, a note or a sign.
  $note:
    number: 52
    name: Pilot's note
    layout: note
    text: Going out, I pass the anchors, the lighthouse, the boats and the whales. The gate counts them as I come **home**.

  # A card with answers is a lock. Without a machine, it takes a code.
  $door:
    number: 80
    name: Water gate
    text: Its padlock wants four digits.
    ground: sea navy
    icons:
      - {icon: gate, x: 50, y: 45, size: 58, color: teal}
      - {icon: padlock, x: 50, y: 60, size: 22}
    clues: [$chart, $note]
    answers:
      2413:
        say: The gate swings open.
        win: true
      3142:
        say: That is the way out to sea. The pilot is coming home.
        wrong: true
        time: -30s
    hints:
      - You need the chart, and the note that is hidden on it.
      - Count each kind of thing, and read the pilot's list backwards.
    solution: There are 2 whales, 4 boats, 1 lighthouse and 3 anchors. The code is 2413.
