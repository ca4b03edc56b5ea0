// Gives an exhibit its store. Without `remember` that is its own, and lasts as long as its element.

import { once } from "../common/once.ts";
import { openStoreLightly } from "../store/opening.ts";
import { Store } from "../store/store.ts";
import type { Machine } from "./machine.ts";

const openLastingStore = once(openStoreLightly);
const passingStores = new WeakMap<HTMLElement, Store>();

/** Call it once for each machine. */
export async function connectStore({
  exhibit,
  keeping,
  events,
  ended,
}: Machine): Promise<Store> {
  if (!keeping.remembers) {
    const store = passingStores.get(exhibit.element) ?? new Store(false);
    passingStores.set(exhibit.element, store);
    return store;
  }
  const store = await openLastingStore();
  const report = (problem: string): void =>
    events.emit("notice", { problem, isLasting: true });
  store.onTrouble(report, ended);
  if (!store.database) {
    report(
      "this browser's storage is full or forbidden, so what you make here will last only until you leave. You can still save it as a file",
    );
  }
  return store;
}
