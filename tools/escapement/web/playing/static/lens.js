// One card, close up, to read and to search.
import { cards, choose, chosen, inReadingOrder } from "./cards.js";
import { find } from "../../static/dom.js";
import { bring } from "./drawing.js";
import { followGestures } from "./gestures.js";
import { send } from "./link.js";
import { closeOverlay, openOverlay } from "./overlays.js";
import { inWords, setPicture } from "./pictures.js";
import { Viewport, extent } from "./viewport.js";

const TAP_ZOOM = 2.5;

const lens = find("#lens");
const image = find("#lens img");
const view = new Viewport(find("#lens-view"), find("#lens-card"));
let held;
let wholeZoom; // at which the card just fits

const faceUp = () => inReadingOrder().filter(({ face_up }) => face_up);
const isWhole = () => view.zoom < 1.05 * wholeZoom;

function show() {
  setPicture(image, held.card, held.side, "close");
  image.alt = find("#lens-words").textContent = inWords(held.card, held.side);
  lens.classList.toggle("single", faceUp().length < 2);
}

function fit() {
  view.fit(extent([{ x: 0, y: 0, angle: held.angle }]), Infinity);
  wholeZoom = view.zoom;
}

function turnTo(angle) {
  held.angle = angle;
  image.style.rotate = `${angle}deg`;
  fit();
}

// The card in the close-up is always the chosen one, so that every Discard means the same card.
export function look(card) {
  held = { card: card.card, side: card.face_up ? "face" : "back", face_up: card.face_up };
  lens.classList.toggle("face-down", !card.face_up);
  openOverlay(lens);
  choose(card);
  show();
  turnTo(90 * Math.round(card.angle / 90));
}

function leaf(step) {
  const all = faceUp();
  if (all.length) look(all.at((all.indexOf(cards.get(held.card)) + step) % all.length));
}

// After a change at the table: a card that has gone cannot stay under the lens.
export function refreshLens(lying) {
  if (!lens.open) return;
  if (lying.some(({ card, face_up }) => card === held.card && face_up >= held.face_up)) show();
  else lens.close();
}

const actions = {
  previous: () => leaf(-1),
  next: () => leaf(1),
  in: () => view.zoomBy(1.5),
  out: () => view.zoomBy(1 / 1.5),
  turn: () => turnTo(held.angle + 90),
  flip() {
    if (!held.face_up) return bring("draw", held.card);
    held.side = held.side === "face" ? "back" : "face";
    show();
  },
  discard: () => send("discard", held.card),
  close() {
    const card = chosen(); // closing gives the focus back to the first card, which chooses that
    closeOverlay(lens, card?.element);
    choose(card);
  },
};
for (const button of lens.querySelectorAll("[data-act]")) button.onclick = actions[button.dataset.act];
lens.oncancel = actions.close;

followGestures(view.frame, {
  swipe: (step) => isWhole() && leaf(step),
  doubleTap: (tap) => (isWhole() ? view.zoomBy(TAP_ZOOM, view.within(tap)) : fit()),
  release: () => isWhole() && !view.pinching && fit(),
});

export const lensKeys = {
  n: actions.next,
  N: actions.previous,
  PageDown: actions.next,
  PageUp: actions.previous,
  "+": actions.in,
  "=": actions.in,
  "-": actions.out,
  r: actions.turn,
  Delete: actions.discard,
  x: actions.discard,
  Escape: actions.close,
  ArrowLeft: () => (isWhole() ? leaf(-1) : view.slide(80, 0)),
  ArrowRight: () => (isWhole() ? leaf(1) : view.slide(-80, 0)),
  ArrowUp: () => view.slide(0, 80),
  ArrowDown: () => view.slide(0, -80),
};

new ResizeObserver(() => lens.open && !view.adjusted && fit()).observe(view.frame);
