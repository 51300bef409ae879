// The fields for single values.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { itemsOf, same, textOf, valueAt } from "./outline.js";
import { choiceOf, say } from "./setup.js";
import { bytesOf, html, messageOf } from "./view.js";

/**
 * @typedef {import("./project.js").Project} Project
 * @typedef {object} Props
 * @property {import("./place.js").Place} place
 * @property {import("./setup.js").Shape} shape
 * @property {string} scope The key that it stands under.
 * @property {string} label
 * @property {string} [id]
 * @property {string} [hint] What it shows while it is empty.
 */

const SHORT = ["Number", "Decimal", "Duration", "Size", "Integer"];

/** @param {Props} props */
export function Words({ place, label, id, hint }) {
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  useLayoutEffect(() => {
    if (!area.current?.scrollHeight || CSS.supports("field-sizing", "content")) return;
    area.current.style.height = "0";
    area.current.style.height = `${area.current.scrollHeight + 2}px`;
  });
  return html`<textarea ref=${area} id=${id} rows="1" aria-label=${label} placeholder=${hint}
    value=${place.text} onInput=${(event) => place.type(event.target.value)} />`;
}

/** @param {Props} props */
export function Typed({ place, shape, label, id, hint }) {
  const isShort = SHORT.includes(shape.is);
  return html`<input id=${id} class=${isShort ? "short" : ""} aria-label=${label}
    placeholder=${hint} autocomplete="off" value=${place.text}
    onInput=${(event) => place.type(event.target.value)} />`;
}

/** @param {Props} props */
export function Flag({ place, label, id }) {
  return html`<input id=${id} type="checkbox" aria-label=${label}
    checked=${/^(true|yes|on)$/i.test(place.text)}
    onChange=${(event) => place.type(event.target.checked ? "true" : "")} />`;
}

/** What the source has is offered too, even if the form would not have thought of it.
 * @param {Props} props */
export function Choice({ place, shape, label, id, hint }) {
  const known = shape.choices ?? shape.examples ?? [];
  const value = known.find((each) => same(each, place.text)) ?? place.text;
  const choices = [...new Set([...known, value])].filter(Boolean);
  return html`<select id=${id} aria-label=${label} value=${value}
    onChange=${(event) => place.type(event.target.value)}>
    <option value="">${hint ? choiceOf(hint) : say("none")}</option>
    ${choices
      .filter((each) => each !== hint || each === value)
      .map((each) => html`<option value=${each}>${choiceOf(each)}</option>`)}
  </select>`;
}

/** A key that the author chooses. It is left as it was while it is empty, or is another's.
 * @param {{ name: string, taken: string[], label: string, hint?: string, id?: string,
 *   onName: (name: string) => void }} props */
export function Name({ name, taken, label, hint, id, onName }) {
  const [typed, setTyped] = useState(/** @type {{ text: string, of: string } | null} */ (null));
  const shown = typed?.of === name ? typed.text : name;
  /** @param {string} text */
  const isTaken = (text) => taken.some((each) => each !== name && same(each, text.trim()));
  /** @param {string} text */
  function take(text) {
    const wanted = text.trim() && !isTaken(text) ? text.trim() : name;
    setTyped({ text, of: wanted });
    if (wanted !== name) onName(wanted);
  }
  return html`<span class="name"><input id=${id} aria-label=${label} placeholder=${hint}
    autocomplete="off" value=${shown} aria-invalid=${isTaken(shown)}
    onInput=${(event) => take(event.target.value)} onBlur=${() => setTyped(null)} />
    ${isTaken(shown) && html`<small class="error">${say("name_taken")}</small>`}</span>`;
}

/** A card or a puzzle, in words. @param {Project} project @param {string} name */
export function captionOf(project, name) {
  const named = project.entries.find(([key]) => same(key, name));
  const found = named ?? project.entries.find(([, card]) => valueAt(card, "number") === name);
  if (!found || project.list === "puzzles") return name;
  const [key, card] = found;
  const printed = key.startsWith("$") ? textOf(valueAt(card, "number")) : key;
  return `${printed} ${textOf(valueAt(card, "name"))}`.trim() || key;
}

/** @param {{ project: Project, names: string[], label: string, id?: string, value?: string,
 *   onPick: (name: string) => void }} props */
export function Picker({ project, names, label, id, value = "", onPick }) {
  /** @param {{ target: HTMLSelectElement }} event */
  function pick({ target }) {
    onPick(target.value);
    target.value = value;
  }
  return html`<select id=${id} class=${value ? "" : "adder"} aria-label=${label} value=${value}
    onChange=${pick}>
    ${!value && html`<option value="">${say("choose")}</option>`}
    ${[...new Set([value, ...names])]
      .filter(Boolean)
      .map((name) => html`<option value=${name}>${captionOf(project, name)}</option>`)}
  </select>`;
}

/** @param {Props} props */
export function Cards({ place, shape, label, id }) {
  const { project } = place;
  const flags = shape.is === "Locks" ? itemsOf(valueAt(project.state.outline, "flags")) : [];
  const locks = project.entries.filter(
    ([, card]) => shape.is === "Cards" || project.list === "puzzles" || valueAt(card, "answers"),
  );
  const names = [...locks.map(([key]) => key), ...flags.map(textOf)].filter(
    (name) => !place.items().some((item) => same(item.text, name)),
  );
  return html`<div class="chips">
    ${place.items().map((item) => {
      const caption = captionOf(project, item.text);
      return html`<span class="chip">${caption}<${Remove} place=${item} what=${caption} /></span>`;
    })}
    <${Picker} ...${{ project, names, label, id }}
      onPick=${(name) => (place.value ? place.add(name) : place.set(name))} />
  </div>`;
}

/** @param {{ place: import("./place.js").Place, what: string }} props */
export const Remove = ({ place, what }) =>
  html`<button class="remove" aria-label=${say("remove_this", what)} title=${say("remove")}
    onClick=${() => place.remove()}>×</button>`;

/** @param {Props} props */
export function Picture({ place, shape, label, id }) {
  const { project } = place;
  const [busy, setBusy] = useState(false);
  const suffixes = shape.suffixes ?? [];
  const held = (project.verdict?.pictures ?? []).filter((name) =>
    suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)),
  );

  /** @param {File | undefined} file */
  async function bring(file) {
    if (!file) return;
    setBusy(true);
    try {
      const { epoch } = project;
      const [name, content] = await project.ask("desk", "picture", file.name, await bytesOf(file));
      const isStillThere = valueAt(project.state.outline, ...place.path.slice(0, 2)) !== undefined;
      if (epoch !== project.epoch || !isStillThere) throw new Error(say("try_again"));
      project.change(place.setting(name), { [name]: content });
    } catch (error) {
      project.tell(messageOf(error));
    }
    setBusy(false);
  }

  /** @param {DragEvent} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
    bring(event.dataTransfer?.files[0]);
  }
  return html`<div class="picture" onDragOver=${(event) => event.preventDefault()} onDrop=${drop}>
    <label class="button">${say(busy ? "working" : "choose_photo")}
      <input id=${id} type="file" class="unseen" accept=${suffixes.join()} onChange=${(event) => {
        bring(event.target.files[0]);
        event.target.value = "";
      }} />
    </label>
    ${
      (held.length > 0 || place.text) &&
      html`<${Choice} ...${{ place, label }} shape=${{ choices: held }} />`
    }
    <small>${say("or_drop")}</small>
  </div>`;
}
