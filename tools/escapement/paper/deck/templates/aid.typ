// The one-page player aid.
#import "style.typ": *

#let say = words.aid

#let section(name) = block(above: 6mm, below: 3mm, width: 100%, inset: (bottom: 1.6mm), stroke: (
  bottom: 0.6pt + night,
), text(14pt, weight: "bold", name))

#let entry(sign, name, meaning) = (align(center, sign), [#strong(name) \ #meaning])

#let key(sign, job) = box(width: 15mm, height: 11mm, radius: 1.5mm, stroke: 0.6pt + night, align(
  center + horizon,
  stack(spacing: 1.3mm, text(12pt, weight: "bold", sign), ..if job != none { (text(6.5pt, job),) }),
))

#let keypad = grid(
  columns: 4,
  gutter: 1.5mm,
  .."123A456B789C*0#D".clusters().map(sign => key(sign, words.keys.at(sign, default: none)))
)

#let aid(title) = {
  set text(11.5pt, lang: job.own-language, dir: ltr)
  text(24pt, weight: "bold", say.title)
  h(1fr)
  text(11pt, style: "italic", title)
  block(above: 5mm, say.start)

  section(say.cards)
  let kind(name, label) = entry(solid-badge(name, label, 12mm), words.kinds.at(name), say.at(name))
  grid(
    columns: (15mm, 1fr, 15mm, 1fr),
    column-gutter: 3mm,
    row-gutter: 4.5mm,
    align: horizon,
    ..kind("red", ""), ..kind("blue", ""),
    ..kind("machine", ""), ..kind("code", ""),
    ..kind("place", ""), ..kind("penalty", "!"),
    ..entry(solid-badge("blue", "+6", 12mm), ..say.modifier),
    ..entry(text(16pt, crossed-out("11")), ..say.discard),
    ..entry(tag("12", 4mm), ..say.plain),
    ..entry(rotate(-20deg, figures("13", 3mm, fill: luma(160))), ..say.hidden),
  )

  section(say.combining)
  grid(
    columns: (64.5mm, 1fr),
    column-gutter: 7mm,
    align: horizon,
    align(center, grid(
      columns: 5,
      column-gutter: 2.5mm,
      solid-badge("red", "10", 13mm), text(18pt)[+], solid-badge("blue", "20", 13mm), text(18pt)[=],
      solid-badge("place", "30", 13mm),
    )),
    say.sum,
  )

  section(say.box)
  let ending = if job.can-be-lost { say.losing } else { say.late }
  grid(
    columns: (64.5mm, 1fr),
    column-gutter: 7mm,
    keypad,
    stack(spacing: 3mm, ..(..say.keys, ending).map(((name, how)) => [#strong(name) #how])),
  )
  if job.credit { place(bottom + left, dy: 7mm, text(7.5pt, say.credit)) }
}
