// Puts a card's picture in an <img>. The folder changes with the adventure, its language and its build.
import { layers } from "./link.js";
import { say } from "./words.js";

let table = {};

export function usePictures(news) {
  table = news;
}

// `size` is "small", "table" or "close".
export function setPicture(image, card, side, size) {
  const name = `${table.folder}/${card}/${side}`;
  if (image.dataset.picture === name) return;
  image.dataset.picture = name;
  const wanted = layers(table.folder, card, side, size);
  if (wanted.then) { // beside the editor, it has yet to be drawn
    wanted.then(([address]) => image.dataset.picture === name && (image.src = address), () => {});
    return;
  }
  // The table's picture is at hand, and stands in until a sharper one arrives.
  const standIn = size === "close" && wanted.length === 1 ? layers(table.folder, card, side, "table") : [];
  const lay = (under) => (image.style.backgroundImage = under.map((each) => `url("${each}")`).join());
  lay(standIn);
  // By itself, the layer underneath shows another card or another language.
  image.onload = () => wanted.length > 1 && lay(wanted.slice(0, -1));
  image.removeAttribute("src");
  image.src = wanted.at(-1);
}

// For screen readers.
export function inWords(card, side) {
  const text = table[`${side}s`][card];
  return text ? `${say("card", card)}. ${text}` : say("card", card);
}
