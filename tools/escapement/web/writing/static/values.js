// The values that vary, and what each variant gets.
import { useState } from "preact/hooks";
import { choicesOf, OWN, partOf, Rows } from "./fields.js";
import { Name, Remove } from "./inputs.js";
import { mapping, pairsOf, same, valueAt } from "./outline.js";
import { Place } from "./place.js";
import { say } from "./setup.js";
import { html, useAnswer } from "./view.js";

/** @type {Record<string, { begun: Record<string, import("./setup.js").Outline>, more: string[] }>} */
const KINDS = {
  from: { begun: { from: "2", to: "9" }, more: ["digits"] },
  is: { begun: { is: "" }, more: ["digits"] },
  one_of: { begun: { one_of: [] }, more: ["with"] },
  shuffle: { begun: { shuffle: ["1", "2", "3", "4"] }, more: [] },
};
const USUAL_COUNT = "6";

/** @param {import("./inputs.js").Props} props */
function Values({ place, shape }) {
  const { project } = place;
  const keys = Object.assign({}, ...choicesOf(partOf(shape)).map((each) => each.keys));
  const taken = pairsOf(place.value).map(([name]) => name);
  // A kind whose only field is empty has no key in the source.
  const [kinds, setKinds] = useState(/** @type {Record<number, string>} */ ({}));

  function add() {
    const name = [..."abcdefghijklmnopqrstuvwxyz", `v${taken.length}`].find(
      (letter) => !taken.some((each) => same(each, letter)),
    );
    const count = new Place(project, ["variants"]);
    const begun = place.at(name ?? "").setting(mapping(KINDS.from.begun));
    project.change([...(count.value ? [] : count.setting(USUAL_COUNT)), ...begun]);
  }

  /** @param {Place} entry @param {number} index */
  function row(entry, index) {
    const there = Object.keys(KINDS).find((key) => valueAt(entry.value, key) !== undefined);
    const kind = there ?? kinds[index] ?? "from";
    const usual = Object.keys(KINDS[kind].begun);
    const names = [...usual, ...KINDS[kind].more].filter((name) => keys[name]);
    return html`<div class="item entry value" key=${index}
      onFocusIn=${() => setKinds({ ...kinds, [index]: kind })}>
      <b>$</b>
      <${Name} name=${taken[index]} taken=${taken} label=${say("value_name", index + 1)}
        onName=${(to) => entry.rename(to)} />
      <select aria-label=${say("value_kind", taken[index])} value=${kind}
        onChange=${(event) => entry.set(mapping(KINDS[event.target.value].begun))}>
        ${Object.keys(KINDS).map((each) => html`<option value=${each}>${say(`value_${each}`)}</option>`)}
      </select>
      <${Remove} place=${entry} what=${taken[index]} />
      <div class="group"><${Rows} key=${kind} place=${entry} scope="vary" ...${{ keys, names, usual }} /></div>
    </div>`;
  }
  return html`<div class="list">
    ${place.entries().map(row)}
    <button id="add-value" class="adder" onClick=${add}>${say("add_value")}</button>
  </div>`;
}

OWN.values_vary = Values;

/** @param {{ project: import("./project.js").Project }} props */
export function Dealt({ project }) {
  /** @type {{ answer?: { names: string[], rows: string[][] } }} */
  const { answer } = useAnswer(() => project.ask("desk", "dealt"), [project.verdict]);
  if (!answer?.names.length) return null;
  return html`<table id="dealt">
    <thead><tr>
      <th>${say("variant")}</th>${answer.names.map((name) => html`<th>${`$${name}`}</th>`)}
    </tr></thead>
    <tbody>${answer.rows.map(
      (row, index) =>
        html`<tr><th>${index + 1}</th>${row.map((each) => html`<td>${each}</td>`)}</tr>`,
    )}</tbody>
  </table>`;
}
