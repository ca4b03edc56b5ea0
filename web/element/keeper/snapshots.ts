// Turns the machine into the bytes of a version, and back.
//
// A visit is kept as a moment. That needs the moments' module only to be opened, so the module is
// fetched once there is something to come back to. A machine that is kept only for what it has
// learnt is kept as a recording of no length, and needs it only to open one that the visitor named.

import { loadMomentFormat } from "../../common/moment-format.ts";
import { once } from "../../common/once.ts";
import type { Machine } from "../machine.ts";
import { type Origin, Traveller } from "../traveller.ts";
import { pack } from "./packing.ts";

export interface Snapshots {
  /** At once, because a closing tab cannot wait. */
  take(): Uint8Array;
  /** Settles once `restore` and `resume` have nothing to fetch for what `take` gives. */
  prepare(): Promise<void>;
  /** Begins that, for a snapshot that the visitor may want back. */
  prepareEarly(): void;
  /** Puts the machine back exactly as it was. */
  restore(bytes: Uint8Array, origin: Origin): Promise<void>;
  /** As `restore`, for what was left at some other time or in another tab. */
  resume(bytes: Uint8Array, origin: Origin): Promise<void>;
}

export function snapshotsOf(machine: Machine): Snapshots {
  const { host, module, exhibit, files } = machine;
  const traveller = new Traveller(machine);
  const keepsVisits = exhibit.description.keeps === "visit";

  async function prepare(): Promise<void> {
    if (keepsVisits) await loadMomentFormat();
  }

  // If this fails, whatever needs the module tries again, and reports.
  const prepareEarly = once(() => prepare().catch(() => {}));

  function take(): Uint8Array {
    return keepsVisits ? pack(traveller.own()) : host.still();
  }

  async function restore(bytes: Uint8Array, origin: Origin): Promise<void> {
    if (module.kindOf(bytes) !== "moment") return files.loadQuietly(bytes);
    const { unpack } = await loadMomentFormat();
    await traveller.enter(unpack(bytes), origin);
  }

  async function resume(bytes: Uint8Array, origin: Origin): Promise<void> {
    await restore(bytes, origin);
    if (module.kindOf(bytes) !== "moment") host.resumed();
  }

  return { take, prepare, prepareEarly, restore, resume };
}
