// A site's service worker: after one visit it plays with no network. The export sets VERSION and FILES.
const SITE = `escapement ${registration.scope} `;
const PATIENCE = 3000; // milliseconds to wait for a newer page

async function store() {
  const cache = await caches.open(SITE + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOlderVersions() {
  for (const name of await caches.keys()) {
    if (name.startsWith(SITE) && name !== SITE + VERSION) await caches.delete(name);
  }
  await clients.claim();
}

// A picture is named after its content, and never changes. The page may have been exported again.
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const stored = await caches.match(address, { cacheName: SITE + VERSION });
  if (!stored) return fetch(request);
  if (request.mode !== "navigate") return stored;
  const fresh = fetch(request).then((reply) => (reply.ok ? reply : stored), () => stored);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))]);
}

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
