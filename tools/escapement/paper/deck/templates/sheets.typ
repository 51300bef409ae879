// Some of the deck's sheets and, after the last, the player aid. sheets.py has placed the cards.
#import "style.typ": *
#import "face.typ": face
#import "back.typ": back
#import "aid.typ": aid

#let title = job.title
#show: house-style
#set document(title: title, date: none)
#set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 0mm)

#let (width, height) = (job.columns * cut-width, job.rows * cut-height)
#let bleed = 2mm
// Three rows of poker cards leave little of the sheet above and below them.
#let tight = height > 240mm

#let crop-marks = {
  let mark(x, y, angle, folds) = at(x, y, line(
    length: if tight { 4mm } else { 6mm },
    angle: angle,
    stroke: if folds { (thickness: 0.6pt, dash: "densely-dotted") } else { 0.3pt },
  ))
  for column in range(job.columns + 1) {
    mark(column * cut-width, -3mm, -90deg, job.fold == "beside" and column == 1)
    mark(column * cut-width, height + 3mm, 90deg, job.fold == "beside" and column == 1)
  }
  for row in range(job.rows + 1) {
    mark(-3mm, row * cut-height, 180deg, job.fold == "under" and row == 1)
    mark(width + 3mm, row * cut-height, 0deg, job.fold == "under" and row == 1)
  }
}

// The block is centred, so both sides of a sheet line up.
#for sheet in job.sheets {
  let (dx, dy) = sheet.shift.map(each => each * 1mm)
  page(place(center + horizon, dx: dx, dy: dy, block(width: width, height: height, {
    for cell in sheet.cells {
      at(cell.column * cut-width - bleed, cell.row * cut-height - bleed, rect(
        width: cut-width + 2 * bleed,
        height: cut-height + 2 * bleed,
        fill: ground,
      ))
    }
    for cell in sheet.cells {
      let body = enlarged((face: face, back: back).at(cell.side)(job.cards.at(cell.card)))
      if cell.side == "back" and job.fold == "under" { body = rotate(180deg, body) }
      at(cell.column * cut-width, cell.row * cut-height, body)
    }
    crop-marks
    let note = own(text(if tight { 6pt } else { 8pt })[
      #box(title) · #if job.variant > 0 [#variant(job.variant) ·] #sheet.count · #words.sheet.at(job.layout)
    ])
    at(0mm, height + if tight { 7.5mm } else { 12mm }, box(width: width, align(center, note)))
  })))
}

#if job.aid { page(margin: 16mm, aid(title)) }
