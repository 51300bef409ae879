// What the editor's views are made with.
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../static/view.js";

export { bytesOf, download, html, messageOf } from "../../static/view.js";

/** @typedef {import("../../static/view.js").View} View */

/**
 * The latest answer to a question that is asked again when `reasons` change, one at a time.
 * @template Answer
 * @param {() => Promise<Answer>} question
 * @param {unknown[]} reasons
 * @returns {{ answer?: Answer, fault?: string, busy: boolean }}
 */
export function useAnswer(question, reasons) {
  const [known, setKnown] = useState({ reasons: /** @type {unknown[] | null} */ (null) });
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let wanted = true;
    turn.current = turn.current.then(async () => {
      if (!wanted) return;
      const found = await question().then(
        (answer) => ({ answer, fault: "" }),
        (error) => ({ fault: messageOf(error) }),
      );
      if (wanted) setKnown((before) => ({ ...before, ...found, reasons }));
    });
    return () => {
      wanted = false;
    };
  }, reasons);
  return { ...known, busy: !known.reasons?.every((each, index) => each === reasons[index]) };
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
