// What `escapement doctor` does: each part of the box is tried, and each problem has its remedy.
import { html } from "../../static/view.js";
import { callWithBox, job, stop } from "./jobs.js";
import { say } from "./setup.js";
import { set, state } from "./state.js";
import { meet } from "./wishing.js";

/** @typedef {import("./state.js").Remark} Remark */

const ASKING = ["press_two", "press_all", "left", "work_it"];

/** @param {boolean} interactive */
const examine = (interactive) =>
  job("examining", async () => {
    let isStopped = false;
    const halt = () => {
      isStopped = true;
      stop();
    };
    set({ remarks: [], busy: { word: "examining", stop: halt } });
    try {
      await meet(await callWithBox("desk:examine", interactive));
    } catch (error) {
      if (isStopped) return say("stopped");
      throw error;
    }
    const count = state.remarks.filter((remark) => remark.is_problem).length;
    return count ? [{ text: say("problems", { count }), bad: true }] : say("no_problem");
  });

export function Checking() {
  const { remarks, busy } = state;
  // What is asked of the owner is shown only until it is done.
  const asks = (/** @type {Remark} */ { name }) => ASKING.includes(name);
  const shown = remarks.filter((each, at) => !asks(each) || (busy && at === remarks.length - 1));
  return html`<h2>${say("check")}</h2>
    <p>${say("check_is")}</p>
    <p class="buttons">
      <button class="main" onClick=${() => examine(true)}>${say("check_all")}</button>
      <button onClick=${() => examine(false)}>${say("check_quickly")}</button>
    </p>
    <ul class="remarks" aria-live="polite">
      ${shown.map((remark) => {
        const { part, name, facts, is_problem } = remark;
        return html`<li key=${remarks.indexOf(remark)} class=${is_problem ? "bad" : asks(remark) ? "asks" : ""}
          ref=${(/** @type {Element | null} */ item) => asks(remark) && item?.scrollIntoView({ block: "nearest" })}>
          <b>${say(`found.${part}`)}</b>
          <div>
            ${is_problem && html`<b>${say("problem")} </b>`}${say(`found.${part}_${name}`, facts)}
            ${Boolean(facts.log) && html`<pre lang="en">${String(facts.log)}</pre>`}
          </div>
        </li>`;
      })}
    </ul>`;
}
