// Keeps the site for use offline. `assemble.js` fills in the build's name and its files.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
/** The coach and the maker of videos are large, so each is kept only for a visitor who has used it. */
const ON_DEMAND = ["network.bin.zlib", "muxer.js"];
/** How long the host may take to answer before the kept page is used, in milliseconds. */
const PATIENCE = 3000;
/** Such a folder is named after its contents, so its files never change. */
const FIXED_FOLDER = /^[0-9a-f]{6,}\//;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share a host, and so its caches.
const CACHE_PREFIX = `tilefarm ${scope} `;
const CACHE = CACHE_PREFIX + BUILD;

/** Returns the caches of earlier builds, from the oldest. */
async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

/** @param {string} address */
function nameOf(address) {
  return address.slice(address.lastIndexOf("/") + 1);
}

/** Returns the names of the files that earlier builds have kept. */
async function namesKept() {
  const names = new Set();
  for (const cache of await earlierCaches()) {
    for (const request of await (await caches.open(cache)).keys()) names.add(nameOf(request.url));
  }
  return names;
}

/** Keeps this build whole, or fails and leaves the earlier one in use. */
async function install() {
  const used = await namesKept();
  const files = FILES.filter((file) => !ON_DEMAND.includes(nameOf(file)) || used.has(nameOf(file)));
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    const unchanged = await caches.match(file);
    await (unchanged ? cache.put(file, unchanged) : cache.add(file));
  };
  await Promise.all([cache.add(new Request("./", { cache: "reload" })), ...files.map(keep)]);
  await worker.skipWaiting();
}

/** The build before this one stays, since an open tab may still be running it. */
async function activate() {
  const unused = (await earlierCaches()).slice(0, -1);
  await Promise.all(unused.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host comes first, so that a new build is seen at once. If it fails or hangs, the kept page is used.
 * @param {Request} request
 */
async function page(request) {
  const fromHost = fetch(request);
  /** @type {Promise<undefined>} */
  const timeUp = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fromHost.catch(() => undefined), timeUp]);
  if (answer && answer.status < 400) return answer;
  return (await caches.match("./", { cacheName: CACHE })) ?? fromHost;
}

/** @param {FetchEvent} event */
async function fixedFile(event) {
  const kept = await caches.match(event.request);
  if (kept) return kept;
  const response = await fetch(event.request);
  const cache = await caches.open(CACHE);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const [address = ""] = event.request.url.split(/[?#]/);
  if (!address.startsWith(scope)) return;
  const path = address.slice(scope.length);
  if (path === "" || path === "index.html") event.respondWith(page(event.request));
  else if (FIXED_FOLDER.test(path)) event.respondWith(fixedFile(event));
});
