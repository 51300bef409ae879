// The adventures that a box has, and those that it could have.
import { html } from "../../static/view.js";
import { FileButton } from "./files.js";
import { say, titleOf } from "./setup.js";
import { state } from "./state.js";
import { want, wishFor } from "./wishing.js";

/** @typedef {import("./state.js").Cover} Cover */

/** @param {{ box: import("./state.js").Box }} props */
export function Adventures({ box }) {
  const { add, remove } = state.wish;
  const others = state.offers.filter(({ key }) => !box.adventures.some((held) => held.key === key));

  /** @param {Cover} cover */
  function Held(cover) {
    const goes = remove.includes(cover.id);
    const rivals = state.offers.filter(({ id }) => id === cover.id).map(({ key }) => key);
    const toggle = () =>
      wishFor({
        remove: goes ? remove.filter((id) => id !== cover.id) : [...remove, cover.id],
        add: add.filter((key) => !rivals.includes(key)),
      });
    const note = goes ? say("goes") : cover.trouble && say(cover.trouble);
    return row(cover, goes ? "goes" : "", note, goes ? "keep" : "remove", toggle);
  }

  /** @param {Cover} cover */
  function Other(cover) {
    const comes = add.includes(cover.key);
    const isRival = box.adventures.some(({ id }) => id === cover.id);
    const toggle = () =>
      comes ? wishFor({ add: add.filter((key) => key !== cover.key) }) : want([cover]);
    const note = comes ? say("comes") : isRival && say("is_rival");
    return row(
      cover,
      comes ? "comes" : "",
      note,
      comes ? "leave" : isRival ? "replace" : "add",
      toggle,
    );
  }

  const held = box.adventures.toSorted((one, other) => one.minutes - other.minutes);
  const coming = state.offers.filter(({ key }) => add.includes(key)).map(({ id }) => id);
  const removeAll = () =>
    wishFor({ remove: held.map(({ id }) => id).filter((id) => !coming.includes(id)) });

  return html`<div class="heading">
      <h2>${say("on_the_box")}</h2>
      ${held.length > 1 && html`<button class="quiet" onClick=${removeAll}>${say("remove_all")}</button>`}
    </div>
    ${held.length ? html`<ul class="shelf">${held.map(Held)}</ul>` : html`<p class="faint">${say("none_yet")}</p>`}
    <h2>${say("to_add")}</h2>
    <div class="drop">
      <${FileButton} word="choose_adventure" accept=".esc,.zip,.yaml,.yml" />
      <span>${say("drop_adventure")}</span>
    </div>
    <ul class="shelf">${others.map(Other)}</ul>
    <p><a href=${say("downloads_at")} target="_blank">${say("print_decks")}</a></p>`;
}

/**
 * @param {Cover} cover @param {string} fate @param {string | false | undefined} note
 * @param {string} action @param {() => unknown} act
 */
function row(cover, fate, note, action, act) {
  const title = titleOf(cover);
  const facts = [
    cover.minutes && say("minutes", cover),
    Object.keys(cover.titles).join(", ").toUpperCase(),
    say("kilobytes", cover),
  ];
  return html`<li key=${cover.key} class=${fate}>
    <div><b>${title}</b><small>${facts.filter(Boolean).join(" · ")}</small></div>
    ${note && html`<em>${note}</em>`}
    <button aria-label=${`${say(action)}: ${title}`} onClick=${act}>${say(action)}</button>
  </li>`;
}
