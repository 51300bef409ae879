// The box: its display's pixels come in, and its keys go out.
import { isFocusLent, keyOf } from "./keyboard.js";
import { send } from "./link.js";

const KEYS = "123A456B789C*0#D";
const ALIASES = {
  Enter: "#", Backspace: "*", Escape: "*",
  ArrowUp: "2", ArrowLeft: "4", ArrowRight: "6", ArrowDown: "8",
};
const LIT = [190, 232, 255, 255];

const oled = document.querySelector("#oled").getContext("2d");
const power = document.querySelector("#power");
const spoken = document.querySelector("#spoken");
const buttons = new Map();
const held = new Map();
let isSpelling = false;
let touched; // the button that a pointer last went down on

// `pixels` is the controller's memory: a byte is eight dots of one column, the top one first.
export function showScreen({ pixels, light, text, status, on, letters, spelling }) {
  isSpelling = spelling;
  oled.canvas.style.opacity = 0.45 + 0.55 * Math.sqrt(light);
  oled.canvas.ariaLabel = status;
  power.ariaChecked = String(on);
  document.body.classList.toggle("twelve-keys", !letters);
  if (spoken.textContent !== text) spoken.textContent = text;
  const bytes = atob(pixels);
  const image = oled.createImageData(128, 64);
  for (let y = 0; y < 64; y++) {
    for (let x = 0; x < 128; x++) {
      if (bytes.charCodeAt((y >> 3) * 128 + x) & (1 << (y & 7))) image.data.set(LIT, 4 * (y * 128 + x));
    }
  }
  oled.putImageData(image, 0, 0);
}

function contact(key, closed) {
  const { classList } = buttons.get(key);
  if (classList.contains("down") === closed) return;
  classList.toggle("down", closed);
  send("key", key, closed);
}

for (const key of KEYS) {
  const button = document.createElement("button");
  button.dataset.key = key;
  button.append(key, document.createElement("small"));
  button.onpointerdown = (event) => {
    touched = button;
    if (event.button === 0) contact(key, true);
  };
  button.onpointerup = button.onpointerleave = () => contact(key, false);
  button.oncontextmenu = (event) => event.preventDefault(); // a long touch is a held key
  button.onclick = (event) => {
    if (event.detail && touched === button) return; // otherwise it came from the keyboard or a screen reader
    contact(key, true);
    contact(key, false);
  };
  buttons.set(key, button);
}
document.querySelector("#keypad").append(...buttons.values());

// On a phone, the keys fold away to leave the cards more room.
const fold = document.querySelector("#fold");
fold.onclick = () => (fold.ariaExpanded = String(!document.body.classList.toggle("folded")));

power.onclick = () => send("power", power.ariaChecked !== "true");

// While the box asks for a word, letters spell it, and are neither its keys A to D nor shortcuts.
addEventListener("keydown", (event) => {
  if (!isSpelling || event.ctrlKey || event.metaKey || event.target.closest("input, select, #more")) return;
  const isGap = event.key === " " && event.target === document.body;
  if (!isGap && !/^\p{L}$/u.test(event.key)) return;
  event.preventDefault();
  event.stopPropagation();
  event.target.blur();
  const letter = event.key.toUpperCase();
  if (!isGap && !event.repeat) send("letter", letter + letter.normalize("NFD")[0]);
}, true);

addEventListener("keydown", (event) => {
  // Many layouts need AltGr for #, and Windows reports AltGr as Ctrl and Alt.
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && event.key !== "#";
  if (shortcut || event.defaultPrevented || event.target.closest("input, select, #more")) return;
  if (event.key === "Enter" && event.target.matches("button, a, summary") && !isFocusLent()) return;
  const key = ALIASES[event.key] ?? keyOf(event).toUpperCase();
  if (!buttons.has(key)) return;
  event.preventDefault();
  if (event.repeat) return; // the contact stays closed, and the box repeats it as it sees fit
  event.target.blur(); // Enter and the arrows follow to the box
  held.set(event.code, key);
  contact(key, true);
});

// By its place on the keyboard: # comes up as 3 if Shift is let go first.
addEventListener("keyup", ({ code }) => {
  if (held.has(code)) contact(held.get(code), false);
  held.delete(code);
});
addEventListener("blur", () => [...KEYS].forEach((key) => contact(key, false)));
