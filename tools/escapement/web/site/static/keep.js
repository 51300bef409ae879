/**
 * Has the browser store the part of the site that this page is in, for use with no network.
 * A page with much to load calls it once it is ready.
 * @returns {Promise<boolean>} Whether all of it is stored.
 */
export async function keepOffline() {
  try {
    await navigator.serviceWorker.register(new URL("offline.js", import.meta.url));
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    active?.postMessage(location.href, [port2]);
    const { data: kept } = await new Promise((resolve) => {
      port1.onmessage = resolve;
    });
    document.documentElement.dataset.offline = kept;
    return kept;
  } catch {
    return false; // as on an http address, or in a private window
  }
}
