// The shelf's tapes: where they are fetched from, and where they are kept.

import { createStore, type UseStore } from "idb-keyval";
import { readBody } from "./files.ts";

const PUBLIC_SHELF = "https://raw.githubusercontent.com/";
/** A download that takes longer has stalled. */
const PATIENCE_MS = 30_000;

export interface Tape {
  /** OWNER/REPOSITORY/COMMIT/PATH. */
  path: string;
  sha256: string;
}

/** By sha256. */
export function tapeStore(): UseStore {
  return createStore("afterglow-shelf", "tapes");
}

export function addressOf(tape: Tape, mirror?: string): URL {
  return new URL(`${(mirror || PUBLIC_SHELF).replace(/\/*$/, "/")}${tape.path}`, document.baseURI);
}

export async function fetchTape(url: URL): Promise<Uint8Array> {
  const unreachable = (): never => {
    throw new Error(
      navigator.onLine
        ? `${url.host} cannot be reached. Check the connection and try again, or drop a copy of the tape here`
        : "you are offline, and this tape has not been fetched before. Connect once, and it will be kept",
    );
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(url, {
    signal,
    cache: "no-store",
    referrerPolicy: "no-referrer",
  }).catch(unreachable);
  if (response.status === 404) {
    throw new Error(
      `the tape is not at ${url} (404). If you find a copy, drop it here, and it will be recognised`,
    );
  }
  if (!response.ok) throw new Error(`${url.host} answered ${response.status}. Try again later`);
  return new Uint8Array(await (await readBody(response).catch(unreachable)).arrayBuffer());
}
