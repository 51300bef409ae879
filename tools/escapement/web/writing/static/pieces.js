// The numbers and icons on a face: their limits, and the changes that move them.
import { mapping, pairsOf, same } from "./outline.js";
import { ARROWS, rounded, within } from "./pointer.js";

/**
 * @typedef {Record<string, number | string | boolean>} Values
 * @typedef {{ key: string, index: number, card?: string, label?: string, name?: string,
 *   text?: string, picture?: string, ink: string, tag?: boolean, loose: boolean, mirror?: boolean,
 *   x: number, y: number, size: number, angle: number }} Piece A number has a `card`.
 * @typedef {import("./place.js").Place} Place
 */

/** @param {Piece} piece @param {Values} values @returns {Values} */
export function inRange(piece, values) {
  /** @type {Record<string, (value: number) => number>} */
  const limits = {
    x: (x) => rounded(within(x, 0, 100), 0.5),
    y: (y) => rounded(within(y, 0, 100), 0.5),
    size: (size) => rounded(within(size, 1, piece.card ? 66 : 150), 0.1),
    angle: (angle) => rounded(angle - 360 * Math.round(angle / 360), 1),
  };
  const limited = Object.entries(values).map(([key, to]) => [key, limits[key]?.(Number(to)) ?? to]);
  return Object.fromEntries(limited);
}

/** @param {Place} card @param {{ card?: string, label?: string, index?: number }} piece */
export function placeOfPiece(card, { card: name, label, index = 0 }) {
  if (!name) return card.at("icons").items()[index];
  const marks = card.at("marks");
  const written = pairsOf(marks.value).find(([key]) => same(key, name) || key === label);
  return marks.at(written?.[0] ?? name);
}

/**
 * A piece that had no place of its own needs all of its present one. The loose icons share the
 * room, so the others would jump if they were not fixed too.
 * @param {Place} card @param {Piece[]} pieces @param {Piece} piece @param {Values} values
 */
export function moving(card, pieces, piece, values) {
  const others = pieces.filter((each) => each.loose && !each.card && each.key !== piece.key);
  return [...(piece.loose && !piece.card ? others : []), piece].flatMap((each) => {
    const { x, y, size, angle } = each;
    const present = { x, y, ...(each.card ? angle && { angle } : { size }) };
    const wanted = inRange(each, { ...(each.loose && present), ...(each === piece && values) });
    const place = placeOfPiece(card, each);
    const named = !each.card && place.text ? place.setting(mapping({ icon: place.text })) : [];
    const set = Object.entries(wanted).flatMap(([key, to]) => place.at(key).setting(String(to)));
    return [...named, ...set];
  });
}

/** @param {Piece} piece @param {KeyboardEvent} event @returns {Values | undefined} */
export function nudged({ x, y, size, angle }, { key, metaKey, ctrlKey, altKey }) {
  if (metaKey || (ctrlKey && !altKey)) return;
  const [across, down] = ARROWS[key] ?? [];
  if (across !== undefined) return across ? { x: x + across } : { y: y + down };
  const step = size > 8 ? 1 : 0.2;
  /** @type {Record<string, Values>} */
  const others = {
    "+": { size: size + step },
    "-": { size: size - step },
    "]": { angle: angle + 5 },
    "[": { angle: angle - 5 },
  };
  return others[key];
}
