// The steps of opening the store. The code for leftovers is half of its weight, and a newcomer has none.

import { importScript } from "../common/scripts.ts";
import { Database } from "./database.ts";
import type * as Leftovers from "./leftovers.ts";
import { localEntries } from "./local.ts";
import { Store } from "./store.ts";

const DAYS_TO_UNDELETE = 30;
const DAY_MS = 86_400_000;

async function eraseLongDeleted(store: Store): Promise<void> {
  const cutOff = Date.now() - DAYS_TO_UNDELETE * DAY_MS;
  const expired = store
    .everything()
    .filter(({ deletedAt }) => deletedAt && deletedAt < cutOff);
  if (expired.length > 0) await store.erase(expired);
}

/** Where the browser forbids a database, the store has none. */
export async function openStoreWith(
  bringLeftovers: (store: Store) => Promise<void>,
): Promise<Store> {
  const database = await Database.open().catch(() => undefined);
  const store = new Store(true, database);
  await store.refresh();
  await bringLeftovers(store);
  await eraseLongDeleted(store);
  return store;
}

/** Anything of the museum's outside its one database counts. So does a browser that cannot tell. */
async function mayHaveLeftovers(): Promise<boolean> {
  if (localEntries("afterglow.").length > 0) return true;
  try {
    const databases = await indexedDB.databases();
    return databases.some(({ name }) => name?.startsWith("afterglow-"));
  } catch {
    return true;
  }
}

/** Fetches the code for leftovers only if there may be some. It fails if that cannot be had. */
export function openStoreLightly(): Promise<Store> {
  return openStoreWith(async (store) => {
    if (!(await mayHaveLeftovers())) return;
    const script = await importScript<typeof Leftovers>("element/leftovers.js");
    await script.bringLeftovers(store);
  });
}
