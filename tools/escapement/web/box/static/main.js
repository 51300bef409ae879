// My box: the page's two states, with a box and without, and its start.
import { render } from "preact";
import { find } from "../../static/dom.js";
import { takeHandedOver } from "../../static/handover.js";
import { html } from "../../static/view.js";
import { Adventures } from "./adventures.js";
import { Backup } from "./backup.js";
import { Side } from "./changes.js";
import { Checking } from "./checking.js";
import { openFiles, openHandedOver } from "./files.js";
import { Host } from "./host.js";
import { ready } from "./jobs.js";
import { Parts } from "./parts.js";
import { Results } from "./results.js";
import { listed, say, titleOf } from "./setup.js";
import { drawWith, set, state } from "./state.js";
import { connect } from "./wishing.js";

/** @type {Record<string, (props: { box: import("./state.js").Box }) => unknown>} */
const TABS = {
  adventures: Adventures,
  parts: Parts,
  host: Host,
  results: Results,
  check: Checking,
  backup: Backup,
};

/** Why this browser cannot reach a box. Python waits for the port by promise integration. */
function hindrance() {
  if (!isSecureContext) return "not_secure";
  if (!("serial" in navigator)) return "no_serial";
  return "Suspending" in WebAssembly ? "" : "old_browser";
}

function Welcome() {
  const waiting = state.offers.filter(({ key }) => state.wish.add.includes(key)).map(titleOf);
  return html`<div class="card welcome">
    <p>${say("welcome")}</p>
    ${waiting.length > 0 && html`<p><b>${say("waiting", { titles: listed(waiting) })}</b></p>`}
    ${
      hindrance()
        ? html`<p class="notice bad">${say(`trouble.${hindrance()}`)}</p>`
        : html`<ol><li>${say("step_plug")}</li><li>${say("step_choose")}</li></ol>
          <button class="main" onClick=${connect}>${say("connect")}</button>
          <p class="faint">${say("nothing_yet")}</p>`
    }
  </div>`;
}

/** @param {KeyboardEvent} event */
function moveAmongTabs({ key }) {
  const names = Object.keys(TABS);
  const at = names.indexOf(state.tab);
  const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[key];
  if (to === undefined) return;
  set({ tab: names.at(to % names.length) });
  find(`#tab-${state.tab}`).focus();
}

/** @param {{ box: import("./state.js").Box }} props */
function Tabs({ box }) {
  const { tab } = state;
  return html`<div role="tablist" onKeyDown=${moveAmongTabs}>
      ${Object.keys(TABS).map(
        (name) => html`<button role="tab" id=${`tab-${name}`} aria-selected=${name === tab}
          tabindex=${name === tab ? 0 : -1} onClick=${() => set({ tab: name })}>${say(`tab.${name}`)}</button>`,
      )}
    </div>
    <div role="tabpanel" aria-labelledby=${`tab-${tab}`}><${TABS[tab]} box=${box} /></div>
    ${Boolean(state.preview?.changes.length) && html`<a class="button onward" href="#changes">${say("see_changes")}</a>`}`;
}

function Page() {
  const { box, busy } = state;
  return html`<${Side} />
    <fieldset class="work" role="none" disabled=${Boolean(busy)}>
      ${box ? html`<${Tabs} box=${box} />` : html`<${Welcome} /><${Results} box=${null} />`}
    </fieldset>`;
}

drawWith(() => render(html`<${Page} />`, find("#page")));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) openFiles([...event.dataTransfer.files]);
});

const handedOver = takeHandedOver();
if (handedOver) openHandedOver(handedOver);
await ready;
document.documentElement.dataset.ready = "true";
const { keepOffline } = await import(new URL("../../keep.js", import.meta.url).href);
keepOffline();
