// The panel beside the easel: the chosen piece's values, and numbers and icons to bring on.
import { find, make } from "../../static/dom.js";
import { follow, json, rounded } from "./common.js";
import { choosePiece, chosenPiece, iconAddress, placeOf, save } from "./stage.js";

const FIELDS = [...document.querySelectorAll("#chosen input")];

let card;
let change;

export async function offerChoices() {
  const { grounds, colours } = await json("choices.json");
  find("#ground").append(...grounds.map((name) => make("option", {}, name)));
  find("#colours").append(...Object.entries(colours).map(([name, colour]) => {
    const swatch = make("button", { title: name, onclick: () => save(chosenPiece(), { color: name }) });
    swatch.style.background = colour;
    return swatch;
  }));
}

export function showTools(shown, send) {
  [card, change] = [shown, send];
  find("#ground").value = card.ground ?? "";
  find("#numbers").hidden = !card.unplaced.length;
  find("#unplaced").replaceChildren(...card.unplaced.map((number) => portable(
    make("button", {}, number.label),
    (place) => {
      change({ what: "mark", which: number.card, values: place });
      choosePiece(`mark ${number.card}`);
    },
  )));
}

// It can be dragged onto the picture. A click puts it in the middle.
function portable(button, put) {
  button.onclick = (click) => click.detail || put({ x: 50, y: 50 });
  button.onpointerdown = (down) => {
    const carried = Object.assign(button.cloneNode(true), { className: "carried" });
    follow(down, (event) => {
      Object.assign(carried.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      document.body.append(carried);
    }, (up, moved) => {
      carried.remove();
      const { x, y } = moved ? placeOf(up) : { x: 50, y: 50 };
      const onPicture = Math.min(x, y) >= 0 && Math.max(x, y) <= 100;
      if (up.type === "pointerup" && onPicture) put({ x: rounded(x, 0.5), y: rounded(y, 0.5) });
    });
  };
  return button;
}

find("#search").oninput = async ({ target }) => {
  const word = target.value.trim();
  const names = word ? await json("icons.json", { word }) : [];
  if (word !== target.value.trim()) return;
  find("#found").replaceChildren(...names.map((name) => portable(
    make("button", { title: name }, make("img", { src: iconAddress({ name }), alt: name, loading: "lazy" })),
    (place) => {
      change({ what: "add", values: { icon: name, ...place } });
      choosePiece(`icon ${card.icons.length}`);
    },
  )));
  if (word && !names.length) find("#found").append("No icon has such a name.");
};

addEventListener("piece", () => {
  const piece = chosenPiece();
  find("#chosen").hidden = !piece;
  if (!piece) return;
  find("#chosen-name").textContent = piece.title;
  find("#for-icons").hidden = piece.what !== "icon";
  for (const field of FIELDS) {
    if (field !== document.activeElement) field.value = rounded(piece[field.name], 0.1);
  }
});

for (const field of FIELDS) {
  field.onchange = () => {
    if (field.value && chosenPiece()) save(chosenPiece(), { [field.name]: field.valueAsNumber });
  };
}
find("#mirror").onclick = () => save(chosenPiece(), { mirror: !chosenPiece().mirror });
find("#remove").onclick = () => {
  change({ what: "remove", which: chosenPiece().which, values: {} });
  choosePiece(null);
  find("#frame").replaceChildren();  // the icons after it are about to change their indexes
};
find("#ground").onchange = ({ target }) => change({ what: "card", values: { ground: target.value } });
