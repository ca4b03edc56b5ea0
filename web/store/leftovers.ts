// `element/leftovers.js`: finishes what a closing tab or an earlier release left outside the database.

import { readJournal } from "./journal-reading.ts";
import { migrate } from "./migration.ts";
import type { Store } from "./store.ts";

export async function bringLeftovers(store: Store): Promise<void> {
  const unfinished = readJournal();
  if (unfinished.length > 0) await store.bring(unfinished);
  await migrate(store);
}
