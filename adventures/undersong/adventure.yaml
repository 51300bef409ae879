# Spoilers: this file holds every answer.
title: Undersong
minutes: 60
difficulty: 3
intro: Something huge is circling Station Nine, on the ocean floor. In one hour the Navy will bomb it. Nora Vesk, the station’s only listener, has stopped answering. You are sent down to fetch her.
outro: The captain holds his fire. Nora’s report says “No enemy found.” For years after, sailors hear three notes under the keel, and whistle the fourth.
outro_late: Echo rises through the first blasts, shielding you with her body. Station Nine is lost. She dives, scarred, and it is a whole year before Nora hears her sing again.
stars:
  hints: [5, 9, 14]
start: S

events:
  - at: 3:00
    unless: $prints
    say: A sound of hammering, outside. In open water.
    tune: morse SOS
  - at: 45s
    after: [$prints, $board]
    say: The teleprinter clatters into life.
    reveals: $orders
  - at: 8:00
    after: $prints
    unless: $organ
    say: One by one, the lights outside go dark. Then they come back. Something long has passed.
  - left: 20:00
    say: Propellers, far overhead. The destroyer is taking up its position.
  - at: 3:00
    after: $organ
    unless: $helm
    say: Echo mimics Nora’s hammer again. The call is slower than the one on the tape.
  - left: 5:00
    say: A ranging shot. Silt pours down all around you.

cards:
  # Act 1: the dark station.

  S:
    name: The descent
    text: Station Nine lies unlit below you. As your diving bell docks, a shadow brushes past and the cable parts. You will need another way up. Climb inside.
    art: art/descent.svg
    shows: W

  W:
    name: The wet room
    text: No power, no Nora, and one diving suit gone. The hatch ahead is locked. The one overhead, to her cabin, has an electric bolt.
    art: art/wet-room.svg
    shows: [$porthole, $scraper, $locker, $junction, $board, $keypad]
    hides:
      $gloves: Look at what lies under the bench, on the left.
    marks: {$gloves: drawn}

  $scraper:
    number: 44
    name: Steel scraper
    text: Made for barnacles. Bare metal from blade to handle.
    art: art/scraper.svg
    color: blue
    hints:
      - Steel and sparks do not mix.
      - Something here is covered in ice.
    solution: Scrape the porthole. Take card $plankton.

  $porthole:
    number: 46
    name: Frosted porthole
    text: It looks out on the ladder that divers leave by. Or it used to.
    art: art/porthole.svg
    color: red
    hints:
      - The ice is too hard to wipe away.
      - You need a blade.
    solution: Use the scraper. Take card $plankton.

  $plankton:
    number: 90
    name: Living glass
    text: Glowing plankton coats the glass. Someone has wiped parts of it away with a gloved finger.
    art: art/plankton.svg
    from: $scraper + $porthole
    discards: [$scraper, $porthole]
    hints:
      - Look at the dark, not at the light.
      - See her signature. Where was she standing?
    solution: Read in a mirror, the gaps say 2085.

  $locker:
    number: 96
    name: Nora’s locker
    text: "A note on the door: “New code. I keep forgetting it, so I have written it where I pass on my way back from every dive.”"
    art: art/locker.svg
    clues: $plankton
    answers:
      2085:
        say: The locker swings open.
        reveals: $lit
      2805:
        say: That is how it looks from in here. She was out there.
        wrong: true
        time: -30s
      5082:
        say: A mirror changes the shapes too, not just the order.
        wrong: true
        time: -30s
    hints:
      - Clear the porthole, and look at the dark gaps.
      - She wrote from outside, so you see it in a mirror.
    solution: The code is 2085.

  $junction:
    number: 22
    name: Meter box
    text: Dripping wet, and still live from the emergency cells. The lid would swing open at a touch, if you dared to touch it.
    art: art/junction.svg
    color: red
    hints:
      - You need something that insulates.
      - Search the floor of the wet room.
    solution: Open it with the gloves, $gloves. Take card $diagram.

  $gloves:
    number: 73
    name: Gutting gloves
    text: Thick rubber. They reek, but they are dry inside.
    art: art/gloves.svg
    color: blue
    hints:
      - Rubber insulates.
      - What do you not dare touch?
    solution: Open the meter box. Take card $diagram.

  $shock:
    number: 66
    name: A bright idea
    text: Steel, salt water and live wires. For an instant you light the whole room.
    art: art/shock.svg
    from: $scraper + $junction
    penalty: true

  $diagram:
    number: 95
    name: Eight meters
    text: The needles stuck when the power failed. They still show the load on each line, as it should be.
    art: art/diagram.svg
    from: $gloves + $junction
    discards: [$gloves, $junction]
    hints:
      - This goes with the fuse board.
      - Each needle counts the fuses in its row or column, from 0 to 4.
    solution: Row by row from the top, fit columns 3 4 / 1 2 4 / 1 / 1 3.

  $board:
    number: 29
    name: Fuse board
    text: The jolt threw out every fuse. Put them back where they belong. A burnt socket can take none.
    art: art/board.svg
    clues: $diagram
    machine:
      type: grid
      size: 4x4
    answers:
      3 4 5 6 8 9 13 15:
        say: The station hums. Overhead, a bolt slides back.
        reveals: K
    hints:
      - Open the meter box first.
      - Each needle counts the fuses in its row or column, from 0 to 4.
      - Start with a line that has just enough good sockets.
    solution: Row by row from the top, fit columns 3 4 / 1 2 4 / 1 / 1 3.

  $lit:
    number: 24
    name: Survey lamp
    text: Nora counts plankton with it. The least smear of sea water shines in its beam, even days after it has dried.
    art: art/lit.svg
    color: blue
    discards: [$locker, $plankton]
    hints:
      - What does she touch, still wet from a dive?
      - She has to get through the hatch.
    solution: Light the keypad. Take card $prints.

  $keypad:
    number: 60
    name: Hatch keypad
    text: It runs on its own battery. Years of salt have eaten most of the figures.
    art: art/keypad.svg
    color: red
    hints:
      - Nora’s fingers must have left traces.
      - What would show them is in her locker.
    solution: Use the survey lamp. Take card $prints.

  $prints:
    number: 84
    name: Shining prints
    text: Dried salt. She typed the code with one wet fingertip, without dipping it again.
    art: art/prints.svg
    from: $lit + $keypad
    discards: [$lit, $keypad]
    answers:
      61862:
        say: The hatch sighs open.
        reveals: L
      67268:
        say: Her keypad is not laid out like yours.
        wrong: true
        time: -30s
      26816:
        say: A finger gets drier, not wetter.
        wrong: true
        time: -30s
    hints:
      - Each press leaves less than the one before.
      - Five presses, one key twice. The top row is 7 8 9.
    solution: From the brightest print to the faintest, 61862.

  # Act 2: the voice outside.

  L:
    name: The listening room
    text: Her headphones are on the desk, and her chair is pushed back. Whatever she heard, she left at a run.
    art: art/listening-room.svg
    discards: [S, $prints]
    shows: [$patch, $chart, $deck, $sonar, $coral, $pits]
    hides:
      $tray: Look closely at the floor plates, bottom right.
    marks: {$tray: drawn}

  K:
    name: Nora’s cabin
    text: Half bedroom, half aquarium. The bunk has not been slept in.
    art: art/cabin.svg
    shows: [$diary, $cups, $cabinet, $reel]
    hides:
      $sticky: Look at the first-aid box on the shelf, and just below it.
    marks: {$sticky: drawn}
    discards: [$board, $diagram]

  $orders:
    number: 19
    name: Orders
    text: From the destroyer. A drawer springs open under the keys.
    art: art/orders.svg
    shows: $key
    words:
      wire1: CONTACT HOSTILE.
      wire2: MARK IT BY SONAR
      wire3: AND WE GRANT YOU
      wire4: FIFTEEN MINUTES

  $key:
    number: 21
    name: Master key
    text: Navy issue. It fits more than one lock in this station.
    art: art/key.svg
    color: blue
    hints:
      - Read Nora’s diary before you obey.
      - Locate the contact. You will then find a gentler voice.
    solution: Use it on the loudspeaker, once found. Take card $organ.

  $sonar:
    number: 55
    name: Attack sonar
    text: One ping would show everything for miles around, perhaps even a lost diver.
    art: art/sonar.svg
    color: red
    hints:
      - Nora tried it once. She wrote about it.
      - Read the end of her diary.
    solution: Leave it alone.

  $ping:
    number: 76
    name: The scream
    text: Something screams your ping back, as Nora wrote. Seams burst. The Navy grants you nothing.
    art: art/ping.svg
    from: $key + $sonar
    penalty: true

  $diary:
    number: 61
    name: Nora’s diary
    text: "“I hang a foam cup on every trap. The deeper it goes, the more it shrinks.” Later: “Navy drill, one ping. It came back ten times louder. Three days mending leaks.”"
    art: art/diary.svg
    hints:
      - One entry helps with the cups. The other is a warning.

  $cups:
    number: 70
    name: Four foam cups
    text: They were all alike once. Each bears the animal caught in its trap.
    art: art/cups.svg
    hints:
      - Far things look smaller than they are.
      - Measure each rim in squares of the mat.
    solution: From largest to smallest, crab, jellyfish, starfish, fish.

  $cabinet:
    number: 58
    name: Specimen cabinet
    text: Four wheels of animals, from the sunlit shallows to the abyss.
    art: art/cabinet.svg
    clues: [$cups, $diary]
    machine:
      type: dials
      wheels: 4
      symbols: [art/box/fish.png, art/box/squid.png, art/box/star.png, art/box/crab.png, art/box/shell.png, art/box/jelly.png]
    answers:
      crab jelly star fish:
        say: Inside are a jar and a notebook.
        reveals: [$ink, $duets]
      jelly fish crab star:
        say: That is how big they look. How big are they?
        wrong: true
        time: -30s
      fish star jelly crab:
        say: The deepest cup is the smallest.
        wrong: true
        time: -30s
    hints:
      - The diary says how a cup tells depth.
      - Perspective lies. Measure each rim in squares of the mat.
    solution: Crab (4 squares), jellyfish (3), starfish (2), fish (1).

  $ink:
    number: 18
    name: Nervous squid
    text: Alive, and easily startled. You have already had to wipe your sleeve.
    art: art/ink.svg
    color: blue
    discards: [$cabinet, $cups]
    hints:
      - What does a startled squid do?
      - Mend the patch bay, and some dry pens will wake.
    solution: Its ink fills the recorder. Take card $trace.

  $patch:
    number: 52
    name: Patch bay
    text: Hydrophones I to IV are cut off. Their cables run on under the floor, along with the pipes. Which terminal does each one reach?
    art: art/patch.svg
    clues: $tray
    machine:
      type: number
      prompt: Terminals, I to IV?
    answers:
      5281:
        say: The ocean floods your headphones. A machine starts scratching.
        reveals: $recorder
      1520:
        say: "Only a hum. Look at the pipes: a thick one cannot join a thin one."
        wrong: true
        time: -30s
    hints:
      - Search the room’s floor for the other half.
      - Lay the tray to the right of this card, yellow marks level. Both pipes must carry on.
      - Turn the tray upside down, then follow the cables.
    solution: Enter 5281.

  $tray:
    number: 33
    name: Cable tray
    text: Five terminals under the floor, and cables from both sides.
    art: art/tray.svg
    hints:
      - It carries on from the patch bay.
      - The pipes only match with this card upside down.
    solution: Enter 5281 on machine $patch.

  $recorder:
    number: 65
    name: Pen recorder
    text: Four arms, one for each hydrophone, twitch busily. The paper comes out as white as it went in.
    art: art/recorder.svg
    color: red
    discards: [$patch, $tray]
    hints:
      - The pens are dry.
      - Some sea creatures make ink. Open the cabinet.
    solution: Use the squid. Take card $trace.

  $trace:
    number: 83
    name: Four cries
    text: The contact cries out four times, moving between cries. Every hydrophone hears every cry, but the pens keep blotting.
    art: art/trace.svg
    from: $ink + $recorder
    discards: [$ink, $recorder]
    hints:
      - Why do the pens not jump together?
      - The nearest hydrophone hears first. See the chart.
    solution: Enter 7294 on machine $chart.

  $chart:
    number: 32
    name: Plotting table
    text: Four hydrophones, and nine places where a thing might lurk. Enter the contact’s track, one digit for each cry.
    art: art/chart.svg
    clues: $trace
    machine:
      type: number
      prompt: The contact’s track?
    answers:
      7294:
        say: The last cry came from right here. Slowly, you turn to the window.
        reveals: $contact
      7214:
        say: In the third cry, which hydrophone hears last?
        wrong: true
        time: -30s
        also: [7284, 7264, 7274]
    hints:
      - You need the recorder’s trace, in ink.
      - Sound takes time. For each cry, which hydrophone heard first? And second?
      - The last to hear is opposite the nearest, so a blot can hide the first. The fourth cry is equally far from all.
    solution: Enter 7294.

  $contact:
    number: 13
    name: The contact
    text: A row of lights as long as a train hangs outside the window. It seems to be waiting. You could answer it.
    art: art/contact.svg
    discards: [$trace, $chart]
    shows: $speaker

  $reel:
    number: 57
    name: Snapped tape
    text: Her bedside recorder ran on all night, hours after she left, until the tape snapped and threw this reel to the floor.
    art: art/reel.svg
    color: blue
    hints:
      - Mend it before you play it.
      - Search the cabin for something sticky.
    solution: Use the plaster, $sticky. Take card $mended.

  $sticky:
    number: 20
    name: Sticking plaster
    text: For cuts and grazes. Nobody here is bleeding, so far.
    art: art/sticky.svg
    color: red
    hints:
      - Something is in two pieces.
      - It was lying in the cabin.
    solution: Splice the tape. Take card $mended.

  $mended:
    number: 77
    name: Spliced tape
    text: You wind it all back on, starting with whichever end comes to hand.
    art: art/mended.svg
    color: blue
    from: $reel + $sticky
    discards: [$reel, $sticky]
    hints:
      - It can be played now.
      - The listening room has what you need.
    solution: Put it on the tape deck. Take card $call.

  $deck:
    number: 11
    name: Tape deck
    text: A strong motor and a short temper. It eats anything with a loose end.
    art: art/deck.svg
    color: red
    hints:
      - The reel is in the cabin.
      - Only play it once it is mended.
    solution: Play the spliced tape. Take card $call.

  $chewed:
    number: 68
    name: Tape salad
    text: The loose end whips round the spindle. You spend a long while picking it out.
    art: art/chewed.svg
    from: $reel + $deck
    penalty: true

  $coral:
    number: 86
    name: Morse coral
    text: "Climb from the root, a dot or a dash at each fork. Station rule: every call but SOS opens with V and closes with K."
    art: art/coral.svg
    hints:
      - It decodes the tape. Dot, then dash, leads to A.
      - Does the call on the tape follow the rule?
    solution: See the hints of card $call, once you have it.

  $pits:
    number: 28
    name: Soundings
    text: Seven pits in the caves nearby, as Nora named and plumbed them. Depths are in metres.
    art: art/pits.svg
    hints:
      - One of these names is on the tape.
      - Keep this card. Its depths will help you read a chart of the caves.

  $call:
    number: 88
    name: The call
    text: "The sound of a hammer, just outside, in Nora’s own rhythm: a call with one five-letter word in it. Listen on the box."
    art: art/call.svg
    from: $mended + $deck
    discards: [$mended, $deck, W]
    clues: [$coral, $pits]
    machine:
      type: word
      prompt: Which word?
      tune: morse KRIUNAB
    answers:
      nadir:
        also: vnadirk
        say: Nadir. You find the name in her photo album.
        reveals: $nadir
      riuna:
        also: kriunab
        say: Well heard. But should a call open with K?
        wrong: true
        time: 0s
      urani:
        say: No need to shuffle the letters. Does the call follow the station rule?
        wrong: true
        time: -30s
      anuir:
        say: Nearly. Each letter is backwards too.
        wrong: true
        time: -30s
    hints:
      - Write down the dots and dashes. Compare with the rule on the coral.
      - It opens with K, and ends with a V in reverse.
      - The tape runs backwards. Read every dot and dash from the end.
    solution: Backwards it says V NADIR K. Enter NADIR.

  $nadir:
    number: 40
    name: Nadir
    text: “No sound gets out of this pit.” So that is where Nora is. Then how was her call heard here? You will need the submarine, down in the dock.
    art: art/nadir.svg
    discards: [$call, $coral, K]
    hints:
      - The soundings say how deep it is. That will find it on a chart of the caves.
    shows: M

  $speaker:
    number: 16
    name: Loudspeaker
    text: "Nora’s own work: four organ keys, wired to a horn outside. It is switched off."
    art: art/speaker.svg
    color: red
    hints:
      - The key came with your orders.
      - They did not mean it for this. Too bad.
    solution: Use the master key. Take card $organ.

  $duets:
    number: 34
    name: Duets
    text: "Old notes, from her first winter: “My neighbour sings, I reply. Copying got me nowhere. Twice now I have got it right, and the lights came closer.”"
    art: art/duets.svg
    hints:
      - Nora plays one note for each phrase of three.
      - Look at what each phrase does not have.
    solution: For each phrase, reply with the one note that it leaves out.

  $organ:
    number: 37
    name: The song
    text: The thing outside sings, and waits. Listen on the box, then give the right reply.
    art: art/organ.svg
    from: $key + $speaker
    discards: [$key, $speaker, $sonar, $orders]
    clues: $duets
    after: $call
    not_yet: It only repeats the call on last night’s tape. Understand that first.
    machine:
      type: sequence
      buttons: [C5, D5, E5, F5]
      tune: "song:d=4,o=5,b=120:e,f,c,p,d,c,e,p,f,d,e,p,c,f,d,p,f,c,e"
    answers:
      D5 F5 C5 E5 D5:
        say: The lights ripple. An eye opens, as wide as the window.
        reveals: $eye
      E5 F5 C5 D5 C5 E5 F5 D5 E5 C5 F5 D5 F5 C5 E5:
        say: It waits. Repeating is not replying.
        wrong: true
        time: -30s
    hints:
      - The notebook in the cabinet shows how to reply.
      - It sings five phrases of three notes. Reply to each with one note.
      - There are four notes, and each phrase leaves one out.
    solution: Play D5 F5 C5 E5 D5.

  $eye:
    number: 10
    name: Echo
    text: "No enemy: a whale, who mimics any sound, even a hammer. All night she has carried Nora’s call out of the caves. She backs away, stops, and looks at you."
    art: art/eye.svg
    discards: [$organ, $duets, $diary, $contact, L]
    color: red
    hints:
      - She wants you to follow her.
      - You need the submarine, afloat and full of air.
    solution: Follow her in the Minnow, once it is ready. Take card $helm.

  # Act 3: the caves.

  M:
    name: The dock
    text: The station’s submarine hangs over black water. The crane will not lower it until you log which cave you are bound for.
    art: art/dock.svg
    shows: [$valves, $monitor]
    hides:
      $survey: A rolled-up map lies on the crane’s striped beam, on the right.
    marks: {$survey: drawn}

  $sub:
    number: 69
    name: The Minnow
    text: Afloat at last. Inside, one needle lies on zero, and it is getting stuffy already.
    art: art/sub.svg
    color: red
    hints:
      - Its air tanks are empty.
      - The valves give you a blue number.
    solution: Add 12. Take card $ready.

  $valves:
    number: 27
    name: Air valves
    text: Feed the nozzle, but no leak. Levers of one number turn together. Add up those you turn (count each pair once). Keep this blue sum for later.
    art: art/valves.svg
    words:
      open: OPEN
      shut: SHUT
    machine:
      type: card
      pins: [1, 2, 3, 5, 7, 8]
    gives: blue 12
    hints:
      - Air fills every branch it can reach. Turning an open pair shuts it.
      - Pair 1 feeds a leak at once, so begin with 2. Leave 5 alone too.
      - Go round by the bottom right. You shut the last step, but another way is open.
    solution: 2+7+3 makes 12. Add it to the Minnow, once afloat. Take card $ready.

  $burst:
    number: 72
    name: Blowout
    text: The short way, but its twin lever fed a leak. A pipe lashes about the dock.
    art: art/burst.svg
    from: $sub + 3
    penalty: true

  $ready:
    number: 81
    name: Ready to dive
    text: Air for all of you, and one more. But the lamps reach ten metres, and the way to the caves is long and very dark.
    art: art/ready.svg
    color: blue
    from: $sub + 12
    discards: [$sub, $valves]
    hints:
      - You need a guide who can be seen in the dark.
      - Locate the contact, and answer its song.
    solution: Follow the one who sang. Take card $helm.

  $monitor:
    number: 74
    name: Helmet camera
    text: Nora sent one last picture, standing by the marker where she went underground. See it on the box. Which marker?
    art: art/monitor.svg
    clues: $survey
    machine:
      type: number
      picture: art/box/camera.png
    answers:
      417:
        say: Logged. Out slides a chart of that cave, and the crane lets go.
        reveals: [$caves, $sub]
      652:
        say: From there, the chimney would stand in front of the anchor.
        wrong: true
        time: -30s
    hints:
      - Search the dock for a survey of the sea floor.
      - Two things seen one behind the other put you on a straight line.
      - Follow mast to arch, and chimney to anchor, until the lines cross.
    solution: The lines cross at 417.

  $survey:
    number: 54
    name: Sea floor survey
    text: Landmarks and numbered markers, seen from above. There is a cave mouth under every marker.
    art: art/survey.svg
    hints:
      - Compare it with the helmet camera’s picture.
      - The edge of a card makes a good ruler.
    solution: Enter 417 on machine $monitor.

  $caves:
    number: 23
    name: The caves
    text: North is up. Pits are marked with their depth. No motor can beat the currents, shown by arrows. The chart is a year old, and roofs do fall.
    art: art/caves.svg
    discards: [$monitor, $survey]
    hints:
      - The soundings give the depth of Nadir.
      - At the helm, move about and match the walls to this chart.
    solution: Reset the helm from its menu, then press 8 8 4 8 6 8 4 8 5.

  $helm:
    number: 91
    name: At the helm
    text: Echo leads you in, then silt blinds you and you lose her. The scope shows only the nearest walls, north up. Find out where you are, then dive into Nora’s pit.
    art: art/helm.svg
    from: $ready + $eye
    discards: [$ready, $eye, M]
    clues: [$caves, $nadir, $pits]
    machine:
      type: panel
      screens:
        cave12:
          picture: art/box/scope-48.png
          say: Silt all around.
          keys: {4: cave11, 8: cave22}
        cave11:
          picture: art/box/scope-68.png
          say: Silt all around.
          keys: {6: cave12, 8: cave21}
        cave13:
          picture: art/box/scope-68.png
          say: Silt all around.
          keys: {6: cave14, 8: cave23}
        cave14:
          picture: art/box/scope-48.png
          say: Silt all around.
          keys: {4: cave13, 8: cave24}
        cave15:
          picture: art/box/scope-6.png
          say: "A pit. 5: dive"
          keys: {6: cave16, 5: pit15}
        cave16:
          picture: art/box/scope-48.png
          say: Silt all around.
          keys: {4: cave15, 8: cave26}
        cave21:
          picture: art/box/scope-2.png
          say: "A pit. 5: dive"
          keys: {2: cave11, 5: pit21}
        cave22:
          picture: art/box/scope-28.png
          say: Silt all around.
          keys: {2: cave12, 8: cave32}
        cave23:
          picture: art/box/scope-2.png
          say: "A pit. 5: dive"
          keys: {2: cave13, 5: pit23}
        cave24:
          picture: art/box/scope-268.png
          say: Silt all around.
          keys: {2: cave14, 6: cave25, 8: cave34}
        cave25:
          picture: art/box/scope-48.png
          say: Silt all around.
          keys: {4: cave24, 8: cave35}
        cave26:
          picture: art/box/scope-28.png
          say: Silt all around.
          keys: {2: cave16, 8: cave36}
        cave31:
          picture: art/box/scope-68.png
          say: Silt all around.
          keys: {6: cave32, 8: cave41}
        cave32:
          picture: art/box/scope-248x8.png
          say: Rockfall, south!
          keys: {2: cave22, 4: cave31}
        cave33:
          picture: art/box/scope-8.png
          say: "A pit. 5: dive"
          keys: {8: cave43, 5: pit33}
        cave34:
          picture: art/box/scope-2.png
          say: "A pit. 5: dive"
          keys: {2: cave24, 5: pit34}
        cave35:
          picture: art/box/scope-268.png
          say: Silt all around.
          keys: {2: cave25, 6: cave35back, 8: cave45}
        cave35back:
          picture: art/box/scope-268.png
          say: Current too strong!
          keys: {2: cave25, 6: cave35back, 8: cave45}
        cave36:
          picture: art/box/scope-248.png
          say: Silt all around.
          keys: {2: cave26, 4: cave35, 8: cave46}
        cave41:
          picture: art/box/scope-268.png
          say: Silt all around.
          keys: {2: cave31, 6: cave42, 8: cave41back}
        cave41back:
          picture: art/box/scope-268.png
          say: Current too strong!
          keys: {2: cave31, 6: cave42, 8: cave41back}
        cave42:
          picture: art/box/scope-2468x2.png
          say: Rockfall, north!
          keys: {4: cave41, 6: cave43, 8: cave52}
        cave43:
          picture: art/box/scope-248.png
          say: Silt all around.
          keys: {2: cave33, 4: cave42, 8: cave53}
        cave44:
          picture: art/box/scope-68.png
          say: Silt all around.
          keys: {6: cave45, 8: cave54}
        cave45:
          picture: art/box/scope-2468.png
          say: Silt all around.
          keys: {2: cave35, 4: cave44, 6: cave46, 8: cave55}
        cave46:
          picture: art/box/scope-248.png
          say: Silt all around.
          keys: {2: cave36, 4: cave45, 8: cave56}
        cave51:
          picture: art/box/scope-268.png
          say: Silt all around.
          keys: {2: cave41, 6: cave52, 8: cave61}
        cave52:
          picture: art/box/scope-2468.png
          say: Silt all around.
          keys: {2: cave42, 4: cave51, 6: cave53, 8: cave62}
        cave53:
          picture: art/box/scope-246.png
          say: Silt all around.
          keys: {2: cave53back, 4: cave52, 6: cave54}
        cave53back:
          picture: art/box/scope-246.png
          say: Current too strong!
          keys: {2: cave53back, 4: cave52, 6: cave54}
        cave54:
          picture: art/box/scope-246.png
          say: Silt all around.
          keys: {2: cave44, 4: cave53, 6: cave55}
        cave55:
          picture: art/box/scope-2468.png
          say: Silt all around.
          keys: {2: cave45, 4: cave54, 6: cave55back, 8: cave65}
        cave55back:
          picture: art/box/scope-2468.png
          say: Current too strong!
          keys: {2: cave45, 4: cave54, 6: cave55back, 8: cave65}
        cave56:
          picture: art/box/scope-248.png
          say: Silt all around.
          keys: {2: cave46, 4: cave55, 8: cave66}
        cave61:
          picture: art/box/scope-2.png
          say: "A pit. 5: dive"
          keys: {2: cave51, 5: nadir}
        cave62:
          picture: art/box/scope-26.png
          say: Silt all around.
          keys: {2: cave52, 6: cave63}
        cave63:
          picture: art/box/scope-46.png
          say: Silt all around.
          keys: {4: cave62, 6: cave64}
        cave64:
          picture: art/box/scope-46.png
          say: Silt all around.
          keys: {4: cave63, 6: cave65}
        cave65:
          picture: art/box/scope-24.png
          say: Silt all around.
          keys: {2: cave55, 4: cave64}
        cave66:
          picture: art/box/scope-2.png
          say: "A pit. 5: dive"
          keys: {2: cave56, 5: pit66}
        pit15:
          say: "Only mud. 5: climb"
          keys: {5: cave15}
        pit21:
          say: "Only mud. 5: climb"
          keys: {5: cave21}
        pit23:
          say: "Only mud. 5: climb"
          keys: {5: cave23}
        pit33:
          say: "Only mud. 5: climb"
          keys: {5: cave33}
        pit34:
          say: "Only mud. 5: climb"
          keys: {5: cave34}
        pit66:
          say: "Only mud. 5: climb"
          keys: {5: cave66}
        nadir:
          say: You sink past the last ledge, and still there is no bottom.
    answers:
      nadir:
        say: Down, and down. Then, faintly, a hammer on metal.
        reveals: P
      pit15:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
      pit21:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
      pit23:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
      pit33:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
      pit34:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
      pit66:
        say: You touch bottom too soon. This is not Nadir.
        wrong: true
    hints:
      - "Moving is free. Several places look alike: sketch four or five chambers, and find that shape on the chart."
      - Nadir is 600 metres deep. If the way is blocked, look for another way round.
      - You began in row 1 from the top, column 2 from the left.
    solution: Reset the helm from its menu, then press 8 8 4 8 6 8 4 8 5.
    hides:
      $slate: Something is wedged beside the porthole, top left.
    marks: {$slate: drawn}

  P:
    name: Deep in Nadir
    text: Alive! She came to clear a lost trap from Echo’s nursery, and it caught her instead. A loose boulder rests on it. Echo has followed you down.
    art: art/pit.svg
    discards: [$caves, $nadir, $pits]
    shows: [$net, $signal]

  $net:
    number: 98
    name: The trap
    text: "Your cutter is nearly blunt. Cut only the loops that really link the small ring to the great one: the rest will slip free. Add up those you cut, for a blue number."
    art: art/net.svg
    machine:
      type: card
      pins: [1, 2, 3, 4, 5, 7, 8, 9]
    gives: blue 14
    hints:
      - A loop that only lies on top of a ring, or only beneath it, does not hold it.
      - It must pass once over and once under each of the two rings.
      - Three loops hold her. Have the boulder moved before you cut.
    solution: 7+2+5 makes 14. Add it to the trap once the boulder is off. Take card $nora.

  $signal:
    number: 59
    name: Three lamps
    text: The boulder is far too heavy for the Minnow. Nora points at your lamps, then at Echo, then writes in the water as if on a slate. Is there one aboard?
    art: art/signal.svg
    clues: $slate
    machine:
      type: dials
      wheels: 3
      symbols: [art/box/sign-e.png, art/box/sign-g.png, art/box/sign-f.png, art/box/sign-a.png, art/box/sign-j.png, art/box/sign-c.png]
    answers:
      sign-c sign-a sign-j:
        say: Echo flashes your words back, and noses under the boulder.
        reveals: $held
      sign-g sign-a sign-j:
        say: She draws back to watch you try.
        wrong: true
        time: -30s
      sign-c sign-a sign-f:
        say: She is not that hungry.
        wrong: true
        time: -30s
      sign-c sign-e sign-j:
        say: She brings you a fish. The boulder stays.
        wrong: true
        time: -30s
      sign-c sign-j sign-a:
        say: The right words, in your order. Use hers.
        wrong: true
        time: -30s
    hints:
      - Nora’s slate is aboard. Search the helm.
      - Tell Echo that the whale carries the rock.
      - Her order is doer, thing, deed.
    solution: On the slate, take the last sign of line 1, then of line 2, then of line 4.

  $slate:
    number: 17
    name: First slate
    text: “What happened, and how Echo flashed it.” The whale dives. A rock sinks. The whale eats a fish. The Minnow carries a fish.
    art: art/slate.svg
    hints:
      - A sign that two lines share means what their scenes share.
      - The first sign of the first two lines means down.
    solution: Down whale. Down rock. Whale fish eat. Minnow fish carry.

  $held:
    number: 25
    name: The way is clear
    text: Echo bears the boulder away. At last you can bring the Minnow’s cutter up to the trap.
    art: art/held.svg
    color: red
    discards: [$signal, $helm]
    hints:
      - The trap gives you a blue number.
      - Only three loops need cutting.
    solution: Add 14. Take card $nora.

  $blunt:
    number: 51
    name: Blunted
    text: Two of those loops were not even on the great ring. The blade gives out, and you must grind it on a rock.
    art: art/blunt.svg
    from: $held + 26
    penalty: true

  $nora:
    number: 39
    name: Nora
    text: She clambers aboard, and the motor dies. “Only the lamps left? I can mend the fourth. Sound she copies, but light she speaks. Here, my other slate.”
    art: art/nora.svg
    from: $held + 14
    discards: [P, $net, $held]
    shows: [$tablet, $lamps]

  $tablet:
    number: 36
    name: Second slate
    text: The Minnow drops a rock. The whale dives, eating. The whale spits out a fish.
    art: art/tablet.svg
    hints:
      - Compare each line with the first slate. How does she say an opposite?
      - One line shows where a direction goes. The others show where a thing goes.
    solution: See the hints of machine $lamps.

  $lamps:
    number: 94
    name: Four lamps
    text: Echo glides below you. The Minnow will never reach the surface by itself. In four signs, tell her what she must do, and which way to go.
    art: art/lamps.svg
    clues: [$slate, $tablet]
    machine:
      type: dials
      wheels: 4
      symbols: [art/box/sign-b.png, art/box/sign-c.png, art/box/sign-k.png, art/box/sign-f.png, art/box/sign-d.png, art/box/sign-g.png, art/box/sign-m.png, art/box/sign-h.png, art/box/sign-j.png]
    answers:
      sign-h sign-c sign-g sign-j:
        say: Every light on her body blazes. She slips beneath the Minnow and lifts, and the dark falls away.
        picture: art/box/surface.png
        reveals: Z
        win: true
      sign-d sign-c sign-g sign-j:
        say: She obligingly presses you into the mud. You need the opposite.
        wrong: true
        time: -30s
      sign-k sign-c sign-g sign-j:
        say: She carries you once round the pit. Right deed, wrong direction.
        wrong: true
        time: -30s
      sign-m sign-c sign-g sign-j:
        say: She takes hold of you, and stays put. How does she make an opposite?
        wrong: true
        time: -30s
      sign-h sign-g sign-c sign-j:
        say: You offer to carry her. She shakes with what may be laughter.
        wrong: true
        time: -30s
      sign-h sign-c sign-g sign-b:
        say: She lifts you a little way, and lets go.
        wrong: true
        time: -30s
      sign-h sign-c sign-g sign-f:
        say: She tastes the Minnow, and politely declines.
        wrong: true
      sign-h sign-c sign-j sign-g:
        also: [sign-c sign-h sign-j sign-g, sign-c sign-h sign-g sign-j, sign-c sign-j sign-g sign-h, sign-c sign-g sign-j sign-h]
        say: The right words, in your order. Use hers.
        wrong: true
        time: -30s
    hints:
      - She must rise, carrying the Minnow. No slate has “up”, but dropping is carrying, upside down.
      - A direction comes before the doer. A thing comes between doer and deed.
      - Say up, whale, Minnow, carry.
    solution: On the first slate, take line 1 and turn its first sign upside down. Then add the first and last signs of line 4.

  Z:
    name: Daybreak
    text: You break the surface under the destroyer’s guns, on the back of its target. Nora opens the hatch. “Captain, meet the enemy. She just saved our lives.”
    art: art/daybreak.svg
