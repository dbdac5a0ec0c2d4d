// Keeps the game for use offline. The build fills in `VERSION` and `FILES`.
//
// A version's files are in a folder named after it, so two versions never mix. A new version is
// fetched whole in the background, and is first used when the page is next opened.

const VERSION = "{{version}}";
const FILES = "{{files}}".split("|");
const SETTINGS = "settings.toml";
const PATIENCE_MILLISECONDS = 1500;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
const CACHE = `${SITE} ${VERSION}`;

/** The site's settings may change at any time. Their last copy, or their absence, is kept. */
async function refreshSettings() {
  const response = await fetch(SETTINGS, { cache: "no-cache" });
  if (response.status >= 500) throw new Error(`${SETTINGS}: ${response.status}`);
  await (await caches.open(CACHE)).put(SETTINGS, response.clone());
  return response;
}

async function settings() {
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const fresh = await Promise.race([refreshSettings().catch(() => null), waited]);
  return fresh ?? (await caches.match(SETTINGS, { cacheName: CACHE })) ?? Response.error();
}

async function install() {
  const page = await fetch(SITE, { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is being updated");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(SITE, page);
  await refreshSettings();
  await worker.skipWaiting();
}

/** The page that is opening takes the game over from any that runs an older version. */
async function dropOlderVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${SITE} `));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A page that runs an older version still finds its own files. @param {RequestInfo} request */
async function kept(request) {
  const own = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  if (address === SITE || address === `${SITE}index.html`) {
    event.respondWith(kept(SITE));
    event.waitUntil(dropOlderVersions());
  } else if (address === SITE + SETTINGS) {
    event.respondWith(settings());
  } else if (event.request.method === "GET" && address.startsWith(SITE)) {
    event.respondWith(kept(event.request));
  }
});
