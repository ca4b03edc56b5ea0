// The service worker's own build, and the cache that holds it.

/** The build puts this in front. Each file's sha256 is given by its path. */
declare const BUILD: {
  version: string;
  hashes: Record<string, string>;
  /** Earlier releases' tapes and games, which are fetched only on demand. */
  released: Record<string, string>;
};

export const HOME = new URL("./", location.href).href;
/** Other museums may share the origin. */
const FAMILY = `afterglow ${HOME} `;
export const CACHE = FAMILY + BUILD.version;

/** The caches of this museum's other builds, the oldest first. */
export async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter(
    (name) => name.startsWith(FAMILY) && name !== CACHE,
  );
}

async function keep(
  cache: Cache,
  [path, hash]: [string, string],
): Promise<void> {
  const digest = String.fromCharCode(
    ...(hash.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16)),
  );
  const address = HOME + path.replace(/index\.html$/, "");
  await cache.add(
    new Request(address, {
      cache: "no-cache",
      integrity: `sha256-${btoa(digest)}`,
    }),
  );
}

export async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(
    Object.entries(BUILD.hashes).map((file) => keep(cache, file)),
  );
}

async function sha256(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest(
    "SHA-256",
    await response.clone().arrayBuffer(),
  );
  return Array.from(new Uint8Array(digest), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** Copies the released files that other builds hold, so that an old save finds its game offline. */
export async function inheritReleased(): Promise<void> {
  const own = await caches.open(CACHE);
  for (const name of await otherCaches()) {
    for (const response of await (await caches.open(name)).matchAll()) {
      const hash = await sha256(response);
      for (const [path, wanted] of Object.entries(BUILD.released)) {
        if (hash === wanted) await own.put(HOME + path, response.clone());
      }
    }
  }
}

export function isReleased(address: string): boolean {
  return Object.hasOwn(BUILD.released, address.slice(HOME.length));
}

/** Keeps a released file that has been fetched, if it has come whole. */
export async function keepReleased(
  address: string,
  response: Response,
): Promise<void> {
  if ((await sha256(response)) !== BUILD.released[address.slice(HOME.length)])
    return;
  await (await caches.open(CACHE)).put(address, response);
}
