// A class set: one box after another is set up like the first, and gets a team's number.
import { call, callWithBox, chooseBox, job, ready } from "./jobs.js";
import { say } from "./setup.js";
import { nameOf, noWish, offer, set, state } from "./state.js";
import { meet, wishFor } from "./wishing.js";

/** @typedef {import("./state.js").Box} Box */
/** @typedef {NonNullable<typeof state.classSet>} ClassSet */

/** The lowest that no box of the set has. @param {ClassSet} classSet */
export function nextTeam({ done }) {
  let team = 1;
  while (done.some((box) => box.settings.team === team)) team++;
  return team;
}

/** @param {ClassSet} classSet @param {Box} box */
export function count(classSet, box) {
  const done = [...classSet.done, box];
  set({ classSet: { ...classSet, done } });
  return say("done_in_class", { count: done.length, team: box.settings.team });
}

/** @param {Box} first */
export const beginClassSet = ({ serial }) =>
  job("copying", async () => {
    /** @type {{ box: Box, covers: import("./state.js").Cover[] }} */
    const { box: first, covers } = await callWithBox("desk:take_as_pattern", serial);
    const numbered = { ...noWish(), settings: { team: 1 } };
    const box = first.settings.team ? first : await callWithBox("desk:apply", serial, numbered);
    offer(covers);
    await meet(box);
    return count({ keys: covers.map(({ key }) => key), done: [] }, box);
  });

/** A box that has a number of its own is labelled with it, and keeps it. @param {ClassSet} classSet */
export const connectNext = (classSet) =>
  job("reading", async () => {
    if (!(await chooseBox())) return;
    /** @type {Box} */
    const box = await callWithBox("desk:look");
    const { done, keys } = classSet;
    await meet(box);
    if (done.map(nameOf).includes(nameOf(box))) {
      return [{ text: say("done_already", box.settings), bad: true }];
    }
    const own = box.settings.team;
    const team = own && !done.some((each) => each.settings.team === own) ? own : nextTeam(classSet);
    const wiring = await call("desk:wiring_like_pattern", box.serial);
    const ids = state.offers.filter(({ key }) => keys.includes(key)).map(({ id }) => id);
    // Only what the site can put back is taken off, since a box may hold the one copy of a game.
    const shipped = (await ready).map(({ key }) => key);
    const remove = box.adventures
      .filter(({ id, key }) => shipped.includes(key) && !ids.includes(id))
      .map(({ id }) => id);
    await wishFor({ ...noWish(), add: keys, remove, wiring, like: true, settings: { team } });
    if (state.preview?.changes.length) return say("next_ready", { team });
    await wishFor(noWish());
    return count(classSet, box);
  });
