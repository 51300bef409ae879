// The source as Python read it. A change shows in it at once, until Python has made it in the text.

/** @typedef {import("./setup.js").Outline} Outline */
/** @typedef {import("./setup.js").Pairs} Pairs */
/** @typedef {(string | number)[]} Path */
/**
 * @typedef {{ do: "set" | "add" | "delete" | "move" | "rename" | "number" | "translate",
 *   path: Path, value?: Outline, to?: string | number, language?: string, key?: unknown }} Change
 */

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => String(one).toLowerCase() === String(other).toLowerCase();

/** @param {Path} path @param {Path} start */
export const startsWith = (path, start) =>
  start.length <= path.length && start.every((step, index) => same(step, path[index]));

/** @param {Outline | null | undefined} value @returns {value is Pairs} */
export const isPairs = (value) => typeof value === "object" && !!value && "pairs" in value;

/** @param {Outline | null | undefined} value */
export const pairsOf = (value) => (isPairs(value) ? value.pairs : []);

/** A lone value stands for a list of one. @param {Outline | undefined} value */
export const itemsOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {Outline | undefined} value */
export const textOf = (value) => (typeof value === "string" ? value : "");

/** @param {Record<string, Outline>} values @returns {Pairs} */
export const mapping = (values) => ({ pairs: Object.entries(values) });

/** @param {Outline | null | undefined} value @param {Path} path @returns {Outline | undefined} */
export function valueAt(value, ...path) {
  let found = value ?? undefined;
  for (const step of path) {
    found =
      typeof step === "number"
        ? itemsOf(found)[step]
        : pairsOf(found).find(([key]) => same(key, step))?.[1];
  }
  return found;
}

/** @param {Outline | undefined} value @param {Change} change @returns {Outline} */
export function changed(value, change, path = change.path) {
  if (change.do === "number" || change.do === "translate") return value ?? "";
  const given = change.value ?? "";
  if (!path.length) return change.do === "add" ? [...itemsOf(value), given] : given;
  const [step, ...rest] = path;
  const inList = typeof step === "number";
  /** @type {[string, Outline][]} */
  const entries = inList ? itemsOf(value).map((item) => ["", item]) : [...pairsOf(value)];
  const found = inList ? step : entries.findIndex(([key]) => same(key, step));
  const at = found < 0 ? entries.length : found;
  const [key, held] = entries[at] ?? [String(step)];
  if (rest.length || change.do === "set" || change.do === "add") {
    entries[at] = [key, changed(held, change, rest)];
  } else if (change.do === "rename") {
    entries[at] = [String(change.to), held];
  } else {
    const taken = entries.splice(at, 1);
    if (change.do === "move") entries.splice(Number(change.to), 0, ...taken);
  }
  return inList ? entries.map(([, item]) => item) : { pairs: entries };
}
