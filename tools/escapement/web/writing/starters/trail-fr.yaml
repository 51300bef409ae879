title: Mon parcours
language: fr
minutes: 30
puzzles:
  Première énigme:
    ask: J’ai des dents, et je ne mords pas. Qui suis-je ?
    answer: peigne
    hints: Je passe dans vos cheveux.
