// How the editor gives a built table to My box: through the storage of the tab that both are in.

const KEY = "escapement handed over";

/** Throws if the browser refuses to store it. @param {string} name @param {Uint8Array} table */
export function handOver(name, table) {
  const content = btoa(Array.from(table, (byte) => String.fromCharCode(byte)).join(""));
  sessionStorage.setItem(KEY, JSON.stringify({ name, content }));
}

/** The table, as if its file had been chosen. It is given only once. @returns {File | null} */
export function takeHandedOver() {
  try {
    const { name, content } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    sessionStorage.removeItem(KEY);
    return new File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], name);
  } catch {
    return null;
  }
}
