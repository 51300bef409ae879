// Beside the forms: the box, the chosen face, all the faces, or the graph.
import { useEffect, useState } from "preact/hooks";
import { Bench } from "./bench.js";
import "./crop.js";
import { Badge, findingsOn, worstOf } from "./findings.js";
import "./icons.js";
import { captionOf } from "./inputs.js";
import { say } from "./setup.js";
import { Stage } from "./stage.js";
import { html, useAnswer } from "./view.js";

/** @typedef {import("./project.js").Project} Project */

/** @param {{ project: Project, index: number | null, onChoose: (index: number) => void }} props */
export function Side({ project, index, onChoose }) {
  const isDeck = project.list === "cards";
  const [chosen, setTab] = useState(isDeck ? "face" : "box");
  const [wide, setWide] = useState(false);
  const tab = chosen === "face" && index === null ? "box" : chosen;
  useEffect(() => {
    const show = () => setTab("face");
    addEventListener("show-face", show);
    return () => removeEventListener("show-face", show);
  }, []);
  // The next puzzle may well have no sign.
  useEffect(() => void (!isDeck && chosen === "face" && setTab("box")), [index]);
  const tabs = ["box", "face", ...(isDeck ? ["faces"] : []), "graph"];
  const variants = Array.from({ length: project.verdict?.variants ?? 0 }, (_, at) => at + 1);
  /** @param {number} variant */
  function deal(variant) {
    project.variant = variant;
    project.onNews();
  }
  /** @param {number} at */
  function open(at) {
    onChoose(at);
    setTab("face");
    setWide(false);
  }
  return html`<aside id="side" class=${wide ? "wide" : ""} aria-label=${say("preview")}>
    <div class="tabs">
      ${tabs.map(
        (name) => html`<button id="show-${name}" aria-pressed=${name === tab}
          disabled=${name === "face" && index === null} onClick=${() => setTab(name)}
        >${say(name === "face" && !isDeck ? "sign" : name)}</button>`,
      )}
      ${
        variants.length > 1 &&
        html`<select id="variant" aria-label=${say("variant")} value=${project.variant}
          onChange=${(event) => deal(Number(event.target.value))}>
          ${variants.map((each) => html`<option value=${each}>${say("variant")} ${each}</option>`)}
        </select>`
      }
      <button id="wide" title=${say(wide ? "smaller" : "larger")} aria-label=${say(wide ? "smaller" : "larger")}
        onClick=${() => setWide(!wide)}>${wide ? "⇥" : "⇤"}${(wide || variants.length < 2) && ` ${say(wide ? "smaller" : "larger")}`}</button>
    </div>
    <${Bench} ...${{ project, index }} shown=${tab === "box"} />
    ${tab === "face" && html`<${Stage} key=${index} ...${{ project, index }} />`}
    ${tab === "faces" && html`<${Faces} project=${project} onChoose=${open} />`}
    ${tab === "graph" && html`<${Graph} project=${project} />`}
  </aside>`;
}

/** One at a time, so that an edit need not wait for them all.
 * @param {{ project: Project, onChoose: (index: number) => void }} props */
function Faces({ project, onChoose }) {
  const [pictures, setPictures] = useState(/** @type {Record<number, string>} */ ({}));
  const { written, variant } = project;
  useEffect(() => {
    let wanted = Boolean(written);
    (async () => {
      const all = [...project.entries.keys()];
      for (const index of all) {
        const picture = wanted && (await project.ask("easel", "small", index, variant));
        if (picture) setPictures((before) => ({ ...before, [index]: picture }));
      }
      if (wanted) project.misprints = await project.ask("easel", "misprints", all, variant);
      project.onNews();
    })().catch(() => {}); // the check says what is wrong
    return () => {
      wanted = false;
    };
  }, [written, variant]);
  return html`<div id="faces">${project.entries.map(
    ([key], index) => html`<button key=${index} onClick=${() => onChoose(index)}>
      ${pictures[index] ? html`<img src=${pictures[index]} alt=${captionOf(project, key)} />` : captionOf(project, key)}
      <${Badge} findings=${findingsOn(project, index)} />
    </button>`,
  )}</div>`;
}

/** @param {{ project: Project }} props */
function Graph({ project }) {
  const marks = project.entries
    .map((_, index) => findingsOn(project, index))
    .map((findings) => (findings.length ? worstOf(findings) : ""));
  const { answer, fault } = useAnswer(
    async () => project.verdict && project.ask("easel", "graph", marks, project.variant),
    [project.verdict, String(marks), project.variant],
  );
  if (fault)
    return html`<p class="advice">${project.verdict?.readable ? fault : say("mend_first")}</p>`;
  if (!answer) return html`<p class="advice">${say("drawing")}</p>`;
  return html`<div id="graph" tabindex="0"><img id="chart" src=${answer} alt=${say("graph_alt")} /></div>`;
}
