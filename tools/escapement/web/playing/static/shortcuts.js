// The table by keyboard. It takes no digit and no letter from A to D: those are the box's.
import { chosen, inReadingOrder, shift } from "./cards.js";
import { find } from "../../static/dom.js";
import { bring, focusDrawField } from "./drawing.js";
import { giveFocus, isFocusLent, keyOf } from "./keyboard.js";
import { lensKeys } from "./lens.js";
import { closeOverlay } from "./overlays.js";
import { actions, view } from "./table.js";
import { extent } from "./viewport.js";

const REPEATING = /^(Arrow|Page|[-+=rRtTnN]$)/;

function chooseNext(step) {
  const all = inReadingOrder();
  const next = chosen() ? all.at((all.indexOf(chosen()) + step) % all.length) : all[0];
  if (!next) return;
  giveFocus(next.element);
  view.reveal(extent([next]));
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
  t: () => shift(card, 0, 0, 1),
  T: () => shift(card, 0, 0, -1),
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
  ...(isFocusLent() ? {} : { Enter: () => actions.look(card) }),
});

function keysNow({ target, shiftKey }) {
  if (find("#deck-bar").hidden) return find("#lens").open ? lensKeys : {}; // a trail's sign
  if (find("#pile").open) return { ...anywhere, Escape: () => closeOverlay(find("#pile")) };
  if (find("#lens").open) return { ...anywhere, ...lensKeys };
  const card = chosen();
  const focused = card?.element === target && withTheFocus(card, shiftKey ? 1 : 10);
  return { ...anywhere, ...onTheTable, ...(card && withACard(card)), ...focused };
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.target.closest("select, #more")) return;
  const held = event.ctrlKey || event.metaKey;
  if (event.target.matches("input") && (event.target.value || !held)) return;
  const key = held ? keyOf(event) === "z" && "u" : keyOf(event);
  const action = keysNow(event)[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.test(key)) action();
});
