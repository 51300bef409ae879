// The face of a card: kind, name and discards; a picture or a paper; the name of its kind.
#import "style.typ": *
#import "picture.typ": illustrated
#import "papers.typ": written

#let head = if poker { 11.5mm } else { 13.5mm }

#let heading(card) = {
  let kind = card.kinds.first()
  let tone = tones.at(kind)
  block(
    width: inner,
    height: head,
    radius: (top: 2mm),
    fill: if not thrifty { tone },
    stroke: if thrifty { 1.2pt + tone },
    {
      let edge = if thrifty { 1.2pt + tone } else if kind == "code" { 0.6pt + night }
      if not card.sign { at(1.4mm, 1mm, badge(kind, card.label, head - 2mm, stroke: edge)) }
      set text(weight: "bold", fill: on-tone(kind))
      set par(leading: 0.3em)
      let lines = ()
      if card.discards != () { lines.push(text(0.92em, card.discards.map(crossed-out).join(" "))) }
      if card.name.words != "" { lines.push(card.name.words) }
      let body = stack(spacing: 0.32em, ..lines)
      let most = if poker and lines.len() > 1 { 11pt } else { 13pt }
      let (from, side, least) = if card.sign { (1.2mm, center, 4pt) } else { (head + 0.9mm, start, 7pt) }
      at(from, 0.5mm, fitted(
        card, "name", inner - from - 1.2mm, head - 1mm, most, least, body,
        longest: card.name.longest, side: side,
      ))
    },
  )
}

#let footing(card) = {
  let kind = card.kinds.first()
  let ink = on-tone(kind)
  let named = card.kinds.map(each => {
    box(baseline: 0.45mm, shape(each, 2.3mm, fill: ink))
    h(1mm)
    upper(words.kinds.at(if each == "machine" and card.on-card { "on_card" } else { each }))
  })
  if card.number != none { named.push(words.card.number + " " + card.number) }
  block(
    width: inner,
    height: 3.6mm,
    radius: (bottom: 2mm),
    fill: if not thrifty { tones.at(kind) },
    stroke: if thrifty { 1.2pt + tones.at(kind) },
    if card.sign {
      fitted(card, "title", inner, 3.6mm, 6pt, 3pt, text(ink, weight: "bold", card.title.words))
    } else {
      own(align(
        center + horizon,
        text(6pt, ink, weight: "bold", tracking: 0.3pt, named.join(h(2.5mm))),
      ))
    },
  )
}

#let face(card) = block(width: card-width, height: card-height, {
  let (top, height) = (2.7mm + head, card-height - head - 9mm)
  let middle = if card.layout == "picture" { illustrated } else { written }
  at(3mm, top, block(width: inner, height: height, middle(card, height)))
  if thrifty { at(3mm, top, rect(width: inner, height: height, stroke: 0.4pt + night)) }
  at(3mm, 2.7mm, heading(card))
  at(3mm, top + height, footing(card))
})
