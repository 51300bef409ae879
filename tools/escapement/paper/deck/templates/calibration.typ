// One sheet that shows, against the light, how far a printer puts its two sides apart.
#import "style.typ": *

#show: house-style
#show: own
#set text(12pt)
#set document(title: words.calibration.title, date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 0mm)

#let reach = job.reach
#let apart = 35mm
#let from-middle(x, y, body) = place(center + horizon, dx: x, dy: y, body)
#let stroke-at(x, y, length, upright, weight) = from-middle(x, y, if upright {
  rect(width: weight, height: length, fill: black)
} else { rect(width: length, height: weight, fill: black) })

// The side of the backs comes first, as in a deck. It has the scales, and is read from the front:
// where the other side's line falls is where the backs must move to.
#page({
  place(top + center, dy: 22mm, block(width: 160mm, {
    block(below: 6mm, text(22pt, weight: "bold", words.calibration.title))
    align(left, enum(spacing: 3.5mm, ..words.calibration.steps))
    block(above: 6mm, raw("escapement cards ADVENTURE -o DECK.pdf --offset X Y"))
    if job.offset.any(each => each != 0) {
      let given = raw("--offset " + job.offset.map(repr).join(" "))
      block(above: 5mm, [#words.calibration.printed #given. #words.calibration.add])
    }
  }))
  let (dx, dy) = job.offset.map(each => each * 1mm)
  for (name, upright) in (("X", true), ("Y", false)) {
    let put(along, across, body) = if upright {
      from-middle(dx + along, dy + across, body)
    } else { from-middle(dx + across, dy + apart + along, body) }
    for value in range(-reach, reach + 1) {
      let along = value * 1mm
      let long = if calc.rem(value, 5) == 0 { 12mm } else if calc.even(value) { 8mm } else { 6mm }
      put(along, 0mm, stroke-at(0mm, 0mm, long, upright, 0.15mm))
      if calc.even(value) {
        let side = if calc.rem(value, 4) == 0 { -1 } else { 1 }
        put(along, side * 8.5mm, text(7pt, str(value)))
      }
    }
    put(-(reach + 7) * 1mm, 0mm, text(18pt, weight: "bold", name))
  }
})

#page({
  stroke-at(0mm, 0mm, 34mm, true, 0.35mm)
  stroke-at(0mm, apart, 50mm, false, 0.35mm)
})
