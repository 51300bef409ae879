// Drawing a card, from the table or from the close-up. What this window draws, it chooses.
import { choose } from "./cards.js";
import { find } from "../../static/dom.js";
import { keyOf } from "./keyboard.js";
import { send } from "./link.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

let expecting = false;
let justLeft = false; // the field, by drawing

// `action` is "draw", "take_back" or "undo".
export function bring(action, ...values) {
  expecting = true;
  notify("");
  send(action, ...values);
}

// Returns the card that this window asked for, if it is among those that have come.
export function arrived(fresh) {
  if (!expecting || !fresh.length) return undefined;
  expecting = false;
  choose(fresh.at(-1));
  if (find("#lens").open) notify(fresh.map(({ card }) => say("drawn", card)).join(" "));
  return fresh.at(-1);
}

// Nothing more will come of what was asked.
export function refused() {
  expecting = false;
}

export function focusDrawField() {
  find("#pile").close();
  find(find("#lens").open ? "#lens input" : "#wanted").focus();
}

for (const form of document.querySelectorAll("form.draw")) {
  const field = form.querySelector("input");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) bring("draw", field.value);
    field.value = "";
    document.activeElement.blur(); // what is typed next is for the box, and a phone's keyboard goes
    justLeft = !find("#lens").open;
  };
  field.onkeydown = (event) => {
    const key = keyOf(event);
    const isTyped = !(event.ctrlKey || event.metaKey || event.isComposing);
    if (key === "Escape") {
      field.blur();
    } else if (isTyped && key !== event.key && event.key !== "+" && key !== "/") {
      field.setRangeText(key, field.selectionStart, field.selectionEnd, "end");
    } else {
      return;
    }
    event.preventDefault();
  };
}

// An Esc that was meant to leave the field is not Back on the box.
addEventListener("keydown", (event) => {
  if (justLeft && event.key === "Escape") event.preventDefault();
  justLeft = false;
}, true);
addEventListener("pointerdown", () => (justLeft = false), true);
