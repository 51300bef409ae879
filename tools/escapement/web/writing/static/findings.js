// What the check has found, in words that fit a form.
import { captionOf } from "./inputs.js";
import { same } from "./outline.js";
import { labelOf, say, words } from "./setup.js";
import { html } from "./view.js";

/** @typedef {import("./project.js").Finding} Finding */
/** @typedef {import("./project.js").Project} Project */

// What is quoted or in brackets is the author's own.
const UNQUOTED = String.raw`(?![^“]*”|[^(]*\))`;
const UNTICKED = "(?=(?:[^`]*`[^`]*`)*[^`]*$)";

/** In both, {} stands for whatever the check puts there. @param {[string, string]} phrase */
function translation([english, own]) {
  const pattern = english
    .replace(/[.*+?^$()|[\]\\]/g, "\\$&")
    .replace(/^(?=\w)|(?<=\w)$/g, "\\b")
    .replaceAll("card {}", "(?:card|puzzle) {}")
    .replaceAll("{}", "(.*?)");
  let hole = 0;
  return [
    pattern + UNQUOTED + (english.includes("`") ? "" : UNTICKED),
    own.replaceAll("$", "$$$$").replaceAll("{}", () => `$${++hole}`),
  ];
}

// A phrase may hold a shorter one.
const PHRASES = Object.entries(words.phrases ?? {}).sort(([a], [b]) => b.length - a.length);
const REWORDED = [...Object.entries(words.findings), ...PHRASES.map(translation)].map(
  ([pattern, text]) => ({ pattern: new RegExp(pattern, "gm"), text }),
);
const ABOUT_YAML =
  /(?<=^|[.?] )(?:[^.`]|`[^`]*`)*?(?:`escapement [^`]*`|in quotes)(?:[^.`]|`[^`]*`)*\./g;

/** @param {Project} project @param {string} message */
export function plainly(project, message) {
  const said = REWORDED.reduce((all, { pattern, text }) => all.replace(pattern, text), message);
  return (said.replace(ABOUT_YAML, "").trim() || said)
    .replace(/, as in `[^`]*:[^`]*`/g, "")
    .replace(/`([^`]*)`/g, (_, name) => say("quoted", labelOf(project.list, name)))
    .replace(/ in \/projects\/[\w-]+/, "")
    .replace(/\$[\p{L}\d_-]+/gu, (name) => captionOf(project, name));
}

/** The place in the list of the card or the puzzle on whose line it is, or -1.
 * @param {Project} project @param {Finding} finding */
export const entryOf = (project, { path }) =>
  same(path[0], project.list) && path.length > 1
    ? project.entries.findIndex(([key]) => same(key, path[1]))
    : -1;

/** @param {Project} project @param {number} index */
export const findingsOn = (project, index) =>
  project.findings.filter((each) => each.cards.includes(index) || entryOf(project, each) === index);

/** The part of the editor in which it is mended. @param {Project} project @param {Finding} finding */
export function partOf(project, finding) {
  if (finding.rule === "translation" || finding.file) return "translations";
  if (/^(vary|variants|require)$/i.test(String(finding.path[0]))) return "values";
  const index = entryOf(project, finding);
  return index < 0 ? (finding.cards[0] ?? "game") : index;
}

/** @param {Finding[]} findings */
export const worstOf = (findings) =>
  findings.some(({ severity }) => severity === "error") ? "error" : "warning";

/** @param {{ findings: Finding[] }} props */
export const Badge = ({ findings }) =>
  findings.length > 0 &&
  html`<b class="badge ${worstOf(findings)}" title=${say(worstOf(findings))}>${findings.length}</b>`;

/** @param {{ project: Project, findings: Finding[], onChoose?: (finding: Finding) => void }} props */
export function Findings({ project, findings, onChoose }) {
  /** @param {Finding} finding */
  function whereIs(finding) {
    const part = partOf(project, finding);
    return typeof part === "number"
      ? captionOf(project, project.entries[part]?.[0] ?? "")
      : say(part);
  }
  const item = (/** @type {Finding} */ each) => html`<li class=${each.severity}>
    <span class="unseen">${say(each.severity)} </span>
    ${onChoose && html`<button class="link" onClick=${() => onChoose(each)}>${whereIs(each)}</button> `}
    ${plainly(project, each.message)}
  </li>`;
  return findings.length > 0 && html`<ul class="findings">${findings.map(item)}</ul>`;
}

/** @param {{ project: Project, onChoose: (finding: Finding) => void }} props */
export function Verdict({ project, onChoose }) {
  const { verdict, checking } = project;
  const findings = project.findings.sort((a, b) => a.severity.localeCompare(b.severity));
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const state = checking || !verdict ? "checking" : findings.length ? worstOf(findings) : "sound";
  const summary = {
    checking: say(
      verdict?.next ? "checking_variants" : verdict ? "checking" : "starting",
      verdict?.next,
    ),
    error: say("to_mend", errors),
    warning: say("to_consider", findings.length),
    sound: say("sound"),
  }[state];
  const unnumbered = findings.some(({ message }) => message.includes("has no number yet"));
  return html`<section id="verdict" data-state=${state} aria-label=${say("the_check")}>
    <p role="status"><i class=${state}></i>${summary}
      ${
        unnumbered &&
        !checking &&
        html`<button onClick=${() => project.change([{ do: "number", path: [] }])}>${say("number")}</button>`
      }
    </p>
    <${Findings} ...${{ project, findings, onChoose }} />
  </section>`;
}
