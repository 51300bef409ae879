// A drag moves a card, or turns it by its handle. A press that goes nowhere is a click.
import { cardAt, cards, choose, position, shift } from "./cards.js";

const SLACK = 5; // pixels
let focusedByDrag = null;

// Such a card takes the arrows, but Enter is still meant for the box.
export const hasFocusByDrag = () => document.activeElement === focusedByDrag;

// `clicked` is given the card, or nothing for the cloth, and whether it was on the handle.
export function followDrags(view, clicked) {
  let wasDrag = false;

  function grab(card, press) {
    const { element, x, y, angle } = card;
    const height = element.style.zIndex;
    const byHandle = press.target.matches(".handle");
    const from = view.point(press);
    const bearing = (point) => (Math.atan2(point.y - y, point.x - x) * 180) / Math.PI;
    const letGo = () => (element.onpointermove = element.onpointerup = view.onpinch = null);
    press.target.setPointerCapture(press.pointerId);

    element.onpointermove = (event) => {
      wasDrag ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
      if (!wasDrag) return;
      const to = view.point(event);
      if (byHandle) card.angle = 5 * Math.round((angle + bearing(to) - bearing(from)) / 5);
      else Object.assign(card, { x: x + to.x - from.x, y: y + to.y - from.y });
      element.style.zIndex = cards.size;
      position(card);
    };
    element.onpointerup = () => {
      letGo();
      if (!wasDrag) return;
      shift(card, 0, 0, 0);
      choose(card);
      element.focus({ preventScroll: true });
      focusedByDrag = element;
      element.onblur = () => (focusedByDrag = null);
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
