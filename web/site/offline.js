// The service worker, which keeps the site for use with no network.
//
// Each version's files are in a folder named for their contents, so a page never gets another
// version's. An update changes only which page the next visit is given.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `scripts/site` fills in these two.
const FOLDER = "VERSION";
const FILES = "FILE_NAMES".split(" ");

/** The same site may be in two folders of one host, and they share their caches. */
const FAMILY = `pixel-snake ${worker.registration.scope} `;
const CACHE = FAMILY + FOLDER;

async function install() {
  const page = await fetch(".", { cache: "reload" });
  // A host that is halfway through an upload is tried again on the next visit.
  if (!(await page.clone().text()).includes(FOLDER)) throw new Error("The page is of another version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(".", page);
  await worker.skipWaiting();
}

/** An open page may still ask for a file of its own version, such as the neural weights. */
async function dropOldVersions() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting, scope } = worker.registration;
  // The one is the page that is being left, or the new one.
  if (pages.filter((page) => page.url.startsWith(scope)).length > 1 || installing || waiting) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const isPage = [".", "index.html"].some((name) => new URL(name, location.href).pathname === new URL(request.url).pathname);
  if (isPage && request.mode === "navigate") {
    event.waitUntil(dropOldVersions());
    return (await caches.match(".", { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
  }
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
