// The page's end of our Python, which runs in a Worker. Values are those of JSON, and Uint8Array.

/** A problem that the user can mend. Its message is meant to be shown. */
export class Fault extends Error {
  /** @param {string} message @param {string} kind The name of its class in Python. */
  constructor(message, kind) {
    super(message);
    this.kind = kind;
  }
}

/** @typedef {Record<string, (...values: any[]) => unknown>} Services */
/** @typedef {{ resolve: (value: any) => void, reject: (error: Error) => void }} Waiting */

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Map<number, Waiting>} */
  #waiting = new Map();
  #calls = 0;
  #services;
  /** @type {Error | null} */
  #broken = null;

  /**
   * @param {Services} services What Python may `tell` and `ask`. One named `fetching` hears the
   *   name of each bundle that an import has to wait for.
   * @param {string[]} early Modules whose bundles are fetched at once, side by side.
   */
  constructor(services = {}, early = []) {
    this.#services = services;
    this.#worker.onmessage = ({ data }) =>
      "service" in data ? this.#serve(data) : this.#hear(data);
    this.#worker.onerror = ({ message }) => this.stop(message || "Python could not be loaded.");
    this.#worker.postMessage({ early });
  }

  /**
   * Calls are answered one at a time, in order.
   * @param {string} target Such as `web.box.desk:survey`.
   * @param {...unknown} values
   * @returns {Promise<any>}
   */
  call(target, ...values) {
    if (this.#broken) return Promise.reject(this.#broken);
    const call = ++this.#calls;
    this.#worker.postMessage({ call, target, values });
    return new Promise((resolve, reject) => this.#waiting.set(call, { resolve, reject }));
  }

  /** Ends the Worker, even in the middle of a call. */
  stop(reason = "Python was stopped.") {
    this.#worker.terminate();
    this.#broken = new Error(reason);
    for (const { reject } of this.#waiting.values()) reject(this.#broken);
    this.#waiting.clear();
  }

  /** @param {{ call: number, value?: unknown, fault?: string, kind?: string, crash?: string }} reply */
  #hear({ call, value, fault, kind = "", crash }) {
    const waiting = this.#waiting.get(call);
    this.#waiting.delete(call);
    if (fault !== undefined) waiting?.reject(new Fault(fault, kind));
    else if (crash !== undefined) waiting?.reject(new Error(crash));
    else waiting?.resolve(value);
  }

  /** @param {{ service: string, values: unknown[], asked?: boolean }} request */
  async #serve({ service, values, asked }) {
    const reply = await (async () => this.#services[service]?.(...values))().then(
      (answer) => ({ answer }),
      (error) => ({ refusal: `${error.name}: ${error.message}` }),
    );
    if (asked) this.#worker.postMessage(reply);
    else if ("refusal" in reply) console.error(reply.refusal);
  }
}
