// The picture of a wiring, and the same as a table. Python labels both in English.
import { useMemo } from "preact/hooks";
import { download, html } from "../../static/view.js";
import { say, words } from "./setup.js";

/** A label may begin with a name or a number, which stays. @param {string} label */
function translated(label) {
  const { drawn = {} } = words;
  const [, start, rest] = label.match(/^(\S+ )(.*)/) ?? [];
  if (Object.hasOwn(drawn, label)) return drawn[label];
  return Object.hasOwn(drawn, rest) ? start + drawn[rest] : label;
}

/** @param {string} svg */
function inOurWords(svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  for (const label of drawing.querySelectorAll("text")) {
    label.textContent = translated(label.textContent);
  }
  return new XMLSerializer().serializeToString(drawing);
}

/** @param {{ picture: string, wires: [string, string, number, string][] }} props */
export function Picture({ picture, wires }) {
  const svg = useMemo(() => inOurWords(picture), [picture]);
  return html`<h2>${say("wires")}</h2>
    <img src=${`data:image/svg+xml,${encodeURIComponent(svg)}`} alt=${say("wires_picture")} />
    <p><button onClick=${() => download("wiring.svg", svg)}>${say("save_picture")}</button></p>
    <details><summary>${say("wires_table")}</summary>
      <table>
        <tr>${["wire_part", "wire_end", "wire_pin"].map((word) => html`<th scope="col">${say(word)}</th>`)}</tr>
        ${wires.map(
          ([part, end, pin, name]) =>
            html`<tr><td>${translated(part)}</td><td>${translated(end)}</td><td>${pin} (${name})</td></tr>`,
        )}
      </table>
    </details>`;
}
