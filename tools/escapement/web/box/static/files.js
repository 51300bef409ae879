// Files that are dropped on the page, or chosen: Python says what each is.
import { bytesOf, html } from "../../static/view.js";
import { call, job, noticeOf } from "./jobs.js";
import { choices, say, titleOf } from "./setup.js";
import { gather, set, state } from "./state.js";
import { want, wishFor } from "./wishing.js";

const LARGEST = 200_000_000; // bytes; each kind of file has a lower limit of its own

/** @param {{ word: string, accept: string }} props */
export function FileButton({ word, accept }) {
  /** @param {Event & { target: HTMLInputElement }} event */
  function take({ target }) {
    openFiles([...(target.files ?? [])]);
    target.value = "";
  }
  return html`<label class="button">
    ${say(word)}<input type="file" multiple accept=${accept} onChange=${take} />
  </label>`;
}

/** @param {File[]} files */
export const openFiles = (files) =>
  job("opening", async () => {
    const notices = [];
    for (const file of files) notices.push(await open(file).catch(noticeOf));
    return notices;
  });

/** It is no job, so that a box can be chosen while Python starts. @param {File} file */
export async function openHandedOver(file) {
  const meanwhile = { text: say("busy.opening") };
  set({ notices: [meanwhile] });
  const notice = await open(file).catch(noticeOf);
  const others = state.notices.filter((each) => each !== meanwhile);
  set({ notices: state.busy && !notice.bad ? others : [...others, notice] });
}

/** @param {File} file @returns {Promise<import("./state.js").Notice>} */
async function open(file) {
  const { name } = file;
  // A folder can be dropped, but not read.
  const content = file.size < LARGEST && (await bytesOf(file).catch(() => null));
  if (!content) return { text: say("trouble.unknown_file", { name }), bad: true };
  if (/\.results(\.txt)?$/i.test(name)) {
    const { key, count } = await call("results:open_file", name, content);
    set({ tab: "results" });
    gather({ key, label: name, count });
    return { text: say("opened_results", { name, count }) };
  }
  const { offer, backup, board } = await call("desk:open_file", name, content);
  if (offer) {
    const title = titleOf(offer);
    const isThere = state.box?.adventures.some(({ key }) => key === offer.key);
    set({ tab: "adventures" });
    await want([offer]);
    return { text: say(isThere ? "is_there" : state.box ? "opened" : "opened_early", { title }) };
  }
  if (backup) {
    set({ tab: "backup", backup: { name, content, covers: backup } });
    return { text: say(state.box ? "opened_backup" : "opened_backup_early", { name }) };
  }
  if (!state.box) return { text: say("trouble.connect_first", { name }), bad: true };
  const before = state.wish.wiring ?? state.box.wiring ?? choices.reference;
  const wiring = await call("desk:rewire", before, { board });
  set({ tab: "parts" });
  await wishFor({ wiring });
  return { text: say("opened_board", { name }) };
}
