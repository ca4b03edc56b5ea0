// Changes that a closing tab had no time to put in the database. Only localStorage is sure to write
// by then. The next page to open finishes them.

import { toBase64Url } from "../common/base64url.ts";
import type { Change } from "./change.ts";
import { withLocal } from "./local.ts";

export const PREFIX = "afterglow.journal.1.";
/** localStorage holds only a few megabytes in all. */
const MAX_BYTES = 2_000_000;

/** `place` is the change's in its tab's queue, which orders those of one millisecond. */
export type Entry = Change & { place: number };

function encodeBytes(_name: string, value: unknown): unknown {
  return value instanceof Uint8Array ? toBase64Url(value) : value;
}

export function addToJournal(change: Change, place: number): void {
  const size = change.type === "write" ? change.content.bytes.length : 0;
  if (size > MAX_BYTES) return;
  const entry: Entry = { ...change, place };
  const text = JSON.stringify(entry, encodeBytes);
  withLocal((storage) => storage.setItem(PREFIX + change.id, text));
}

export function removeFromJournal(change: Change): void {
  withLocal((storage) => storage.removeItem(PREFIX + change.id));
}
