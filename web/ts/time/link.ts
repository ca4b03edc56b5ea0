// Chooses how much of the present goes in a link.

import { MAX_QR } from "../qr.ts";
import { MAX_LINK, pack } from "./moment.ts";
import type { Traveller } from "./traveller.ts";

/** Four characters of a link carry three bytes. */
const BYTES_A_CHARACTER = 3 / 4;

/**
 * With its state if that fits a QR code; else without, if that does; else likewise for a link.
 * `spare` is how many characters the rest of the address takes.
 */
export function packForLink(traveller: Traveller, spare: number): Uint8Array {
  const moments = [traveller.present(), traveller.brief()];
  const byLength = (one: Uint8Array, other: Uint8Array): number =>
    one.length - other.length;
  const [full] = moments.map(pack).sort(byLength) as [Uint8Array];
  const stateless = moments.map((moment) =>
    pack({ ...moment, state: undefined }),
  );
  const [light] = stateless.sort(byLength) as [Uint8Array];
  for (const limit of [MAX_QR, MAX_LINK]) {
    const room = (limit - spare) * BYTES_A_CHARACTER;
    const fitting = [full, light].find(({ length }) => length <= room);
    if (fitting) return fitting;
  }
  return full;
}
