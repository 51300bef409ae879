// What holds for every click on the page.
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
let last = { timeStamp: -Infinity };

// A click leaves no button in focus, so that Enter goes on meaning OK on the box.
addEventListener("mousedown", (event) => {
  if (event.target.closest("input, select, pre, #more")) return;
  event.preventDefault();
  document.activeElement.blur();
});

// The first click of two often changes what lies under the pointer, so the second is dropped.
addEventListener("click", (event) => {
  if (!event.detail) return; // it came from the keyboard
  const again = event.detail > 1 || isSecondTap(event);
  const repeats = event.target === last.target && event.target.closest("[data-repeats], input, pre");
  if (again && !repeats) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = event;
  }
}, true);

// Not every phone counts its taps.
function isSecondTap({ pointerType, timeStamp, clientX, clientY }) {
  const near = Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels;
  return pointerType === "touch" && near && timeStamp - last.timeStamp < DOUBLE_TAP.milliseconds;
}
