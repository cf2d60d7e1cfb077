// Keeps one release's files, so that the games that need no server open without one.

/** Filled in by the build. */
declare const RELEASE: { readonly name: string; readonly files: readonly string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;

const PREFIX = "plummet-";
/** A page that was open through an update still loads its own release's files. */
const RELEASES_KEPT = 2;
const PATIENCE_MS = 3_000;

worker.addEventListener("install", (event) => {
  const fill = caches.open(PREFIX + RELEASE.name).then((cache) => cache.addAll(RELEASE.files));
  event.waitUntil(fill.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.method !== "GET") return;
  if (/^\/(api|export)\//.test(pathname)) return;
  if (request.mode === "navigate") event.respondWith(newestPage(request));
  else if (pathname.startsWith("/assets/")) event.respondWith(keptFile(request));
});

async function takeCharge(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(PREFIX) && name !== PREFIX + RELEASE.name);
  await Promise.all(older.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server is asked first, so an update shows on the very next visit. */
async function newestPage(request: Request): Promise<Response> {
  const kept = await caches.match("/", { cacheName: PREFIX + RELEASE.name, ignoreVary: true });
  if (!kept) return fetch(request);
  const tooSlow = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  // A proxy answers 502 for a server that is down.
  const fresh = fetch(request).then((page) => (page.status >= 500 ? kept : page));
  return Promise.race([fresh.catch(() => kept), tooSlow]);
}

/** A file's name holds a hash of its content, so any copy is the right one. */
async function keptFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}
