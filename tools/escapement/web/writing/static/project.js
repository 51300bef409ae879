// The adventure that is open: its edits, their undoing, their storing, and the check that follows.
import { changed, pairsOf, textOf, valueAt } from "./outline.js";
import { messageOf, pause } from "./view.js";

/**
 * @typedef {import("./outline.js").Change} Change
 * @typedef {import("./outline.js").Path} Path
 * @typedef {Record<string, Uint8Array>} Files
 * @typedef {object} State It is never altered, so Undo and the stores can compare and keep it.
 * @property {string} folder
 * @property {string} text
 * @property {Files} files
 * @property {Change[]} pending What the forms have asked for, and the text does not have yet.
 * @property {import("./setup.js").Outline | null} [outline] Null if the text cannot be read.
 * @typedef {{ severity: string, rule: string, message: string, file: string, line: number,
 *   path: Path, cards: number[] }} Finding
 * @typedef {{ findings: Finding[], pictures: string[], languages: string[], readable: boolean,
 *   sound: boolean, variants: number, values: Record<string, string>[], next: number }} Verdict
 * @typedef {{ keep(state: State): Promise<void>, close(): void, copied?: boolean,
 *   noteCopy?(): void }} Store
 * @typedef {(state: State, hand: string, name: string, values: unknown[]) => Promise<any>} Line
 */

const ONE_STEP = 1500; // milliseconds within which typing in one place is undone together
const LULL = 80; // milliseconds without an edit, after which the check begins
const MOST_STEPS = 500;

/** Of some variants, and of those after them. @param {Verdict} first @param {Verdict} later */
function joined(first, later) {
  const news = later.findings.filter(
    ({ rule, line }) => !first.findings.some((each) => each.rule === rule && each.line === line),
  );
  const values = [...first.values, ...later.values];
  return { ...later, findings: [...first.findings, ...news], values };
}

export class Project {
  /** @type {Verdict | null} */
  verdict = null;
  /** @type {Finding[]} What the press says of the faces that have been drawn. */
  misprints = [];
  /** It goes up when anything but a form has changed the text, so that an index may have shifted. */
  epoch = 0;
  /** Why the last edit is not stored. */
  trouble = "";
  notice = "";
  checking = true;
  /** Whether the author has done something that is not stored yet. */
  unsaved = false;
  variant = 1;
  onNews = () => {};
  /** @type {State[]} */
  past = [];
  /** @type {State[]} */
  future = [];
  #line;
  #last = { place: "", time: 0 };
  #sent = 0;
  /** @type {Promise<void> | null} */
  #working = null;
  /** @type {Promise<void> | null} */
  #storing = null;

  /** @param {State} state @param {Store} store @param {Line} line */
  constructor(state, store, line) {
    this.state = state;
    /** @type {State | null} The last one that Python can read whole. Pictures are drawn of it. */
    this.written = null;
    this.store = store;
    this.#line = line;
    this.#go(state);
  }

  get title() {
    return textOf(valueAt(this.state.outline, "title"));
  }

  /** @returns {"puzzles" | "cards"} */
  get list() {
    return valueAt(this.state.outline, "puzzles") === undefined ? "cards" : "puzzles";
  }

  get entries() {
    return pairsOf(valueAt(this.state.outline, this.list));
  }

  get findings() {
    return [...(this.verdict?.findings ?? []), ...this.misprints];
  }

  /** @param {"desk" | "easel"} hand @param {string} name @param {unknown[]} values */
  ask(hand, name, ...values) {
    return this.#line(this.state, hand, name, values);
  }

  /** They are one step for Undo. @param {Change[]} changes @param {Files} [files] New ones. */
  change(changes, files) {
    const { do: verb, path, key, language } = changes[changes.length - 1];
    const isTyping = verb === "set" || verb === "translate";
    const place = JSON.stringify(verb === "rename" ? path.slice(0, -1) : [path, key, language]);
    const pending = [...this.state.pending];
    const repeats = isTyping && changes.length === 1 && place === this.#last.place;
    if (repeats && pending.length > this.#sent) pending.pop();
    this.#step(isTyping || verb === "rename" ? place : "", {
      ...this.state,
      pending: [...pending, ...changes],
      outline: changes.reduce((all, each) => changed(all, each), this.state.outline ?? ""),
      files: files ? { ...this.state.files, ...files } : this.state.files,
    });
  }

  /** @param {string} name Of one of its files. */
  drop(name) {
    const { [name]: _, ...files } = this.state.files;
    this.#step("", { ...this.state, files });
  }

  /** @param {string} text */
  write(text) {
    this.epoch += 1;
    this.#step("text", { ...this.state, text, pending: [], outline: undefined });
  }

  undo = () => this.#travel(this.past, this.future);
  redo = () => this.#travel(this.future, this.past);

  /** Another tab or program has saved. Undo must not write over that. @param {State} state */
  arrive(state) {
    Object.assign(this, { past: [], future: [], unsaved: false, epoch: this.epoch + 1 });
    this.#last.place = "";
    this.#go(state);
  }

  /** A file that the page does not hold has changed. */
  lookAgain() {
    this.#go({ ...this.state });
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.onNews();
  }

  /** Once every edit so far is in the text, and checked. */
  async settled() {
    while (this.#working) await this.#working;
  }

  /** @param {string} place @param {State} state */
  #step(place, state) {
    const time = Date.now();
    if (!place || place !== this.#last.place || time - this.#last.time > ONE_STEP) {
      this.past = [...this.past.slice(-MOST_STEPS), this.state];
    }
    this.#last = { place, time };
    Object.assign(this, { future: [], unsaved: true, notice: "" });
    this.#go(state);
  }

  /** @param {State[]} from @param {State[]} to */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    Object.assign(this, { unsaved: true, epoch: this.epoch + 1 });
    this.#last.place = "";
    this.#go(state);
  }

  /** @param {State} state */
  #go(state) {
    this.state = state;
    this.checking = true;
    this.#storing ??= this.#keep();
    this.#working ??= this.#work();
    this.onNews();
  }

  async #keep() {
    await null; // so that `#storing` is set before it is cleared
    for (let state; state !== this.state; ) {
      state = this.state;
      this.trouble = await this.store.keep(state).then(() => "", messageOf);
    }
    this.unsaved &&= Boolean(this.trouble);
    this.#storing = null;
    this.onNews();
  }

  async #work() {
    await null;
    try {
      for (let checked; checked !== this.state; ) {
        if (this.state.pending.length || this.state.outline === undefined) await this.#catchUp();
        else checked = await this.#check(this.state);
      }
    } catch (error) {
      this.notice = messageOf(error);
    }
    this.#working = null;
    this.checking = false;
    this.onNews();
  }

  async #catchUp() {
    const { epoch, state } = this;
    this.#sent = state.pending.length;
    const made = this.#sent
      ? await this.ask("desk", "edit", state.text, state.pending)
      : { text: state.text, outline: await this.ask("desk", "outline", state.text), files: {} };
    this.#sent = 0;
    if (epoch !== this.epoch) return;
    const pending = this.state.pending.slice(state.pending.length);
    if (made.faults?.length) this.notice = made.faults[0];
    this.#go({
      ...this.state,
      text: made.text,
      pending,
      outline: pending.reduce((all, each) => changed(all, each), made.outline),
      files: { ...this.state.files, ...made.files },
    });
  }

  /** @param {State} state @returns {Promise<State | undefined>} It, unless it was overtaken. */
  async #check(state) {
    await Promise.all([this.#storing, pause(LULL)]);
    if (state !== this.state) return;
    [this.written, this.misprints] = [state, []];
    this.onNews();
    /** @type {Verdict} */
    let verdict = await this.ask("desk", "check", 1);
    if (!verdict.readable) verdict.variants ||= this.verdict?.variants ?? 0;
    for (;;) {
      this.verdict = verdict;
      this.variant = Math.min(this.variant, verdict.variants || 1);
      this.onNews();
      if (!verdict.next) return state;
      if (state !== this.state) return;
      verdict = joined(verdict, await this.ask("desk", "check", verdict.next));
    }
  }
}
