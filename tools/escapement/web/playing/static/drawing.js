// Drawing a card, from the table or from the close-up. What this window draws, it chooses.
import { cards, choose } from "./cards.js";
import { find } from "../../static/dom.js";
import { send } from "./link.js";
import { notify } from "./notices.js";
import { say } from "./words.js";

let expecting = false;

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

// Asking for a card that is out already points it out.
export function refused(notices) {
  expecting = false;
  for (const [reason, card] of notices) if (reason === "already_out") choose(cards.get(card));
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
  };
  field.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    field.blur();
  };
}
