// The display, the keypad and the other wires of a box, with their picture.
import { useEffect, useState } from "preact/hooks";
import { html } from "../../static/view.js";
import { menu, pins, tick } from "./fields.js";
import { FileButton } from "./files.js";
import { call, noticeOf } from "./jobs.js";
import { Picture } from "./picture.js";
import { Props } from "./props.js";
import { choices, language, say } from "./setup.js";
import { set, state } from "./state.js";
import { wishFor } from "./wishing.js";

/** @typedef {import("./setup.js").Wiring} Wiring */
/** @typedef {{ wiring: Wiring, change: (changes: Partial<Wiring>) => unknown }} Form */

/** @param {{ box: import("./state.js").Box }} props */
export function Parts({ box }) {
  const wiring = state.wish.wiring ?? box.wiring ?? choices.reference;
  /** @type {Form["change"]} */
  const change = (changes) => wishFor({ wiring: { ...wiring, ...changes } });
  const [drawn, setDrawn] = useState(/** @type {any} */ ({ problems: [] }));
  useEffect(() => {
    call("desk:draw", wiring).then((fresh) =>
      setDrawn((/** @type {any} */ old) => ({ ...old, ...fresh })),
    );
  }, [wiring]);

  /** Only the largest display has a wire for its reset. @param {string} display */
  function chooseDisplay(display) {
    const [before, after] = display === "ssd1309" ? [null, choices.reset] : [choices.reset, null];
    change({ display, reset: wiring.reset === before ? after : wiring.reset });
  }
  /** @param {string} keypad */
  const chooseKeypad = (keypad) =>
    call("desk:rewire", wiring, { keypad }).then(
      ({ rows, columns }) => change({ rows, columns }),
      (error) => set({ notices: [noticeOf(error)] }),
    );
  /** @param {string} name @returns {[string, string]} */
  const named = (name) => [name, say(`part.${name}`)];

  return html`<h2>${say("your_parts")}</h2>
    ${!box.wiring && !state.wish.wiring && html`<p><button onClick=${() => change({})}>${say("use_shown")}</button></p>`}
    <div class="fields">
      ${menu(say("display"), wiring.display, choices.displays.map(named), chooseDisplay)}
      ${menu(say("keypad"), `${wiring.columns.length}x4`, choices.keypads.map(named), chooseKeypad)}
    </div>
    <p class="faint">${say("display_advice")}</p>
    ${tick(say("flip"), wiring.flip, (flip) => change({ flip }))}
    <details><summary>${say("other_pins")}</summary><${Pins} wiring=${wiring} change=${change} /></details>
    <${Props} wiring=${wiring} change=${change} />
    <div role="alert">${drawn.problems.map(Problem)}</div>
    ${drawn.picture && html`<${Picture} ...${drawn} />`}`;
}

/** The reader's own reasons are in English. @param {{ blamed: string[], why: string }} problem */
function Problem({ blamed, why }) {
  const [section, flag, setting] = blamed[blamed.length - 1].split(".");
  const isPin = setting === "pin" || !/^(in|out)puts$/.test(section);
  const word = isPin ? "bad_pin" : setting ? `bad_${setting}` : "bad_flag";
  const name = flag ?? say(`wire.${section}`);
  const text =
    language === "en" && isPin
      ? why.replaceAll("`", "")
      : say(word, { name, most: choices.flag, least: choices.pulse[0], longest: choices.pulse[1] });
  return html`<p class="notice bad">${text}</p>`;
}

/** @param {Form} form */
function Pins({ wiring, change }) {
  /** @param {"sda" | "scl" | "buzzer" | "reset"} name */
  function single(name) {
    /** @type {[null, string][]} */
    const none = name === "reset" ? [[null, say("no_pin")]] : [];
    return menu(say(`wire.${name}`), wiring[name], [...none, ...pins()], (pin) =>
      change({ [name]: pin }),
    );
  }
  /** @param {"rows" | "columns"} name */
  const several = (name) =>
    wiring[name].map((pin, at) =>
      menu(say(name, { number: at + 1 }), pin, pins(), (chosen) =>
        change({ [name]: wiring[name].with(at, Number(chosen)) }),
      ),
    );
  /** @type {[number, string][]} */
  const addresses = choices.addresses.map((each) => [each, `0x${each.toString(16).toUpperCase()}`]);
  return html`<div class="fields">
      ${single("sda")}${single("scl")}${single("reset")}${single("buzzer")}
      ${several("rows")}${several("columns")}
      ${menu(say("address"), wiring.address, addresses, (address) => change({ address }))}
    </div>
    ${tick(say("never_answers"), !wiring.acknowledges, (never) => change({ acknowledges: !never }))}
    <p class="buttons">
      <button onClick=${() => change(choices.reference)}>${say("use_reference")}</button>
      <${FileButton} word="choose_board" accept=".toml" />
    </p>`;
}
