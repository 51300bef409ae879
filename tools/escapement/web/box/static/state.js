// All that the page shows. Views read it, and whatever changes it has them drawn again.

/**
 * @typedef {import("./setup.js").Wiring} Wiring
 * @typedef {import("./setup.js").Facts} Facts
 * @typedef {{ id: string, key: string, kilobytes: number, titles: Record<string, string>,
 *   minutes: number, trouble?: string }} Cover
 * @typedef {{ language: string, team: number, pin: string }} Settings
 * @typedef {{ serial: string, model: string, micropython: string, version: string | null,
 *   is_current: boolean, free: number, room: number, wiring: Wiring | null, adventures: Cover[],
 *   settings: Settings }} Box
 * @typedef {{ add: string[], remove: string[], same: Record<string, boolean>,
 *   wiring: Wiring | null, settings: Partial<Settings>, like: boolean }} Wish
 * @typedef {{ changes: ({ word: string } & Facts)[], short: number, is_settled: boolean,
 *   lacks_wiring: boolean, is_miswired: boolean, is_misset: boolean,
 *   namesakes: { id: string, title: string, held_title: string | null }[] }} Preview
 * @typedef {{ text: string, bad?: boolean, detail?: string }} Notice
 * @typedef {{ part: string, name: string, facts: Facts, is_problem: boolean }} Remark
 */

/** @returns {Wish} */
export const noWish = () => ({
  add: [],
  remove: [],
  same: {},
  wiring: null,
  settings: {},
  like: false,
});

export const state = {
  tab: "adventures",
  /** Whether Python has started. A job may be begun before that, and waits for it. */
  isReady: false,
  box: /** @type {Box | null} */ (null),
  /** Whether the cable has been out since the box was looked at. */
  isLost: false,
  offers: /** @type {Cover[]} */ ([]),
  wish: noWish(),
  /** What the wish would change, and the wish that this was worked out for. */
  preview: /** @type {(Preview & { wish: Wish }) | null} */ (null),
  busy: /** @type {{ word: string, share?: number | null, stop?: () => void } | null} */ (null),
  notices: /** @type {Notice[]} */ ([]),
  /** The adventures of a class set, and the boxes that are done. */
  classSet: /** @type {{ keys: string[], done: Box[] } | null} */ (null),
  remarks: /** @type {Remark[]} */ ([]),
  gathered: /** @type {{ key: string, label: string, count: number }[]} */ ([]),
  backup: /** @type {{ name: string, content: Uint8Array, covers: Cover[] } | null} */ (null),
};

let draw = () => {};

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
  draw();
}

/** @param {Partial<typeof state>} changes */
export function set(changes) {
  Object.assign(state, changes);
  draw();
}

/** @param {Cover[]} covers */
export function offer(covers) {
  const fresh = covers.filter(({ key }) => !state.offers.some((each) => each.key === key));
  set({ offers: [...state.offers, ...fresh] });
}

/** Results, in place of what came from there before. @param {typeof state.gathered[0]} source */
export function gather(source) {
  set({ gathered: [...state.gathered.filter(({ key }) => key !== source.key), source] });
}

/** Cheap boards may share a serial number. @param {Box} box */
export const nameOf = ({ serial, settings }) => `${serial} ${settings.team}`;

/** @param {string} id */
export function coverOf(id) {
  const wanted = state.offers.filter(({ key }) => state.wish.add.includes(key));
  const known = [...wanted, ...(state.box?.adventures ?? []), ...state.offers];
  return known.find((cover) => cover.id === id) ?? { id, titles: {} };
}
