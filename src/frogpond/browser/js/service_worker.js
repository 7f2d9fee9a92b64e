/**
 * Stores one edition of the static site, whole, and serves it with no network. It is published at the site's
 * root, and is no module, because older versions of Firefox allow none here. updates.js is the page's side.
 */

/** @type {{edition: string, hashes: Record<string, string>}} Hashes are by paths within the edition. */
const { edition, hashes } = JSON.parse("FILLED IN BY THE BUILD");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// All of an origin's sites share its caches.
const CACHE_PREFIX = `frogpond ${ROOT} `;
const DOWNLOADS_AT_ONCE = 4;
const FOR_STUDY = /\b(coach|chardet|analysis|review|puzzles|course|experiment)\b/;
const FRAME = { path: "pages/frame.txt", type: "text/html; charset=utf-8" };
/** The host's own copies of these may be newer than the edition, so the edition's are served in their place. */
const ROOT_FILES = new Map([
  ["", FRAME],
  ["index.html", FRAME],
  ["manifest.webmanifest", { path: "pages/manifest.txt", type: "application/manifest+json" }],
]);

/** @type {(path: string, folder?: string) => string} */
const urlOf = (path, folder = edition) => `${ROOT}${folder}/${path}`;

/** @param {string} url */
const fromRoot = (url) => (url.startsWith(ROOT) ? url.slice(ROOT.length).split(/[?#]/)[0] : null);

/** @type {(path: string, folder?: string) => Promise<Response | undefined>} */
const stored = (path, folder = edition) =>
  caches.match(urlOf(path, folder), { cacheName: CACHE_PREFIX + folder, ignoreVary: true });

async function otherEditions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  return names.map((name) => name.slice(CACHE_PREFIX.length)).filter((folder) => folder !== edition);
}

/** Store whatever is missing. What one try has stored stays for the next. */
async function storeEdition() {
  const cache = await caches.open(CACHE_PREFIX + edition);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(hashes).filter((path) => !present.has(urlOf(path)));
  // They are taken from the end, and what only study needs comes last.
  missing.sort((one, other) => +FOR_STUDY.test(other) - +FOR_STUDY.test(one));
  const others = await otherEditions();
  async function storeSome() {
    for (let path = missing.pop(); path; path = missing.pop())
      await cache.put(urlOf(path), (await unchanged(path, others)) ?? (await download(path)));
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, storeSome));
}

/**
 * Another edition's copy of a file, if it has the same contents.
 * @param {string} path
 * @param {string[]} folders
 */
async function unchanged(path, folders) {
  for (const folder of folders) {
    const response = await stored(path, folder);
    if (!response) continue;
    const bytes = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (btoa(String.fromCharCode(...digest)) !== hashes[path]) continue;
    // The old response carries its old address, from which a script would import the old edition's modules.
    return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
  }
}

/**
 * The HTTP cache has what the page has already loaded, but it may also have kept a wrong answer.
 * @param {string} path
 */
function download(path) {
  const integrity = `sha256-${hashes[path]}`;
  return fetch(urlOf(path), { integrity, cache: "force-cache" }).catch(() =>
    fetch(urlOf(path), { integrity, cache: "reload" }),
  );
}

/**
 * A stored response goes out untouched, so that the browser can keep compiled code with it.
 * @param {Request} request
 * @param {string} folder
 * @param {string} path
 */
async function editionFile(request, folder, path) {
  return (await stored(path, folder).catch(() => null)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {{path: string, type: string}} file
 */
async function rootFile(request, { path, type }) {
  const response = await stored(path).catch(() => null);
  return response ? new Response(response.body, { headers: { "Content-Type": type } }) : fetch(request);
}

/** @param {Client} tab */
async function isOnlyTab(tab) {
  const all = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.every(({ id, url }) => id === tab.id || ROOT_FILES.get(fromRoot(url) ?? "/") !== FRAME);
}

/**
 * Drop the editions that nobody needs, and get back whatever was deleted from this one.
 * @param {Client} tab One that runs this edition.
 */
async function tidy(tab) {
  const others = await otherEditions();
  const alone = await isOnlyTab(tab);
  const { installing, waiting } = worker.registration;
  if (alone && !installing && !waiting)
    await Promise.all(others.map((folder) => caches.delete(CACHE_PREFIX + folder)));
  await storeEdition();
}

// If this fails, the browser discards the worker, and the one before it carries on.
worker.addEventListener("install", (event) => event.waitUntil(storeEdition()));

// The first visit then needs no reload to go on with no network.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const asked = fromRoot(request.url);
  if (request.method !== "GET" || asked === null) return;
  const atRoot = ROOT_FILES.get(asked);
  const [, folder, path] = asked.match(/^(v-[0-9a-f]{12})\/(.+)/) ?? [];
  if (atRoot) event.respondWith(rootFile(request, atRoot));
  else if (folder) event.respondWith(editionFile(request, folder, path));
});

worker.addEventListener("message", (event) => {
  const tab = /** @type {Client} */ (event.source);
  if (event.data.takeOver)
    event.waitUntil(isOnlyTab(tab).then((alone) => (alone ? worker.skipWaiting() : undefined)));
  else if (event.data.running === `${edition}/`) event.waitUntil(tidy(tab));
});
