// The table: what it shows, how much of it is in view, and its buttons.
import { cards, choose, chosen, inReadingOrder, layCards, shift } from "./cards.js";
import { find } from "../../static/dom.js";
import { followDrags } from "./dragging.js";
import { arrived, bring } from "./drawing.js";
import { lendFocus } from "./keyboard.js";
import { look, refreshLens } from "./lens.js";
import { send } from "./link.js";
import { usePictures } from "./pictures.js";
import { showPiles } from "./piles.js";
import { Viewport, extent } from "./viewport.js";
import { say } from "./words.js";

// With this many cards the box gives some of its room to them. Two marks, so that it does not flicker.
const CROWDED = { from: 11, until: 8 };
const ROW_END = 36; // millimetres kept in view, so that another card can be dropped there
const READABLE = 150; // pixels across a card

export const view = new Viewport(find("#felt"), find("#cards"), ".card");
let tidying = false;
let shown;
let started = false;

// Before the start, a back that is too small to read is looked at, and not turned over.
const isUnread = ({ element }) => !started && element.getBoundingClientRect().width < READABLE;

export const actions = {
  look: (card) => (card.face_up || isUnread(card) ? look(card) : bring("draw", card.card)),
  left: (card) => shift(card, 0, 0, -90),
  right: (card) => shift(card, 0, 0, 90),
  discard: (card) => send("discard", card.card),
  put_back: (card) => send("put_back", card.card),
};

export function showTable(news) {
  const { title, folder, advice, can_undo, lying = [], deck = [], discards = [] } = news;
  document.title = title ? `${title} · Escapement` : "Escapement";
  find("#deck-bar").hidden = find("#table-bar").hidden = !folder || Boolean(news.is_trail);
  find("#advice").textContent = say(advice);
  find("#advice").classList.toggle("alone", !folder || (Boolean(news.is_trail) && !lying.length));
  find("#undo").ariaDisabled = String(!can_undo);
  usePictures(news);
  started = news.started;

  const [before, wasEmpty] = [inReadingOrder(), cards.size === 0];
  const place = before.indexOf(chosen());
  const focused = document.activeElement.closest(".card, #card-bar, #lens");
  const fresh = layCards(lying);
  const drawn = arrived(fresh);
  showPiles({ folder, deck, discards });
  refreshLens(lying);
  if (drawn?.face_up && find("#lens").open) look(drawn);
  if (focused && !isShown(focused)) focusNear(place);

  const crowded = document.body.classList.contains("crowded");
  document.body.classList.toggle("crowded", cards.size >= (crowded ? CROWDED.until + 1 : CROWDED.from));
  if (folder !== shown) reportShape();
  shown = folder;
  if (tidying || wasEmpty || (!view.adjusted && (fresh.length || cards.size < before.length))) fit();
  else if (drawn) view.reveal(extent([drawn]));
  tidying = false;
}

// Asking for a card that is out already brings it into view.
export function pointOut(notices) {
  const card = cards.get(notices.findLast(([reason]) => reason === "already_out")?.[1]);
  if (!card) return;
  choose(card);
  view.reveal(extent([card]));
  if (find("#lens").open) look(card);
}

function isShown(element) {
  return element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
}

// After a card has gone from under the keyboard's focus.
function focusNear(place) {
  const left = inReadingOrder();
  lendFocus(left[Math.min(Math.max(place, 0), left.length - 1)]?.element ?? find("#undo"));
}

function fit() {
  const all = [...cards.values()];
  const ends = all.filter(({ joined }) => joined).flatMap((card) =>
    [-ROW_END, ROW_END].map((more) => ({ ...card, x: card.x + more })),
  );
  if (cards.size) view.fit(extent([...all, ...ends]), 1.35);
}

function reportShape() {
  if (cards.size) send("shape", view.frame.clientWidth / (view.frame.clientHeight || 1));
}

followDrags(view, (card, byHandle) => {
  choose(card);
  if (card) actions[byHandle ? "right" : "look"](card);
});

for (const button of document.querySelectorAll("#card-bar [data-act]")) {
  button.onclick = () => actions[button.dataset.act](chosen());
}
find("#undo").onclick = () => bring("undo");
find("#fit").onclick = fit;
find("#tidy").onclick = () => {
  tidying = true;
  reportShape();
  send("tidy");
  fit();
};

// A phone's keyboard resizes the table at each draw, which must not cost the players their zoom.
new ResizeObserver(() => {
  reportShape();
  if (!view.adjusted) fit();
}).observe(view.frame);
