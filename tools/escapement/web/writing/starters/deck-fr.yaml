title: Le Hangar à bateaux
language: fr
minutes: 10
intro: La marée monte, et la porte du hangar s’est refermée derrière vous.
outro: Vous sortez à la rame, sous le ciel du soir.
start: A

cards:
  A:
    name: Le hangar
    text: L’eau clapote contre les planches. Regardez autour de vous.
    shows: [$hook, $buoy, $door]
    ground: cellar
    icons:
      - {icon: gate, x: 50, y: 45, size: 36, color: teal}
      - {icon: old-lantern, x: 13, y: 14, size: 11}
      - {icon: barrel, x: 87, y: 72, size: 16}
      - {icon: rope-coil, x: 14, y: 78, size: 13, color: tan}

  $hook:
    number: 14
    name: Gaffe
    text: Elle est attachée à une très longue corde.
    color: blue
    ground: wood navy
    icons: hook
    hints: Quelque chose ici est hors de portée.

  $buoy:
    number: 23
    name: Bouée à la dérive
    text: Elle flotte hors de portée. Quelque chose y est attaché.
    color: red
    ground: sea
    icons:
      - {icon: buoy, x: 52, y: 47, size: 38, color: red}
      - {icon: tied-scroll, x: 76, y: 75, size: 14, color: cream}
    hints: Il vous faut un objet long.
    solution: Ajoutez la gaffe à la bouée, et prenez la carte $chart.

  $chart:
    number: 37
    name: Plan du port
    text: Quelqu’un y a noté tout ce qu’il y a à voir dans la baie.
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
    hides:
      $note: Un nombre pâle se trouve en bas à droite du plan.
    marks:
      $note: {x: 84, y: 90, angle: -20}

  $note:
    number: 52
    name: Mot du pilote
    layout: note
    text: En sortant, je passe les ancres, le phare, les bateaux et les baleines. La grille les compte quand je **rentre**.

  $door:
    number: 80
    name: Grille
    text: Son cadenas demande quatre chiffres.
    ground: sea navy
    icons:
      - {icon: gate, x: 50, y: 45, size: 58, color: teal}
      - {icon: padlock, x: 50, y: 60, size: 22}
    clues: [$chart, $note]
    answers:
      2413:
        say: La grille s’ouvre.
        win: true
      3142:
        say: C’est le chemin du large. Le pilote, lui, rentre.
        wrong: true
        time: -30s
    hints:
      - Il vous faut le plan, et le mot qui y est caché.
      - Comptez chaque sorte de chose, et lisez la liste du pilote à l’envers.
    solution: Il y a 2 baleines, 4 bateaux, 1 phare et 3 ancres. Le code est 2413.
