// A sheet of keypad overlays at true size, one for each language.
#let sheet = json(bytes(sys.inputs.sheet))
#let (width, height) = sheet.size.map(side => side * 1mm)
#let (across, down) = sheet.pitch.map(side => side * 1mm)
#set page(paper: sheet.paper, margin: (x: 20mm, y: 14mm))
#set text(font: "DejaVu Sans Mono", size: 8pt, fallback: false)

// A word as large as the key allows.
#let fitted(word, size) = context {
  let needed = measure(text(size, word)).width
  text(size * calc.min(1, (across - 2.4mm) / needed), word)
}

#let key(face) = {
  let job = face.sign == none
  set text(fill: if job { white } else { black }, weight: "bold")
  box(
    width: across - 1.2mm,
    height: down - 1.2mm,
    radius: 1.6mm,
    stroke: 0.7pt,
    fill: if job { luma(40) } else { white },
    align(center + horizon, stack(
      spacing: 1.3mm,
      ..if face.icon != none { (text(15pt, face.icon),) },
      ..if not job { (text(if face.words == () { 22pt } else { 13pt }, face.sign),) },
      ..face.words.map(word => fitted(word, 8pt)),
    )),
  )
}

#let overlay(keys) = box(
  width: width,
  height: height,
  radius: 2mm,
  stroke: (thickness: 0.4pt, dash: "dashed"),
  align(center + horizon, grid(
    columns: (across,) * sheet.columns,
    rows: down,
    ..keys.map(key),
  )),
)

#grid(
  columns: (width, width),
  column-gutter: 10mm,
  row-gutter: 5mm,
  ..sheet.overlays.map(overlay),
  [
    *Escapement keypad overlay*

    Print at 100 %, without "fit to page". This bar is then 50 mm long:

    #rect(width: 50mm, height: 2mm, fill: black)

    Cut out your language along the dashes, and fix it to the keypad with clear tape.

    The keys are #sheet.pitch.at(0) mm apart across and #sheet.pitch.at(1) mm down. If yours differ,
    measure them from middle to middle and print again with `--pitch`.
  ],
)
