// The fields of the page's forms, each inside its label.
import { html } from "../../static/view.js";
import { choices, say } from "./setup.js";

/** @typedef {Event & { target: HTMLInputElement }} Typed */

/**
 * @template Value
 * @param {string} label @param {Value} value @param {[Value, string][]} options
 * @param {(value: Value) => unknown} choose
 */
export function menu(label, value, options, choose) {
  const at = options.findIndex(([each]) => each === value);
  const change = (/** @type {Typed} */ { target }) => choose(options[Number(target.value)][0]);
  return html`<label class="field"><span>${label}</span>
    <select value=${at} onChange=${change}>
      ${options.map(([, text], index) => html`<option value=${index}>${text}</option>`)}
    </select>
  </label>`;
}

/** @param {string} label @param {boolean} value @param {(value: boolean) => unknown} choose */
export const tick = (label, value, choose) => html`<label class="tick">
  <input type="checkbox" checked=${value} onChange=${() => choose(!value)} /> ${label}
</label>`;

/**
 * An empty one gives null.
 * @param {string} label @param {number | null | undefined} value @param {number[]} range
 * @param {(value: any) => unknown} choose
 */
export function number(label, value, [least, most], choose) {
  const type = (/** @type {Typed} */ { target }) => choose(target.value ? +target.value : null);
  return html`<label class="field"><span>${label}</span>
    <input type="number" min=${least} max=${most} value=${value ?? ""} onInput=${type} />
  </label>`;
}

/** By both of their names. @param {number[]} [among] @returns {[number | null, string][]} */
export const pins = (among) =>
  choices.pins
    .filter(([gpio]) => among?.includes(gpio) ?? true)
    .map(([gpio, pin]) => [gpio, say("pin", { gpio, pin })]);
