// Saves the box's results as a file, for whoever collects them.
import { find, make } from "../../static/dom.js";
import { send } from "./link.js";
import { say } from "./words.js";

let wanted = false; // every tab of `escapement play` hears the answer

for (const button of document.querySelectorAll("[data-saves=results]")) {
  button.addEventListener("click", () => {
    wanted = true;
    send("results");
  });
}

/** @param {{ name: string, text: string }} file Empty if no game has ended. */
export function saveResults({ name, text }) {
  if (!wanted) return;
  wanted = false;
  find("#results-outcome").textContent = text ? "" : say("no_results");
  if (!text) {
    /** @type {HTMLDialogElement} */ (find("#more")).showModal();
    return;
  }
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
}
