// A drag moves a card, or turns it by its handle or with Shift. A press that goes nowhere is a click.
import { cardAt, cards, choose, position, shift } from "./cards.js";
import { lendFocus } from "./keyboard.js";
import { send } from "./link.js";
import { covered, edgeToEdge, swung } from "./placing.js";
import { PIXELS_PER_MM } from "./viewport.js";

const SLACK = 5; // pixels
const PULL = { pixels: 14, most: 15 }; // of a neighbour's edge; the most is in millimetres

// `clicked` is given the card, or nothing for the cloth, and whether it was on the handle.
export function followDrags(view, clicked) {
  let wasDrag = false;

  function grab(card, press) {
    const { element, x, y, angle } = card;
    const height = element.style.zIndex;
    const byHandle = press.target.matches(".handle") || press.shiftKey;
    const from = view.point(press);
    let traded; // the card of a row whose place this one would take
    press.target.setPointerCapture(press.pointerId);

    function letGo() {
      element.onpointermove = element.onpointerup = element.onpointercancel = view.onpinch = null;
      element.classList.remove("held");
    }

    function carry(to, isFree) {
      Object.assign(card, { x: x + to.x - from.x, y: y + to.y - from.y });
      const others = isFree ? [] : [...cards.values()].filter((other) => other !== card);
      const reach = Math.min(PULL.most, PULL.pixels / view.zoom / PIXELS_PER_MM);
      traded = covered(card, others.filter(({ joined }) => joined), reach);
      const place = traded ?? edgeToEdge(card, others, reach) ?? card;
      Object.assign(card, { x: place.x, y: place.y });
    }

    element.onpointermove = (event) => {
      wasDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
      if (!wasDrag) return;
      if (byHandle) Object.assign(card, swung({ x, y, angle }, from, view.point(event)));
      else carry(view.point(event), event.altKey);
      choose(card);
      element.classList.add("held");
      element.style.zIndex = cards.size;
      position(card);
    };
    element.onpointerup = () => {
      letGo();
      if (!wasDrag) return;
      if (traded) send("trade", card.card, traded.card);
      else shift(card, 0, 0, 0);
      lendFocus(element);
    };
    // A second finger means that the first was never after the card.
    view.onpinch = element.onpointercancel = () => {
      letGo();
      wasDrag = true;
      element.style.zIndex = height;
      position(Object.assign(card, { x, y, angle }));
    };
  }

  view.frame.addEventListener("pointerdown", (press) => {
    if (press.button !== 0 || view.pinching) return;
    wasDrag = false;
    const card = cardAt(press.target);
    if (card) grab(card, press);
  });
  // Acting on the click itself keeps a finger's late click from landing on the opened lens.
  view.frame.addEventListener("click", ({ target, detail }) => {
    if (!wasDrag || !detail) clicked(cardAt(target), target.matches(".handle"));
  });
}
