// A puzzle's list to pick from, or to put in order. Its answer is written as the list is.
import { Field } from "./fields.js";
import { same, textOf } from "./outline.js";
import { Place } from "./place.js";
import { say } from "./setup.js";
import { html } from "./view.js";

/** The places of the items that an answer lists, or null. @param {string[]} items */
function listed(items, answer = "") {
  const longestFirst = [...items.keys()].sort((a, b) => items[b].length - items[a].length);
  /** @type {number[]} */
  const found = [];
  for (let rest = answer && `${answer},`; rest; ) {
    const parts = rest.split(",");
    /** @param {number} at */
    const span = (at) => items[at].split(",").length;
    /** @param {number} at */
    const comesNext = (at) => same(parts.slice(0, span(at)).join().trim(), items[at].trim());
    const next = longestFirst.find((at) => !found.includes(at) && comesNext(at));
    if (next === undefined) return null;
    found.push(next);
    rest = parts.slice(span(next)).join();
  }
  return found;
}

/** In another order than theirs, if they have one. @param {string[]} items */
function mixed(items) {
  const drawn = items.map((item) => ({ item, lot: Math.random() })).sort((a, b) => a.lot - b.lot);
  const order = drawn.map(({ item }) => item);
  return String(order) === String(items) ? [...order.slice(1), ...order.slice(0, 1)] : order;
}

/** What a list begins with, and the answer that then goes with it.
 * @param {string} kind @param {string[]} items @param {string} answer */
export function begun(kind, items, answer) {
  const all = items.length ? items : answer.split(", ").filter(Boolean);
  if (kind === "order") return { items: mixed(all), answer: all.join(", ") };
  return { items: all, answer: listed(all, answer) ? answer : "" };
}

export const LISTS = ["pick", "order"];

/** Null if the list cannot show the answer. @param {Place} puzzle */
function listOf(puzzle) {
  const [answer, machine] = [puzzle.at("answer"), puzzle.at("machine")];
  const places = machine.at("items").items();
  const items = places.map((each) => each.text);
  const isOrder = same(machine.at("type").text, "order");
  const right = listed(items, items.length === 1 && isOrder ? items[0] || " " : answer.text);
  const isPlain = [answer, ...places].every(({ value }) => typeof value !== "object");
  const fits = !isOrder || right?.length === items.length;
  return puzzle.project.list === "puzzles" && isPlain && fits ? { items, isOrder, right } : null;
}

/** Then the answer needs no field of its own, unless values go under it. @param {Place} puzzle */
export const writesAnswer = (puzzle) =>
  LISTS.includes(puzzle.at("machine").at("type").text) &&
  Boolean(listOf(puzzle)?.right) &&
  !(puzzle.at("ask").text + puzzle.at("answer").text).includes("$");

/** @param {import("./inputs.js").Props} props */
export function Items(props) {
  const { place, label, id } = props;
  const { project } = place;
  const puzzle = new Place(project, place.path.slice(0, 2));
  const answer = puzzle.at("answer");
  const list = listOf(puzzle);
  if (!list) return html`<${Field} ...${props} />`;

  const { items, isOrder, right } = list;
  const chosen = right ?? [];
  /** @param {import("./outline.js").Change[]} changes @param {string[]} texts */
  const save = (changes, texts) =>
    project.change([...answer.setting(texts.join(", ")), ...changes]);
  const rightTexts = chosen.map((at) => items[at]);
  /** @param {string[]} texts */
  const relist = (texts) => save(place.setting(mixed(texts)), texts);

  /** @param {number} at @param {string} text */
  function type(at, text) {
    if (at === items.length && isOrder) return relist([...rightTexts, text]);
    const item = place.items()[at] ?? place.nextItem();
    if (!chosen.includes(at)) return item.set(text);
    save(
      item.setting(text),
      chosen.map((each) => (each === at ? text : items[each])),
    );
  }
  /** @param {number} at */
  function remove(at) {
    const left = chosen.filter((each) => each !== at).map((each) => items[each]);
    if (isOrder) relist(left);
    else save([{ do: "delete", path: place.items()[at].path }], left);
  }
  /** @param {number} at */
  function tick(at) {
    save(
      [],
      items.filter((_, each) => chosen.includes(each) !== (each === at)),
    );
  }
  const rows = [...(isOrder ? chosen : items.keys()), items.length].map((at, row) => {
    const [name, isThere] = [`${label} ${row + 1}`, at < items.length];
    const mark = isOrder
      ? html`<b class="count">${row + 1}</b>`
      : html`<input type="checkbox" aria-label=${say("is_right", name)} disabled=${!isThere}
          checked=${chosen.includes(at)} onChange=${() => tick(at)} />`;
    return html`<div class="item" key=${row}>
      ${mark}
      <input id=${row ? undefined : id} aria-label=${name} autocomplete="off"
        placeholder=${isThere ? "" : say("another")} value=${textOf(items[at])}
        onInput=${(event) => type(at, event.target.value)} />
      ${
        isThere &&
        html`<button class="remove" aria-label=${say("remove_this", name)} title=${say("remove")}
          onClick=${() => remove(at)}>×</button>`
      }
    </div>`;
  });
  return html`<div class="list choices">
    ${rows}
    ${
      !isOrder &&
      items.length > 1 &&
      html`<button class="link" onClick=${() => place.set(mixed(items))}>${say("mix")}</button>`
    }
  </div>`;
}
