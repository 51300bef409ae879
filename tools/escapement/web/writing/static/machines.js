// The fields that need more than their shape says: a machine, and red plus blue.
import { useState } from "preact/hooks";
import { begun, Items, LISTS } from "./choices.js";
import { choicesOf, InYaml, OWN, Rows } from "./fields.js";
import { captionOf, Picker, Remove } from "./inputs.js";
import { isPairs, itemsOf, mapping, same, textOf, valueAt } from "./outline.js";
import { Place } from "./place.js";
import { helpOf, say, words } from "./setup.js";
import { html } from "./view.js";

/** @typedef {import("./inputs.js").Props} Props */

const IN_YAML = ["device", "panel"];
/** @type {Record<string, Record<string, import("./setup.js").Outline>>} Settings to start from. */
const BEGUN = {
  lights: { lit: ["2", "3", "4", "6", "7", "8"] },
  maze: { map: "#######\n#@  # #\n### # #\n#     #\n# ###A#\n#######\n" },
};
/** @type {Record<string, string>} The answer of each kind that has only one. */
const ANSWERS = { lights: "solved", tiles: "solved", tune: "solved", maze: "A" };

/** @param {Props} props */
function Machine({ place, shape, label, id }) {
  const { project } = place;
  const kinds = new Map(
    choicesOf(shape).flatMap(({ keys }) => (keys ? [[keys.type.shape.choices?.[0], keys]] : [])),
  );
  const type = textOf(valueAt(place.value, "type") ?? place.value).toLowerCase();
  const keys = kinds.get(type) ?? {};
  const isPuzzle = project.list === "puzzles";

  /** @param {string} kind */
  function choose(kind) {
    if (!kind) return place.remove();
    const needed = Object.entries(kinds.get(kind) ?? {}).filter(([, key]) => key.example);
    const settings = {
      ...Object.fromEntries(needed.map(([name, key]) => [name, key.example ?? ""])),
      ...BEGUN[kind],
      type: kind,
    };
    // Pick and order list the same things, and any kind may have a prompt.
    const kept = (isPairs(place.value) ? place.value.pairs : []).filter(
      ([name]) => name !== "type" && name !== "size" && kinds.get(kind)?.[name],
    );
    const card = new Place(project, place.path.slice(0, -1));
    const items = itemsOf(valueAt(place.value, "items")).map(textOf);
    const list = isPuzzle && LISTS.includes(kind) && begun(kind, items, card.at("answer").text);
    const changes = place.setting(
      mapping({ ...settings, ...Object.fromEntries(kept), ...(list && { items: list.items }) }),
    );
    const answer = list ? list.answer : ANSWERS[kind];
    if (isPuzzle && answer !== undefined) changes.unshift(...card.at("answer").setting(answer));
    else if (ANSWERS[kind] && !card.at("answers").value) {
      changes.unshift(...card.at("answers").at(ANSWERS[kind]).setting(mapping({})));
    }
    project.change(changes);
  }

  const offered = [...new Set([...LISTS, ...kinds.keys()])].filter(
    (kind) => kind === type || !(IN_YAML.includes(kind ?? "") || (isPuzzle && kind === "card")),
  );
  const common = ["type", "picture", "tune", "choice", ...(isPuzzle ? ["prompt"] : [])];
  const names = Object.keys(keys).filter((name) => name !== "type");
  return html`<div class="group">
    <select id=${id} aria-label=${label} value=${type}
      onChange=${(event) => choose(event.target.value)}>
      <option value="">${say(isPuzzle ? "by_its_answer" : "by_a_code")}</option>
      ${offered.map((kind) => html`<option value=${kind}>${words.choices[`kind_${kind}`] ?? kind}</option>`)}
    </select>
    ${type && html`<small>${helpOf(project.list, `kind_${type}`)}</small>`}
    ${
      IN_YAML.includes(type)
        ? html`<${InYaml} place=${place} />`
        : html`<${Rows} key=${type} ...${{ place, keys, names }} scope="machine" short="type"
            usual=${names.filter((name) => !common.includes(name))} />`
    }
  </div>`;
}

/** @param {Props} props */
function Sums({ place, id }) {
  const { project } = place;
  const [chosen, setChosen] = useState({ red: "", blue: "" });
  const cards = project.entries.filter(([key]) => !same(key, place.path[1]));
  /** @param {"red" | "blue"} colour @param {string} name */
  function pick(colour, name) {
    const pair = { ...chosen, [colour]: name };
    setChosen(pair.red && pair.blue ? { red: "", blue: "" } : pair);
    if (!pair.red || !pair.blue) return;
    const painted = Object.entries(pair).flatMap(([color, key]) =>
      new Place(project, [place.path[0], key, "color"]).setting(color),
    );
    const sum = { path: place.path, value: `${pair.red} + ${pair.blue}` };
    project.change([...painted, { do: place.value ? "add" : "set", ...sum }]);
  }
  /** @param {"red" | "blue"} colour @param {"red" | "blue"} other */
  const picker = (colour, other) => html`<span class=${colour}>${say(colour)}</span>
    <${Picker} project=${project} id=${colour === "red" ? id : undefined} label=${say(colour)}
      value=${chosen[colour]} onPick=${(name) => pick(colour, name)}
      names=${cards
        .filter(([key, card]) => key !== chosen[other] && !same(valueAt(card, "color"), other))
        .map(([key]) => key)} />`;
  return html`<div class="chips">
    ${place.items().map((item) => {
      const terms = item.text.split("+").map((term) => captionOf(project, term.trim()));
      const sum = terms.join(" + ");
      return html`<span class="chip">${sum}<${Remove} place=${item} what=${sum} /></span>`;
    })}
    <span class="sum">${picker("red", "blue")} + ${picker("blue", "red")}</span>
  </div>`;
}

Object.assign(OWN, {
  puzzles_machine: Machine,
  cards_machine: Machine,
  machine_items: Items,
  cards_from: Sums,
});
