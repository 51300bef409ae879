// Which keys the forms bring forward, and under which headings. The others are under "More".
import { useState } from "preact/hooks";
import { writesAnswer } from "./choices.js";
import { choicesOf, partOf as itemShape, Row, Rows } from "./fields.js";
import { Findings, findingsOn, partOf } from "./findings.js";
import { captionOf, Name } from "./inputs.js";
import "./machines.js";
import { same, startsWith, valueAt } from "./outline.js";
import { Place } from "./place.js";
import { say, setup } from "./setup.js";
import { Insert, Numbers, PuzzleValues, Unit } from "./values.js";
import { html } from "./view.js";

/** @typedef {import("./project.js").Project} Project */
/** @typedef {import("./project.js").Finding} Finding */
/** @typedef {Record<string, import("./setup.js").Key>} Keys */

const DRAWN_AFTER = 100; // milliseconds
const PICTURE = ["art", "crop", "icons", "ground", "layout"];
/** @type {Record<string, Record<string, string[]>>} The first section has no heading. */
const SECTIONS = {
  game: { "": ["title", "minutes", "intro", "outro", "order", "start"], costs: ["penalties"] },
  values: { "": ["variants", "vary"], conditions: ["require"] },
  puzzles: {
    "": ["ask", "machine", "answer", "say", "hints", "solution"],
    misses: ["answers"],
    sign: ["text", ...PICTURE],
  },
  cards: {
    "": ["name", "text"],
    picture: PICTURE,
    leading: ["shows", "hides", "discards"],
    adding: ["color", "from"],
    lock: ["answers", "machine", "clues"],
    help: ["hints", "solution"],
  },
};
/** @type {Record<string, string>} Where a finding is mended, if not on its own line. */
const FIELD_OF = { "no-hints": "hints" };
export const TOP = setup.adventure.keys ?? {};
const ELSEWHERE = ["cards", "puzzles", "format", ...Object.values(SECTIONS.values).flat()];

/** @param {{ title: string, open: boolean, urgent: boolean, children: import("./view.js").View }} props */
function Section({ title, open, urgent, children }) {
  const [isOpen, setOpen] = useState(open);
  if (!title) return html`<section>${children}</section>`;
  const isDrawn = title === "picture" || title === "sign";
  const showFace = () => isDrawn && dispatchEvent(new Event("show-face"));
  /** What unfolds at the foot of the form would be out of sight. @param {Event} event */
  function reveal({ currentTarget }) {
    const section = /** @type {HTMLElement} */ (currentTarget).parentElement;
    if (!isOpen) setTimeout(() => section?.scrollIntoView({ block: "nearest" }), DRAWN_AFTER);
  }
  return html`<details data-section=${title} open=${isOpen || urgent} onInput=${showFace}
    onChange=${showFace} onToggle=${(event) => setOpen(event.target.open)}>
    <summary onClick=${reveal}>${say(`section_${title}`)}</summary>
    ${(isOpen || urgent) && children}
  </details>`;
}

/**
 * @param {{ place: Place, scope: string, keys: Keys, findings: Finding[], hidden?: string[] }} props
 */
function Form({ place, scope, keys, findings, hidden = [] }) {
  const { project } = place;
  const forward = Object.values(SECTIONS[scope]).flat();
  const rest = Object.keys(keys).filter((name) => ![...forward, ...hidden].includes(name));
  /** @param {string} name */
  const has = (name) => valueAt(place.value, name) !== undefined;
  /** A key that is missing is named in the message. @param {Finding} finding */
  const keyOf = ({ path, message, rule }) =>
    !startsWith(path, place.path)
      ? undefined
      : (FIELD_OF[rule] ??
        Object.keys(keys).find((name) => same(name, path[place.path.length])) ??
        SECTIONS[scope][""].find((name) => message.includes(`\`${name}:`)));
  /** @param {string} name */
  const shownOn = (name) => (name === "answer" && hidden.includes(name) ? "machine" : name);
  /** @param {string[]} names */
  const on = (names) => findings.filter((each) => names.includes(shownOn(keyOf(each) ?? "")));
  /** @param {string} name */
  const under = (name) => html`<${Findings} project=${project} findings=${on([name])} />
    ${name === "ask" && html`<${Numbers} place=${place.at(name)} />`}
    ${name === "answer" && !has("machine") && html`<${Unit} place=${place.at(name)} />`}
    ${name === "answer" && html`<${PuzzleValues} place=${place} />`}`;
  const shown = [...forward, ...rest].filter((name) => !hidden.includes(name));
  /** @param {string} name */
  const row = (name) => html`<${Row} key=${name} ...${{ scope, name }} declared=${keys[name]}
    place=${place.at(name, { stays: name === "title" })}>${under(name)}<//>`;
  const sections = Object.entries(SECTIONS[scope]).map(([title, all]) => {
    const names = all.filter((name) => keys[name] && !hidden.includes(name));
    return html`<${Section} title=${title} open=${names.some(has)} urgent=${on(names).length > 0}>
      ${names.filter((name) => name !== "crop" || has("art")).map(row)}
    <//>`;
  });
  return html`
    <${Findings} project=${project} findings=${findings.filter((each) => !on(shown).includes(each))} />
    ${sections}
    ${
      scope !== "values" &&
      html`<${Section} title="more" open=${false} urgent=${on(rest).length > 0}>
        <${Rows} ...${{ place, scope, keys, under }} names=${rest} />
      <//>`
    }`;
}

/** @param {{ project: Project, part: "game" | "values" }} props */
export function TopForm({ project, part }) {
  // Each value shows its own.
  const findings = project.findings.filter(
    (each) => partOf(project, each) === part && !(same(each.path[0], "vary") && each.path[1]),
  );
  const unused = project.list === "puzzles" ? "start" : "order";
  const hidden = part === "game" ? [...ELSEWHERE, unused] : [];
  return html`<h2>${say(part)}</h2>
    ${part === "values" && html`<p class="lead">${say("values_lead")}</p>`}
    <${Form} place=${new Place(project, [])} scope=${part} keys=${TOP} ...${{ findings, hidden }} />`;
}

/** @param {{ project: Project, index: number, onChoose: (part: number) => void }} props */
export function EntryForm({ project, index, onChoose }) {
  const { list, entries } = project;
  const [name] = entries[index];
  const place = new Place(project, [list, name]);
  const keys = choicesOf(itemShape(TOP[list].shape))[0].keys ?? {};
  /** @param {number} to */
  function move(to) {
    place.move(to);
    onChoose(to);
  }
  function remove() {
    place.remove();
    project.tell(say("removed", captionOf(project, name)));
    onChoose(Math.max(0, index - 1));
  }
  const heading =
    list === "puzzles"
      ? html`<b class="count">${index + 1}</b><${Name} id="name" name=${name} label=${say("puzzle_name")}
          taken=${entries.map(([key]) => key)} onName=${(to) => place.rename(to)} />`
      : html`<h2>${captionOf(project, name)}</h2>`;
  return html`<div class="heading">
      ${heading}
      <button id="up" disabled=${!index} aria-label=${say("move_up")} title=${say("move_up")}
        onClick=${() => move(index - 1)}>↑</button>
      <button id="down" disabled=${index === entries.length - 1} aria-label=${say("move_down")}
        title=${say("move_down")} onClick=${() => move(index + 1)}>↓</button>
      <button id="delete" disabled=${entries.length < 2} onClick=${remove}>${say("delete")}</button>
    </div>
    <${Insert} project=${project} part=${place.value} />
    <${Form} key=${index} ...${{ place, keys }} scope=${list} findings=${findingsOn(project, index)}
      hidden=${writesAnswer(place) ? ["answer"] : []} />`;
}
