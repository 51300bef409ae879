// A card's text: as typed or, from markup.py, with bold, italics, icons and tables.
#import "style.typ": *

#let hand = "Patrick Hand"

// scene.py leaves a margin around an icon, in which it can turn.
#let icon(file, size) = box(width: size, height: size, place(
  center + horizon,
  box(width: size * 800 / 512, height: size * 800 / 512, image(file, width: 100%)),
))

#let run(each) = if "icon" in each {
  box(baseline: 0.36em, inset: (x: 0.1em), icon(each.icon, 1.45em))
} else {
  let (bold, italic) = (each.at("bold", default: false), each.at("italic", default: false))
  context if text.font == lower(hand) {
    // The handwriting has one style, so the pen presses harder, or leans.
    set text(stroke: 0.04em + text.fill) if bold
    let lean(word) = box(skew(ax: -12deg, word))
    if italic and each.text != "" { each.text.split(" ").map(lean).join(" ") } else { each.text }
  } else {
    set text(weight: "bold") if bold
    set text(style: "italic") if italic
    each.text
  }
}

#let passage(each) = if "runs" in each { each.runs.map(run).join() } else {
  context align(center, table(
    columns: each.rows.first().len(),
    align: center + horizon,
    inset: (x: 0.45em, y: 0.42em),
    stroke: 0.4pt + text.fill.transparentize(35%),
    ..each.rows.join().map(cell => [#cell.map(run).join()]),
  ))
}

// The whole text, and the pieces of it that cannot be broken.
#let prose(card) = {
  let (parts, longest) = if "blocks" in card.text {
    (card.text.blocks.map(passage), card.text.longest.map(passage))
  } else {
    ((card.text.words,), card.text.longest)
  }
  if card.text.words == "" { parts = () }
  if "penalty" in card.kinds { parts.push(own(block(strong(words.card.penalty)))) }
  (body: stack(spacing: if card.layout == "picture" { 0.8em } else { 1.15em }, ..parts.map(part => block(width: 100%, part))), longest: longest)
}
