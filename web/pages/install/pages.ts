// Which build each open page belongs to. It is stored, because a browser stops an idle worker.

import { CACHE, HOME, otherCaches } from "./build.ts";

declare const clients: {
  matchAll(options: { type: "all" }): Promise<{ id: string }[]>;
};
declare const registration: ServiceWorkerRegistration;

/** Holds the name of the cache of each page or worker that an older build began, by its id. */
const PAGES = `afterglow-pages ${HOME}`;
/** In place of an id: the build that new pages get. */
const ACTIVE = "active";

async function read(id: string): Promise<string | undefined> {
  const entry = await caches.match(HOME + id, { cacheName: PAGES });
  return entry?.text();
}

async function write(id: string, cache: string): Promise<void> {
  const pages = await caches.open(PAGES);
  await pages.put(HOME + id, new Response(cache));
}

async function openIds(): Promise<string[]> {
  const open = await clients.matchAll({ type: "all" });
  return open.map((client) => client.id);
}

/** The name of the cache that serves a page or worker. */
export async function cacheOf(id: string): Promise<string> {
  return (await read(id)) ?? CACHE;
}

/** A worker belongs to the build of the page that starts it. */
export async function adopt(id: string, cache: string): Promise<void> {
  if (cache !== CACHE) await write(id, cache);
}

/** Leaves the pages that are open with the build that has served them so far. */
export async function takeOver(): Promise<void> {
  // Release 0.1.0 stored no name, but deleted every cache older than its own.
  const [oldest] = await otherCaches();
  const previous = (await read(ACTIVE)) ?? oldest ?? CACHE;
  for (const id of await openIds()) {
    if (!(await read(id))) await adopt(id, previous);
  }
  await write(ACTIVE, CACHE);
}

/** Deletes the builds that no page uses, and forgets the pages that did. */
export async function tidy(): Promise<void> {
  const others = await otherCaches();
  // One of those is then a newer build's.
  if (registration.installing || registration.waiting) return;
  const pages = await caches.open(PAGES);
  const entries = await pages.keys();
  const ids = entries.map(({ url }) => url.slice(HOME.length));
  const open = await openIds();
  const inUse = ids.filter((id) => id === ACTIVE || open.includes(id));
  const used = new Set(await Promise.all(inUse.map(read)));
  for (const id of ids) {
    // A worker that is still starting is not yet open, so an id is kept for as long as its build.
    if (!used.has(await read(id))) await pages.delete(HOME + id);
  }
  const unused = others.filter((name) => !used.has(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}
