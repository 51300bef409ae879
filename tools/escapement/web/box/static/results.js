// Gathering results from one box after another and from files, and the debrief that they make.
import { useEffect, useState } from "preact/hooks";
import { download, html } from "../../static/view.js";
import { menu } from "./fields.js";
import { FileButton } from "./files.js";
import { call, callWithBox, chooseBox, job } from "./jobs.js";
import { language, say, today } from "./setup.js";
import { gather, nameOf, set, state } from "./state.js";
import { meet } from "./wishing.js";

const LAST = [0, 1, 2, 3, 5, 10];

/** @param {import("./state.js").Box | null} known Without one, a box is chosen first. */
const collect = (known) =>
  job("collecting", async () => {
    if (!known && !(await chooseBox())) return;
    /** @type {import("./state.js").Box} */
    const box = known ?? (await callWithBox("desk:look"));
    set({ tab: "results" });
    await meet(box);
    const { team } = box.settings;
    const label = team
      ? say("box_of_team", { team })
      : say("box_named", { name: box.serial.slice(-4) });
    const { key, count, is_damaged } = await callWithBox("results:collect", nameOf(box), label);
    if (count) gather({ key, label, count });
    const damage = is_damaged ? [{ text: say("damaged_results"), bad: true }] : [];
    return [{ text: say(count ? "collected" : "no_results", { count, label }) }, ...damage];
  });

/** @param {{ box: import("./state.js").Box | null }} props */
export function Results({ box }) {
  const { gathered, isLost } = state;
  const isDone = isLost || gathered.some(({ key }) => box && key === nameOf(box));
  return html`<h2>${say("collect")}</h2>
    <p>${say(box ? "collecting_is" : "results_alone")}</p>
    <p class="buttons">
      ${box && html`<button class="main" onClick=${() => collect(isDone ? null : box)}>${say(isDone ? "collect_next" : "collect_this")}</button>`}
      <${FileButton} word="choose_results" accept=".results" />
    </p>
    <ul class="shelf">
      ${gathered.map(
        ({ key, label, count }) => html`<li key=${key}>
          <div><b>${label}</b> · ${say("games", { count })}</div>
          <button class="quiet" aria-label=${`${say("leave")}: ${label}`}
            onClick=${() => set({ gathered: gathered.filter((each) => each.key !== key) })}>${say("leave")}</button>
        </li>`,
      )}
    </ul>
    ${gathered.length > 0 && html`<${Debrief} gathered=${gathered} />`}`;
}

/** @param {{ gathered: typeof state.gathered }} props */
function Debrief({ gathered }) {
  const [last, setLast] = useState(0);
  const [{ page, count }, setDebrief] = useState({ page: "", count: 0 });
  const keys = gathered.map(({ key }) => key);
  useEffect(() => {
    call("results:debrief", keys, last, language).then(setDebrief);
  }, [gathered, last]);
  /** @param {boolean} byPuzzle */
  const saveSheet = async (byPuzzle) =>
    download(
      `${byPuzzle ? "puzzles" : "games"}-${today()}.csv`,
      await call("results:as_sheet", keys, last, byPuzzle),
    );
  /** @type {[number, string][]} */
  const lasts = LAST.map((count) => [count, say(count ? "last_games" : "all_games", { count })]);
  return (
    page &&
    html`<h2>${say("debrief", { count })}</h2>
    ${menu(say("which_games"), last, lasts, setLast)}
    <p class="buttons">
      <button onClick=${() => download(`debrief-${today()}.html`, page)}>${say("save_debrief")}</button>
      <button onClick=${() => saveSheet(false)}>${say("save_games")}</button>
      <button onClick=${() => saveSheet(true)}>${say("save_puzzles")}</button>
    </p>
    <iframe sandbox="" title=${say("debrief", { count })} srcdoc=${page}></iframe>`
  );
}
