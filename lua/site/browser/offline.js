// The service worker: keeps every file of one build, and serves them with or without a network.
// A newer build takes over once the tabs of this one are closed, so files of two builds never meet.

const { files, hash } = BUILD;

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// One server may hold several copies of the site.
const prefix = `zaidimas ${scope.registration.scope} `;
const cacheName = prefix + hash;

async function keepFiles() {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function serve(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keepFiles()));
scope.addEventListener("activate", (event) => event.waitUntil(takeOver()));
scope.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));
