// The shelf's tapes: where they are fetched from.

import { damaged, isLoadFailure, type LoadFailure } from "./failure.ts";
import { fetchBytes } from "./fetching.ts";

const PUBLIC_SHELF = "https://raw.githubusercontent.com/";

export interface Tape {
  /** OWNER/REPOSITORY/COMMIT/PATH. */
  path: string;
  sha256: string;
}

export function addressOf(tape: Tape, mirror?: string): URL {
  return new URL(
    `${(mirror || PUBLIC_SHELF).replace(/\/*$/, "/")}${tape.path}`,
    document.baseURI,
  );
}

/** The cures that only a shelf tape has. */
function advice({ fault }: LoadFailure): string | undefined {
  if (fault === "you are offline")
    return "Connect once, and the tape will be kept";
  if (fault === "the server says 404")
    return "If you find a copy, drop it here, and it will be recognised";
}

export async function fetchTape(url: URL): Promise<Uint8Array> {
  try {
    return await fetchBytes(url, {
      cache: "no-store",
      referrerPolicy: "no-referrer",
    });
  } catch (problem) {
    if (isLoadFailure(problem)) problem.cure = advice(problem);
    throw problem;
  }
}

export function wrongTape(url: URL): LoadFailure {
  const cure =
    "Its sha256 is wrong, so it was not loaded. If that goes on, use another mirror";
  return Object.assign(damaged(url), { cure });
}
