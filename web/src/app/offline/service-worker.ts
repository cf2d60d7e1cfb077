// Caches one release's files, so that the games that need no server open without one.

/** Filled in by the build. Names are all of one length, and files are relative to this one. */
declare const RELEASE: { readonly name: string; readonly files: readonly string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;

const ROOT = worker.registration.scope;
/** Caches belong to the whole host, which may have other arcades under other paths. */
const PREFIX = `${new URL(ROOT).pathname.slice(1)}plummet-`;
const CACHE = PREFIX + RELEASE.name;
/** A page that was open through an update still loads its own release's files. */
const RELEASES_KEPT = 2;
const NETWORK_TIMEOUT_MS = 3_000;

worker.addEventListener("install", (event) => {
  event.waitUntil(fill().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ROOT) || request.method !== "GET") return;
  const path = request.url.slice(ROOT.length);
  if (/^(api|export)\//.test(path)) return;
  if (request.mode === "navigate") event.respondWith(newestPage(request));
  else if (path.startsWith("assets/")) event.respondWith(cachedFile(request));
});

async function fill(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(RELEASE.files);
  // The page names the script of its language, unless that is English.
  const page = await cache.match(ROOT, { ignoreVary: true });
  const script = (await page?.text())?.match(/assets\/language\.[\w.-]+/)?.[0];
  if (script) await cache.add(script);
}

async function activate(): Promise<void> {
  const isOurs = (name: string): boolean => name.slice(0, -RELEASE.name.length) === PREFIX;
  const older = (await caches.keys()).filter((name) => isOurs(name) && name !== CACHE);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server is asked first, so an update shows on the very next visit. */
async function newestPage(request: Request): Promise<Response> {
  const cached = await caches.match(ROOT, { cacheName: CACHE, ignoreVary: true });
  if (!cached) return fetch(request);
  const tooSlow = new Promise<Response>((resolve) =>
    setTimeout(resolve, NETWORK_TIMEOUT_MS, cached),
  );
  // A proxy answers 502 for a server that is down.
  const fresh = fetch(request).then((page) => (page.status >= 500 ? cached : page));
  return Promise.race([fresh.catch(() => cached), tooSlow]);
}

/** A file's name holds a hash of its content, so any copy is the right one. */
async function cachedFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
