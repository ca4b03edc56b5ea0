// Turns the machine into the bytes of a version, and back.
//
// A visit is kept as a moment. A machine that is kept only for what it has learnt is kept as a
// recording of no length, and needs the moments' module only to open one that the visitor named.

import { loadMomentFormat } from "../../common/moment-format.ts";
import type { Machine } from "../machine.ts";
import { type Origin, Traveller } from "../traveller.ts";

export interface Snapshots {
  /** At once, because a closing tab cannot wait. */
  take(): Uint8Array;
  /** Puts the machine back exactly as it was. */
  restore(bytes: Uint8Array, origin: Origin): Promise<void>;
  /** As `restore`, for what was left at some other time or in another tab. */
  resume(bytes: Uint8Array, origin: Origin): Promise<void>;
}

export async function loadSnapshots(machine: Machine): Promise<Snapshots> {
  const { host, module, exhibit, files } = machine;
  const traveller = new Traveller(machine);
  const keepsVisits = exhibit.description.keeps === "visit";
  const format = keepsVisits ? await loadMomentFormat() : undefined;

  function take(): Uint8Array {
    return format ? format.pack(traveller.own()) : host.still();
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

  return { take, restore, resume };
}
