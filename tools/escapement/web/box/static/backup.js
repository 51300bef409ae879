// Saving all that a box stores as one file, and putting it back.
import { useEffect, useState } from "preact/hooks";
import { download, html } from "../../static/view.js";
import { tick } from "./fields.js";
import { FileButton } from "./files.js";
import { call, callWithBox, job } from "./jobs.js";
import { choices, listed, say, titleOf, today } from "./setup.js";
import { coverOf, noWish, set, state } from "./state.js";
import { wishFor } from "./wishing.js";

/** @typedef {import("./state.js").Box} Box */

/** @param {Box} box */
const backUp = ({ serial, settings }) =>
  job("backing_up", async () => {
    const name = `box-${settings.team ? `${settings.team}-` : ""}${today()}${choices.backup}`;
    download(name, await callWithBox("desk:back_up", serial));
    return say("backed_up", { name });
  });

/** @param {{ box: Box }} props */
export function Backup({ box }) {
  return html`<h2>${say("back_up")}</h2>
    <p>${say("backup_is")}</p>
    <p><button onClick=${() => backUp(box)}>${say("save_backup")}</button></p>
    <h2>${say("restore")}</h2>
    <p>${say("restoring_is")}</p>
    ${state.backup ? html`<${Restoring} box=${box} backup=${state.backup} />` : html`<${FileButton} word="choose_backup" accept=${choices.backup} />`}`;
}

/** @param {{ box: Box, backup: NonNullable<typeof state.backup> }} props */
function Restoring({ box, backup }) {
  const [keepsWiring, keepWiring] = useState(false);
  const [preview, setPreview] = useState(/** @type {any} */ (null));
  const values = [box.serial, backup.content, keepsWiring];
  useEffect(() => {
    call("desk:preview_restoring", ...values).then(setPreview);
  }, [box, ...values]);
  if (!preview) return null;

  const restore = () =>
    job("restoring", async () => {
      set({ box: await callWithBox("desk:restore", ...values), backup: null, classSet: null });
      await wishFor(noWish());
      return say("restored");
    });
  const { lost, loses_saves, wiring, short } = preview;
  const titles = listed(backup.covers.map(titleOf));
  const losses = lost.map((/** @type {string} */ id) => titleOf(coverOf(id)));
  if (loses_saves) losses.push(say("own_saves"));
  const parts = { display: wiring.display.toUpperCase(), keypad: `${wiring.columns.length}x4` };
  return html`<div class="card">
    <h3>${backup.name}</h3>
    <ul>
      <li>${say(titles ? "backup_holds" : "backup_is_bare", { titles })}</li>
      <li>${say("change.parts", parts)}</li>
    </ul>
    ${tick(say("keep_wiring"), keepsWiring, keepWiring)}
    ${losses.length > 0 && html`<p class="notice bad">${say("would_lose", { losses: listed(losses) })}</p>`}
    ${short > 0 && html`<p class="notice bad">${say("backup_is_large", { short })}</p>`}
    <p class="buttons">
      <button class="main" disabled=${short > 0} onClick=${restore}>${say(losses.length ? "restore_over" : "restore_now")}</button>
      <button onClick=${() => set({ backup: null })}>${say("cancel")}</button>
    </p>
  </div>`;
}
