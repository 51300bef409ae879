// The whole of a card's art, with a frame around the part that is printed.
import { useState } from "preact/hooks";
import { OWN } from "./fields.js";
import { mapping, same, valueAt } from "./outline.js";
import { ARROWS, follow, rounded, within } from "./pointer.js";
import { say } from "./setup.js";
import { html, useAnswer } from "./view.js";

/** @typedef {{ x: number, y: number, zoom: number }} Crop */

const WINDOW = 55 / 66;

/** In per cent of the art. The frame stops at the edges.
 * @param {Crop} crop @param {number} shape The art's width over its height. */
export function framed({ x, y, zoom }, shape) {
  const width = (100 * Math.min(1, WINDOW / shape)) / zoom;
  const height = (100 * Math.min(1, shape / WINDOW)) / zoom;
  return {
    x: within(x, width / 2, 100 - width / 2),
    y: within(y, height / 2, 100 - height / 2),
    width,
    height,
  };
}

/** @param {import("./inputs.js").Props} props */
function Cropping({ place, id }) {
  const { project, path } = place;
  const index = project.entries.findIndex(([key]) => same(key, path[1]));
  const art = valueAt(project.written?.outline, path[0], path[1], "art");
  const { answer } = useAnswer(
    async () => art && project.ask("easel", "art", index, project.variant),
    [art, project.variant, project.epoch],
  );
  const [shape, setShape] = useState(WINDOW);
  const [held, setHeld] = useState(/** @type {Partial<Crop>} */ ({}));
  /** @param {string} key @param {number} usual */
  const read = (key, usual) => Number.parseFloat(place.at(key).text || `${usual}`);
  const crop = { x: read("x", 50), y: read("y", 50), zoom: read("zoom", 1) };
  const { x, y, width, height } = framed({ ...crop, ...held }, shape);

  /** @param {number} across @param {number} down */
  function moved(across, down) {
    const from = framed(crop, shape);
    const to = framed({ x: from.x + across, y: from.y + down, zoom: crop.zoom }, shape);
    return { x: rounded(to.x, 0.5), y: rounded(to.y, 0.5) };
  }
  /** @param {Partial<Crop>} values */
  function save(values) {
    setHeld({});
    const changes = Object.entries(values).flatMap(([key, value]) =>
      place.at(key).setting(`${value}`),
    );
    if (changes.length)
      project.change([...(place.text ? place.setting(mapping({ zoom: "1" })) : []), ...changes]);
  }
  /** @param {PointerEvent} down */
  function drag(down) {
    const whole = /** @type {Element} */ (document.querySelector("#art")).getBoundingClientRect();
    const to = (/** @type {PointerEvent} */ event) =>
      moved(
        (100 * (event.clientX - down.clientX)) / whole.width,
        (100 * (event.clientY - down.clientY)) / whole.height,
      );
    follow(
      down,
      (event) => setHeld(to(event)),
      (up) => save(up ? to(up) : {}),
    );
  }
  /** @param {KeyboardEvent} event */
  function nudge(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    save(moved(...ARROWS[event.key]));
  }
  const isOn = place.value !== undefined;
  const style = {
    left: `${x - width / 2}%`,
    top: `${y - height / 2}%`,
    width: `${width}%`,
    height: `${height}%`,
  };
  return html`<div class="cropping">
    <label><input id=${id} type="checkbox" checked=${isOn}
      onChange=${() => (isOn ? place.remove() : place.set("fill"))} /> ${say("fill")}</label>
    ${
      isOn &&
      answer &&
      html`<div id="whole">
        <img id="art" src=${answer} alt="" draggable=${false}
          onLoad=${({ target }) => setShape(target.naturalWidth / target.naturalHeight || WINDOW)} />
        <div id="crop" tabindex="0" role="group" aria-label=${say("crop_frame")} style=${style}
          onPointerDown=${drag} onKeyDown=${nudge}></div>
      </div>
      <label>${say("zoom")} <input id="zoom" type="range" min="1" max="10" step="0.05"
        value=${held.zoom ?? crop.zoom} onInput=${({ target }) => setHeld({ zoom: target.valueAsNumber })}
        onChange=${({ target }) => save({ zoom: target.valueAsNumber })} /></label>`
    }
  </div>`;
}

Object.assign(OWN, { cards_crop: Cropping, puzzles_crop: Cropping });
