title: The Door
start: 1
cards:
  1: {name: Door, text: Take 2 and 3., shows: [2, 3], hints: Read the note., answers: {1234: {win: true}}}
  2: {name: Note, text: Count to four.}
  3: {name: Mat, text: Nothing is under it.}
