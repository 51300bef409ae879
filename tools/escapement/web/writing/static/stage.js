// The numbers and icons on the easel: dragging, turning and sizing them.
import { find, make } from "../../static/dom.js";
import { ARROWS, address, follow, rounded, within } from "./common.js";

const mm = (length) => `calc(${length} * var(--mm))`;
const DIGIT_HEIGHT = 0.645;  // of the font's size

let pieces = [];
let chosen = null;
let change;

export const chosenPiece = () => pieces.find(({ key }) => key === chosen);

export function iconAddress({ name, colour, flat }) {
  return address("icon.svg", { name, colour: colour ?? "", flat: flat ? "yes" : "" });
}

// In per cent of the picture, which may be outside 0 to 100.
export function placeOf(event) {
  const { left, top, width, height } = find("#frame").getBoundingClientRect();
  return { x: 100 * (event.clientX - left) / width, y: 100 * (event.clientY - top) / height };
}

export function choosePiece(key) {
  chosen = key;
  for (const piece of pieces) piece.element.classList.toggle("chosen", piece.key === key);
  dispatchEvent(new Event("piece"));
}

export function showPieces(card, send) {
  change = send;
  const focused = find("#frame").contains(document.activeElement);
  if (find("#stage").dataset.card !== card.id) chosen = null;
  for (const side of ["left", "top", "width", "height"]) find("#frame").style[side] = mm(card.frame[side]);
  pieces = [
    ...card.icons.map((icon, index) => ({ ...icon, what: "icon", which: index })),
    ...card.marks.map((mark) => ({ ...mark, what: "mark", which: mark.card })),
  ];
  find("#frame").replaceChildren(...pieces.map(elementFor));
  find("#stage").classList.remove("moving");
  choosePiece(chosen);
  if (focused) chosenPiece()?.element.focus();
}

// Writes what differs. A piece that had no place of its own needs all of its present one.
export function save(piece, values) {
  const limited = inRange(piece, values);
  const differing = Object.entries(limited).filter(([key, value]) => value !== piece[key]);
  if (!differing.length) return find("#stage").classList.remove("moving");
  // The loose icons share the room, so the others would jump if they were not fixed too.
  const others = piece.loose && piece.what === "icon" ? pieces.filter((each) => each.what === "icon") : [];
  const changes = [...new Set([piece, ...others])].filter((each) => each === piece || each.loose).map((each) => ({
    what: each.what,
    which: each.which,
    values: { ...presentPlace(each), ...each === piece ? Object.fromEntries(differing) : {} },
  }));
  for (const each of [piece, ...others]) each.loose = false;
  Object.assign(piece, limited);
  draw(piece);
  find("#stage").classList.add("moving");
  change(...changes);
}

function presentPlace({ loose, what, x, y, size, angle }) {
  if (!loose) return {};
  return inRange({}, { x, y, ...what === "icon" ? { size } : {}, ...angle && what === "mark" ? { angle } : {} });
}

function inRange(piece, values) {
  const limits = {
    x: (x) => rounded(within(x, 0, 100), 0.5),
    y: (y) => rounded(within(y, 0, 100), 0.5),
    size: (size) => rounded(within(size, 1, piece.what === "mark" ? 66 : 150), 0.1),
    angle: (angle) => rounded(angle - 360 * Math.round(angle / 360), 1),
  };
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, limits[key]?.(value) ?? value]));
}

function draw(piece, { x, y, size, angle, mirror } = piece) {
  const { style, firstChild } = piece.element;
  Object.assign(style, { left: `${x}%`, top: `${y}%`, rotate: `${angle}deg`, fontSize: mm(size / DIGIT_HEIGHT) });
  if (piece.name) style.width = style.height = mm(size);
  firstChild.style.scale = mirror ? "-1 1" : "";
}

function elementFor(piece) {
  const body = piece.name
    ? make("img", { src: iconAddress(piece), alt: "" })
    : make("span", { className: piece.tag ? "tag" : "" }, piece.label ?? piece.text);
  if (!piece.tag) body.style.color = piece.ink;
  const [turn, grow] = ["turn", "grow"].map((job) => make("i", { className: `handle ${job}` }));
  piece.key = `${piece.what} ${piece.which}`;
  piece.title = piece.name || piece.text || `Number ${piece.label}`;
  const element = make("div", { className: `piece ${piece.what}`, tabIndex: 0, title: piece.title }, body, turn, grow);
  piece.element = element;
  element.onfocus = () => choosePiece(piece.key);
  element.onkeydown = (event) => nudge(piece, event);
  element.onpointerdown = (down) => drag(piece, down, (from, to) => (
    { x: piece.x + placeOf(to).x - placeOf(from).x, y: piece.y + placeOf(to).y - placeOf(from).y }));
  turn.onpointerdown = (down) => drag(piece, down, (from, to) => (
    { angle: piece.angle + bearing(piece, to).angle - bearing(piece, from).angle }));
  grow.onpointerdown = (down) => drag(piece, down, (from, to) => (
    { size: piece.size * bearing(piece, to).distance / bearing(piece, from).distance }));
  draw(piece);
  return element;
}

function bearing(piece, event) {
  const { left, top, width, height } = find("#frame").getBoundingClientRect();
  const across = event.clientX - left - width * piece.x / 100;
  const down = event.clientY - top - height * piece.y / 100;
  return { angle: Math.atan2(down, across) * 180 / Math.PI, distance: Math.hypot(across, down) };
}

function drag(piece, down, valuesAt) {
  piece.element.focus();
  follow(down, (event) => {
    find("#stage").classList.add("moving");
    draw(piece, { ...piece, ...inRange(piece, valuesAt(down, event)) });
  }, (up, moved) => {
    draw(piece);
    if (moved) save(piece, up.type === "pointerup" ? valuesAt(down, up) : {});
  });
}

function nudge(piece, event) {
  const [across, down] = ARROWS[event.key] ?? [];
  const step = piece.size > 8 ? 1 : 0.2;
  const values = across === undefined ? {
    "+": { size: piece.size + step },
    "-": { size: piece.size - step },
    "]": { angle: piece.angle + 5 },
    "[": { angle: piece.angle - 5 },
  }[event.key] : across ? { x: piece.x + across } : { y: piece.y + down };
  if (!values || event.metaKey || (event.ctrlKey && !event.altKey)) return;
  event.preventDefault();
  save(piece, values);
}

find("#easel").addEventListener("pointerdown", () => choosePiece(null));
