// The middle of a card that is all text: a plain page, a letter, a note or a sign.
#import "style.typ": *
#import "pieces.typ": *
#import "prose.typ": hand, prose

#let shaded(x, y, width, height, radius: 0mm, ..style) = {
  if not thrifty {
    let shadow = black.transparentize(70%)
    at(x + 0.5mm, y + 0.7mm, rect(width: width, height: height, radius: radius, fill: shadow))
  }
  at(x, y, rect(width: width, height: height, radius: radius, ..style))
}
#let stock(colour) = if thrifty { (fill: white, stroke: 0.5pt + night) } else { (fill: rgb(colour)) }

// Where the text may start: under the icons of a letterhead.
#let under-letterhead(card, height) = if card.letterhead { 0.18 * height + 7mm } else { 0mm }

// The height that a text takes at its best size, so that a paper can be cut to it.
#let taken(card, width, room, most) = {
  let (body, longest) = prose(card)
  let size = best-size(width, room, most, 7pt, body, longest)
  if size == none { room } else { measure(text(size, body), width: width).height + 0.26 * size }
}

#let set-in(card, x, y, width, height, most, ..how) = {
  let (body, longest) = prose(card)
  at(x, y, fitted(card, "page", width, height, most, 7pt, body, longest: longest, ..how))
}

#let page(card, height, foot, frame) = context {
  let kind = card.kinds.first()
  let tone = if kind == "code" { rgb("#b98a14") } else { tones.at(kind) }
  at(0mm, 0mm, rect(width: inner, height: height, fill: cream))
  // The text keeps clear of numbers: beside those at the edge, and under the others.
  let at-edge(each) = each.x <= 9 or each.x >= 91
  let lowest = calc.max(0mm, ..card.marks.filter(each => not at-edge(each)).map(each => (
    frame * each.y / 100 + measure(number(each, 1)).height / 2
  )))
  let widest = calc.max(0mm, ..prose(card).longest.map(word => measure(text(7pt, word)).width))
  let usual = inner - if card.marks.any(at-edge) { 15mm } else { 9mm }
  let width = calc.min(calc.max(usual, widest), inner - 3mm)
  let top = calc.max(4mm, lowest + 1mm)
  let room = height - top - calc.max(4mm, foot + 1.5mm)
  if room < 22mm { (width, top, room) = (inner - 3mm, top + room - 22mm, 22mm) }
  if width <= usual {
    at(1.6mm, 1.9mm, rect(
      width: inner - 3.2mm,
      height: height - 3.5mm,
      radius: 1mm,
      stroke: 0.5pt + color.mix((tone, 55%), (cream, 45%)),
    ))
  }
  let spare = (room - taken(card, width, room, 14pt)) / 2
  if spare > 11mm and lowest == 0mm {
    for y in (top + spare - 7mm, top + room - spare + 7.5mm) {
      for x in (-8mm, 8mm) { centred-at(inner / 2 + x, y, line(length: 10mm, stroke: 0.5pt + tone)) }
      centred-at(inner / 2, y, rotate(45deg, square(size: 1.5mm, fill: tone)))
    }
  }
  let side = if card.text.words.clusters().len() > 220 { start } else { center }
  set-in(card, (inner - width) / 2, top, width, room, 14pt, side: side)
}

#let letter(card, height, foot) = {
  let (top, tall) = (3mm, height - 6mm)
  shaded(2mm, top, inner - 4.2mm, tall, ..stock("#fbf3dc"))
  for third in if thrifty { () } else { (1, 2) } {
    let y = top + tall * third / 3
    at(2mm, y, line(length: inner - 4.2mm, stroke: 0.5pt + rgb("#b89f6c44")))
    at(2mm, y + 0.2mm, line(length: inner - 4.2mm, stroke: 0.5pt + rgb("#ffffff99")))
  }
  let from = calc.max(8mm, under-letterhead(card, height))
  let side = if card.marks == () { 5.5mm } else { 7mm }
  set text(fill: rgb("#33261a"))
  set par(leading: 0.56em)
  set-in(card, side, from, inner - 2 * side, height - from - calc.max(7mm, foot + 1mm), 12pt, side: start)
}

// A paper that is as tall as its text needs. `paper` draws it, given its top and its height.
#let cut-to-text(card, height, foot, most, least, paper) = context {
  let (edge, pad, width) = (4mm, 5mm, inner - 15mm)
  let head = calc.max(0mm, under-letterhead(card, height) - edge - pad)
  let whole = height - edge - calc.max(edge, foot + 1mm)
  let tall = taken(card, width, whole - 2 * pad - head, most) + 2 * pad + head
  tall = if card.letterhead { whole } else { calc.min(whole, calc.max(tall + 4mm, least)) }
  let top = edge + (whole - tall) / 2
  paper(top, tall)
  set-in(card, 7.5mm, top + pad + head, width, tall - 2 * pad - head + 0.01mm, most)
}

#let note(card, height, foot) = {
  set text(font: hand, fill: rgb("#22306b"))
  set par(leading: 0.52em)
  at(0mm, 0mm, rotate(-1.6deg, block(width: inner, height: height, cut-to-text(
    card, height, foot, 19pt, 48mm,
    (top, tall) => {
      shaded(2.8mm, top, inner - 5.6mm, tall, ..stock("#fcee9f"))
      let tape = if thrifty { (stroke: 0.4pt + night) } else { (fill: rgb("#f4efe0b0")) }
      centred-at(inner / 2, top, rotate(4deg, rect(width: 17mm, height: 5.2mm, ..tape)))
    },
  ))))
}

#let sign(card, height, foot) = {
  let paint = if thrifty { night } else { rgb("#fdf5dc") }
  set text(fill: paint, weight: "semibold")
  set par(leading: 0.5em)
  cut-to-text(card, height, foot, 22pt, 34mm, (top, tall) => {
    shaded(2.4mm, top, inner - 4.8mm, tall, radius: 3mm, ..stock("#1e4a41"))
    at(4mm, top + 1.6mm, rect(
      width: inner - 8mm,
      height: tall - 3.2mm,
      radius: 1.8mm,
      stroke: 0.9pt + brass,
    ))
    for x in (6.1mm, inner - 6.1mm) {
      for y in (top + 3.7mm, top + tall - 3.7mm) {
        centred-at(x, y, circle(radius: 0.8mm, fill: brass))
      }
    }
  })
}

#let written(card, height) = block(width: inner, height: height, clip: true, {
  let beside = if card.modifier == none { 0mm } else { 13mm }
  let rows = 8mm * calc.min(6, calc.ceil(loose-count(card) / if beside > 0mm { 4 } else { 6 }))
  let foot = if rows + beside > 0mm { calc.max(rows, beside) + 3mm } else { 0mm }
  // On a plain page, marks are counted as if the card had a picture.
  let frame = if card.layout == "page" and not poker { window.height } else if card.layout == "page" {
    height - 23.5mm
  } else { height }
  if card.layout == "page" { page(card, height, foot, frame) } else {
    // The ground is no part of a paper's puzzle, unless icons lie on it.
    if not thrifty or card.icons != () {
      at(0mm, 0mm, image(card.ground, width: inner, height: height, fit: "cover"))
    }
    (letter: letter, note: note, sign: sign).at(card.layout)(card, height, foot)
  }
  pieces(card, inner, frame)
  if rows > 0mm {
    at(3.5mm, height - foot + (foot - 3mm - rows) / 2, fitted(
      card, "shows", inner - 7mm - beside, rows, 13pt, 8pt, loose-numbers(card),
    ))
  }
  if card.modifier != none {
    at(if rows > 0mm { inner - 15.5mm } else { inner / 2 - 6mm }, height - 15.6mm, modifier(card))
  }
})
