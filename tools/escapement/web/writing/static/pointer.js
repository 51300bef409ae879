// Dragging, on the card and on its photo.

/** @param {number} value @param {number} low @param {number} high */
export const within = (value, low, high) => Math.min(high, Math.max(low, value));

/** @param {number} value @param {number} step */
export const rounded = (value, step) => Number((Math.round(value / step) * step).toFixed(2));

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * Follows a pointer that has just gone down. `drop` hears where it was let go, if it went anywhere.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} move
 * @param {(up: PointerEvent | null) => void} drop
 */
export function follow(down, move, drop) {
  if (down.button !== 0) return;
  down.preventDefault();
  down.stopPropagation();
  const listening = new AbortController();
  const { signal } = listening;
  let moved = false;
  /** @param {PointerEvent} event */
  function hear(event) {
    moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3;
    if (event.type === "pointermove") return moved && move(event);
    listening.abort();
    drop(moved && event.type === "pointerup" ? event : null);
  }
  for (const name of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    addEventListener(name, hear, { signal });
  }
}

/** In per cent of the card's picture, which may be outside 0 to 100. @param {MouseEvent} event */
export function placeOf({ clientX, clientY }) {
  const frame = document.querySelector("#frame")?.getBoundingClientRect();
  if (!frame?.width) return { x: -1, y: -1 };
  return {
    x: (100 * (clientX - frame.left)) / frame.width,
    y: (100 * (clientY - frame.top)) / frame.height,
  };
}

/**
 * For a button that can be dragged onto the picture, or else clicked.
 * @param {(place: { x: string, y: string } | null) => void} put
 */
export const portable = (put) => ({
  onClick: (/** @type {MouseEvent} */ click) => click.detail || put(null),
  onPointerDown(/** @type {PointerEvent} */ down) {
    const carried = /** @type {HTMLElement} */ (
      /** @type {HTMLElement} */ (down.currentTarget).cloneNode(true)
    );
    carried.classList.add("carried");
    const move = (/** @type {PointerEvent} */ event) => {
      Object.assign(carried.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      document.body.append(carried);
    };
    follow(down, move, (up) => {
      const wasCarried = carried.isConnected;
      carried.remove();
      if (!up) return wasCarried || put(null);
      const { x, y } = placeOf(up);
      if (Math.min(x, y) < 0 || Math.max(x, y) > 100) return;
      put({ x: String(rounded(x, 0.5)), y: String(rounded(y, 0.5)) });
    });
  },
});
