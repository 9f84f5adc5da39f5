// Keeps an exported site for use offline. `playground export` copies this to the site's top, after a line that
// sets self.site. Assets have their hash in their path, so they come from the cache. Pages come from the network
// while it answers, so a new export shows at once.

const worker = /** @type {ServiceWorkerGlobalScope & {site: {hash: string, paths: string[]}}} */ (
  /** @type {unknown} */ (self)
);
const root = worker.registration.scope;
const assets = `${root}assets/`;

// One host may serve several exports, and they share its caches.
const cachePrefix = `zk-playground ${root} `;
const cacheName = cachePrefix + worker.site.hash;

/** How long a page may take before the kept one is shown, in milliseconds. */
const patience = 3000;

/** @param {string} path */
function urlOf(path) {
  return root + path.split("/").map(encodeURIComponent).join("/");
}

/** The kept URLs, by their decoded form: a link may escape a lesson's name in another way. */
const kept = new Map(worker.site.paths.map((path) => [decodeURIComponent(urlOf(path)), urlOf(path)]));

/** Fails unless every file arrives, and the earlier export then stays in use. */
async function keepEverything() {
  const cache = await caches.open(cacheName);
  await Promise.all(
    [...kept.values()].map(async (url) => {
      if (!url.startsWith(assets)) return cache.add(new Request(url, { cache: "no-cache" }));
      const unchanged = await caches.match(url);
      return unchanged ? cache.put(url, unchanged) : cache.add(url);
    }),
  );
  await worker.skipWaiting();
}

async function dropEarlierExports() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} url the kept file that answers it
 */
async function answer(request, url) {
  const cached = await caches.match(url, { cacheName, ignoreVary: true });
  if (!cached) return fetch(request);
  if (url.startsWith(assets)) return cached;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? cached : response),
    () => cached,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience, cached))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepEverything()));
worker.addEventListener("activate", (event) => event.waitUntil(dropEarlierExports()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  const asked = decodeURIComponent(origin + pathname).replace(/\/index\.html$/, "/");
  const url = kept.get(asked);
  if (url) event.respondWith(answer(event.request, url));
  else if (kept.has(`${asked}/`)) event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
});
