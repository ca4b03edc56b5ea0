// Copies everything that a browser keeps for a site into JSON, and back.

/** Runs in the page. */
export async function dumpStorage() {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function encode(value) {
    if (value instanceof Blob)
      return { $blob: new Uint8Array(await value.arrayBuffer()).toBase64() };
    if (value instanceof Uint8Array) return { $bytes: value.toBase64() };
    if (Array.isArray(value)) return Promise.all(value.map(encode));
    if (value === null || typeof value !== "object") return value;
    const fields = Object.entries(value).map(async ([key, field]) => [
      key,
      await encode(field),
    ]);
    return Object.fromEntries(await Promise.all(fields));
  }

  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((index) => [
        index,
        store.index(index).keyPath,
      ]);
      const [keys, values] = await Promise.all([
        done(store.getAllKeys()),
        done(store.getAll()),
      ]);
      const { keyPath } = store;
      stores.push({
        name: storeName,
        keyPath,
        indexes,
        keys,
        values: await encode(values),
      });
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return { localStorage: { ...localStorage }, databases };
}

/** Runs in the page, which must be one that has not opened any storage. */
export async function restoreStorage(dump) {
  function decode(value) {
    if (Array.isArray(value)) return value.map(decode);
    if (value === null || typeof value !== "object") return value;
    if ("$blob" in value) return new Blob([Uint8Array.fromBase64(value.$blob)]);
    if ("$bytes" in value) return Uint8Array.fromBase64(value.$bytes);
    return Object.fromEntries(
      Object.entries(value).map(([key, field]) => [key, decode(field)]),
    );
  }

  Object.assign(localStorage, dump.localStorage);
  for (const { name, version, stores } of dump.databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name, keyPath, indexes, keys, values } of stores) {
        const store = request.result.createObjectStore(name, { keyPath });
        for (const [index, path] of indexes) store.createIndex(index, path);
        for (const [at, value] of values.entries()) {
          store.put(decode(value), keyPath ? undefined : keys[at]);
        }
      }
    };
    await new Promise((resolve, reject) => {
      request.onsuccess = resolve;
      request.onerror = reject;
    });
    request.result.close();
  }
}
