// Where a dragged card goes. Lengths are in millimetres, and angles in degrees.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {Point & { angle: number }} Place Of a card's centre. */

const [WIDTH, HEIGHT] = [61, 112];
const SQUARE = 2; // so near to a quarter turn, a card settles on it

/** @param {Place} card */
const isSquare = ({ angle }) => angle % 90 === 0;

/** @param {Place} card */
const sizeOf = ({ angle }) => (angle % 180 ? [HEIGHT, WIDTH] : [WIDTH, HEIGHT]);

/** @param {Point} one @param {Point} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @template {Point} Found
 * @param {Point} point
 * @param {Found[]} among
 * @param {number} reach
 * @returns {Found | undefined}
 */
function nearest(point, among, reach) {
  const near = among.filter((each) => apart(each, point) < reach);
  return near.sort((one, other) => apart(one, point) - apart(other, point))[0];
}

/**
 * The place edge to edge with another card, if there is one within reach.
 * @param {Place} card
 * @param {Place[]} others
 * @param {number} reach
 */
export function edgeToEdge(card, others, reach) {
  if (!isSquare(card)) return undefined;
  const places = others.filter(isSquare).flatMap((other) => {
    const [across, down] = sizeOf(other).map((length, axis) => (length + sizeOf(card)[axis]) / 2);
    return [-1, 1].flatMap((side) => [
      { x: other.x + side * across, y: other.y },
      { x: other.x, y: other.y + side * down },
    ]);
  });
  return nearest(card, places, reach);
}

/**
 * The card that this one all but covers.
 * @template {Place} Card
 * @param {Place} card
 * @param {Card[]} others
 * @param {number} reach
 */
export function covered(card, others, reach) {
  const alike = others.filter(({ angle }) => (angle - card.angle) % 180 === 0);
  return nearest(card, alike, reach);
}

/**
 * A card turns about the middle of its right edge. With that on one point of a picture, the edge
 * swings to a second, as a ruler does.
 * @param {Place} card
 * @param {Point} from Where the handle was taken.
 * @param {Point} to
 * @returns {Place}
 */
export function swung(card, from, to) {
  /** @param {number} angle */
  const toEdge = (angle) =>
    [Math.cos, Math.sin].map((part) => (WIDTH / 2) * part((angle * Math.PI) / 180));
  const pivot = { x: card.x + toEdge(card.angle)[0], y: card.y + toEdge(card.angle)[1] };
  /** @param {Point} point */
  const bearing = ({ x, y }) => (Math.atan2(y - pivot.y, x - pivot.x) * 180) / Math.PI;
  const free = Math.round(card.angle + bearing(to) - bearing(from));
  const square = 90 * Math.round(free / 90);
  const angle = Math.abs(free - square) <= SQUARE ? square : free;
  return { x: pivot.x - toEdge(angle)[0], y: pivot.y - toEdge(angle)[1], angle };
}
