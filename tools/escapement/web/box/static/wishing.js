// Connecting a box, and noting what its owner wants of it.
import { call, callWithBox, chooseBox, job, noticeOf } from "./jobs.js";
import { say } from "./setup.js";
import { noWish, offer, set, state } from "./state.js";

/** @typedef {import("./state.js").Box} Box */
/** @typedef {import("./state.js").Cover} Cover */

/** @param {Partial<import("./state.js").Wish>} changes */
export async function wishFor(changes) {
  const wish = { ...state.wish, ...changes };
  set({ wish });
  if (!state.box) return;
  try {
    const preview = await call("desk:preview", state.box.serial, wish);
    if (wish === state.wish) set({ preview: { ...preview, wish } });
  } catch (error) {
    set({ notices: [noticeOf(error)] });
  }
}

/** Each takes the place of any other version that was wanted. @param {Cover[]} covers */
export function want(covers) {
  offer(covers);
  const ids = covers.map(({ id }) => id);
  const rivals = state.offers.filter(({ id }) => ids.includes(id)).map(({ key }) => key);
  const { add, remove, same } = state.wish;
  return wishFor({
    add: [...add.filter((key) => !rivals.includes(key)), ...covers.map(({ key }) => key)],
    remove: remove.filter((id) => !ids.includes(id)),
    same: Object.fromEntries(Object.entries(same).filter(([id]) => !ids.includes(id))),
  });
}

/** What was wanted of one box is dropped for another, but for the adventures. @param {Box} box */
export async function meet(box) {
  const isSame = !state.box || state.box.serial === box.serial;
  const add = state.wish.like ? [] : state.wish.add;
  set({ box, ...(isSame ? {} : { preview: null, remarks: [] }) });
  await wishFor(isSame ? {} : { ...noWish(), add });
}

export const connect = () =>
  job("reading", async () => {
    if (!(await chooseBox())) return;
    /** @type {Box} */
    const box = await callWithBox("desk:look");
    await meet(box);
    if (box.version || box.adventures.length) return say("connected", box);
    if (!state.wish.add.length) await want(state.offers.slice(0, 1));
    return say("connected_blank", box);
  });
