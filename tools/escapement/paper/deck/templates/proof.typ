// Lays out every card where nothing is drawn, to collect its faults.
#import "style.typ": *
#import "face.typ": face
#import "back.typ": back

#show: house-style

#for card in job.cards { place(hide(face(card) + back(card))) }

// Typst draws a box for a character that no font has, and says nothing. Such a character is
// known by having exactly the outline of one that Unicode leaves unassigned.
#context {
  let outline(glyph) = measure(text(top-edge: "bounds", bottom-edge: "bounds", glyph))
  let box = outline("\u{EFFFD}")
  for glyph in job.glyphs {
    if outline(glyph) == box [#metadata((glyph: glyph)) <fault>]
  }
}
