// Some of a trail's signs, each as large as the paper allows, or else the host's sheet.
#import "style.typ": *
#import "face.typ": face
#import "back.typ": back

#show: house-style
#set document(title: job.title, date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 10mm)

// A sign may have no back to bear its variant.
#let mark = if job.variant > 0 { align(center, strong(variant(job.variant))) }
#let filling(side) = page(footer: mark, footer-descent: 0mm, layout(room => align(center, scale(
  room.height / card-height * 99%,
  reflow: true,
  block(fill: ground, radius: 3mm, side),
))))

#for card in job.cards {
  filling(face(card))
  if job.backs { filling(back(card)) }
}

#let say = words.trail
#let row(puzzle) = (
  own[#puzzle.number],
  {
    strong(puzzle.name)
    set text(9pt)
    if puzzle.sign { linebreak() + own(box(square(size: 2.4mm, stroke: 0.5pt)) + " " + say.sign) }
    if puzzle.after != () { linebreak() + own(say.after) + " " + puzzle.after.join(", ") }
  },
  puzzle.question,
  strong(puzzle.answer),
  puzzle.message,
)

#if job.puzzles != () {
  set page(margin: 15mm, footer: if job.credit { own(text(7.5pt, words.aid.credit)) })
  set text(10.5pt)
  own(text(22pt, weight: "bold")[#say.title#if job.answers-of > 0 [ · #variant(job.answers-of)]])
  h(1fr)
  text(11pt, style: "italic", job.title)
  block(above: 5mm, below: 5mm, own(say.advice + if job.backs { " " + words.sheet.duplex }))
  if job.answers-of > 0 {
    block(below: 5mm, own(strong(if job.variant > 0 { say.asked } else { say.dealt })))
  }
  // A long word or number must not run into the next column.
  show regex("[^\s\u{200B}]{14,}"): long => long.text.clusters().join(sym.zws)
  table(
    columns: (auto, 4fr, 5fr, 3.5fr, 5fr),
    stroke: (x, y) => (bottom: if y == 0 { 0.8pt } else { 0.3pt } + night),
    inset: (x: 1.5mm, y: 2.2mm),
    table.header([], ..say.columns.map(name => own(strong(name)))),
    ..job.puzzles.map(row).flatten(),
  )
}
