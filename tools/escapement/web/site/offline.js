// The site's service worker. Each part of the site that was visited works with no network.

/** @type {{ version: string, parts: Record<string, string[]> }} The files that each part needs. */
const SITE = JSON.parse("{}");

/** @type {any} The types of a page and of a service worker cannot be loaded together. */
const worker = self;
/** @type {string} */
const TOP = worker.registration.scope;
const CACHE = `escapement-site ${TOP}`;
const PATIENCE = 3000; // milliseconds to wait for a newer file
const NAMED_AFTER_CONTENT = /^python\/(pyodide-|.*\.zip$)/;
const FILES = new Set(Object.values(SITE.parts).flat());

/** @param {string} address */
function fileOf(address) {
  const path = address.replace(/[?#].*/, "");
  return (path.endsWith("/") ? `${path}index.html` : path).slice(TOP.length);
}

/** @param {string} address A page's. */
async function keep(address) {
  const cache = await caches.open(CACHE);
  const name = fileOf(address).split("/")[0];
  for (const part of new Set(["", name in SITE.parts ? name : ""])) {
    const mark = `${TOP}kept/${SITE.version}/${part}`;
    if (await cache.match(mark)) continue;
    for (const file of SITE.parts[part]) {
      if (NAMED_AFTER_CONTENT.test(file) && (await cache.match(TOP + file))) continue;
      await cache.add(new Request(TOP + file, { cache: "no-cache" }));
    }
    await cache.put(mark, new Response());
  }
}

/** What was kept of an older site is kept of this one, before the old files go. */
async function renew() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    const [, version, part] = fileOf(url).match(/^kept\/(\w+)\/(.*)/) ?? [];
    if (version && version !== SITE.version) await keep(`${TOP}${part}/`);
  }
  await worker.skipWaiting();
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (!FILES.has(fileOf(url)) && !url.includes(`kept/${SITE.version}/`)) await cache.delete(url);
  }
  // Until 1.2 the playing page stood here, with a cache of its own.
  for (const name of await caches.keys()) {
    if (name.startsWith(`escapement ${TOP} `)) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {string} file */
async function answer(request, file) {
  const stored = await caches.match(TOP + file, { cacheName: CACHE });
  if (!stored) return fetch(request);
  if (NAMED_AFTER_CONTENT.test(file)) return stored;
  const fresh = fetch(request).then(
    (reply) => (reply.ok ? reply : stored),
    () => stored,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))]);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(renew());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldFiles());
worker.onfetch = (/** @type {any} */ event) => {
  const file = event.request.url.startsWith(TOP) ? fileOf(event.request.url) : "";
  if (FILES.has(file)) event.respondWith(answer(event.request, file));
};
worker.onmessage = (/** @type {any} */ event) => {
  const kept = keep(event.data).then(
    () => true,
    () => false,
  );
  event.waitUntil(kept.then((whole) => event.ports[0].postMessage(whole)));
};
