// Keeps one whole release for playing offline. The build fills in the names between @ signs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other games, and other copies of this one, may share the host and its caches.
const CACHE_PREFIX = `tilefall ${worker.registration.scope} `;
const CACHE = `${CACHE_PREFIX}@RELEASE@`;
const FILES = "@FILES@".split(" ");
/** Too large to fetch for everyone, so it is kept once the game has asked for it. */
const ON_DEMAND = "@RELEASE@/learned.tfweights";
const PAGE = "index.html";
/** How long a slow network may keep the player from the copy they already have. */
const PATIENCE_MS = 3000;

async function keepRelease() {
  // A release's own folder never changes, so the download that just finished may serve again.
  const requests = FILES.map((file) => new Request(file, { cache: file.includes("/") ? "force-cache" : "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page names its release, so asking the network for it first brings a new one at once.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fresh;
  // A host may have redirected index.html to its folder, and a navigation refuses such an answer.
  const fallback = new Response(kept.body, kept);
  /** @type {Promise<Response>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, fallback));
  const checked = fresh.then((response) => (response.status < 400 ? response : fallback));
  return Promise.race([checked.catch(() => fallback), timeout]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keptFile(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  const response = kept ?? (await fetch(request));
  if (!kept && response.status === 200 && request.url.endsWith(ON_DEMAND)) {
    // A full cache costs only the offline copy.
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isThePage = [worker.registration.scope, worker.registration.scope + PAGE].includes(origin + pathname);
  event.respondWith(isThePage ? newestPage(event.request) : keptFile(event.request));
});
