// `parts/inside.js`: what the parts that look inside a computer must share, so it is a script of its own.

import type * as InsideModule from "#inside";
import { once } from "../../../common/once.ts";
import { loadWasm } from "../../../common/scripts.ts";
import { nextTurn } from "../../../common/turns.ts";
import type { Machine } from "../../../element/machine.ts";
import { perMachine } from "../per-machine.ts";
import { Observer } from "./observer.ts";
import { Sources } from "./sources.ts";

const loadModule = once(() => loadWasm<typeof InsideModule>("inside"));

const openerFor = perMachine((machine: Machine) =>
  once(async () => {
    const [module, sources] = await Promise.all([
      loadModule(),
      Sources.fetch(machine),
    ]);
    const inside = new module.Inside(machine.host);
    // Each is assembled, which may take a frame or two.
    for (const source of sources.museums) {
      inside.addSource(source, false);
      await nextTurn();
    }
    return new Observer(machine, inside, sources);
  }),
);

/** The one observer of a machine. After a failure, the next call tries again. */
export function observerOf(machine: Machine): Promise<Observer> {
  return openerFor(machine)();
}
