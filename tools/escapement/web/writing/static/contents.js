// The list at the left: the game, its puzzles or cards, and what belongs to all of them.
import { useRef } from "preact/hooks";
import { Badge, findingsOn, partOf } from "./findings.js";
import { captionOf } from "./inputs.js";
import { mapping, same, textOf, valueAt } from "./outline.js";
import { Place } from "./place.js";
import { say } from "./setup.js";
import { html } from "./view.js";

/** @typedef {number | string} Part An entry's place in the list, or the name of another form. */

/** @param {{ project: import("./project.js").Project, part: Part, onChoose: (part: Part) => void }} props */
export function Contents({ project, part, onChoose }) {
  const { list, entries } = project;
  const dragged = useRef(-1);
  const isDeck = list === "cards";

  function add() {
    const isPrinted = isDeck && !valueAt(project.state.outline, "start");
    /** @param {number} count */
    const nameOf = (count) =>
      isPrinted ? `${count}` : isDeck ? `$card${count}` : say("new_puzzle", count);
    let count = entries.length + 1;
    while (entries.some(([key]) => same(key, nameOf(count)))) count += 1;
    new Place(project, [list, nameOf(count)]).set(mapping({}));
    onChoose(entries.length);
    requestAnimationFrame(() => {
      const first = document.querySelector("#form :is(input, textarea)");
      /** @type {HTMLInputElement | null} */ (first)?.select();
    });
  }

  /** @param {number} to */
  function drop(to) {
    if (dragged.current >= 0 && dragged.current !== to) {
      new Place(project, [list, entries[dragged.current][0]]).move(to);
      onChoose(to);
    }
  }

  /** @param {string} name */
  const other = (name) => html`<button data-part=${name} aria-current=${part === name}
    onClick=${() => onChoose(name)}><span>${say(name)}</span>
    <${Badge} findings=${project.findings.filter((each) => partOf(project, each) === name)} />
  </button>`;
  /** @param {[string, import("./setup.js").Outline]} entry @param {number} index */
  const item = ([key, card], index) => html`<li key=${index} draggable=${true}
    onDragStart=${() => Object.assign(dragged, { current: index })}
    onDragEnd=${() => Object.assign(dragged, { current: -1 })}
    onDragOver=${(event) => event.preventDefault()} onDrop=${() => drop(index)}>
    <button data-entry=${key} aria-current=${part === index} onClick=${() => onChoose(index)}>
      ${!isDeck && html`<b class="count">${index + 1}</b>`}
      <span>${captionOf(project, key)}</span>
      ${isDeck && html`<i class="dot ${textOf(valueAt(card, "color")).toLowerCase()}"></i>`}
      <${Badge} findings=${findingsOn(project, index)} />
    </button>
  </li>`;
  return html`<nav id="contents" aria-label=${say("contents")} inert=${!project.state.outline}>
    ${other("game")}
    <h2>${say(list)}</h2>
    <ol>${entries.map(item)}</ol>
    <button id="add" class="adder" onClick=${add}>${say(`add_${list}`)}</button>
    <hr />
    ${other("values")} ${other("translations")}
  </nav>`;
}
