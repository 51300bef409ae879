// What a host sets once: the box's language, its team's number, and the PIN.
import { html } from "../../static/view.js";
import { menu, number } from "./fields.js";
import { choices, say } from "./setup.js";
import { state } from "./state.js";
import { wishFor } from "./wishing.js";

/** @param {{ box: import("./state.js").Box }} props */
export function Host({ box }) {
  const wanted = state.wish.settings;
  /** @param {typeof wanted} changes */
  const change = (changes) => wishFor({ settings: { ...wanted, ...changes } });
  const { pin: _, ...butPin } = wanted;
  const { language, team } = { ...box.settings, ...wanted };
  const languages = /** @type {[string, string][]} */ ([
    ["", say("ask_language")],
    ...choices.languages,
  ]);
  const [least, most] = choices.pin;
  const type = (/** @type {import("./fields.js").Typed} */ { target }) =>
    wishFor({ settings: target.value ? { ...butPin, pin: target.value } : butPin });

  return html`<h2>${say("team")}</h2>
    <p>${say("team_is")}</p>
    ${number(say("team_number"), team || null, [1, choices.teams], (team) => change({ team: team ?? 0 }))}
    <h2>${say("host_pin")}</h2>
    <p>${say("pin_is")} <b>${say(box.settings.pin ? "has_pin" : "has_no_pin")}</b></p>
    <label class="field"><span>${say("new_pin", { least, most })}</span>
      <input inputmode="numeric" autocomplete="off" maxlength=${most} value=${wanted.pin ?? ""} onInput=${type} />
    </label>
    ${box.settings.pin && html`<p><button onClick=${() => change({ pin: "" })}>${say("remove_pin")}</button></p>`}
    <h2>${say("language")}</h2>
    ${menu(say("box_language"), language, languages, (language) => change({ language }))}`;
}
