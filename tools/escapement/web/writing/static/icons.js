// A card's icons, and the search for more.
import { useState } from "preact/hooks";
import { OWN } from "./fields.js";
import { Remove } from "./inputs.js";
import { mapping, textOf, valueAt } from "./outline.js";
import { portable } from "./pointer.js";
import { say } from "./setup.js";
import { html, useAnswer } from "./view.js";

/** @param {import("./inputs.js").Props} props */
function Icons({ place, id }) {
  const { project } = place;
  const [word, setWord] = useState("");
  /** @type {{ answer?: [string, string][], busy: boolean }} */
  const { answer = [], busy } = useAnswer(
    async () => (word.trim() ? project.ask("easel", "icons", word) : []),
    [word],
  );
  /** @param {[string, string]} found */
  const button = ([icon, picture]) => html`<button key=${icon} class="icon" title=${icon}
    ...${portable((at) => place.add(at ? mapping({ icon, ...at }) : icon))}>
    <img src=${picture} alt=${icon} /></button>`;
  return html`<div class="icons">
    <div class="chips">${place.items().map((item) => {
      const name = textOf(valueAt(item.value, "icon") ?? valueAt(item.value, "text") ?? item.value);
      return html`<span class="chip">${name}<${Remove} place=${item} what=${name} /></span>`;
    })}</div>
    <input id=${id} type="search" placeholder=${say("icon_search")} value=${word}
      onInput=${(event) => setWord(event.target.value)} />
    <div id="found">
      ${answer.map(button)}
      ${word.trim() && !answer.length && html`<small>${say(busy ? "working" : "no_icon")}</small>`}
    </div>
  </div>`;
}

Object.assign(OWN, { cards_icons: Icons, puzzles_icons: Icons });
