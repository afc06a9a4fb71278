// The service worker. It is the same for all versions of the site, so an update never waits for old tabs to close.
//
// Each version has a cache of its own. The kept page is replaced only when all that its successor needs for play
// is in that cache. This is a classic script, since Firefox 115 has no modules in service workers.
//
// The kept version opens if the host is slow, fails, sends some other page, or a file with the wrong hash. Versions never
// mix, since no address in `v-HASH/` ever has other content.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** How many milliseconds an opening page waits: for the host to name its version, and then for a new one to arrive. */
const CHECK_PATIENCE = 2000;
const DOWNLOAD_PATIENCE = 4000;

const ROOT = service.registration.scope;
const PAGE = `${ROOT}index.html`;
/** A whole page of ours, and its version. A network's login form or half a file does not match. */
const PAGE_PATTERN = /<meta name="amazons-static" content="(v-[0-9a-f]+)">.*<\/html>/s;

/** Several copies of the site may share a host, and so its caches. */
const CACHE_PREFIX = `amazons ${ROOT} `;
const PAGE_CACHE = `${CACHE_PREFIX}page`;

/** Groups in a version's `files.json`. The page says in this script's address which build for play it runs. */
const FOR_PLAY = ["common", new URLSearchParams(location.search).get("play") ?? "play"];
const FOR_PRINT = ["print"];

/** @typedef {{ version: string, response: Response }} Page */

service.addEventListener("install", (event) => {
  const installed = fetchPage().then(keepPage);
  event.waitUntil(installed.then(() => service.skipWaiting()));
});

service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));

// A page sends its version when it is playable.
service.addEventListener("message", (event) => event.waitUntil(complete(event.data)));

service.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  if (request.mode !== "navigate") event.respondWith(openFile(request));
  else if (isPage(request.url)) event.respondWith(openPage(event));
});

/** @param {string} url */
function isPage(url) {
  const { origin, pathname } = new URL(url);
  return [ROOT, PAGE].includes(origin + pathname);
}

/**
 * The host's version if it arrives whole and in time, or else the kept one. A late download goes on, for next time.
 * @param {FetchEvent} event
 */
async function openPage(event) {
  const checked = fetchPage();
  const updated = checked.then(keepPage);
  event.waitUntil(updated.catch(() => {}));
  if (await succeedsWithin(CHECK_PATIENCE, checked)) await succeedsWithin(DOWNLOAD_PATIENCE, updated);
  return (await keptPage()) ?? fetch(event.request);
}

/** @param {Request} request */
async function openFile(request) {
  for (const cacheName of await versionCaches()) {
    const kept = await caches.match(request.url, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

/**
 * Adds the build for pictures and PDFs to a version that is in use.
 * @param {string} version
 */
async function complete(version) {
  await download(version, FOR_PRINT);
  await dropVersionsBefore(version);
}

/**
 * Any other tab may still run an older version, so this does nothing unless the newest is in the only tab.
 * @param {string} version
 */
async function dropVersionsBefore(version) {
  const kept = await keptPage();
  if (!kept || versionOf(await kept.text()) !== version) return;
  const tabs = await service.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isPage(url)).length > 1) return;
  // They are in the order of their creation, so a later one is an update on its way.
  const names = await versionCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE_PREFIX + version)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function versionCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== PAGE_CACHE);
}

function keptPage() {
  return caches.match(PAGE, { cacheName: PAGE_CACHE, ignoreVary: true });
}

/** @param {string} html */
function versionOf(html) {
  return PAGE_PATTERN.exec(html)?.[1];
}

/** @returns {Promise<Page>} */
async function fetchPage() {
  const fetched = await fetch(PAGE, { cache: "no-store" });
  const html = await fetched.text();
  const version = versionOf(html);
  if (!fetched.ok || !version) throw new Error("the host did not send the page");
  // A copy, since hosts may redirect index.html, and a browser refuses to open a response that was redirected.
  return { version, response: new Response(html, { headers: fetched.headers }) };
}

/** @param {Page} page */
async function keepPage({ version, response }) {
  await download(version, FOR_PLAY);
  const cache = await caches.open(PAGE_CACHE);
  await cache.put(PAGE, response);
}

/**
 * Fetches what the version's cache lacks of these groups.
 * @param {string} version
 * @param {string[]} groups
 */
async function download(version, groups) {
  const folder = `${ROOT}${version}/`;
  const cache = await caches.open(CACHE_PREFIX + version);
  const listing = await listingOf(folder, cache);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const keep = async (/** @type {[string, string]} */ [path, integrity]) => {
    const url = new URL(path, folder).href;
    if (!kept.has(url)) await cache.put(url, await fetchFile(url, integrity));
  };
  await Promise.all(groups.flatMap((group) => Object.entries(listing[group])).map(keep));
}

/**
 * @param {string} folder
 * @param {Cache} cache
 * @returns {Promise<Record<string, Record<string, string>>>} For each group, the hash of each path.
 */
async function listingOf(folder, cache) {
  const url = `${folder}files.json`;
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept.json();
  const response = await fetch(url, { cache: "no-store" });
  if (!response.ok) throw new Error("the host does not have this version");
  const listing = await response.clone().json();
  await cache.put(url, response);
  return listing;
}

/**
 * Takes the copy that the page has just loaded, if the browser still has it and it is sound.
 * @param {string} url
 * @param {string} integrity
 */
function fetchFile(url, integrity) {
  return fetch(url, { integrity, cache: "force-cache" }).catch(() => fetch(url, { integrity, cache: "reload" }));
}

/**
 * @param {number} milliseconds
 * @param {Promise<unknown>} work
 * @returns {Promise<boolean>}
 */
function succeedsWithin(milliseconds, work) {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), milliseconds);
    work.then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}
