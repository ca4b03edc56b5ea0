// Gives an exhibit its store. Without `remember` that is its own, and lasts as long as its element.

import type { Context } from "../extra.ts";
import { openStore } from "../store/open.ts";
import { Store } from "../store/store.ts";

let lasting: Promise<Store> | undefined;
const passing = new WeakMap<HTMLElement, Store>();
const connected = new WeakMap<Context, Promise<Store>>();

async function connect({
  element,
  remembers,
  report,
  ended,
}: Context): Promise<Store> {
  if (!remembers) {
    const store = passing.get(element) ?? new Store(false);
    passing.set(element, store);
    return store;
  }
  lasting ??= openStore();
  const store = await lasting;
  store.onTrouble(report, ended);
  if (!store.database) {
    report(
      "this browser's storage is full or forbidden, so what you make here will last only until you leave. You can still save it as a file",
    );
  }
  return store;
}

export function storeOf(context: Context): Promise<Store> {
  const store = connected.get(context) ?? connect(context);
  connected.set(context, store);
  return store;
}
