// On the site, Python runs in two Workers. The second holds Typst, and starts with the first picture.
import { develop } from "./darkroom.js";

/** @typedef {import("./project.js").State} State */

const INSIDE = "web.writing.inside";
const FOR_BOTH = [
  ...["escapement.web.writing", "ruamel", "babel", "png", "defusedxml", "uniseg"],
  ...["escapement.table", "tinycss2", "cssselect2", "webencodings"],
];
/** @type {Record<string, string[]>} */
const EARLY = {
  desk: FOR_BOTH,
  easel: [...FOR_BOTH, "escapement.paper", "typst", "markdown_it", "mdurl"],
};

/** @type {typeof import("../../worker/static/python.js")} */
const { Python } = await import(new URL("../../python/python.js", import.meta.url).href);

/** A Worker, with its copy of the project's files. */
class Hand {
  #python;
  #owner = {};
  /** @type {Record<string, string | Uint8Array>} */
  #held = {};
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
    this.#python = new Python({}, EARLY[name]);
  }

  /** @param {object} owner @param {State} state @param {string} name @param {unknown[]} values */
  ask(owner, state, name, values) {
    const answer = this.#turn.then(async () => {
      await this.#copy(owner, state);
      for (;;) {
        const reply = await this.#python.call(`${INSIDE}:ask`, this.name, name, values);
        if (!reply.develop) return reply.answer;
        const made = await develop(reply.develop).catch(() => ({}));
        await this.#python.call(`${INSIDE}:developed`, reply.develop.key, made);
      }
    });
    this.#turn = answer.catch(() => {});
    return answer;
  }

  /** @param {object} owner @param {State} state */
  async #copy(owner, { folder, text, files }) {
    if (owner !== this.#owner) {
      await this.#python.call(`${INSIDE}:begin`, folder);
      [this.#owner, this.#held] = [owner, {}];
    }
    /** @type {Record<string, string | Uint8Array>} */
    const wanted = { ...files, "adventure.yaml": text };
    const differing = Object.keys({ ...this.#held, ...wanted })
      .filter((name) => this.#held[name] !== wanted[name])
      .map((name) => [name, wanted[name] ?? null]);
    if (differing.length) await this.#python.call(`${INSIDE}:put`, differing);
    this.#held = wanted;
  }
}

/** @type {Record<string, Hand>} */
const hands = { desk: new Hand("desk") };

/** For one project. @returns {import("./project.js").Line} */
export function newLine() {
  const owner = {};
  return (state, hand, name, values) => {
    hands[hand] ??= new Hand(hand);
    return hands[hand].ask(owner, state, name, values);
  };
}
