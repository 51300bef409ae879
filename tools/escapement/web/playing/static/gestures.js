// Swipes and double taps, which browsers do not report.
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
const TAP = 10; // pixels, at most
const SWIPE = 50; // pixels, at least

/** @param {MouseEvent} one @param {MouseEvent} other */
const apart = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

/** @param {MouseEvent | undefined} first @param {MouseEvent} second */
export function isDoubleTap(first, second) {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE_TAP.milliseconds) return false;
  return apart(first, second) < DOUBLE_TAP.pixels;
}

/**
 * @param {HTMLElement} element
 * @param {object} on
 * @param {(step: number) => void} on.swipe 1 to the left, where the next thing comes from, or -1.
 * @param {(tap: PointerEvent) => void} on.doubleTap
 * @param {() => void} on.release After any other touch.
 */
export function followGestures(element, on) {
  /** @type {PointerEvent | undefined} None once a second finger has made it a pinch. */
  let press;
  /** @type {PointerEvent | undefined} */
  let tap;
  element.addEventListener("pointerdown", (event) => {
    press = event.isPrimary && event.button === 0 ? event : undefined;
  });
  element.addEventListener("pointerup", (event) => {
    const [right, down] = press ? [event.x - press.x, event.y - press.y] : [0, 0];
    const isTap = press && apart(press, event) < TAP;
    const isSecond = isTap && isDoubleTap(tap, event);
    tap = isTap && !isSecond ? event : undefined;
    if (isSecond) on.doubleTap(event);
    else if (Math.abs(right) > Math.max(SWIPE, Math.abs(down))) on.swipe(-Math.sign(right));
    else on.release();
  });
}
