// What every view is made with. Texts put in a template stay texts, and never become markup.
import htm from "htm";
import { h } from "preact";

/** @typedef {import("preact").ComponentChildren} View */
/** @typedef {((...values: any[]) => unknown) | object | string | number | bigint | boolean | null | undefined} Part */

/** @type {(strings: TemplateStringsArray, ...parts: Part[]) => View} */
export const html = /** @type {any} */ (htm).bind(h);

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} name @param {Uint8Array | string} content */
export function download(name, content) {
  const blob = new Blob([/** @type {BlobPart} */ (content)], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
