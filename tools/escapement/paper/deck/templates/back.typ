// The back of a card. It must tell nothing of the face, so every kind has the same one.
#import "style.typ": *

#let middle(y, body) = centred-at(card-width / 2, y, body)

// An escape wheel, with the card's name on its hub.
#let dial(card, y, size) = {
  let edge = 0.6pt + brass
  let tooth = ((0, 0.84), (-0.12, 1), (0.02, 1), (0.7, 0.84))
  middle(y, wheel(size, 24, tooth, fill: if not thrifty { brass }, stroke: edge))
  middle(y, circle(radius: 0.385 * size, fill: ground, stroke: edge))
  middle(y, circle(radius: 0.355 * size, fill: cream, stroke: edge))
  if card.number == none {
    middle(y, figures(card.label, 0.3 * size, width: 0.56 * size))
  } else {
    middle(y - 0.075 * size, figures(card.label, 0.26 * size, width: 0.5 * size))
    middle(y + 0.19 * size, figures(card.number, 0.12 * size, width: 0.36 * size))
  }
}

#let title(card, y, height, most) = {
  set text(fill: if thrifty { night } else { brass }, weight: "bold")
  set par(leading: 0.35em)
  at(6mm, y, fitted(
    card, "title", inner - 6mm, height, most, 7pt, card.title.words, longest: card.title.longest,
  ))
}

#let opening(card) = {
  let (head, foot) = if poker { (14mm, 22mm) } else { (19mm, 28mm) }
  let (room, row) = (card-height - head - foot, card-height - if poker { 14.3mm } else { 17.5mm })
  title(card, if poker { 4mm } else { 5mm }, head - if poker { 4.5mm } else { 6mm }, 15pt)
  let texts = (card.intro, card.back).filter(each => each.words != "")
  let body = stack(spacing: 1em, ..texts.map(each => each.words))
  let longest = texts.map(each => each.longest).flatten()
  if texts != () {
    at(5mm, head, rect(width: inner - 4mm, height: room, radius: 1.2mm, fill: cream))
    at(6.5mm, head + 1mm, fitted(
      card, "intro", inner - 7mm, room - 2mm, 11pt, 7pt, body, longest: longest,
    ))
  }
  if texts == () { dial(card, head + room / 2, 44mm) } else { dial(card, row, foot * 19 / 28) }
  centred-at(12.5mm, row, own(box(text(9pt, on-ground, weight: "bold")[#job.minutes min])))
  centred-at(card-width - 12.5mm, row - 0.3mm, stack(dir: ltr, spacing: 0.4mm, ..range(3).map(index => shape(
    "code",
    3.4mm,
    fill: if index < job.difficulty { brass },
    stroke: 0.3pt + brass,
  ))))
}

#let plain(card) = {
  let (hub, size) = if not poker { (36mm, 44mm) } else if card.back.words == "" { (30mm, 42mm) } else {
    (22mm, 32mm)
  }
  let (top, foot) = (hub + size / 2 + 2mm, card-height - if poker { 18mm } else { 22mm })
  if not thrifty {
    at(3mm, 3mm, block(width: inner, height: card-height - 6mm, radius: 2mm, clip: true, {
      for radius in range(25, 76, step: 3) {
        centred-at(inner / 2, hub - 3mm, box(width: 0mm, height: 0mm, place(
          center + horizon,
          circle(radius: radius * 1mm, stroke: 0.35pt + rgb("#323c52")),
        )))
      }
    }))
  }
  if card.back.words == "" {
    let bob = foot - if poker { 6mm } else { 9mm }
    middle((hub + bob) / 2, rect(width: 0.6mm, height: bob - hub, fill: brass))
    middle(bob, circle(radius: 4.5mm, fill: ground, stroke: 0.6pt + brass))
    middle(bob, circle(radius: 3.4mm, fill: if not thrifty { brass }, stroke: 0.6pt + brass))
  } else {
    at(5mm, top, rect(width: inner - 4mm, height: foot - top, radius: 1.2mm, fill: cream))
    at(6.5mm, top + 1mm, fitted(
      card, "back", inner - 7mm, foot - top - 2mm, 10pt, 7pt, card.back.words,
      longest: card.back.longest,
    ))
  }
  dial(card, hub, size)
  title(card, foot + 1mm, card-height - foot - 10mm, 11pt)
}

#let back(card) = block(width: card-width, height: card-height, {
  if card.intro == none { plain(card) } else { opening(card) }
  at(3mm, 3mm, rect(width: inner, height: card-height - 6mm, radius: 2mm, stroke: 0.6pt + brass))
  if job.variant == 0 {
    middle(card-height - 5.7mm, text(6.5pt, on-ground, card.count))
  } else {
    centred-at(9mm, card-height - 5.7mm, text(6.5pt, on-ground, card.count))
    middle(card-height - 4.9mm, box(
      fill: cream,
      stroke: 0.6pt + brass,
      radius: 1mm,
      inset: (x: 2mm, y: 0.8mm),
      text(9pt, weight: "bold", variant(job.variant)),
    ))
  }
})
