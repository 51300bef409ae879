// What holds for every click on the page.
import { isDoubleTap } from "./gestures.js";

let last;
let byTouch = false; // Safari's clicks do not say

addEventListener("pointerdown", ({ pointerType }) => {
  byTouch = pointerType === "touch";
  if (!document.hasFocus()) window.focus(); // in a frame, the keys would stay with the page around it
}, true);

// A click leaves no button in focus, so that Enter goes on meaning OK on the box.
addEventListener("mousedown", (event) => {
  if (event.target.closest("input, select, pre, #more")) return;
  event.preventDefault();
  document.activeElement.blur();
});

// The first click of two often changes what lies under the pointer, so the second is dropped.
addEventListener("click", (event) => {
  if (!event.detail) return; // it came from the keyboard
  const again = event.detail > 1 || (byTouch && isDoubleTap(last, event)); // not every phone counts
  const repeats = event.target === last?.target && event.target.closest("[data-repeats], input, pre");
  if (again && !repeats) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = event;
  }
}, true);
