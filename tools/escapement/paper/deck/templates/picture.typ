// The middle of a card that has a picture: the picture, and its caption.
#import "style.typ": *
#import "pieces.typ": *
#import "prose.typ": prose

// Stands in for a picture: an engraved dial around the shape of the card's kind.
#let emblem(card, width, height) = {
  let kind = card.kinds.first()
  let tone = tones.at(kind)
  let middle(body) = centred-at(width / 2, height / 2, body)
  let paper = if not thrifty { color.mix((tone, 16%), (cream, 84%)) }
  at(0mm, 0mm, rect(width: width, height: height, fill: paper))
  let pale = 0.4pt + color.mix((tone, 40%), (cream, 60%))
  for radius in range(20, 44, step: 3) { middle(circle(radius: radius * 1mm, stroke: pale)) }
  middle(wheel(36mm, 30, ((0, 0.88), (0.1, 1), (0.75, 0.88)), fill: cream, stroke: 0.6pt + tone))
  if loose-count(card) == 0 {
    middle(shape(kind, 17mm, fill: if not thrifty { tone }, stroke: 1.2pt + tone))
  }
}

// As bitmaps.crop_box does for a bitmap.
#let cropped(card, natural, width, height) = {
  let scale = calc.max(width / natural.width, height / natural.height) * card.crop.zoom
  let (wide, tall) = (natural.width * scale, natural.height * scale)
  let start(whole, seen, centre) = calc.max(0mm, calc.min(whole * centre / 100 - seen / 2, whole - seen))
  at(-start(wide, width, card.crop.x), -start(tall, height, card.crop.y), box(
    width: wide,
    height: tall,
    image(card.art, width: wide, height: tall),
  ))
}

#let picture(card, shrink) = context {
  let whole = (width: window.width * shrink, height: window.height * shrink)
  let (width, height) = whole
  let natural = if card.art != none { measure(image(card.art)) }
  if natural != none and card.crop == none {
    let scale = calc.min(width / natural.width, height / natural.height)
    (width, height) = (natural.width * scale, natural.height * scale)
  }
  block(..whole, clip: true, {
    // Paper for art that is transparent; a little smaller, or it would show as a hairline.
    at(0.15mm, 0mm, rect(width: whole.width - 0.3mm, height: whole.height, fill: cream))
    if card.ground != none { at(0mm, 0mm, image(card.ground, ..whole)) }
    place(center + horizon, block(width: width, height: height, {
      if natural == none {
        if card.ground == none { emblem(card, width, height) }
      } else if card.crop != none and card.art.ends-with(".svg") {
        cropped(card, natural, width, height)
      } else {
        at(0mm, 0mm, image(card.art, width: width, height: height))
      }
      pieces(card, width, height, shrink: shrink)
    }))
    if loose-count(card) > 0 {
      let body = loose-numbers(card)
      if card.art == none and card.ground == none {
        place(center + horizon, fitted(card, "shows", 38mm, whole.height - 8mm, 17pt, 8pt, body))
      } else {
        let rows = 8mm * calc.min(3, calc.ceil(loose-count(card) / 7))
        at(1.5mm, whole.height - 0.5mm - rows, fitted(
          card, "shows", whole.width - 3mm, rows, 13pt, 8pt, body,
        ))
      }
    }
  })
}

#let illustrated(card, height) = context {
  let (body, longest) = prose(card)
  let width = inner - if card.modifier == none { 3mm } else { 15.5mm }
  let caption = height - window.height
  if poker {
    // There is no room for both at full size, so the picture has what the text leaves.
    let needed = measure(text(8pt, body), width: width).height + 3.2mm
    caption = calc.min(23.5mm, calc.max(needed, if card.modifier == none { 2mm } else { 13mm }))
  }
  let room = height - caption
  if poker and not thrifty {
    let tone = color.mix((tones.at(card.kinds.first()), 30%), (night, 70%))
    at(0mm, 0mm, rect(width: inner, height: height - 1mm, fill: tone))
  }
  place(top + center, picture(card, if poker { room / window.height } else { 1 }))
  at(0mm, room, block(width: inner, height: caption, fill: cream, {
    if card.modifier != none { at(inner - 13mm, caption / 2 - 6mm, modifier(card)) }
    let most = if card.art == none { 11pt } else { 9.5pt }
    at(1.5mm, 0.7mm, fitted(
      card, "text", width, calc.max(caption - 1.4mm, 1mm), most, 7pt, body, longest: longest,
    ))
  }))
}
