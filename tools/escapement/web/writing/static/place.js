// A value's place in the source: what a field shows, and how it changes it.
import { isPairs, itemsOf, mapping, pairsOf, textOf, valueAt } from "./outline.js";

/** @typedef {import("./setup.js").Outline} Outline */
/** @typedef {import("./outline.js").Change} Change */

export class Place {
  /** @type {Change[]} What has to be done before anything can be written here. */
  before = [];
  /** True if it stays when it is emptied, as a hint among others does. */
  stays = false;
  /** @type {Place | null} The list or the mapping that goes with it, as it holds nothing else. */
  holder = null;

  /**
   * @param {import("./project.js").Project} project
   * @param {import("./outline.js").Path} path
   */
  constructor(project, path) {
    this.project = project;
    this.path = path;
    this.value = valueAt(project.state.outline, ...path);
  }

  get text() {
    return textOf(this.value);
  }

  /** @param {string | number} step @param {Partial<Place>} [traits] */
  at(step, traits) {
    const place = new Place(this.project, [...this.path, step]);
    return Object.assign(place, { before: this.before }, traits);
  }

  /** @param {string} key @param {string} [short] The key that a text alone stands for. */
  key(key, short) {
    if (!short || isPairs(this.value)) return this.at(key);
    if (key === short) return this;
    if (!this.value) return this.at(key);
    /** @type {Change} */
    const spelledOut = { do: "set", path: this.path, value: mapping({ [short]: this.value }) };
    return this.at(key, { before: [...this.before, spelledOut] });
  }

  /** @returns {Place[]} */
  items() {
    if (!Array.isArray(this.value)) return this.value ? [this] : [];
    const last = this.value.length - 1;
    return this.value.map((_, at) => this.at(at, { stays: at < last, holder: last ? null : this }));
  }

  entries() {
    const pairs = pairsOf(this.value);
    return pairs.map(([key]) => this.at(key, { stays: true, holder: pairs[1] ? null : this }));
  }

  /** The item after the last, which comes to be when it is typed in. */
  nextItem() {
    /** @type {Change} */
    const added = { do: "add", path: this.path, value: "" };
    return this.at(itemsOf(this.value).length, { before: [...this.before, added] });
  }

  /** @param {Outline} value @returns {Change[]} */
  setting(value) {
    return [...this.before, { do: "set", path: this.path, value }];
  }

  /** @param {Outline} value */
  set(value) {
    this.project.change(this.setting(value));
  }

  /** Emptying a field takes its key away. @param {string} text */
  type(text) {
    if (text || this.stays) this.set(text);
    else if (this.value !== undefined) this.remove();
  }

  /** @param {Outline} value */
  add(value) {
    this.project.change([...this.before, { do: "add", path: this.path, value }]);
  }

  remove() {
    const holder = this.holder?.stays ? null : this.holder;
    this.project.change([{ do: "delete", path: (holder ?? this).path }]);
  }

  /** @param {string} name */
  rename(name) {
    this.project.change([{ do: "rename", path: this.path, to: name }]);
  }

  /** @param {number} index */
  move(index) {
    this.project.change([{ do: "move", path: this.path, to: index }]);
  }
}
