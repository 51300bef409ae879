// The real box and its table, in a frame. The playing page shows them, and Python runs them.
import { useEffect, useMemo } from "preact/hooks";
import { language, say } from "./setup.js";
import { html, messageOf } from "./view.js";

/** @typedef {import("./project.js").Project} Project */

const SHORTEST_REST = 40; // milliseconds
/** @type {Record<string, number>} */
const DPI = { small: 70, table: 200, close: 450 };

/** A line as the playing page's link.js wants one. */
class Line {
  /** @type {((news: object) => void) | null} */
  #hear = null;
  /** @type {unknown[]} */
  #requests = [];
  #before = Date.now();
  #timer = 0;
  #busy = false;
  #shown = false;

  /** @param {Project} project */
  constructor(project) {
    this.project = project;
  }

  /** @param {(news: object) => void} hear */
  open(hear) {
    this.#hear = hear;
    this.ask(["show_all"]);
  }

  /** @param {string} request */
  send(request) {
    this.ask(JSON.parse(request));
  }

  /** @param {string} folder @param {string} card @param {string} side @param {string} size */
  async layers(folder, card, side, size) {
    const { variant } = this.project;
    return [await this.project.ask("easel", "printed", folder, card, side, DPI[size], variant)];
  }

  /** @param {unknown[]} request */
  ask(request) {
    this.#requests.push(request);
    this.#turn();
  }

  /** Out of sight, the box stands still and costs nothing. @param {boolean} shown */
  show(shown) {
    [this.#shown, this.#before] = [shown, Date.now()];
    this.#turn();
  }

  #turn = async () => {
    clearTimeout(this.#timer);
    if (this.#busy || !this.#shown || !this.#hear) return;
    const [now, requests] = [Date.now(), this.#requests.splice(0)];
    this.#busy = true;
    const { rest = 2000, ...news } = await this.project
      .ask("desk", "turn", language, Math.max(0, now - this.#before), requests)
      .catch((error) => ({ errors: [messageOf(error)] }));
    [this.#busy, this.#before] = [false, now];
    if (this.#shown) this.#hear(news);
    const wait = this.#requests.length ? 0 : Math.max(SHORTEST_REST, rest);
    this.#timer = window.setTimeout(this.#turn, wait);
  };
}

/** @param {{ project: Project, index: number | null, shown: boolean }} props */
export function Bench({ project, index, shown }) {
  const line = useMemo(() => new Line(project), [project]);
  const { verdict, variant } = project;
  const started = useMemo(() => ({ once: false }), [project]);
  started.once ||= Boolean(verdict?.sound && shown);
  useEffect(() => {
    line.show(shown && started.once);
    return () => line.show(false);
  }, [line, shown, started.once]);
  const isTrail = project.list === "puzzles";
  /** @param {number | null} from */
  const play = (from) => line.ask(["play_from", from ?? -1, variant]);
  // A trail's box follows the puzzle that is being written. A deck's table is not cleared unasked.
  useEffect(() => play(isTrail ? index : null), [line, isTrail && index, variant]);
  /** @param {number | null} from */
  function takeOver(from) {
    play(from);
    /** @type {HTMLElement | null} */ (document.querySelector("#bench iframe"))?.focus();
  }
  const advice = !verdict
    ? "starting"
    : verdict.sound
      ? ""
      : started.once
        ? "box_stale"
        : "box_waits";
  return html`<div id="bench" hidden=${!shown}>
    <div class="bar">
      <button id="from-start" disabled=${!started.once} onClick=${() => takeOver(null)}>${say("from_start")}</button>
      <button id="from-here" disabled=${!verdict?.sound || index === null}
        onClick=${() => takeOver(index)}>${say(`from_${project.list}`)}</button>
    </div>
    ${
      started.once &&
      html`<iframe src="box/index.html" title=${say("box")}
        ref=${(frame) => void (frame && Object.assign(frame, { line }))}></iframe>`
    }
    ${advice && html`<p class="advice ${advice}">${say(advice)}</p>`}
  </div>`;
}
