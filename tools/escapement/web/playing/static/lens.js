// One card, close up, to read and to search.
import { chosen } from "./cards.js";
import { find } from "../../static/dom.js";
import { send } from "./link.js";
import { inWords, setPicture } from "./pictures.js";
import { Viewport, extent } from "./viewport.js";

const lens = find("#lens");
const image = find("#lens img");
const view = new Viewport(find("#lens-view"), find("#lens-card"));
let held;

function show() {
  setPicture(image, held.card, held.side, "close");
  image.alt = inWords(held.card, held.side);
}

function fit() {
  view.fit(extent([{ x: 0, y: 0, angle: held.angle }]), Infinity);
}

function turnTo(angle) {
  held.angle = angle;
  image.style.rotate = `${angle}deg`;
  fit();
}

export function look({ card, angle }) {
  held = { card, side: "face", byPointer: document.activeElement === document.body };
  lens.show();
  show();
  turnTo(angle);
  if (held.byPointer) document.activeElement.blur();
}

// After a change at the table: a card that has gone cannot stay under the lens.
export function refreshLens(lying) {
  if (!lens.open) return;
  if (lying.some(({ card, face_up }) => card === held.card && face_up)) show();
  else lens.close();
}

const actions = {
  in: () => view.zoomBy(1.5),
  out: () => view.zoomBy(1 / 1.5),
  turn: () => turnTo(held.angle + 90),
  flip() {
    held.side = held.side === "face" ? "back" : "face";
    show();
  },
  discard: () => send("discard", held.card),
  close() {
    const card = chosen(); // it may be one that was drawn from here
    lens.close();
    if (!held.byPointer) card?.element.focus({ preventScroll: true });
  },
};
for (const button of lens.querySelectorAll("[data-act]")) button.onclick = actions[button.dataset.act];

export const lensKeys = {
  "+": actions.in,
  "=": actions.in,
  "-": actions.out,
  r: actions.turn,
  Delete: actions.discard,
  x: actions.discard,
  Escape: actions.close,
  ArrowLeft: () => view.slide(80, 0),
  ArrowRight: () => view.slide(-80, 0),
  ArrowUp: () => view.slide(0, 80),
  ArrowDown: () => view.slide(0, -80),
};

new ResizeObserver(() => lens.open && !view.adjusted && fit()).observe(view.frame);
