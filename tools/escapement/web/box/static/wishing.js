// Connecting a box, noting what its owner wants, and doing it: for one box, or for a class set.
import { call, callWithBox, chooseBox, job, noticeOf } from "./jobs.js";
import { say } from "./setup.js";
import { nameOf, noWish, set, state } from "./state.js";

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
  const fresh = covers.filter(({ key }) => !state.offers.some((each) => each.key === key));
  set({ offers: [...state.offers, ...fresh] });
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

/** @param {Box} box */
export const apply = ({ serial, version }) =>
  job("writing", async () => {
    const { classSet, wish } = state;
    /** @type {Box} */
    const box = await callWithBox("desk:apply", serial, wish);
    set({ box });
    await wishFor(noWish());
    if (!(classSet && wish.like)) return say(version ? "done" : "done_first");
    const done = [...new Set([...classSet.done, nameOf(box)])];
    set({ classSet: { ...classSet, done, team: box.settings.team || classSet.team } });
    return say("done_in_class", { count: done.length, team: box.settings.team });
  });

/** The box that is connected becomes the pattern, and the first team's. @param {Box} box */
export const beginClassSet = (box) =>
  job("copying", async () => {
    /** @type {Cover[]} */
    const covers = await callWithBox("desk:take_as_pattern", box.serial);
    const team = box.settings.team || 1;
    if (!box.settings.team) {
      set({
        box: await callWithBox("desk:apply", box.serial, { ...noWish(), settings: { team } }),
      });
    }
    const fresh = covers.filter(({ key }) => !state.offers.some((each) => each.key === key));
    const classSet = { keys: covers.map(({ key }) => key), done: [nameOf(state.box ?? box)] };
    set({ offers: [...state.offers, ...fresh], classSet: { ...classSet, team } });
    await wishFor(noWish());
    return say("done_in_class", { count: 1, team });
  });

/** @param {NonNullable<typeof state.classSet>} classSet */
export const connectNext = ({ keys, team, done }) =>
  job("reading", async () => {
    if (!(await chooseBox())) return;
    /** @type {Box} */
    const box = await callWithBox("desk:look");
    await meet(box);
    if (done.includes(nameOf(box))) return [{ text: say("done_already", box.settings), bad: true }];
    const wiring = await call("desk:wiring_like_pattern", box.serial);
    await wishFor({ ...noWish(), add: keys, wiring, like: true, settings: { team: team + 1 } });
    return say("next_ready", { team: team + 1 });
  });
