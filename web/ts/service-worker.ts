// Keeps one whole build of the museum, for use offline. A newer one is fetched beside it, checked,
// and takes over only once every page of the old one has closed, so the two never mix.

/** The build puts this in front. `hashes` has each file's sha256, by its path. */
declare const BUILD: { version: string; hashes: Record<string, string> };

/** TypeScript cannot have the page's types and a worker's in one project. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const clients: { claim(): Promise<void> };

const HOME = new URL("./", location.href).href;
/** Other museums may share the origin. */
const FAMILY = `afterglow ${HOME} `;
const CACHE = FAMILY + BUILD.version;

function on(kind: string, listener: (event: WorkerEvent) => void): void {
  addEventListener(kind, listener as EventListener);
}

async function keep(cache: Cache, [path, hash]: [string, string]): Promise<void> {
  const digest = String.fromCharCode(
    ...(hash.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16)),
  );
  const address = HOME + path.replace(/index\.html$/, "");
  await cache.add(new Request(address, { cache: "no-cache", integrity: `sha256-${btoa(digest)}` }));
}

on("install", (event) => {
  const fill = (cache: Cache): Promise<unknown> =>
    Promise.all(Object.entries(BUILD.hashes).map((file) => keep(cache, file)));
  event.waitUntil(caches.open(CACHE).then(fill));
});

on("activate", (event) => {
  const isStale = (name: string): boolean => name.startsWith(FAMILY) && name !== CACHE;
  const tidy = (names: string[]): Promise<unknown> =>
    Promise.all(names.filter(isStale).map((name) => caches.delete(name)));
  event.waitUntil(
    caches
      .keys()
      .then(tidy)
      .then(() => clients.claim()),
  );
});

on("fetch", (event) => {
  const address = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (!address.startsWith(HOME)) return;
  event.respondWith(
    caches
      .match(address, { cacheName: CACHE, ignoreVary: true })
      .then((kept) => kept ?? fetch(event.request)),
  );
});

export {};
