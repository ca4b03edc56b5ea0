// The keeper's script, which is fetched when an exhibit first has something to keep or set aside.

import type { Desk } from "../desk.ts";
import type { Machine } from "../machine.ts";
import { Keeper } from "./keeper.ts";
import { loadSnapshots } from "./snapshots.ts";

export async function connect(machine: Machine, desk: Desk): Promise<Keeper> {
  const [store, snapshots] = await Promise.all([
    machine.keeping.store(),
    loadSnapshots(machine),
  ]);
  machine.ended.throwIfAborted();
  return new Keeper(machine, desk, store, snapshots);
}
