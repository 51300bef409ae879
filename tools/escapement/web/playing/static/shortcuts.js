// The table by keyboard. It takes no digit and no letter from A to D: those are the box's.
import { chosen, inReadingOrder, shift } from "./cards.js";
import { find } from "../../static/dom.js";
import { hasFocusByDrag } from "./dragging.js";
import { bring, focusDrawField } from "./drawing.js";
import { lensKeys } from "./lens.js";
import { actions, view } from "./table.js";
import { extent } from "./viewport.js";

const REPEATING = /^(Arrow|Page|[-+=rRnN]$)/;

function chooseNext(step) {
  const all = inReadingOrder();
  const next = chosen() ? all.at((all.indexOf(chosen()) + step) % all.length) : all[0];
  next?.element.focus({ preventScroll: true });
  if (next) view.reveal(extent([next]));
}

const anywhere = { "/": focusDrawField, u: () => bring("undo") };

const onTheTable = {
  n: () => chooseNext(1),
  N: () => chooseNext(-1),
  PageDown: () => chooseNext(1),
  PageUp: () => chooseNext(-1),
};

const withACard = (card) => ({
  r: () => shift(card, 0, 0, 15),
  R: () => shift(card, 0, 0, -15),
  Delete: () => actions.discard(card),
  x: () => actions.discard(card),
  p: () => actions.put_back(card),
});

// These mean something to the box too, so a card takes them only while it has the focus.
const withTheFocus = (card, step) => ({
  ArrowLeft: () => shift(card, -step, 0, 0),
  ArrowRight: () => shift(card, step, 0, 0),
  ArrowUp: () => shift(card, 0, -step, 0),
  ArrowDown: () => shift(card, 0, step, 0),
  Escape: () => card.element.blur(),
  " ": () => actions.look(card),
  ...(hasFocusByDrag() ? {} : { Enter: () => actions.look(card) }),
});

function keysNow({ target, shiftKey }) {
  if (find("#pile").open) return { ...anywhere, Escape: () => find("#pile").close() };
  if (find("#lens").open) return { ...anywhere, ...lensKeys };
  const card = chosen();
  const focused = card?.element === target && withTheFocus(card, shiftKey ? 1 : 10);
  return { ...anywhere, ...onTheTable, ...(card && withACard(card)), ...focused };
}

document.addEventListener("keydown", (event) => {
  if (event.target.closest("input, select, #more") || find("#deck-bar").hidden) return;
  const held = event.ctrlKey || event.metaKey;
  const key = held ? event.key === "z" && "u" : event.key;
  const action = keysNow(event)[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.test(key)) action();
});
