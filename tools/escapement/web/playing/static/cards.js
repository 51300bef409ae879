// The cards that lie on the table, and the one that is chosen.
import { find, make } from "../../static/dom.js";
import { send } from "./link.js";
import { inWords, setPicture } from "./pictures.js";
import { PIXELS_PER_MM } from "./viewport.js";
import { say } from "./words.js";

export const cards = new Map(); // by name: { card, x, y, angle, face_up, joined, element }
let chosenName = null;

export const chosen = () => cards.get(chosenName);
export const cardAt = (element) => cards.get(element.closest(".card")?.dataset.card);

// Returns the cards that have just come, or been turned face up.
export function layCards(lying) {
  const fresh = lying.filter(({ card, face_up }) => !cards.has(card) || face_up > cards.get(card).face_up);
  for (const [name, { element }] of cards) {
    if (lying.some(({ card }) => card === name)) continue;
    element.remove();
    cards.delete(name);
  }
  lying.forEach(lay);
  choose(chosen());
  return fresh.map(({ card }) => cards.get(card));
}

// Only one card is a stop for Tab, so that Tab leads from the chosen card to its buttons.
export function choose(card) {
  chosenName = card?.card ?? null;
  const stop = card ?? inReadingOrder()[0];
  for (const each of cards.values()) {
    each.element.classList.toggle("chosen", each === card);
    each.element.tabIndex = each === stop ? 0 : -1;
  }
  if (document.activeElement.matches(".card")) card?.element.focus({ preventScroll: true });
  find("#card-bar").classList.toggle("idle", !card?.face_up);
  find("#chosen").textContent = say("card", chosenName ?? "");
}

export function inReadingOrder() {
  const row = ({ y }) => Math.round(y / 115);
  return [...cards.values()].sort((one, other) => row(one) - row(other) || one.x - other.x);
}

export function position({ element, x, y, angle }) {
  element.style.translate = `${x * PIXELS_PER_MM}px ${y * PIXELS_PER_MM}px`;
  element.style.rotate = `${angle}deg`;
}

export function shift(card, right, down, turn) {
  Object.assign(card, { x: card.x + right, y: card.y + down, angle: card.angle + turn });
  position(card);
  send("move", card.card, card.x, card.y, card.angle);
}

function lay(news, height) {
  if (!cards.has(news.card)) cards.set(news.card, { element: create(news.card) });
  const card = Object.assign(cards.get(news.card), news);
  const side = card.face_up ? "face" : "back";
  card.element.style.zIndex = height;
  card.element.ariaLabel = `${card.face_up ? "" : say("face_down")} ${inWords(card.card, side)}`.trim();
  setPicture(card.element.firstChild, card.card, side, "table");
  position(card);
}

function create(name) {
  const handle = make("span", { className: "handle", ariaHidden: "true" }, "↻");
  const element = make("div", { className: "card", role: "button" }, make("img", { alt: "" }), handle);
  handle.dataset.repeats = "";
  element.dataset.card = name;
  element.setAttribute("aria-describedby", "table-keys");
  element.onfocus = () => choose(cards.get(name));
  find("#cards").append(element);
  return element;
}
