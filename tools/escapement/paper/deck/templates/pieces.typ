// What lies on a picture or a paper: icons, lettering and numbers.
#import "style.typ": *
#import "prose.typ": icon

// Of the window of a standard card. Sizes are given for this one.
#let window = (width: 55mm, height: 66mm)

#let piece(card, each, width, height, shrink) = context {
  let size = each.size * 1mm * shrink
  let (x, y) = (width * each.x / 100, height * each.y / 100)
  if each.file != none { return centred-at(x, y, box(width: 0mm, height: 0mm, place(
    center + horizon,
    icon(each.file, size),
  ))) }
  let letter(..style) = text(size / 0.645, weight: "bold", ..style, each.text)
  let body = rimmed(letter, rgb(each.ink), each.rim, 0.2 * size)
  body = box(width: measure(body).width + 0.1pt, align(center, body))
  if each.mirror { body = scale(x: -100%, body) }
  body = rotate(each.angle * 1deg, reflow: true, body)
  let taken = measure(body)
  let room(centre, whole) = 2 * calc.min(centre, whole - centre) + 1mm
  if taken.width > room(x, width) or taken.height > room(y, height) { fault(card, "icons") }
  centred-at(x, y, body)
}

#let number(each, shrink) = {
  // On a smaller picture a number shrinks too, but not until it is too small to find.
  let size = calc.max(each.size * shrink, calc.min(each.size, 2.5)) * 1mm
  let ink = if each.ink != none { rgb(each.ink) } else { night }
  rotate(each.angle * 1deg, reflow: true, if each.tag { tag(each.label, size) } else {
    rimmed(figures.with(each.label, size), ink, each.rim, 0.24 * size)
  })
}

#let mark(card, each, width, height, shrink) = context {
  let body = number(each, shrink)
  let (x, y) = (width * each.x / 100, height * each.y / 100)
  let size = measure(body)
  // The corners of a turned number's box are empty, so a little may stick out.
  let room(centre, whole) = 2 * calc.min(centre, whole - centre) + 1mm / shrink / shrink
  if size.width > room(x, width) or size.height > room(y, height) { fault(card, "marks") }
  centred-at(x, y, body)
}

// Fills the frame in which `x` and `y` are counted, and says where on the page that is.
#let pieces(card, width, height, shrink: 1) = {
  at(0mm, 0mm, context [#metadata((
    left: here().position().x.mm(),
    top: here().position().y.mm(),
    width: width.mm(),
    height: height.mm(),
  )) <frame>])
  for each in card.icons { piece(card, each, width, height, shrink) }
  for each in card.marks { mark(card, each, width, height, shrink) }
}

// The numbers that the author has not placed.
#let loose-count(card) = card.shows.len() + card.pins.len()
#let loose-numbers(card) = {
  let pin(label) = box(fill: black, radius: 0.6em, inset: 0.3em, text(white, strong(label)))
  let numbers = card.shows.map(label => context tag(label, 0.645em.to-absolute()))
  own((numbers + card.pins.map(pin)).join(h(0.15em) + " "))
}

#let modifier(card) = solid-badge(card.modifier.color, "+" + str(card.modifier.value), 12mm)
