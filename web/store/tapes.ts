// Copies of the shelf's tapes, by sha256. They are nobody's work, and can be fetched again.

import { type IDBPDatabase, openDB } from "idb";
import { transact } from "./transact.ts";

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
  return withTapes((database) =>
    transact(
      () => database.transaction("tapes"),
      ({ store }) => store.get(sha256),
    ),
  );
}

export async function keepTape(
  sha256: string,
  lines: Uint8Array,
): Promise<void> {
  await withTapes((database) =>
    transact(
      () => database.transaction("tapes", "readwrite"),
      ({ store }) => store.put(lines, sha256),
    ),
  );
}
