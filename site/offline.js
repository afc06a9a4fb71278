// The service worker. It keeps one whole version of the site; the PDF code joins it on first use.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills this in.
const BUILD = { version: "", files: [""] };

// Several copies of the site may share a host, and so its caches.
const PREFIX = `amazons ${service.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

service.addEventListener("install", (event) => {
  const requests = ["./", ...BUILD.files].map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

service.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await service.clients.claim();
  };
  event.waitUntil(tidy());
});

service.addEventListener("fetch", (event) => {
  const respond = async () => {
    const cache = await caches.open(CACHE);
    const response = (await cache.match(event.request, { ignoreSearch: true })) ?? (await fetch(event.request));
    if (response.ok && event.request.url.includes("/print-wasm")) await cache.put(event.request, response.clone());
    return response;
  };
  if (event.request.method === "GET") event.respondWith(respond());
});
