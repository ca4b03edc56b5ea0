// Changes that a closing tab had no time to put in the database. Only localStorage is sure to write
// by then. The next page to open finishes them.

import { fromText, toText } from "../time/moment.ts";
import type { Change } from "./change.ts";
import { localEntries, withLocal } from "./local.ts";

const PREFIX = "afterglow.journal.1.";
/** localStorage holds only a few megabytes in all. */
const MAX_BYTES = 2_000_000;

export function enterInJournal(change: Change, place: number): void {
  if (change.type === "write" && change.content.bytes.length > MAX_BYTES)
    return;
  const text = JSON.stringify({ ...change, place }, (_, value) =>
    value instanceof Uint8Array ? toText(value) : value,
  );
  withLocal((storage) => storage.setItem(PREFIX + change.id, text));
}

export function strikeFromJournal(change: Change): void {
  withLocal((storage) => storage.removeItem(PREFIX + change.id));
}

/** In the order in which they were made. An entry that cannot be read is left alone. */
export function readJournal(): Change[] {
  const entries = localEntries(PREFIX).flatMap(
    ([, text]): (Change & { place: number })[] => {
      try {
        return [
          JSON.parse(text, (name, value) =>
            name === "bytes" ? fromText(value) : value,
          ),
        ];
      } catch {
        return [];
      }
    },
  );
  return entries.sort(
    (one, other) => one.at - other.at || one.place - other.place,
  );
}
