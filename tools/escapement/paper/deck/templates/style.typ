// The deck's colours, shapes and type. `job` comes from press.py.
#let job = json(bytes(sys.inputs.job))
#let words = job.words
#let thrifty = job.thrifty

// Large print is the standard card, enlarged. Poker cards have a layout of their own.
#let poker = job.size == "poker"
#let zoom = if job.size == "large" { 1.5 } else { 1 }
#let (card-width, card-height) = if poker { (63mm, 88mm) } else { (61mm, 112mm) }
#let inner = card-width - 6mm
#let (cut-width, cut-height) = (zoom * card-width, zoom * card-height)
#let enlarged(body) = if zoom == 1 { body } else { scale(zoom * 100%, reflow: true, body) }

#let night = rgb("#1b2230")
#let cream = if thrifty { white } else { rgb("#f8f1e0") }
#let brass = if thrifty { luma(90) } else { rgb("#d4b06a") }
#let ground = if thrifty { white } else { night }
#let on-ground = if thrifty { night } else { cream }

#let tones = (
  red: rgb("#bd2f2a"),
  blue: rgb("#1f62b5"),
  machine: rgb("#26794a"),
  code: rgb("#f0bf2c"),
  place: rgb("#666d78"),
  penalty: rgb("#41444b"),
)
#let on-tone(kind) = if kind == "code" or thrifty { night } else { white }

#let house-style(body) = {
  set text(font: "Libertinus Serif", lang: job.language, fill: night, hyphenate: false)
  set text(overhang: false, number-type: "lining")
  set par(leading: 0.48em, spacing: 0.6em)
  set block(spacing: 0pt)
  body
}

// The deck's own words and figures run left to right, whatever the adventure's language does.
#let own(body) = text(lang: job.own-language, dir: ltr, body)

#let variant(number) = own[#words.card.variant #number]

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let centred-at(x, y, body) = at(
  x - 50mm,
  y - 50mm,
  box(width: 100mm, height: 100mm, align(center + horizon, body)),
)

// A wheel that fills a square of `size`. Each tooth is a list of (part of its pitch, radius).
#let wheel(size, teeth, tooth, ..style) = box(width: size, height: size, at(0mm, 0mm, polygon(
  ..style,
  ..for index in range(teeth) {
    for (along, radius) in tooth {
      let angle = (index + along) / teeth * 360deg
      ((size / 2 * (1 + radius * calc.sin(angle)), size / 2 * (1 - radius * calc.cos(angle))),)
    }
  },
)))

// Every kind has an outline of its own, so that nothing depends on seeing its colour.
#let shape(kind, size, fill: none, stroke: none) = box(width: size, height: size, {
  let outline(..points) = at(0mm, 0mm, polygon(
    fill: fill,
    stroke: stroke,
    ..points.pos().map(((x, y)) => (x * size, y * size)),
  ))
  if kind == "red" {
    outline((0.5, -0.02), (1.02, 0.5), (0.5, 1.02), (-0.02, 0.5))
  } else if kind == "blue" {
    place(center + horizon, circle(radius: 0.45 * size, fill: fill, stroke: stroke))
  } else if kind == "machine" {
    let tooth = ((-0.3, 0.76), (-0.17, 1), (0.17, 1), (0.3, 0.76))
    wheel(size, 8, tooth, fill: fill, stroke: stroke)
  } else if kind == "code" {
    let arch(radius, from, to) = range(13).map(step => {
      let angle = from + (to - from) * step / 12
      (0.5 - radius * calc.cos(angle), 0.31 - radius * calc.sin(angle))
    })
    outline(..arch(0.31, 0deg, 180deg), ..arch(0.19, 180deg, 0deg))
    outline((0.07, 0.31), (0.93, 0.31), (0.93, 0.98), (0.07, 0.98))
  } else if kind == "penalty" {
    outline((0.5, 0), (1.04, 0.94), (-0.04, 0.94))
  } else {
    place(center + horizon, square(size: 0.82 * size, radius: 0.1 * size, fill: fill, stroke: stroke))
  }
})

// Bold figures `height` tall, made smaller if they would be wider than `width`.
#let figures(label, height, width: 1000mm, fill: night, stroke: none) = context {
  let style = (font: "Libertinus Serif", weight: "bold", fill: fill, stroke: stroke)
  let sized(height) = own(box(text(size: height / 0.645, ..style, label)))
  sized(height * calc.min(1, width / calc.max(measure(sized(height)).width, 1pt)))
}

#let badge(kind, label, size, fill: white, stroke: none, ink: night) = box({
  shape(kind, size, fill: fill, stroke: stroke)
  let (middle, room) = (code: (0.65, 0.7), penalty: (0.68, 0.48)).at(kind, default: (0.5, 0.6))
  centred-at(size / 2, size * middle, figures(label, 0.34 * size, width: room * size, fill: ink))
})

#let solid-badge(kind, label, size) = if thrifty {
  badge(kind, label, size, stroke: 1.2pt + tones.at(kind))
} else {
  badge(kind, label, size, fill: tones.at(kind), ink: on-tone(kind))
}

// A number in plain sight.
#let tag(label, height) = box(
  fill: white,
  stroke: 0.7pt + night,
  radius: 0.3 * height,
  inset: (x: 0.36 * height, y: 0.36 * height),
  figures(label, height),
)

// A card to discard. The cross is heavy at the corners, and leaves the figures clear.
#let crossed-out(label) = box(fill: white, stroke: 0.4pt + night, radius: 0.1em, clip: true, context {
  let figures = box(inset: (x: 0.34em, y: 0.25em), text(weight: "bold", fill: night, label))
  let (width, height) = measure(figures)
  let reach = 0.2em
  for (x, y) in ((0, 0), (1, 0), (0, 1), (1, 1)) {
    let (corner-x, corner-y) = (x * width, y * height)
    at(0mm, 0mm, polygon(
      fill: rgb("#d9382e"),
      (corner-x + (1 - 2 * x) * reach, corner-y),
      (corner-x, corner-y),
      (corner-x, corner-y + (1 - 2 * y) * reach * 0.8),
      (0.36 * width + 0.28 * corner-x, 0.36 * height + 0.28 * corner-y),
    ))
  }
  figures
})

#let fault(card, part) = [#metadata((card: card.id, part: part)) <fault>]

// The largest size, from `most` down to `least`, at which `body` fits, or none. `longest` holds
// the words that cannot be broken.
#let best-size(width, height, most, least, body, longest) = {
  let fits(size) = (
    measure(text(size: size, body), width: width).height <= height - 0.25 * size
      and longest.all(word => measure(text(size: size, word)).width <= width)
  )
  let steps = calc.max(8, calc.ceil((most - least) / 0.75pt))
  range(steps + 1).map(step => most - (most - least) * step / steps).find(fits)
}

// Sets `body` in the best size. If no size will do, it leaves a fault for the proof to find.
#let fitted(
  card, part, width, height, most, least, body, longest: (), side: center, level: horizon,
) = context {
  let size = best-size(width, height, most, least, body, longest)
  if size == none { fault(card, part) }
  block(width: width, height: height, clip: size == none, align(
    side + if size == none { top } else { level },
    text(size: if size == none { least } else { size }, body),
  ))
}

// Words with a rim, which stand out on any ground. `letter` sets them, given a fill and a stroke.
#let rimmed(letter, ink, rim, weight) = box({
  if rim != none {
    place(letter(fill: rgb(rim), stroke: (paint: rgb(rim), thickness: weight, join: "round")))
  }
  letter(fill: ink)
})
