// What every view is made with. Texts put in a template stay texts, and never become markup.
import htm from "htm";
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** @typedef {import("preact").ComponentChildren} View */
/** @typedef {((...values: any[]) => unknown) | object | string | number | bigint | boolean | null | undefined} Part */

/** @type {(strings: TemplateStringsArray, ...parts: Part[]) => View} */
export const html = /** @type {any} */ (htm).bind(h);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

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

/** @param {string} name @param {Uint8Array | string} content */
export function download(name, content) {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
