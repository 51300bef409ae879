// For an author: which variant of each adventure is at hand, and its values.
import { find, make } from "../../static/dom.js";
import { send } from "./link.js";

/**
 * @typedef {{ id: string, number: number, count: number, values: string[][], word: string }} Dealt
 * @param {Dealt[]} dealt
 */
export function showVariants(dealt) {
  find("#variants").hidden = dealt.length === 0;
  find("#variants").replaceChildren(...dealt.flatMap((each) => panel(each, dealt.length > 1)));
}

/** @param {Dealt} dealt @param {boolean} isNamed */
function panel({ id, number, count, values, word }, isNamed) {
  const choice = document.createElement("select");
  choice.ariaLabel = word;
  for (let each = 1; each <= count; each++) {
    choice.add(
      new Option(`${isNamed ? `${id}: ` : ""}${word} ${each}`, `${each}`, false, each === number),
    );
  }
  choice.onchange = () => {
    send("vary", id, Number(choice.value));
    choice.blur(); // the next keys are meant for the box
  };
  const rows = values.flatMap(([name, value]) => [
    make("dt", {}, `$${name}`),
    make("dd", {}, value),
  ]);
  return [choice, make("dl", {}, ...rows)];
}
