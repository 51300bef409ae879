// The props of a wiring: outputs that follow an adventure's flags, and switches that set them.
import { html } from "../../static/view.js";
import { menu, number, pins, tick } from "./fields.js";
import { choices, say } from "./setup.js";

/** @typedef {import("./setup.js").Prop} Prop */

/** @param {import("./parts.js").Form} form */
export function Props({ wiring, change }) {
  /** The first of each kind is the chest's, from the guide. @param {"outputs" | "inputs"} kind */
  function add(kind) {
    const { sda, scl, reset, buzzer, rows, columns, outputs, inputs } = wiring;
    const props = [...outputs, ...inputs].map(({ pin }) => pin);
    const taken = [sda, scl, reset, buzzer, ...rows, ...columns, ...props];
    const [first] = choices.chest[kind];
    const pin = [first.pin, ...choices.spare].find((each) => !taken.includes(each)) ?? first.pin;
    const flag = wiring[kind].length
      ? `${say(`new_${kind}`)}${wiring[kind].length + 1}`
      : first.flag;
    change({ [kind]: [...wiring[kind], { ...first, pin, flag }] });
  }

  /** @param {"outputs" | "inputs"} kind */
  const rows = (kind) =>
    wiring[kind].map((prop, at) => {
      /** @param {Partial<Prop>} changes */
      const edit = (changes) => change({ [kind]: wiring[kind].with(at, { ...prop, ...changes }) });
      const type = (/** @type {import("./fields.js").Typed} */ { target }) =>
        edit({ flag: target.value });
      return html`<fieldset class="prop">
        <legend>${say(kind, { number: at + 1 })}</legend>
        <div class="fields">
          <label class="field"><span>${say("flag")}</span>
            <input value=${prop.flag} maxlength=${choices.flag} autocapitalize="none" onInput=${type} />
          </label>
          ${menu(say("its_pin"), prop.pin, pins(choices.spare), (pin) => edit({ pin: Number(pin) }))}
          ${prop.mode && output(prop, edit)}
        </div>
        ${prop.mode !== "servo" && tick(say(`invert_${kind}`), prop.invert, (invert) => edit({ invert }))}
        <button class="quiet" onClick=${() => change({ [kind]: wiring[kind].toSpliced(at, 1) })}>
          ${say("remove")}
        </button>
      </fieldset>`;
    });

  return html`<details open=${wiring.outputs.length + wiring.inputs.length > 0 || undefined}>
    <summary>${say("props")}</summary>
    <p>${say("props_are")} <a href="../manual/building.html#props" target="_blank">${say("props_guide")}</a></p>
    ${wiring.outputs.length > 0 && html`<p><b>${say("props_warning")}</b></p>`}
    ${rows("outputs")}${rows("inputs")}
    <p class="buttons">
      <button onClick=${() => add("outputs")}>${say("add_output")}</button>
      <button onClick=${() => add("inputs")}>${say("add_input")}</button>
    </p>
  </details>`;
}

/** @param {Prop} prop @param {(changes: Partial<Prop>) => unknown} edit */
function output({ mode, ms, angles = [] }, edit) {
  /** @type {[string | undefined, string][]} */
  const modes = choices.modes.map((each) => [each, say(`part.${each}`)]);
  const choose = (/** @type {string | undefined} */ mode) =>
    edit({
      mode,
      invert: false,
      ms: mode === "pulse" ? 300 : 0,
      angles: mode === "servo" ? choices.chest.outputs[0].angles : [],
    });
  return [
    menu(say("mode"), mode, modes, choose),
    mode === "pulse" && number(say("ms"), ms, choices.pulse, (ms) => edit({ ms })),
    angles.map((angle, at) =>
      number(say(`angle_${at}`), angle, [0, 180], (to) => edit({ angles: angles.with(at, to) })),
    ),
  ];
}
