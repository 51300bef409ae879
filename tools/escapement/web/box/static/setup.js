// The page's words, and the choices that Python declared when the page was put together.

/**
 * @typedef {{ flag: string, pin: number, invert: boolean, mode?: string, ms?: number,
 *   angles?: number[] }} Prop
 * @typedef {{ display: string, address: number, flip: boolean, sda: number, scl: number,
 *   reset: number | null, rows: number[], columns: number[], buzzer: number,
 *   acknowledges: boolean, outputs: Prop[], inputs: Prop[] }} Wiring
 * @typedef {Record<string, unknown>} Facts
 */

/**
 * @type {{ words: Record<string, Record<string, Record<string, string>>>, choices: {
 *   displays: string[], keypads: string[], addresses: number[], modes: string[], pulse: number[],
 *   flag: number, pins: number[][], spare: number[], reference: Wiring, chest: Wiring,
 *   reset: number, backup: string, languages: string[][], pin: number[], teams: number } }}
 */
const setup = await (await fetch("setup.json")).json();

export const language = document.documentElement.lang;
export const { choices } = setup;
export const words = setup.words[language];

/** @param {string} word As in `trouble.cut`; one of `page` needs no prefix. @param {Facts} facts */
export function say(word, facts = {}) {
  const [name, table = "page"] = word.split(".").reverse();
  const text = (facts.count === 1 && words[table][`${name}_one`]) || words[table][name];
  return text.replace(/\{(\w+)\}/g, (_, fact) => String(facts[fact]));
}

/** @param {{ id: string, titles: Record<string, string> }} cover */
export const titleOf = ({ id, titles }) => titles[language] ?? Object.values(titles)[0] ?? id;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(language).format(items);

export const today = () => new Date().toLocaleDateString("sv");
