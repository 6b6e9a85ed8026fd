// The service worker: keeps one whole build, and serves it with or without a network.
// The build's folder is named after its contents, so a tab that still runs an older build goes on finding its own files.

/** @typedef {{name: string, files: string[], page: string}} Build */
/** The builder defines `self.build`. */
const build = /** @type {Build} */ (/** @type {{build?: Build}} */ (self).build);
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Caches belong to the whole origin, which may hold other sites. */
const PREFIX = `oxo ${scope} `;
const CACHE = PREFIX + build.name;
const ASK_AGAIN_MS = 2000;

let stopAsking = () => {};

/** @param {string} address */
function isThePage(address) {
  const { origin, pathname } = new URL(address);
  return [scope, `${scope}index.html`].includes(origin + pathname);
}

/** All or nothing: if one file fails, the build that is there stays. */
async function install() {
  const cache = await caches.open(CACHE);
  // The manifest's name is the same in every build, so the browser's own cache may hold the last one's.
  const manifest = new Request('manifest.json', { cache: 'reload' });
  await cache.addAll([manifest, ...build.files.map((file) => `${build.name}/${file}`)]);
}

/** Chromium stops the old worker to make way. A request that comes just then starts it again, and this one is left
 * waiting, for up to five minutes, unless it asks once more. */
function takeOver() {
  const again = setInterval(() => worker.skipWaiting(), ASK_AGAIN_MS);
  stopAsking = () => clearInterval(again);
  return worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  if (request.mode === 'navigate' && isThePage(request.url)) {
    // A browser that is short of space may have thrown the cache away.
    if (!(await caches.has(CACHE))) return fetch(request);
    return new Response(build.page, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  }
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** A page has said which build it runs. If it is this one and there is no other tab, older builds can go.
 * @param {unknown} name */
async function removeOlderBuilds(name) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (name !== build.name || tabs.filter(({ url }) => isThePage(url)).length > 1) return;
  if (!(await caches.has(CACHE))) await install();
  // They come oldest first, and a later one may be being installed.
  const ours = (await caches.keys()).filter((key) => key.startsWith(PREFIX));
  await Promise.all(ours.slice(0, ours.indexOf(CACHE)).map((key) => caches.delete(key)));
}

worker.addEventListener('install', (event) => event.waitUntil(install().then(takeOver)));
worker.addEventListener('activate', (event) => {
  stopAsking();
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
worker.addEventListener('message', (event) => {
  event.source?.postMessage(build.name);
  event.waitUntil(removeOlderBuilds(event.data));
});
