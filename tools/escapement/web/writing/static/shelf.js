// The projects that this browser keeps. No other module touches the database.
import { textOf, valueAt } from "./outline.js";
import { say } from "./setup.js";

/**
 * @typedef {import("./project.js").State} State
 * @typedef {Omit<State, "files"> & { version: number, id: string, revision: number, title: string,
 *   changed: number, copied: boolean, deleted: boolean }} Entry
 */

const VERSION = 1;
const NAME = "escapement editor";
const tabs = new BroadcastChannel(NAME);
/** @type {Promise<IDBDatabase> | undefined} */
let database;

export const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/**
 * All of it is written, or none.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, files: IDBObjectStore) => Promise<Result>} work
 */
async function inOneGo(mode, work) {
  if (!database) {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("projects", { keyPath: "id" });
      opening.result.createObjectStore("files", { keyPath: ["id", "name"] });
    };
    database = resultOf(opening);
  }
  const go = (await database).transaction(["projects", "files"], mode);
  const done = new Promise((resolve, reject) => {
    go.oncomplete = resolve;
    go.onabort = () => reject(go.error);
  });
  const working = work(go.objectStore("projects"), go.objectStore("files")).catch((error) => {
    if (!go.error) go.abort();
    throw error;
  });
  return (await Promise.all([working, done]))[0];
}

/** The latest first. @returns {Promise<Entry[]>} */
export async function listProjects() {
  const all = await inOneGo("readonly", (projects) => resultOf(projects.getAll()));
  return all.sort((one, other) => other.changed - one.changed);
}

/** @param {string} id @param {Partial<Entry>} marks */
export const markProject = (id, marks) =>
  inOneGo("readwrite", async (projects) => {
    const entry = await resultOf(projects.get(id));
    if (entry) projects.put({ ...entry, ...marks });
  });

/** @param {string} id */
export const eraseProject = (id) =>
  inOneGo("readwrite", async (projects, files) => {
    projects.delete(id);
    files.delete(filesOf(id));
  });

/** One project's place on the shelf. */
export class Shelved {
  /** @type {import("./project.js").Project | undefined} */
  project;
  copied = false;
  #revision = 0;
  /** @type {State | undefined} */
  #kept;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    tabs.onmessage = async ({ data }) => {
      if (data === this.id && !this.project?.unsaved) await this.#follow();
    };
  }

  /** @returns {Promise<State | undefined>} */
  async read() {
    const found = await this.#find();
    if (found) this.#take(found.entry, found.state);
    return found?.state;
  }

  /** @param {State} state */
  async keep(state) {
    if (state === this.#kept) return;
    let written;
    try {
      written = await inOneGo("readwrite", (projects, files) => this.#put(state, projects, files));
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      throw new Error(say(isFull ? "storage_full" : "storage_refused"));
    }
    if (written) {
      this.#take(written, state);
      tabs.postMessage(this.id);
    } else if (this.project?.unsaved) {
      // Two tabs have changed it at once. Neither change is lost: this one goes on in a copy.
      [this.id, this.#revision, this.#kept, this.copied] = [newId(), 0, undefined, false];
      history.replaceState(null, "", `#${this.id}`);
      await this.keep(state);
      this.project.tell(say("forked"));
    } else {
      await this.#follow();
    }
  }

  noteCopy() {
    this.copied = true;
    markProject(this.id, { copied: true }).catch(() => {});
  }

  close() {
    tabs.onmessage = null;
  }

  async #follow() {
    const found = await this.#find();
    if (!found || found.entry.revision <= this.#revision || this.project?.unsaved) return;
    // The tab that made an edit puts it into the text, and tells of that too.
    if (found.state.pending.length || found.state.outline === undefined) return;
    this.#take(found.entry, found.state);
    this.project?.arrive(found.state);
  }

  /** @param {Entry} entry @param {State} state */
  #take(entry, state) {
    [this.#revision, this.#kept, this.copied] = [entry.revision, state, entry.copied];
  }

  #find() {
    return inOneGo("readonly", async (projects, stored) => {
      /** @type {Entry | undefined} */
      const entry = await resultOf(projects.get(this.id));
      if (!entry) return;
      const held = await resultOf(stored.getAll(filesOf(this.id)));
      const files = Object.fromEntries(held.map(({ name, content }) => [name, content]));
      const { folder, text, outline, pending } = entry;
      return { entry, state: { folder, text, outline, pending, files } };
    });
  }

  /**
   * @param {State} state @param {IDBObjectStore} projects @param {IDBObjectStore} stored
   * @returns {Promise<Entry | undefined>} Nothing, if another tab has written meanwhile.
   */
  async #put({ files, ...rest }, projects, stored) {
    const { id } = this;
    /** @type {Entry | undefined} */
    const before = await resultOf(projects.get(id));
    if (before && before.revision !== this.#revision) return;
    const old = (before && this.#kept?.files) ?? {};
    for (const name of Object.keys({ ...old, ...files })) {
      if (!Object.hasOwn(files, name)) stored.delete([id, name]);
      else if (files[name] !== old[name]) stored.put({ id, name, content: files[name] });
    }
    const entry = {
      ...rest,
      version: VERSION,
      id,
      revision: this.#revision + 1,
      title: textOf(valueAt(rest.outline, "title")) || before?.title || rest.folder,
      changed: Date.now(),
      copied: before?.copied ?? false,
      deleted: false,
    };
    projects.put(entry);
    return entry;
  }
}
