// What may be typed at the caret, from the format's declarations and the lines above.
import { choicesOf, partOf } from "./fields.js";
import { pairsOf, valueAt } from "./outline.js";
import { setup } from "./setup.js";

/** @typedef {import("./setup.js").Shape} Shape */

const KEY = /^([\s-]*)("[^"]*"|[^\s#-][^:#]*?):(?:\s|$)/;

/** A list is looked through, as one item may stand for it. @param {Shape} shape @returns {Shape[]} */
const flat = (shape) =>
  choicesOf(shape).flatMap((each) => (each.is === "ListOf" ? flat(partOf(each)) : [each]));

/** @param {Shape[]} shapes @param {string} key */
const below = (shapes, key) =>
  shapes.flatMap((shape) => {
    const inner = shape.is === "Named" ? partOf(shape) : shape.keys?.[key.toLowerCase()]?.shape;
    return inner ? flat(inner) : [];
  });

/** The keys that a line stands under. @param {import("@codemirror/state").Text} doc @param {number} number */
function keysAbove(doc, number) {
  let column = doc.line(number).text.search(/[^\s-]|$/);
  const keys = [];
  for (let at = number - 1; at > 0 && column > 0; at -= 1) {
    const [, indent, key] = doc.line(at).text.match(KEY) ?? [];
    if (key && indent.length < column) {
      keys.unshift(key);
      column = indent.length;
    }
  }
  return keys;
}

/**
 * @param {import("@codemirror/autocomplete").CompletionContext} context
 * @param {import("./project.js").Project} project
 */
export function complete(context, project) {
  const word = context.matchBefore(/[$\p{L}\d_]*/u);
  if (!word || (!word.text && !context.explicit)) return null;
  const line = context.state.doc.lineAt(context.pos);
  const before = line.text.slice(0, word.from - line.from);
  if (word.text.startsWith("$")) {
    const outline = project.written?.outline;
    const values = pairsOf(valueAt(outline, "vary")).map(([name]) => `$${name}`);
    const cards = pairsOf(valueAt(outline, "cards")).map(([name]) => name);
    return { from: word.from, options: [...values, ...cards].map((label) => ({ label })) };
  }
  const [, , key] = before.match(KEY) ?? [];
  const opened = before.match(/\{[^{}]*$/)?.[0];
  const inner = opened?.match(/(\w+):\s+$/)?.[1];
  const path = [...keysAbove(context.state.doc, line.number), key, inner].filter(Boolean);
  const shapes = /** @type {string[]} */ (path).reduce(below, [setup.adventure]);
  const atKey = /^[\s-]*$/.test(before) || (opened && /[{,]\s*$/.test(opened));
  if (!atKey && !/:\s+$/.test(before)) return null;
  const options = shapes.flatMap(({ is, keys = {}, choices, examples }) =>
    atKey
      ? Object.entries(keys).map(([label, { meaning }]) => ({
          label,
          apply: `${label}: `,
          info: meaning,
        }))
      : (choices ?? examples ?? (is === "Flag" ? ["true", "false"] : [])).map((label) => ({
          label,
        })),
  );
  return {
    from: word.from,
    options: [...new Map(options.map((each) => [each.label, each])).values()],
  };
}
