// The panel at the side: the box, how the last job went, and what is about to change.
import { html } from "../../static/view.js";
import { beginClassSet, connectNext, count, nextTeam } from "./classes.js";
import { callWithBox, job } from "./jobs.js";
import { choices, say, titleOf } from "./setup.js";
import { coverOf, noWish, set, state } from "./state.js";
import { connect, wishFor } from "./wishing.js";

/** @typedef {import("./state.js").Box} Box */
/** @typedef {import("./state.js").Preview} Preview */

/** @param {Box} before */
const apply = ({ serial, version }) =>
  job("writing", async () => {
    const { classSet, wish } = state;
    /** @type {Box} */
    const box = await callWithBox("desk:apply", serial, wish);
    set({ box });
    await wishFor(noWish());
    return classSet && wish.like ? count(classSet, box) : say(version ? "done" : "done_first");
  });

export function Side() {
  const { box, busy, notices, isLost } = state;
  const doing = busy && say(`busy.${state.isReady ? busy.word : "starting"}`);
  return html`<aside aria-label=${say("status")}>
    ${box && html`<${About} box=${box} />`}
    <div id="news" role="status" tabindex="-1">
      ${busy && html`<p>${doing}</p>`}
      ${notices.map(
        ({ text, bad, detail }) => html`<div class=${bad ? "notice bad" : "notice"}>
          <p>${text}</p>
          ${detail && html`<details><summary>${say("details")}</summary><pre lang="en">${detail}</pre></details>`}
        </div>`,
      )}
    </div>
    ${busy && html`<progress key=${busy.share == null} aria-label=${doing} value=${busy.share ?? undefined}></progress>`}
    ${busy?.stop && html`<button onClick=${busy.stop}>${say("stop")}</button>`}
    ${box && !busy && state.preview && html`<${Changes} box=${box} preview=${state.preview} isLost=${isLost} />`}
  </aside>`;
}

/** @param {{ box: Box }} props */
function About({ box }) {
  const { team } = box.settings;
  const program = !box.version ? "no_program" : box.is_current ? "program" : "old_program";
  return html`<div class="about">
    <h2>${team ? say("box_of_team", { team }) : say("your_box")}</h2>
    <button class="quiet" disabled=${Boolean(state.busy)} onClick=${connect}>${say("other_box")}</button>
    <p>${box.model} · ${say(program, box)}${state.isLost && html` · <b>${say("is_lost")}</b>`}</p>
    <meter aria-hidden="true" max=${box.room} value=${box.room - box.free}></meter>
    <p>${say("free", box)}</p>
  </div>`;
}

/** @param {{ box: Box, preview: NonNullable<typeof state.preview>, isLost: boolean }} props */
function Changes({ box, preview, isLost }) {
  const { changes, short, is_settled, namesakes } = preview;
  const hitches = ["lacks_wiring", "is_miswired", "is_misset"].filter(
    (name) => preview[/** @type {keyof Preview} */ (name)],
  );
  const [least, most] = choices.pin;
  const again = html`<button class="main" onClick=${connect}>${say("connect_again")}</button>`;
  if (!changes.length && !hitches.length) {
    if (isLost && !state.classSet) return again;
    return html`<p class="faint">${say("no_changes")}</p><${NextBox} box=${box} />`;
  }
  const canGo = is_settled && !short && preview.wish === state.wish;
  const isOwn = JSON.stringify(state.wish) !== JSON.stringify(noWish());
  return html`<h2 id="changes" tabindex="-1">${say("changes")}</h2>
    <ul class="changes">${changes.map((change) => html`<li>${worded(change)}</li>`)}</ul>
    ${namesakes.map((namesake) => html`<${Namesake} ...${namesake} />`)}
    ${box.version && html`<p class="faint">${say("is_kept")}</p>`}
    <div role="alert">
      ${hitches.map((name) => html`<p class="notice bad">${say(name, { least, most, teams: choices.teams })}</p>`)}
      ${short > 0 && html`<p class="notice bad">${say("short", { short })} ${box.version && !box.is_current && say("short_update")}</p>`}
    </div>
    <p class="buttons">
      ${isLost ? again : html`<button class="main" disabled=${!canGo} onClick=${() => apply(box)}>${say(box.version ? "apply" : "install")}</button>`}
      ${isOwn && html`<button onClick=${() => wishFor(noWish())}>${say("forget")}</button>`}
    </p>`;
}

/** @param {Preview["changes"][number]} change */
function worded(change) {
  const title = typeof change.id === "string" && titleOf(coverOf(change.id));
  const language = Object.fromEntries(choices.languages)[`${change.language}`];
  const text = say(`change.${change.word}`, { ...change, title, language });
  return change.is_played ? `${text} ${say("change.is_played")}` : text;
}

/** @param {Preview["namesakes"][number]} namesake */
function Namesake({ id, title, held_title }) {
  const { same } = state.wish;
  return html`<fieldset class="question">
    <legend>${say(held_title ? "namesake" : "namesake_gone", { id, title, held_title })}</legend>
    ${[true, false].map(
      (isSame) => html`<label>
        <input type="radio" name=${`same ${id}`} checked=${same[id] === isSame}
          onChange=${() => wishFor({ same: { ...same, [id]: isSame } })} />
        ${say(isSame ? "is_same" : "is_other")}
      </label>`,
    )}
  </fieldset>`;
}

/** @param {{ box: Box }} props */
function NextBox({ box }) {
  const { classSet, tab } = state;
  if (tab === "results") return null; // that tab has a "next box" of its own
  if (!classSet) {
    return html`<h2>${say("class_set")}</h2>
      <p>${say("class_set_is", { team: box.settings.team || 1 })}</p>
      <button onClick=${() => beginClassSet(box)}>${say("next_box")}</button>`;
  }
  return html`<h2>${say("class_set")}</h2>
    <p>${say("plug_next", { team: nextTeam(classSet) })}</p>
    <p class="buttons">
      <button class="main" onClick=${() => connectNext(classSet)}>${say("connect_next")}</button>
      <button onClick=${() => set({ classSet: null, notices: [] })}>${say("end_class_set")}</button>
    </p>`;
}
