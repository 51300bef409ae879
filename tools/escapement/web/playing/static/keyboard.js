// What a key means on any layout, and whether Enter is meant for the box.

/** @type {Element | null} */
let lent = null;

/**
 * The top row is digits without Shift, as on AZERTY it is not. A letter of another alphabet is the
 * Latin one that shares its key.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, shiftKey, altKey }) {
  if (/^Digit\d$/.test(code) && !shiftKey && !altKey && key !== "#") return code.slice(-1);
  if (/^Key[A-Z]$/.test(code) && /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key)) {
    return shiftKey ? code.slice(-1) : code.slice(-1).toLowerCase();
  }
  return code === "Slash" && key === "." ? "/" : key;
}

/**
 * Gives the focus to something that the player did not go to. Tab goes on from it, and Space works
 * it, but Enter is still the box's OK.
 * @param {HTMLElement} element
 */
export function lendFocus(element) {
  element.focus({ preventScroll: true });
  lent = element;
}

/** @param {HTMLElement} element */
export function giveFocus(element) {
  element.focus({ preventScroll: true });
  lent = null;
}

export const isFocusLent = () => document.activeElement === lent;

addEventListener("focusin", () => {
  lent = null;
});
