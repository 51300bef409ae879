// The editor of one adventure: its bar, its list, the form or the YAML, and what is beside them.
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { Contents } from "./contents.js";
import { partOf, Verdict } from "./findings.js";
import { EntryForm, TopForm } from "./forms.js";
import { Outputs, saveCopy } from "./outputs.js";
import { onDisk, say, setup } from "./setup.js";
import { Side } from "./side.js";
import { Translations } from "./translations.js";
import { Dealt } from "./values.js";
import { html, useAnswer } from "./view.js";

/** @typedef {import("./project.js").Project} Project */
/** @typedef {import("./contents.js").Part} Part */

const REMIND_AFTER = 15; // steps

/** @param {Project} project @param {(path: import("./outline.js").Path) => void} showYaml */
function listen(project, showYaml) {
  const listening = new AbortController();
  const { signal } = listening;
  /** One Undo serves every field, and the YAML. @param {KeyboardEvent} event */
  function undo(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? project.redo : project.undo)();
  }
  /** @param {BeforeUnloadEvent} event */
  function warn(event) {
    if (project.trouble || (onDisk && project.state.pending.length)) event.preventDefault();
  }
  addEventListener("keydown", undo, { signal });
  addEventListener("beforeunload", warn, { signal });
  addEventListener("show-yaml", (event) => showYaml(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });
  return () => listening.abort();
}

/** @param {{ project: Project, returning: boolean }} props */
export function Editor({ project, returning }) {
  const [, redraw] = useReducer((/** @type {number} */ count) => count + 1, 0);
  const [chosen, setPart] = useState(/** @type {Part} */ ("game"));
  const [line, setLine] = useState(/** @type {{ number: number } | null} */ (null));
  const { state, entries } = project;
  // While the YAML is being typed, the list and the pictures stay as they were last read.
  const part = typeof chosen === "number" && !entries[chosen] ? "game" : chosen;
  const index = typeof part === "number" ? part : null;
  const inYaml = Boolean(line) || state.outline === null;
  const { answer: yaml } = useAnswer(async () => inYaml && import("./yaml.js"), [inYaml]);

  /** @param {import("./outline.js").Path} path */
  async function showYaml(path) {
    setLine({ number: 1 });
    if (!path.length) return;
    await project.settled();
    const number = await project.ask("desk", "line", project.state.text, path).catch(() => 1);
    setLine((before) => before && { number });
  }
  function showForms() {
    setLine(null);
    if (project.findings.some(({ message }) => message.includes("has no number yet"))) {
      project.change([{ do: "number", path: [] }]);
    }
  }
  /** @param {Part} to */
  const pathOf = (to) =>
    typeof to === "number" ? [project.list, entries[to][0]] : to === "values" ? ["vary"] : [];
  /** @param {Part} to */
  function choose(to) {
    setPart(to);
    if (to === "outputs" || to === "translations") showForms();
    else if (line && (typeof to !== "number" || entries[to])) showYaml(pathOf(to));
    else showForms();
  }
  /** @param {import("./project.js").Finding} finding */
  const goTo = (finding) =>
    inYaml && !finding.file ? setLine({ number: finding.line }) : choose(partOf(project, finding));

  useLayoutEffect(() => {
    project.onNews = () => redraw(null);
    redraw(null);
    return listen(project, showYaml);
  }, [project]);
  useEffect(
    () => void (state.outline === null && !line && setLine({ number: 1 })),
    [state.outline],
  );
  useEffect(() => void Object.assign(document, { title: `${project.title} · Escapement` }));
  useEffect(() => document.querySelector("#form")?.scrollTo(0, 0), [part]);

  const neverCopied = project.store.copied === false;
  const remind =
    neverCopied && !project.trouble && (returning || project.past.length >= REMIND_AFTER);
  const copy = html`<button onClick=${() => saveCopy(project)}>${say("make_zip")}</button>`;
  const saving = project.unsaved || (onDisk && state.pending.length > 0);
  const stored = project.trouble
    ? "not_saved"
    : saving
      ? "saving"
      : onDisk
        ? "saved_on_disk"
        : "saved";
  return html`<header>
      ${onDisk ? html`<a href="/" target="_blank">${say("play")}</a>` : html`<a id="home" href="#">‹ ${say("my_games")}</a>`}
      ${setup.watched.length > 1 ? html`<${Decks} />` : html`<h1>${project.title}</h1>`}
      <span id="stored" data-state=${stored}>${say(remind ? "reminder" : stored)}
        ${remind && copy}</span>
      <button id="undo" disabled=${!project.past.length} onClick=${project.undo}>↶ ${say("undo")}</button>
      <button id="redo" disabled=${!project.future.length} aria-label=${say("redo")}
        title=${say("redo")} onClick=${project.redo}>↷</button>
      <span class="switch">
        <button id="show-forms" aria-pressed=${!inYaml} disabled=${state.outline === null}
          onClick=${showForms}>${say("forms")}</button>
        <button id="show-yaml" aria-pressed=${inYaml} onClick=${() => showYaml(pathOf(part))}>YAML</button>
      </span>
      <button id="show-outputs" class="main" onClick=${() => choose("outputs")}>${say("outputs")}</button>
    </header>
    <div id="desk">
      <${Contents} ...${{ project, part }} onChoose=${choose} />
      <main>
        ${
          inYaml
            ? yaml && html`<${yaml.Yaml} project=${project} line=${line ?? FIRST} />`
            : html`<div id="form" inert=${!state.outline}>${formFor(project, part, setPart)}</div>`
        }
        <div id="banners" role="alert">
          ${project.trouble && html`<p id="trouble" class="error">${project.trouble} ${!onDisk && copy}</p>`}
          ${
            project.notice &&
            html`<p id="notice">${project.notice}
              <button onClick=${() => project.tell("")}>${say("close")}</button></p>`
          }
        </div>
        <${Verdict} project=${project} onChoose=${goTo} />
      </main>
      <${Side} ...${{ project, index }} onChoose=${choose} />
    </div>`;
}

const FIRST = { number: 1 };

/** @param {Project} project @param {Part} part @param {(part: Part) => void} onChoose */
function formFor(project, part, onChoose) {
  if (!project.state.outline) return null;
  if (typeof part === "number")
    return html`<${EntryForm} ...${{ project, onChoose }} index=${part} />`;
  if (part === "outputs") return html`<${Outputs} project=${project} />`;
  if (part === "translations") return html`<${Translations} project=${project} />`;
  return html`<${TopForm} key=${part} ...${{ project, part }} />
    ${part === "values" && html`<${Dealt} project=${project} />`}`;
}

const Decks =
  () => html`<select id="decks" aria-label=${say("game")} value=${location.hash.slice(1) || 0}
  onChange=${(event) => location.assign(`#${event.target.value}`)}>
  ${setup.watched.map((name, index) => html`<option value=${index}>${name}</option>`)}
</select>`;
