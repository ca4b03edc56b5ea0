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
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

/** A sha256 in hexadecimal, as a request's `integrity` has it. */
function integrityOf(hash: string): string {
  const pairs = hash.match(/../g) ?? [];
  const bytes = pairs.map((pair) => Number.parseInt(pair, 16));
  return `sha256-${btoa(String.fromCharCode(...bytes))}`;
}

/** Fetches every file of this build. It fails if any is not as it was built. */
export async function keepBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  const fetches = Object.entries(BUILD.hashes).map(([path, hash]) => {
    const address = HOME + path.replace(/index\.html$/, "");
    const integrity = integrityOf(hash);
    return cache.add(new Request(address, { cache: "no-cache", integrity }));
  });
  await Promise.all(fetches);
}

async function sha256(response: Response): Promise<string> {
  const body = await response.clone().arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const pairs = Array.from(digest, (byte) =>
    byte.toString(16).padStart(2, "0"),
  );
  return pairs.join("");
}

/** Copies the released files that other builds hold, so that an old save finds its game offline. */
export async function inheritReleased(): Promise<void> {
  const own = await caches.open(CACHE);
  for (const name of await otherCaches()) {
    const other = await caches.open(name);
    for (const response of await other.matchAll()) {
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
  const wanted = BUILD.released[address.slice(HOME.length)];
  if ((await sha256(response)) !== wanted) return;
  const cache = await caches.open(CACHE);
  await cache.put(address, response);
}
