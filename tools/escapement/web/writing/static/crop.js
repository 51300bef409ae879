// The whole of a card's art, with a frame around the part that is printed.
import { find } from "../../static/dom.js";
import { ARROWS, address, follow, rounded, within } from "./common.js";

const WINDOW = 55 / 66;

let crop;
let change;

export function showCrop(card, send) {
  change = send;
  find("#cropping").hidden = !card.art;
  if (!card.art) return;
  crop = card.crop ?? { x: 50, y: 50, zoom: 1 };
  find("#zoom").value = crop.zoom;
  const source = address("art.png", { card: card.id, at: card.art });
  if (find("#art").getAttribute("src") !== source) find("#art").src = source;
  draw(crop);
}

// As deck/photos.py has it, in per cent of the art: the frame stops at the edges.
function framed({ x, y, zoom }) {
  const shape = find("#art").naturalWidth / find("#art").naturalHeight || WINDOW;
  const width = 100 * Math.min(1, WINDOW / shape) / zoom;
  const height = 100 * Math.min(1, shape / WINDOW) / zoom;
  return { x: within(x, width / 2, 100 - width / 2), y: within(y, height / 2, 100 - height / 2), width, height };
}

function draw(wanted) {
  const { x, y, width, height } = framed(wanted);
  Object.assign(find("#crop").style, {
    left: `${x - width / 2}%`, top: `${y - height / 2}%`, width: `${width}%`, height: `${height}%`,
  });
}

function moved(across, down) {
  const from = framed(crop);
  const { x, y } = framed({ x: from.x + across, y: from.y + down, zoom: crop.zoom });
  return { x: rounded(x, 0.5), y: rounded(y, 0.5) };
}

function save(values) {
  crop = { ...crop, ...values };
  draw(crop);
  change({ what: "crop", values });
}

find("#art").onload = () => draw(crop);
find("#crop").onpointerdown = (down) => {
  const { width, height } = find("#art").getBoundingClientRect();
  const to = (event) => moved(100 * (event.clientX - down.clientX) / width, 100 * (event.clientY - down.clientY) / height);
  follow(down, (event) => draw({ ...crop, ...to(event) }), (up) => up.type === "pointerup" ? save(to(up)) : draw(crop));
};
find("#crop").onkeydown = (event) => {
  if (!ARROWS[event.key]) return;
  event.preventDefault();
  save(moved(...ARROWS[event.key]));
};
find("#zoom").oninput = ({ target }) => draw({ ...crop, zoom: target.valueAsNumber });
find("#zoom").onchange = ({ target }) => save({ zoom: target.valueAsNumber });
