// Small things that every part of the page uses.

export const within = (value, low, high) => Math.min(high, Math.max(low, value));
export const rounded = (value, step) => Number((Math.round(value / step) * step).toFixed(2));
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

export async function fetched(path, options) {
  const reply = await fetch(path, options).catch(() => {
    throw new Error("No answer. Is “escapement play --watch” still running?");
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply;
}

export const json = async (path, query = {}) => (await fetched(address(path, query))).json();

// Follows a pointer that has just gone down. `drop` hears whether it went anywhere.
export function follow(down, move, drop) {
  if (down.button !== 0) return;
  down.preventDefault();
  down.stopPropagation();
  const listening = new AbortController();
  const listen = (name, hear) => addEventListener(name, hear, { signal: listening.signal });
  let moved = false;
  listen("pointermove", (event) => {
    moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > 3;
    if (moved) move(event);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    listen(name, (event) => {
      listening.abort();
      drop(event, moved);
    });
  }
}

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
