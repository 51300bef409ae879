// The values that vary, and what each variant gets.
import { useState } from "preact/hooks";
import { choicesOf, Field, OWN, partOf, Rows } from "./fields.js";
import { Findings } from "./findings.js";
import { isPairs, mapping, pairsOf, same, startsWith, textOf, valueAt } from "./outline.js";
import { Place } from "./place.js";
import { say, setup } from "./setup.js";
import { html } from "./view.js";

/**
 * @typedef {import("./project.js").Project} Project
 * @typedef {import("./setup.js").Outline} Outline
 */

/** @type {Record<string, { begun: Record<string, Outline>, more: string[] }>} */
const KINDS = {
  from: { begun: { from: "2", to: "9" }, more: ["digits"] },
  is: { begun: { is: "" }, more: ["digits"] },
  one_of: { begun: { one_of: [] }, more: ["with"] },
  shuffle: { begun: { shuffle: ["1", "2", "3", "4"] }, more: [] },
};
const KEYS = Object.assign(
  {},
  ...choicesOf(partOf(setup.adventure.keys?.vary.shape ?? { is: "" })).map((each) => each.keys),
);
const USUAL_COUNT = "6";
const MOST_SHOWN = 8;
const LETTERS = [..."abcdefghjkmnpqrstuvw"]; // none that passes for a digit, or for "times"
const QUOTIENT = /^\s*\$?([\p{L}\d_]+)\s*\/\/?\s*(\$?[\p{L}\d_]+)\s*$/u;
const NUMBER = /(?<![\p{L}\d_$]|\d[.,:])\d{1,6}(?![\d_]|[.,:]\d)/gu;
const AMOUNT = /^(-?\d+)(\s+[\p{L}%°€£][\p{L}²³/.]*)?$/u; // with its unit, if it has one
const TOLD = ["hints", "solution", "say", "text"];

/** @param {Project} project */
const namesIn = (project) => pairsOf(valueAt(project.state.outline, "vary")).map(([name]) => name);

/**
 * The changes that make a new value, and its name.
 * @param {Project} project @param {Record<string, Outline>} entry @param {string[]} wanted
 */
function newValue(project, entry, wanted = LETTERS) {
  const taken = namesIn(project);
  const spare = Array.from({ length: taken.length + 1 }, (_, at) => `${wanted[0]}${at + 2}`);
  const name = [...wanted, ...spare].find((each) => !taken.some((it) => same(it, each))) ?? "";
  const count = new Place(project, ["variants"]);
  const made = new Place(project, ["vary", name]).setting(mapping(entry));
  return { name, changes: [...(count.value ? [] : count.setting(USUAL_COUNT)), ...made] };
}

/** A quotient is whole if it is dealt, and what is divided is worked out. @param {Place} entry */
function exactly(entry) {
  const { project, path } = entry;
  const [, whole, by] = entry.at("is").text.match(QUOTIENT) ?? [];
  const divided = new Place(project, ["vary", whole ?? ""]);
  if (!divided.at("from").text || same(whole, by)) return null;
  const changes = [
    ...divided.setting(mapping({ is: `${by} * ${path[1]}` })),
    ...entry.setting(mapping(KINDS.from.begun)),
  ];
  return html`<p class="caution">${say("remainder")}
    <button class="main" onClick=${() => project.change(changes)}>${say("make_exact")}</button></p>`;
}

/** @param {{ project: Project, name: string }} props */
function Value({ project, name }) {
  const [entry, names] = [new Place(project, ["vary", name]), namesIn(project)];
  const there = Object.keys(KINDS).find((key) => valueAt(entry.value, key) !== undefined);
  // A kind whose only field is empty has no key in the source.
  const [held, setHeld] = useState("from");
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const kind = there ?? held;
  const usual = Object.keys(KINDS[kind].begun);
  const dealt = (project.verdict?.values ?? []).flatMap((each) => each[name.toLowerCase()] ?? []);

  /** Only once it is typed in full: half a name could be a word of some formula. */
  function rename() {
    const to = typed?.replace("$", "").trim();
    setTyped(null);
    if (!to || to === name) return;
    if (names.some((each) => each !== name && same(each, to))) project.tell(say("name_taken"));
    else if (!/^\p{L}[\p{L}\d_]*$/u.test(to)) project.tell(say("bad_name"));
    else entry.rename(to);
  }
  /** The texts that named it keep the first variant's value. */
  function remove() {
    const emptied = names.length > 1 ? [] : ["vary", "variants"];
    project.change([
      { do: "delete", path: entry.path, to: dealt[0] },
      ...emptied
        .filter((key) => valueAt(project.state.outline, key) !== undefined)
        .map((key) => ({ do: /** @type {const} */ ("delete"), path: [key] })),
    ]);
  }
  const findings = project.findings.filter(({ path }) => startsWith(path, entry.path));
  return html`<div class="item entry value" data-value=${name} onFocusIn=${() => setHeld(kind)}>
    <b>$</b>
    <input class="called" aria-label=${say("value_name", name)} autocomplete="off"
      value=${typed ?? name} onInput=${(event) => setTyped(event.target.value)} onChange=${rename} />
    <select aria-label=${say("value_kind", name)} value=${kind}
      onChange=${(event) => entry.set(mapping(KINDS[event.target.value].begun))}>
      ${Object.keys(KINDS).map((each) => html`<option value=${each}>${say(`value_${each}`)}</option>`)}
    </select>
    <div class="group"><${Rows} key=${kind} place=${entry} scope="vary" keys=${KEYS}
      names=${[...usual, ...KINDS[kind].more]} usual=${usual} /></div>
    <button class="remove" aria-label=${say("remove_this", name)} title=${say("remove")}
      onClick=${remove}>×</button>
    ${exactly(entry) || html`<${Findings} ...${{ project, findings }} />`}
    ${entry.at("is").text.includes("^") && html`<p class="caution">${say("no_power")}</p>`}
    ${
      !findings.length &&
      dealt.length > 0 &&
      html`<small class="dealt">${say("teams_get")} ${dealt.slice(0, MOST_SHOWN).join(" · ")}${
        dealt.length > MOST_SHOWN && " …"
      }</small>`
    }
  </div>`;
}

/** @param {import("./inputs.js").Props} props */
function Formula(props) {
  const { place, label, id } = props;
  if (Array.isArray(place.value)) return html`<${Field} ...${props} />`;
  const times = namesIn(place.project).some((name) => same(name, "x")) ? /×/g : /×|(?<= )x(?= )/g;
  /** @param {string} typed */
  const set = (typed) => place.set(typed.replace(times, "*").replace("−", "-").replace("÷", "/"));
  return html`<input id=${id} aria-label=${label} placeholder=${say("formula_example")}
    autocomplete="off" value=${place.text} onInput=${(event) => set(event.target.value)} />`;
}

/** @param {import("./inputs.js").Props} props */
function Values({ place: { project } }) {
  const add = () => project.change(newValue(project, KINDS.from.begun).changes);
  const isIdle = valueAt(project.state.outline, "variants") && !namesIn(project).length;
  return html`<div class="list">
    ${isIdle && html`<p class="caution">${say("nothing_varies")}</p>`}
    ${namesIn(project).map((name, at) => html`<${Value} key=${at} ...${{ project, name }} />`)}
    <button id="add-value" class="adder" onClick=${add}>${say("add_value")}</button>
  </div>`;
}

Object.assign(OWN, { values_vary: Values, vary_is: Formula });

/** @param {Place} answer */
function workedOut(answer) {
  const { name, changes } = newValue(answer.project, KINDS.is.begun, [say("answer_name")]);
  return { name, changes: [...changes, ...answer.setting(`$${name}`)] };
}

/** @param {string} text @param {(digits: string, index: number) => string | undefined} nameOf */
const withNames = (text, nameOf) =>
  text.replace(NUMBER, (digits, index) => {
    // A unit that touches the number would become part of the name.
    const gap = /^\p{L}/u.test(text.slice(index + digits.length)) ? " " : "";
    return nameOf(digits, index)?.concat(gap) ?? digits;
  });

/**
 * The changes that put names for numbers in a puzzle's other texts, and in its answer's formula.
 * @param {Place} puzzle @param {Record<string, string>} names by their numbers
 */
function repeated(puzzle, names) {
  /** @param {Place} place @param {string} sign */
  function renamed(place, sign) {
    const text = withNames(place.text, (digits) => names[digits] && sign + names[digits]);
    return text === place.text ? [] : place.setting(text);
  }
  const texts = TOLD.flatMap((key) => puzzle.at(key).items());
  const answer = puzzle.at("answer").text.match(/^\$(.+)/)?.[1] ?? "";
  return [
    ...texts.flatMap((each) => renamed(isPairs(each.value) ? each.at("say") : each, "$")),
    ...renamed(new Place(puzzle.project, ["vary", answer, "is"]), ""),
  ];
}

/** @param {string} name */
const focusFormula = (name) =>
  requestAnimationFrame(() => document.getElementById(`field-vary-${name}-is`)?.focus());

/** Under a question: each of its numbers becomes a value with one click.
 * @param {{ place: Place }} props */
export function Numbers({ place }) {
  const { project, text } = place;
  const found = [...text.matchAll(NUMBER)];
  /** @param {RegExpExecArray} chosen */
  function vary({ 0: digits, index }) {
    const number = Number(digits);
    const spread = Math.max(4, Math.round(number / 4));
    const range = { from: `${number - spread}`, to: `${number + spread}` };
    const { name, changes } = newValue(project, number < 10 ? KINDS.from.begun : range);
    const question = withNames(text, (_, at) => (at === index ? `$${name}` : undefined));
    changes.push(...place.setting(question));
    // A number would no longer be the right answer, so the check must ask how it is worked out.
    const puzzle = new Place(project, place.path.slice(0, -1));
    const amount = puzzle.at("answer").text.match(AMOUNT)?.[1];
    const answer = amount ? workedOut(puzzle.at("answer")) : null;
    // A number that stands for two things cannot be told apart elsewhere.
    const all = [amount, ...found.map(([each]) => each)];
    const names = [[digits, name], ...(answer ? [[amount, answer.name]] : [])].filter(
      ([each]) => all.indexOf(each) === all.lastIndexOf(each),
    );
    changes.push(...(answer?.changes ?? []), ...repeated(puzzle, Object.fromEntries(names)));
    project.change(changes);
    if (answer) focusFormula(answer.name);
  }
  return (
    found.length > 0 &&
    html`<p id="numbers" class="insert">${say("vary_number")} ${found.map(
      (each) => html`<button aria-label=${say("vary_this", each[0])}
        onClick=${() => vary(each)}>${each[0]}</button>`,
    )}</p>`
  );
}

/** Those that a part of the source names, and those that they are worked out from.
 * @param {Project} project @param {Outline | undefined} part */
function namedBy(project, part) {
  const all = namesIn(project);
  const words = new Set(
    JSON.stringify(part ?? "")
      .toLowerCase()
      .match(/(?<=\$)[\p{L}\d_]+/gu),
  );
  for (const word of words) {
    const formula = textOf(valueAt(project.state.outline, "vary", word, "is")).toLowerCase();
    for (const each of formula.match(/[\p{L}\d_]+/gu) ?? []) words.add(each);
  }
  // What is worked out comes after what it is worked out from.
  const rank = (/** @type {string} */ name) =>
    Number(valueAt(project.state.outline, "vary", name, "is") !== undefined);
  return all.filter((name) => words.has(name.toLowerCase())).sort((a, b) => rank(a) - rank(b));
}

/** Under an answer: with a unit, it is a word to spell. @param {{ place: Place }} props */
export function Unit({ place }) {
  const [, amount, unit] = place.text.match(AMOUNT) ?? [];
  if (!unit) return null;
  return html`<p class="caution">${say("has_unit")}
    <button class="main" onClick=${() => place.set(amount)}>${say("drop_unit", amount)}</button></p>`;
}

/** Under an answer: the values that its question and it depend on. @param {{ place: Place }} props */
export function PuzzleValues({ place }) {
  const { project } = place;
  const [ask, answer] = [place.at("ask"), place.at("answer")];
  const names = namedBy(project, [ask.text, answer.value ?? ""]);
  if (!names.length) return null;
  function workOut() {
    const { name, changes } = workedOut(answer);
    project.change(changes);
    focusFormula(name);
  }
  return html`<div id="puzzle-values" class="list" role="group" aria-label=${say("values")}>
    ${
      !namedBy(project, answer.value).length &&
      html`<p class="caution">${say("same_answer")}
        <button id="work-out" class="main" onClick=${workOut}>${say("work_out")}</button></p>`
    }
    ${names.map((name) => html`<${Value} key=${namesIn(project).indexOf(name)} ...${{ project, name }} />`)}
  </div>`;
}

/** Puts a `$name` where the caret is, in the field that has the focus.
 * @param {{ project: Project, part: Outline | undefined }} props */
export function Insert({ project, part }) {
  const [used, anywhere] = [part, { pairs: project.entries }].map((each) => namedBy(project, each));
  const unused = namesIn(project).filter((name) => !anywhere.includes(name));
  const names = [...used, ...unused].map((name) => `$${name}`);
  /** @param {MouseEvent} event @param {string} name */
  function insert(event, name) {
    event.preventDefault(); // the focus stays in the field
    const field = document.activeElement;
    if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return;
    field.setRangeText(name, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return (
    names.length > 0 &&
    html`<p id="insert" class="insert">${say("insert")} ${names.map(
      (name) => html`<code onMouseDown=${(event) => insert(event, name)}>${name}</code>`,
    )}</p>`
  );
}

/** @param {{ project: Project }} props */
export function Dealt({ project }) {
  const rows = project.verdict?.values ?? [];
  const names = Object.keys(rows[0] ?? {});
  if (!names.length) return null;
  return html`<div id="dealt" tabindex="0"><table>
    <thead><tr>
      <th>${say("variant")}</th>${names.map((name) => html`<th>${`$${name}`}</th>`)}
    </tr></thead>
    <tbody>${rows.map(
      (row, index) =>
        html`<tr><th>${index + 1}</th>${names.map((name) => html`<td>${row[name]}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}
