// One side of a card to a page, with or without bleed.
#import "style.typ": *
#import "face.typ": face
#import "back.typ": back

#show: house-style
#set document(title: job.cards.first().title.words, date: none)
#let bleed = job.bleed * 1mm
#set page(width: cut-width + 2 * bleed, height: cut-height + 2 * bleed, margin: 0mm, fill: ground)

#for card in job.cards {
  for side in job.sides {
    page(at(bleed, bleed, enlarged((face: face, back: back).at(side)(card))))
  }
}
