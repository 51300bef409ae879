// The dependency chart. picture.py has placed everything; this only draws it.
#let job = json(bytes(sys.inputs.job))
#let size = job.size.pairs().map(((key, value)) => (key, value * 1pt)).to-dict()
#let gutter = 112pt
#let ink = rgb("#22262e")
#let faint = rgb("#7b8494")
#let hot = rgb("#c2410c")
#let kinds = (
  start: (rgb("#e5e7eb"), none),
  sum: (rgb("#e6dcf7"), "red + blue"),
  code: (rgb("#fdeea8"), "code"),
  machine: (rgb("#c9ecd0"), "machine"),
  puzzle: (rgb("#c9ecd0"), "puzzle"),
  hidden: (rgb("#d3eaf7"), "hidden number"),
  deduction: (rgb("#fbdcd0"), "deduction"),
  input: (rgb("#f9d7ea"), "input"),
  event: (white, "timed event"),
)

#set document(title: job.title, date: none)
#set page(width: calc.max(gutter + size.width + 10pt, 560pt) + 48pt, height: auto, margin: 24pt, fill: white)
#set text(font: "Libertinus Serif", size: 10pt, fill: ink)

#let outline(kind, critical) = (
  paint: if critical { hot } else { faint },
  thickness: if critical { 2pt } else { 0.6pt },
  dash: if kind == "event" { "dashed" },
)

// One line of a box: a little smaller if need be, and then cut short.
#let fitted(words, points, ..style) = context {
  let room = size.box - 10pt
  let letters = words.clusters()
  let set-at(words, points) = text(size: points, ..style, words)
  let points = if measure(set-at(words, points)).width > room { points * 0.85 } else { points }
  let shown = words
  while measure(set-at(shown, points)).width > room {
    letters = letters.slice(0, -1)
    shown = letters.join() + "…"
  }
  box(set-at(shown, points))
}

#let task(it) = box(
  width: size.box, height: size.height, radius: 5pt,
  fill: kinds.at(it.kind).first(), stroke: outline(it.kind, it.critical),
  align(center + horizon, stack(
    spacing: 5pt,
    fitted(it.action, 11pt, weight: "bold"),
    ..if it.name != "" { (fitted(it.name, 10pt),) },
    ..if it.gains != "" { (fitted("→ " + it.gains, 9pt, fill: ink.lighten(20%)),) },
  )),
)

#let arrow(it) = {
  let (from, to) = (gutter + it.from * 1pt, gutter + it.to * 1pt)
  let top = it.row * size.row + size.height
  let bottom = (it.row + 1) * size.row - if it.arrives { 6pt } else { 0pt }
  let middle = (top + bottom) / 2
  let paint = if it.critical { hot } else { faint }
  place(curve(
    stroke: paint + if it.critical { 2.2pt } else { 0.8pt },
    curve.move((from, top)),
    curve.cubic((from, middle), (to, middle), (to, bottom)),
    ..if not it.arrives { (curve.line((to, bottom + size.height)),) },
  ))
  if it.arrives {
    place(polygon(fill: paint, (to - 3.5pt, bottom - 1pt), (to + 3.5pt, bottom - 1pt), (to, bottom + 6pt)))
  }
}

#let stage(row, count) = {
  let y = row * size.row
  if calc.odd(row) {
    let pad = (size.row - size.height) / 2
    place(dx: -10pt, dy: y - pad, rect(width: 100% + 20pt, height: size.row, fill: rgb("#f4f5f7")))
  }
  if row > 0 {
    let unit = calc.min(11pt, (gutter - 24pt) / calc.max(1, ..job.counts))
    place(dy: y + 3pt, stack(
      spacing: 6pt,
      text(weight: "bold")[Stage #row],
      if count == 0 [only waiting] else if count == 1 [1 thing to do] else [#count things to do],
      rect(width: unit * count, height: 6pt, fill: faint),
    ))
  }
}

#text(size: 20pt, weight: "bold", job.title)
#v(-8pt)
#job.summary

#box(line(length: 18pt, stroke: hot + 2.2pt), baseline: -3pt) critical path
#for (kind, (fill, name)) in kinds {
  if name != none and job.boxes.any(it => it.kind == kind) {
    h(10pt)
    box(width: 13pt, height: 9pt, radius: 2pt, baseline: 1pt, fill: fill, stroke: outline(kind, false))
    [~#name]
  }
}
#v(8pt)

#box(width: 100%, height: job.counts.len() * size.row - (size.row - size.height) / 2, {
  for (row, count) in job.counts.enumerate() { stage(row, count) }
  for it in job.lines.sorted(key: it => int(it.critical)) { arrow(it) }
  for it in job.boxes {
    place(dx: gutter + it.x * 1pt - size.box / 2, dy: it.row * size.row, task(it))
    if it.mark != none {
      let (disc, sign) = if it.mark == "error" { (rgb("#b3261e"), white) } else { (rgb("#f0c24a"), ink) }
      place(dx: gutter + it.x * 1pt + size.box / 2 - 12pt, dy: it.row * size.row - 8pt, circle(
        radius: 10pt, fill: disc, inset: 0pt, align(center + horizon, text(15pt, sign, weight: "bold")[!]),
      ))
    }
  }
})
