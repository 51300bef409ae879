// What the page has to say: passing notices, warnings, an author's errors, and that the box is gone.
import { find } from "../../static/dom.js";
import { say } from "./words.js";

const warned = new Set();
let noticeTimer;

export function notify(text) {
  find("#notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (find("#notice").textContent = ""), 5000);
}

// Each is given once, and stays until it is closed.
export function warn(word) {
  if (warned.has(word)) return;
  warned.add(word);
  show(find("#warning span"), word);
  find("#warning").hidden = false;
}
find("#warning button").onclick = () => (find("#warning").hidden = true);

// With no word, the box is back.
export function stop(word) {
  show(find("#lost"), word);
  find("#lost").hidden = !word;
}

// Before the page has its words.
export function fail(reason) {
  find("#lost").textContent = `This browser cannot run the box. Try a newer one. (${reason})`;
  find("#lost").hidden = false;
}

// The panel can be folded away. It opens again when the errors change.
export function showErrors(lines) {
  Object.assign(find("#errors"), { hidden: lines.length === 0, open: true });
  find("#errors b").textContent = lines.length;
  find("#errors pre").textContent = lines.join("\n\n");
}

function show(element, word) {
  element.dataset.word = word;
  element.textContent = say(word);
}
