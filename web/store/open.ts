// Opens the browser's one store, and finishes whatever earlier pages left undone.

import { Database } from "./database.ts";
import { readJournal } from "./journal.ts";
import { migrate } from "./migration.ts";
import { Store } from "./store.ts";

export const DAYS_TO_UNDELETE = 30;
const DAY_MS = 86_400_000;

async function eraseLongDeleted(store: Store): Promise<void> {
  const cutOff = Date.now() - DAYS_TO_UNDELETE * DAY_MS;
  const expired = store
    .everything()
    .filter(({ deletedAt }) => deletedAt && deletedAt < cutOff);
  if (expired.length > 0) await store.erase(expired);
}

/** Where the browser forbids a database, the store has none. */
export async function openStore(): Promise<Store> {
  const database = await Database.open().catch(() => undefined);
  const store = new Store(true, database);
  await store.refresh();
  const unfinished = readJournal();
  if (unfinished.length > 0) await store.bring(unfinished);
  await migrate(store);
  await eraseLongDeleted(store);
  return store;
}
