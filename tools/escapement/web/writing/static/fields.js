// A field for any shape that the format declares. What no field can show is left to the YAML.
import { useState } from "preact/hooks";
import {
  Cards,
  Choice,
  captionOf,
  Flag,
  Name,
  Picker,
  Picture,
  Remove,
  Typed,
  Words,
} from "./inputs.js";
import { isPairs, mapping, pairsOf, same, valueAt } from "./outline.js";
import { helpOf, labelOf, say, words } from "./setup.js";
import { html } from "./view.js";

/**
 * @typedef {import("./inputs.js").Props} Props
 * @typedef {import("./setup.js").Shape} Shape
 * @typedef {import("./place.js").Place} Place
 * @typedef {(props: Props) => import("./view.js").View} Component
 */

/** @type {Record<string, Component>} Fields of their own, by key. Other modules add theirs. */
export const OWN = {};
/** @type {Record<string, Component>} */
const BY_SHAPE = { Words, Flag, Choice, Cards, Locks: Cards, Image: Picture, ListOf, Named, Group };
/** @type {Record<string, string[]>} The keys that are shown even if the source lacks them. */
const USUAL = {
  cards_answers: ["say", "reveals", "discards", "wrong", "win"],
  events: ["left", "say"],
  penalties: ["code", "machine", "button", "wait"],
};
const BARE = ["is", "one_of", "shuffle"]; // the menu before these is their label
const BY_CARD = ["hides", "marks"];

/** @param {Shape} shape @returns {Shape[]} */
export const choicesOf = (shape) =>
  shape.is === "Either" ? (shape.of ?? []).flatMap(choicesOf) : [shape];

/** Of a list or of a mapping. @param {Shape} shape */
export const partOf = (shape) => /** @type {Shape[]} */ (shape.of)[0];

/** @param {Shape} shape @param {Place} place */
function fitting(shape, { value }) {
  const choices = choicesOf(shape);
  const group = choices.find((each) => each.keys);
  if (group && (isPairs(value) || group.keys?.say)) return group;
  const list = choices.find((each) => each.is === "ListOf");
  return (Array.isArray(value) && list) || choices[0];
}

/** @param {Props} props */
export function Field(props) {
  const { place, scope } = props;
  const shape = fitting(props.shape, place);
  const Fitting = shape.examples?.length ? Choice : (BY_SHAPE[shape.is] ?? Typed);
  const holdsMore = shape.of || shape.keys || Fitting === Cards;
  if ((typeof place.value === "object" && !holdsMore) || shape.is === "Lines") {
    return html`<${InYaml} place=${place} />`;
  }
  return html`<${Fitting} ...${{ ...props, shape, scope }} />`;
}

/** @param {{ place: Place }} props */
export const InYaml = ({ place }) =>
  html`<button class="link"
    onClick=${() => dispatchEvent(new CustomEvent("show-yaml", { detail: place.path }))}
  >${say("in_yaml")}</button>`;

/**
 * A key, with its label and its help.
 * @param {{ place: Place, scope: string, name: string, declared: import("./setup.js").Key,
 *   children?: import("./view.js").View }} props
 */
export function Row({ place, scope, name, declared, children }) {
  const [label, help] = [labelOf(scope, name), helpOf(scope, name)];
  const steps = place.path.slice(same(place.path[0], place.project.list) ? 2 : 0);
  if (steps.at(-1) !== name) steps.push(name);
  const id = `field-${steps.join("-").replace(/\s/g, "_")}`;
  const Own = OWN[`${scope}_${name}`] ?? Field;
  const { shape } = declared;
  const inner = `${scope}_${name}` in USUAL ? `${scope}_${name}` : name;
  return html`<div class="row ${shape.is} ${BARE.includes(name) ? "bare" : ""}" data-key=${name}>
    <label for=${id} title=${declared.meaning}>${label}</label>
    ${help && html`<small>${help}</small>`}
    <${Own} ...${{ place, shape, label, id }} scope=${inner} hint=${declared.default} />
    ${children}
  </div>`;
}

/**
 * Those of `names` that are there or are `usual`, and a menu of the others.
 * @param {{ place: Place, scope: string, keys: Record<string, import("./setup.js").Key>,
 *   names: string[], usual?: string[], short?: string,
 *   under?: (name: string) => import("./view.js").View }} props
 */
export function Rows({ place, scope, keys, names, usual = [], short, under }) {
  const [asked, setAsked] = useState(/** @type {string[]} */ ([]));
  const there = names.filter((name) => valueAt(place.value, name) !== undefined);
  const shown = [...new Set([...usual, ...asked, ...there])].filter((name) => names.includes(name));
  const others = names.filter((name) => !shown.includes(name));
  /** It must not vanish when it is emptied. @param {string} name */
  const hold = (name) => setAsked([...new Set([...shown, name])]);
  return html`${shown.map(
    (name) => html`<div class="held" key=${name} onFocusIn=${() => hold(name)}>
      <${Row} ...${{ scope, name }} place=${place.key(name, short)} declared=${keys[name]}>
        ${under?.(name)}
      <//></div>`,
  )}
  ${
    others.length > 0 &&
    html`<select class="adder more" aria-label=${say("more")} value="" onChange=${(event) => {
      hold(event.target.value);
      event.target.value = "";
    }}>
      <option value="">${say("more")}</option>
      ${others.map((name) => html`<option value=${name}>${labelOf(scope, name)}</option>`)}
    </select>`
  }`;
}

/** @param {Props} props */
function Group({ place, shape, scope, ...rest }) {
  const keys = shape.keys ?? {};
  const short = keys.say && "say";
  const leads = short && !USUAL[scope];
  const names = Object.keys(keys).filter((name) => !leads || name !== short);
  const usual = USUAL[scope] ?? names.filter((name) => keys[name].example || !short);
  const lead = Object.assign(place.key("say", short), isPairs(place.value) && { stays: false });
  return html`<div class="group ${leads ? "led" : ""}">
    ${leads && html`<${Field} ...${rest} place=${lead} shape=${keys.say.shape} scope=${scope} />`}
    ${(!leads || place.value) && html`<${Rows} ...${{ place, scope, keys, names, usual, short }} />`}
  </div>`;
}

/** @param {Props} props */
function ListOf({ place, shape, scope, label, id }) {
  const item = partOf(shape);
  // A list of outcomes is seldom more than one.
  const isOutcome = choicesOf(item).some((each) => each.keys?.unless && !each.keys.at);
  if (isOutcome && !Array.isArray(place.value)) {
    return html`<${Field} ...${{ place, scope, label, id }} shape=${item}
      hint=${scope === "answers" ? say("reply") : ""} />`;
  }
  const items = place.items();
  const next = scope === "answer" && !items.length ? place : place.nextItem();
  const isTyped = !fitting(item, next).keys || choicesOf(item).length > 1;
  const another = words.page[`another_${scope}`] ?? say("another");
  return html`<div class="list ${scope}">
    ${[...items, ...(isTyped ? [next] : [])].map(
      (each, index) => html`<div class="item" key=${index}>
        <${Field} place=${each} shape=${item} scope=${scope} id=${index ? undefined : id}
          label=${`${label} ${index + 1}`} hint=${each === next && index ? another : ""} />
        ${index < items.length && html`<${Remove} place=${each} what=${`${label} ${index + 1}`} />`}
      </div>`,
    )}
    ${
      !isTyped &&
      html`<button id=${items.length ? undefined : id} class="adder"
        onClick=${() => place.add(mapping({}))}>${say("add")}</button>`
    }
  </div>`;
}

/** @param {Props} props */
function Named({ place, shape, scope, label, id }) {
  const { project } = place;
  const taken = pairsOf(place.value).map(([key]) => key);
  const isMiss = scope === "answers";
  const hint = words.page[`another_${scope}`] ?? say("another");
  /** @param {string} name */
  const add = (name) => place.at(name).set(mapping(isMiss ? { wrong: "true" } : {}));
  const byCard = BY_CARD.includes(scope);
  const free = project.entries
    .map(([key]) => key)
    .filter((key) => !taken.some((t) => same(t, key)));
  const rows = [...place.entries(), null].map((each, index) => {
    const name = taken[index] ?? "";
    const caption = byCard ? captionOf(project, name) : name;
    const key = byCard
      ? (each && html`<b>${caption}</b>`) ||
        html`<${Picker} ...${{ project, label, id }} names=${free} onPick=${add} />`
      : html`<${Name} ...${{ name, taken, hint }} id=${index ? undefined : id}
          label=${`${label} ${index + 1}`} onName=${(to) => (each ? each.rename(to) : add(to))} />`;
    return html`<div class="item entry" key=${index}>
      ${key}
      ${
        each &&
        html`<${Field} place=${each} shape=${partOf(shape)} scope=${scope}
          label=${`${label}: ${caption}`} hint=${scope === "hides" ? say("hidden_help") : ""} />
        <${Remove} place=${each} what=${caption} />`
      }
    </div>`;
  });
  return html`<div class="list ${scope}">${rows}</div>`;
}
