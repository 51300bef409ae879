// Under `play --watch`, the files are on the disk and Python is in the command.
import { Project } from "./project.js";
import { say } from "./setup.js";
import { messageOf, pause } from "./view.js";

/** @typedef {import("./project.js").State} State */

const GLANCE = 600; // milliseconds between two looks at the files

/** @param {string} _key @param {unknown} value */
function packed(_key, value) {
  if (!(value instanceof Uint8Array)) return value;
  return { base64: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {string} _key @param {any} value */
function unpacked(_key, value) {
  if (typeof value?.base64 !== "string") return value;
  return Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0));
}

/** @param {string} address @param {unknown[]} values */
async function post(address, values) {
  const body = JSON.stringify(values, packed);
  const reply = await fetch(address, { method: "POST", body }).catch(() => {
    throw new Error(say("no_command"));
  });
  const text = await reply.text();
  if (reply.ok) return JSON.parse(text, unpacked);
  const { fault, kind } = reply.status === 422 ? JSON.parse(text) : { fault: text, kind: "" };
  throw Object.assign(new Error(fault), { kind });
}

/** @param {number} deck Its place among those that are watched. */
export async function openFromDisk(deck) {
  /** @param {string} name @param {unknown[]} values */
  const manuscript = (name, ...values) => post(`${deck}/manuscript/${name}`, values);
  let revision = "";
  let stamp = "";
  let isOpen = true;
  let turn = Promise.resolve();
  /** @type {State} */
  let kept;

  async function read() {
    const { revision: found, ...state } = await manuscript("read");
    [revision, kept] = [found, { ...state, pending: [] }];
    return kept;
  }

  /** A look at the files never falls between a write and its answer. @param {() => Promise<void>} job */
  function inTurn(job) {
    const done = turn.then(job);
    turn = done.catch(() => {});
    return done;
  }

  /** @param {State} state */
  async function write(state) {
    const names = Object.keys({ ...kept.files, ...state.files });
    const differing = names.filter((name) => kept.files[name] !== state.files[name]);
    if (state.text === kept.text && !differing.length) return;
    const files = Object.fromEntries(differing.map((name) => [name, state.files[name] ?? null]));
    revision = await manuscript("write", revision, state.text, files);
    kept = state;
  }

  async function giveWay() {
    const [before, state] = [kept, await read()];
    const lost =
      project.unsaved || project.state.pending.length || project.state.text !== before.text;
    project.arrive(state);
    if (lost) project.tell(say("edited_meanwhile"));
  }

  /** @param {State} state */
  function keep(state) {
    const { epoch } = project;
    return inTurn(async () => {
      if (epoch !== project.epoch) return;
      await write(state).catch(async (error) => {
        if (error.kind !== "Outdated") throw error;
        project.unsaved = true;
        await giveWay();
      });
    });
  }

  async function glance() {
    const [found, pictures] = await manuscript("glance");
    if (found !== revision) await giveWay();
    else if (stamp && stamp !== pictures) project.lookAgain();
    stamp = pictures;
  }

  async function watch() {
    for (let fault = ""; isOpen; await pause(GLANCE)) {
      const before = fault;
      fault = await inTurn(glance).then(() => "", messageOf);
      if (fault !== before) project.tell(fault);
      if (before && !fault) project.lookAgain();
    }
  }

  const close = () => {
    isOpen = false;
  };
  const project = new Project(await read(), { keep, close }, (_state, hand, name, values) =>
    post(`${deck}/${hand}/${name}`, values),
  );
  watch();
  return project;
}
