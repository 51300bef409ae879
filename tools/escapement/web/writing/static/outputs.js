// What can be made of the adventure: things to print, to send, and to put on a box.
import { useState } from "preact/hooks";
import { handOver } from "../../static/handover.js";
import { smaller } from "./darkroom.js";
import { plainly } from "./findings.js";
import { choiceOf, language, languageName, onDisk, say } from "./setup.js";
import { download, html, messageOf } from "./view.js";

/** @typedef {import("./project.js").Project} Project */

const OPTIONS = {
  paper: ["a4", "letter_paper"],
  layout: ["duplex", "fold", "single"],
  size: ["standard", "poker", "large"],
  ink: ["full_ink", "save_ink"],
};

const SHIFTS = ["right", "down"];
const CLASS = 12; // teams; more variants than this are for playing again, and not for printing

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** The usual choice comes first. @param {number} count */
function variantChoices(count) {
  const sets = [count > CLASS ? 6 : count, 4, 6, 8, CLASS, count];
  const ranges = sets.filter((last) => last > 1 && last <= count).map((last) => `1–${last}`);
  return [...new Set(ranges), ...upTo(count).map(String)];
}

/** @param {Project} project @param {string} ending */
function nameFor({ title, state }, ending) {
  return (
    (title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase() ?? state.folder) + ending
  );
}

/** @param {Project} project */
export async function saveCopy(project) {
  await project.settled();
  const { files, text } = project.state;
  try {
    download(nameFor(project, ".zip"), await project.ask("desk", "zip", Object.keys(files)));
    project.store.noteCopy?.();
    project.onNews();
  } catch (error) {
    download(nameFor(project, ".yaml"), text); // Python has failed, and the words still matter most
    project.tell(messageOf(error));
  }
}

/** @param {Project} project @param {string} pin */
async function oneFile(project, pin) {
  if (!/^(\d{4,8})?$/.test(pin)) throw new Error(say("bad_pin"));
  /** @type {Record<string, Uint8Array<ArrayBuffer>>} */
  const pictures = await project.ask("easel", "draw_game", pin);
  for (const name of Object.keys(pictures)) pictures[name] = await smaller(pictures[name]);
  return project.ask("easel", "game", pictures);
}

/** @param {Project} project */
async function toMyBox(project) {
  const [name, table] = await project.ask("desk", "table");
  handOver(`${name}.esc`, table);
  location.assign(language === "en" ? "../box/" : `../box/${language}.html`);
}

/** @param {{ project: Project }} props */
export function Outputs({ project }) {
  const { verdict } = project;
  const isLetter = /^(en-(US|CA)|fr-CA|es-(MX|US))/.test(navigator.language);
  const [chosen, setChosen] = useState(
    /** @type {Record<string, string>} */ ({ paper: OPTIONS.paper[Number(isLetter)] }),
  );
  const [doing, setDoing] = useState({ job: "", state: "", text: "" });
  const isDeck = project.list === "cards";
  const languages = ["", ...(verdict?.languages ?? [])];
  const variants = variantChoices(verdict?.variants ?? 0);
  const [from, to = from] = (chosen.variant ?? variants[0] ?? "1").split("–").map(Number);
  const which = [chosen.language ?? "", upTo(to).slice(from - 1)];
  const [paper, layout, size, ink] = Object.entries(OPTIONS).map(
    ([key, all]) => chosen[key]?.replace("_paper", "") ?? all[0],
  );
  const isDuplex = isDeck && layout === "duplex";
  const offset = SHIFTS.map((key) => (isDuplex && Number(chosen[key])) || 0);

  /** @type {Record<string, () => Promise<unknown>>} */
  const jobs = {
    async pdf() {
      const options = [paper, layout, size, ink === "save_ink", offset];
      download(nameFor(project, ".pdf"), await project.ask("easel", "pdf", ...options, ...which));
    },
    calibration: async () =>
      download(
        say("calibration_file"),
        await project.ask("easel", "calibration", paper, offset, language),
      ),
    key: async () =>
      download(
        nameFor(project, say("key_file")),
        await project.ask("desk", "answer_key", ...which),
      ),
    game: async () =>
      download(nameFor(project, ".html"), await oneFile(project, chosen.pin?.trim() ?? "")),
    zip: () => saveCopy(project),
    table: async () => download(nameFor(project, ".esc"), (await project.ask("desk", "table"))[1]),
    send: () => toMyBox(project),
  };

  /** @param {string} job */
  async function make(job) {
    setDoing({ job, state: "busy", text: say("working") });
    try {
      await project.settled();
      await jobs[job]();
      setDoing({ job, state: "done", text: job === "send" ? "" : say("downloaded") });
    } catch (error) {
      const lines = messageOf(error).replace(
        /^.*?:\d+: (?:error|warning): (.*) \[[\w-]+\]$/gm,
        "$1",
      );
      setDoing({ job, state: "error", text: plainly(project, lines) });
      const all = [...project.entries.keys()];
      project.misprints = await project
        .ask("easel", "misprints", all, project.variant)
        .catch(() => []);
      project.onNews();
    }
  }

  /** @param {string} key @param {string[]} values @param {(value: string) => string} named */
  const option = (key, values, named = choiceOf) =>
    values.length > 1 &&
    html`<label>${say(`option_${key}`)} <select name=${key} value=${chosen[key] ?? values[0]}
      onChange=${(event) => setChosen({ ...chosen, [key]: event.target.value })}>
      ${values.map((value) => html`<option value=${value}>${named(value)}</option>`)}
    </select></label>`;
  /** @param {string} job @param {string} word @param {import("./view.js").View} [more] */
  const output = (job, word = job, more = null) => html`<div class="output">
    ${
      job === "send" && onDisk
        ? html`<a id="make-send" class="button" href="/#send" target="_blank">${say("make_send")}</a>`
        : html`<button id="make-${job}" onClick=${() => make(job)}
            disabled=${doing.state === "busy" || (job !== "zip" && verdict?.sound === false)}
          >${say(`make_${word}`)}</button>`
    }
    <p>${say(`about_${word}`)}</p>
    ${more}
    <p role="status" class=${doing.state}>${doing.job === job && doing.text}</p>
  </div>`;
  const options = html`<div class="options">
    ${Object.entries(OPTIONS).map(([key, all]) => (isDeck || key === "paper") && option(key, all))}
    ${option("language", languages, (code) => (code ? languageName(code) : say("as_written")))}
    ${option("variant", variants, String)}
  </div>`;
  const shifts = html`<div class="options">${SHIFTS.map(
    (key) => html`<label>${say(`option_${key}`)} <input name=${key} class="short" type="number"
      step="0.5" value=${chosen[key] ?? 0}
      onChange=${(event) => setChosen({ ...chosen, [key]: event.target.value })} /></label>`,
  )}</div>`;
  const pin = html`<div class="options"><label>${say("option_pin")}
    <input name="pin" class="short" inputmode="numeric" autocomplete="off" value=${chosen.pin ?? ""}
      onInput=${(event) => setChosen({ ...chosen, pin: event.target.value })} />
  </label></div>`;
  return html`<h2>${say("outputs")}</h2>
    ${verdict?.sound === false && html`<ul class="findings"><li class="error">${say("mend_first")}</li></ul>`}
    <h3>${say("to_print")}</h3>
    ${options} ${output("pdf", isDeck ? "cards" : "signs")} ${output("key")}
    ${isDuplex && html`<details><summary>${say("backs_miss")}</summary>${output("calibration", "calibration", shifts)}</details>`}
    <h3>${say("to_play")}</h3>
    ${variants.length > 1 && html`<p class="lead">${say("about_variants")}</p>`}
    ${output("game", "game", pin)} ${output("send")} ${output("table")}
    <h3>${say("to_keep")}</h3>
    ${output("zip")}`;
}
