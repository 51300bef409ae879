// What Python declared when the page was put together, and the page's words.

/**
 * @typedef {string | Outline[] | Pairs} Outline
 * @typedef {{ pairs: [string, Outline][] }} Pairs
 * @typedef {{ shape: Shape, meaning: string, default: string, example?: Outline }} Key
 * @typedef {{ is: string, keys?: Record<string, Key>, of?: Shape[], choices?: string[],
 *   examples?: string[], suffixes?: string[] }} Shape
 * @typedef {{ text: string, outline: Outline }} Starter
 * @typedef {Record<"page" | "labels" | "helps" | "choices" | "findings" | "phrases", Record<string, string>>} Words
 */

/**
 * @type {{ watched: string[], adventure: Shape, colours: Record<string, string>,
 *   words: Record<string, Words>, starters: Record<string, Starter> }}
 */
export const setup = await (await fetch("setup.json")).json();

const asked = [new URLSearchParams(location.search).get("language"), ...navigator.languages];
export const language =
  asked.map((each) => each?.slice(0, 2) ?? "").find((each) => each in setup.words) ?? "en";
export const words = setup.words[language];
export const onDisk = setup.watched.length > 0;

/** @param {string} word @param {unknown} [value] What takes the place of `{}`. */
export const say = (word, value = "") => words.page[word].replace("{}", () => String(value));

/** @param {string} scope The key that this one stands under. @param {string} key */
export const labelOf = (scope, key) => words.labels[`${scope}_${key}`] ?? words.labels[key] ?? key;

/** @param {string} scope @param {string} key */
export const helpOf = (scope, key) => words.helps[`${scope}_${key}`] ?? words.helps[key] ?? "";

/** @param {string} choice */
export const choiceOf = (choice) => words.choices[choice] ?? choice;

/** @param {string} code */
export function languageName(code) {
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(code.replace("_", "-")) ?? code;
  } catch {
    return code;
  }
}
