// Starts Pyodide with our package in it, and answers the page's calls.

/** @typedef {import("pyodide").PyodideInterface} Pyodide */
/** @typedef {{ pyodide: string, stdlib: string, core: string, later: Record<string, string> }} Contents */

/** @type {Promise<(target: string, values: unknown[]) => Promise<object>>} */
let started;
/** @type {Promise<unknown>} */
let turn = Promise.resolve();
/** @type {{ resolve: (answer: unknown[]) => void, reject: (error: Error) => void }} */
let asking;
/** @type {Map<string, Uint8Array>} */
const fetched = new Map();

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function get(name) {
  const reply = await fetch(beside(name));
  if (!reply.ok) throw new Error(`${name} could not be fetched.`);
  return reply;
}

/** @param {string} name */
const bytesOf = async (name) => new Uint8Array(await (await get(name)).arrayBuffer());

// What Python imports as `page`.
const page = {
  /** @param {string} service @param {unknown[]} values */
  tell: (service, values) => postMessage({ service, values }),

  /** @param {string} service @param {unknown[]} values */
  ask(service, values) {
    postMessage({ service, values, asked: true });
    return new Promise((resolve, reject) => {
      asking = { resolve, reject };
    });
  },

  /** An import cannot wait for a promise, and a Worker may block. @param {string} name */
  fetchNow(name) {
    const early = fetched.get(name);
    fetched.delete(name);
    if (early) return early;
    page.tell("fetching", [name.replace(/-\w+\.zip$/, "")]);
    const request = new XMLHttpRequest();
    request.open("GET", beside(name), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${name} could not be fetched.`);
    return new Uint8Array(request.response);
  },
};

/** @param {string[]} early */
async function start(early) {
  /** @type {Contents} */
  const contents = await (await get("contents.json")).json();
  const files = new Set(early.flatMap((module) => contents.later[module] ?? []));
  const others = [...files].map(async (file) => fetched.set(file, await bytesOf(file)));
  const [python, core] = await Promise.all([load(contents), bytesOf(contents.core), ...others]);
  python.registerJsModule("page", page);
  const extractDir = python.runPython("import sysconfig; sysconfig.get_path('purelib')");
  python.unpackArchive(core, "zip", { extractDir });
  python
    .pyimport("escapement.web.worker.fetching")
    .fetch_when_imported(python.toPy(contents.later));
  const { answer } = python.pyimport("escapement.web.worker.calls");
  return "Suspending" in WebAssembly ? answer.callPromising.bind(answer) : answer;
}

/** @param {Contents} contents @returns {Promise<Pyodide>} */
async function load(contents) {
  const { loadPyodide } = await import(beside(`${contents.pyodide}/pyodide.mjs`));
  return loadPyodide({ stdLibURL: beside(contents.stdlib) });
}

/** @param {{ call: number, target: string, values: unknown[] }} request */
async function reply({ call, target, values }) {
  try {
    postMessage({ call, ...(await (await started)(target, values)) });
  } catch (error) {
    postMessage({ call, crash: String(error) });
  }
}

addEventListener("message", ({ data }) => {
  if ("early" in data) started = start(data.early);
  else if ("call" in data) turn = turn.then(() => reply(data));
  else if ("refusal" in data) asking.reject(new Error(data.refusal));
  else asking.resolve([data.answer]);
});
