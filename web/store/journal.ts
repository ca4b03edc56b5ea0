// Changes that a closing tab had no time to put in the database. Only localStorage is sure to write
// by then. The next page to open finishes them.

import { fromBase64Url, toBase64Url } from "../common/base64url.ts";
import type { Change } from "./change.ts";
import { localEntries, withLocal } from "./local.ts";

const PREFIX = "afterglow.journal.1.";
/** localStorage holds only a few megabytes in all. */
const MAX_BYTES = 2_000_000;

/** `place` is the change's in its tab's queue, which orders those of one millisecond. */
type Entry = Change & { place: number };

function encodeBytes(_name: string, value: unknown): unknown {
  return value instanceof Uint8Array ? toBase64Url(value) : value;
}

function decodeBytes(name: string, value: unknown): unknown {
  return name === "bytes" ? fromBase64Url(value as string) : value;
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

/** In the order in which they were made. */
export function readJournal(): Change[] {
  const entries: Entry[] = [];
  for (const { text } of localEntries(PREFIX)) {
    try {
      entries.push(JSON.parse(text, decodeBytes));
    } catch {
      // An entry that cannot be read is left alone.
    }
  }
  return entries.sort(
    (one, other) => one.at - other.at || one.place - other.place,
  );
}
