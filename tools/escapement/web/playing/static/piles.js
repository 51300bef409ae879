// The deck, seen by its backs, and the discards.
import { find, make } from "../../static/dom.js";
import { bring } from "./drawing.js";
import { send } from "./link.js";
import { closeOverlay, openOverlay } from "./overlays.js";
import { inWords, setPicture } from "./pictures.js";
import { say } from "./words.js";

const PILES = {
  deck: { side: "back", action: "draw", advice: "deck_advice" },
  discards: { side: "face", action: "take_back", advice: "discards_advice" },
};
const dialog = find("#pile");
const buttons = new Map(); // by card, of the pile that is spread out
let table, spread;

export function showPiles(news) {
  if (news.folder !== table?.folder) dialog.close();
  table = news;
  for (const name in PILES) find(`#open-${name} b`).textContent = table[name].length;
  if (dialog.open) refresh();
}

// Another window may change the pile. The cards that stay are left alone, and keep the focus.
function refresh() {
  const pile = table[spread];
  for (const [card, button] of buttons) {
    if (pile.includes(card)) continue;
    button.remove();
    buttons.delete(card);
  }
  const list = find("#pile div");
  pile.forEach((card, place) => {
    if (buttons.has(card)) return;
    buttons.set(card, create(card, PILES[spread]));
    list.insertBefore(buttons.get(card), list.children[place] ?? null);
  });
  find("#pile p").textContent = say(pile.length ? PILES[spread].advice : "empty");
}

function create(card, { side, action }) {
  const image = make("img", { loading: "lazy", alt: inWords(card, side) });
  setPicture(image, card, side, "small");
  const onclick = () => {
    closeOverlay(dialog);
    bring(action, card);
  };
  return make("button", { onclick }, image);
}

for (const name in PILES) {
  find(`#open-${name}`).onclick = () => {
    spread = name;
    buttons.clear();
    find("#pile div").replaceChildren();
    refresh();
    openOverlay(dialog);
  };
}
find("#close-pile").onclick = dialog.oncancel = () => closeOverlay(dialog);
find("#clear").onclick = () => {
  if (!confirm(say("clear_sure"))) return;
  send("clear");
  closeOverlay(dialog);
};
