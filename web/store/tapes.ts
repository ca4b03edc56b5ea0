// Copies of the shelf's tapes, by sha256. They are nobody's work, and can be fetched again.

import { type IDBPDatabase, openDB } from "idb";

async function withTapes<T>(
  action: (database: IDBPDatabase) => Promise<T>,
): Promise<T> {
  const database = await openDB("afterglow-shelf", 1, {
    upgrade(fresh): void {
      fresh.createObjectStore("tapes");
    },
  });
  return action(database).finally(() => database.close());
}

export function readTape(sha256: string): Promise<Uint8Array | undefined> {
  return withTapes((database) => database.get("tapes", sha256));
}

export async function keepTape(
  sha256: string,
  lines: Uint8Array,
): Promise<void> {
  await withTapes((database) => database.put("tapes", lines, sha256));
}
