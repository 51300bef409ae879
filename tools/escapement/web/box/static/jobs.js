// Having our Python do a job, with the box or without, and saying how that went.

import { choosePort, Unreachable, withBox } from "../../static/repl.js";
import { bytesOf, download, messageOf } from "../../static/view.js";
import { say, today } from "./setup.js";
import { set, state } from "./state.js";

/** @type {typeof import("../../worker/static/python.js")} */
const { Python } = await import(new URL("../../python/python.js", import.meta.url).href);

/** What Python has refused. Its message is the name of one of the page's words. */
class Trouble extends Error {
  /** @param {string} reason @param {import("./setup.js").Facts} facts */
  constructor(reason, facts) {
    super(reason);
    this.facts = facts;
  }
}

/** @type {import("../../static/repl.js").Port | null} */
let port = null;
/** @type {import("../../static/repl.js").Run | null} */
let run = null;

const python = new Python({
  run: (code) => run?.(code) ?? Promise.reject(new Error("stopped")),
  progress: (share) => set({ busy: state.busy && { ...state.busy, share } }),
  save_results: (content) => {
    const { team = 0 } = state.box?.settings ?? {};
    download(`box-${team || state.box?.serial.slice(-4)}-${today()}.results`, content);
  },
  remark: (remark) => set({ remarks: [...state.remarks, remark] }),
});

/** @param {string} address */
async function fetched(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${address} could not be fetched.`);
  return reply;
}

async function begin() {
  /** @type {{ id: string }[]} */
  const shipped = await (await fetched("../downloads/adventures.json")).json();
  const files = ["firmware.zip", ...shipped.map(({ id }) => `../downloads/${id}.esc`)];
  const [firmware, ...tables] = await Promise.all(
    files.map(async (file) => bytesOf(await (await fetched(file)).blob())),
  );
  /** @type {import("./state.js").Cover[]} */
  const offers = await python.call("web.box.desk:begin", firmware, tables);
  set({ offers, isReady: true });
  return offers;
}

/** Gives the adventures that the site has. */
export const ready = begin();

/** @param {string} name Such as `desk:look`. @param {unknown[]} values @returns {Promise<any>} */
export async function call(name, ...values) {
  await ready.catch((error) =>
    Promise.reject(new Trouble("not_loaded", { detail: error.message })),
  );
  const answer = await python.call(`web.box.${name}`, ...values);
  if (answer?.trouble) throw new Trouble(answer.trouble, answer.facts);
  return answer;
}

/** The same, with the box stopped meanwhile. @param {string} name @param {unknown[]} values */
export async function callWithBox(name, ...values) {
  if (!port || state.isLost) throw new Unreachable("unplugged");
  await ready.catch(() => {}); // a game is not stopped while Python loads
  return withBox(port, (running) => {
    run = running;
    return call(name, ...values);
  });
}

/** Ends a job at its next request. */
export function stop() {
  run = null;
}

/** False if the chooser was closed. */
export async function chooseBox() {
  const chosen = await choosePort();
  /** @type {HTMLDetailsElement} */ (document.querySelector("#help")).open = !chosen;
  if (chosen) {
    port = chosen;
    set({ isLost: false });
  } else {
    set({ notices: [{ text: say("trouble.none_chosen"), bad: true }] });
  }
  return Boolean(chosen);
}

/** @type {any} */ (navigator).serial?.addEventListener(
  "disconnect",
  (/** @type {Event} */ event) => {
    if (/** @type {unknown} */ (event.target) === port) set({ isLost: true });
  },
);

/** @param {unknown} error @returns {import("./state.js").Notice} */
export function noticeOf(error) {
  if (!(error instanceof Trouble || error instanceof Unreachable)) {
    return { text: say("trouble.crash"), detail: messageOf(error), bad: true };
  }
  const facts = error instanceof Trouble ? error.facts : {};
  if (error instanceof Unreachable || ["cut", "other_box"].includes(error.message)) {
    set({ isLost: true });
  }
  return {
    text: say(`trouble.${error.message}`, facts),
    detail: `${facts.detail ?? ""}`,
    bad: true,
  };
}

/**
 * One at a time. What it gives back is said when it is done.
 * @param {string} word What is said meanwhile.
 * @param {() => Promise<string | import("./state.js").Notice[] | undefined>} work
 */
export async function job(word, work) {
  if (state.busy) return;
  set({ busy: { word }, notices: [] });
  const said = await work().catch((error) => [noticeOf(error)]);
  const last = typeof said === "string" ? [{ text: said }] : (said ?? []);
  set({ busy: null, notices: [...state.notices, ...last] });
  // The button that began it has been disabled meanwhile, and may be gone.
  /** @type {HTMLElement} */ (document.querySelector("#news")).focus();
}

addEventListener("beforeunload", (event) => state.busy && event.preventDefault());
