// Icons with their names, for `escapement icons`.
#import "style.typ": *
#import "prose.typ": icon

#show: house-style
#set page(width: 250mm, height: auto, margin: 8mm, fill: rgb("#e9eef0"))
#set par(leading: 0.3em)

#grid(
  columns: (1fr,) * 10,
  row-gutter: 4mm,
  align: center,
  ..job.icons.map(((name, file)) => stack(spacing: 2mm, icon(file, 16mm), text(9pt, name))),
)
#block(above: 7mm, text(7.5pt, words.aid.credit))
