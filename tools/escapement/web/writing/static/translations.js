// Each text of the source, beside its translation.
import { useMemo, useState } from "preact/hooks";
import { Findings } from "./findings.js";
import { same, textOf, valueAt } from "./outline.js";
import { languageName, onDisk, say } from "./setup.js";
import { html, useAnswer } from "./view.js";

/** @typedef {import("./project.js").Project} Project */
/** @typedef {{ key: [string | null, string], where: string, needed: boolean, text: string, stale: boolean }} Phrase */

const OFFERED = ["en", "fr", "de", "es", "it", "nl", "pt", "pl", "sv", "uk", "el", "ja", "zh"];

/** @param {{ project: Project }} props */
export function Translations({ project }) {
  const own = textOf(valueAt(project.state.outline, "language")) || "en";
  const held = project.verdict?.languages ?? [];
  const [chosen, setChosen] = useState("");
  const language = held.includes(chosen) ? chosen : held[0];
  const file = Object.keys(project.state.files).find((name) => same(name, `locale/${language}.po`));
  /** @param {string} code */
  function add(code) {
    project.change([{ do: "translate", path: [], language: code }]);
    setChosen(code);
  }
  return html`<h2>${say("translations")}</h2>
    <p class="lead">${say("translations_lead")}</p>
    <div class="chips">
      ${held.map(
        (code) => html`<button aria-pressed=${code === language}
          onClick=${() => setChosen(code)}>${languageName(code)}</button>`,
      )}
      <select id="add-language" class="adder" aria-label=${say("add_language")} value=""
        onChange=${(event) => add(event.target.value)}>
        <option value="">${say("add_language")}</option>
        ${OFFERED.filter((code) => code !== own && !held.includes(code)).map(
          (code) => html`<option value=${code}>${languageName(code)}</option>`,
        )}
      </select>
      ${
        file &&
        !onDisk &&
        html`<button id="drop-language" onClick=${() => project.drop(file)}>${say("remove_this", languageName(language))}</button>`
      }
    </div>
    <${Findings} project=${project} findings=${project.findings.filter((each) => each.file)} />
    ${language && html`<${Phrases} key=${language} ...${{ project, language, own }} />`}`;
}

/** @param {{ project: Project, language: string, own: string }} props */
function Phrases({ project, language, own }) {
  /** @type {{ answer?: Phrase[], fault?: string }} */
  const { answer = [], fault } = useAnswer(async () => {
    await project.settled();
    return project.ask("desk", "phrases", language);
  }, [project.epoch]);
  const typed = useMemo(() => new Map(), [project.epoch]);
  /** @param {Phrase} phrase @param {string} value */
  function type({ key }, value) {
    typed.set(String(key), value);
    project.change([{ do: "translate", path: [], language, key, value }]);
  }
  if (fault) return html`<p class="lead">${say("mend_first")}</p>`;
  return html`<table id="phrases">
    <thead><tr><th>${languageName(own)}</th><th>${languageName(language)}</th></tr></thead>
    <tbody>${answer.map((phrase) => {
      const { key, where, needed, stale } = phrase;
      const text = typed.get(String(key)) ?? phrase.text;
      const isStale = stale && !typed.has(String(key));
      return html`<tr key=${String(key)}>
        <td title=${where} lang=${own}>${key[1]}</td>
        <td><textarea rows="2" lang=${language} aria-label=${key[1]} value=${text}
          class=${(needed && !text) || isStale ? "wanted" : ""}
          placeholder=${needed ? "" : say("unchanged")}
          onInput=${(event) => type(phrase, event.target.value)} />
          ${isStale && html`<button class="link" onClick=${() => type(phrase, text)}>${say("still_right")}</button>`}
        </td>
      </tr>`;
    })}</tbody>
  </table>`;
}
