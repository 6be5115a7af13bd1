// Keeps the site for use offline. `scripts/web` fills in the build's folder and its files.

const BUILD = "@BUILD@";
/** The coach's network is not among them: it is kept once it has been used. */
const OFFLINE_FILES = "@OFFLINE_FILES@".split(" ").map((name) => `${BUILD}/${name}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share a host, and so its caches.
const CACHE_PREFIX = `tilefarm ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll([new Request("./", { cache: "reload" }), ...OFFLINE_FILES]);
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network comes first, so that a new build is seen at once.
 * @param {Request} request
 */
function page(request) {
  return fetch(request).catch(
    async () => (await caches.match("./", { cacheName: CACHE })) ?? Response.error(),
  );
}

/**
 * A build's files never change, since its folder is named after their contents.
 * @param {FetchEvent} event
 */
async function fileOfTheBuild(event) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if ([scope, `${scope}index.html`].includes(address)) event.respondWith(page(event.request));
  else if (address.startsWith(`${scope}${BUILD}/`)) event.respondWith(fileOfTheBuild(event));
});
