// Opens the browser's one store, and finishes whatever earlier pages left undone.

import { bringLeftovers } from "./leftovers.ts";
import { openStoreWith } from "./opening.ts";
import type { Store } from "./store.ts";

/** For a page that is about the store. An exhibit has `openStoreLightly`. */
export function openStore(): Promise<Store> {
  return openStoreWith(bringLeftovers);
}
