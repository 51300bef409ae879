// The close-up and the piles lie over the table. The browser's Back closes them.
import { find } from "../../static/dom.js";
import { lendFocus } from "./keyboard.js";

/** @type {HTMLDialogElement[]} */
const overlays = [find("#lens"), find("#pile")];
let goingBack = false;
let byPointer = false;

/** @param {HTMLDialogElement} overlay */
export function openOverlay(overlay) {
  if (overlay.open) return;
  byPointer = document.activeElement === document.body;
  overlay.show();
  overlay.focus();
}

/**
 * @param {HTMLDialogElement} overlay
 * @param {HTMLElement} [next] Where the keyboard goes on, if not where it was.
 */
export function closeOverlay(overlay, next) {
  if (!overlay.open) return;
  overlay.close();
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (byPointer && !focused.matches(".card")) focused.blur();
  else lendFocus(next ?? focused);
}

// The history has one entry more while any is open.
function keepHistory() {
  const isOpen = overlays.some((overlay) => overlay.open);
  if (goingBack || isOpen === (history.state === "overlay")) return;
  goingBack = !isOpen;
  if (isOpen) history.pushState("overlay", "");
  else history.back();
}

// A frame shares its history with the editor around it, where going back would undo a move.
if (!frameElement) {
  if (history.state === "overlay") history.replaceState(null, "");
  const observer = new MutationObserver(keepHistory);
  for (const overlay of overlays) observer.observe(overlay, { attributeFilter: ["open"] });
  addEventListener("popstate", () => {
    if (!goingBack) for (const overlay of overlays) overlay.dispatchEvent(new Event("cancel"));
    goingBack = false;
    keepHistory();
  });
}
