// What the solver worked out as the site was built, so that the lab can open without it.
// tools/prepare-lab.js writes it.

import type { Country, Drawing, Flight, Route } from "#lab";
import { inMuseum } from "../../common/address.ts";
import { fromBase64Url } from "../../common/base64url.ts";
import { damaged } from "../../common/failure.ts";
import { fetchOk } from "../../common/fetching.ts";

/** The solver's answers for the manifest's `time`. */
export interface PreparedStart {
  time: string;
  seed: number;
  times: string[];
  rooms: Uint8Array;
  route: Route;
  drawing: Drawing;
  flight: Flight;
}

export interface Prepared {
  /** The sha256 of the game that the solver was given. */
  gameHash: string;
  surveyHash: string;
  country: Country;
  /** There is none if that time's seed reads the clock again. */
  start?: PreparedStart | undefined;
}

function withBytes(_key: string, value: { bytes?: string } | null): unknown {
  return value?.bytes === undefined ? value : fromBase64Url(value.bytes);
}

/** `gameHash` is of the game in the machine. A start that was prepared for another is left out. */
export async function fetchPrepared(
  exhibit: string,
  gameHash: string,
): Promise<Prepared> {
  const url = inMuseum(`exhibits/${exhibit}/prepared.json`);
  const text = await (await fetchOk(url)).text();
  try {
    const prepared: Prepared = JSON.parse(text, withBytes);
    if (prepared.gameHash !== gameHash) prepared.start = undefined;
    return prepared;
  } catch {
    throw damaged(url);
  }
}
