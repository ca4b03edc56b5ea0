// Moves what release 0.1.0 kept into the store.
//
// A version's id comes from what it holds, and an old key goes only once that is stored. So a tab
// that closes halfway, or two that start together, neither lose anything nor keep it twice.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { isLoadFailure } from "../common/failure.ts";
import type { Write } from "./change.ts";
import {
  type Find,
  LOCAL_KEYS,
  type OldTable,
  TABLES,
} from "./first-release.ts";
import { localEntries, withLocal } from "./local.ts";
import { LabelShape } from "./shapes.ts";
import type { Store } from "./store.ts";

const ID_BYTES = 16;

/** One value that release 0.1.0 kept. */
interface OldKey {
  name: string;
  value: unknown;
  read(): Promise<Find[]> | Find[];
  remove(): unknown;
}

function writeOf({ label, bytes }: Find): Write {
  const digest = sha256(concatBytes(utf8ToBytes(JSON.stringify(label)), bytes));
  const id = bytesToHex(digest.subarray(0, ID_BYTES));
  return {
    type: "write",
    id,
    version: id,
    at: Date.now(),
    label,
    content: { bytes },
  };
}

/** A copy, for the visitor to download. */
function unreadable({ name, value }: OldKey): Find {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return {
    label: { kind: "unreadable", exhibit: "", topic: name, name, facts: {} },
    bytes: value instanceof Uint8Array ? value : utf8ToBytes(text ?? ""),
  };
}

async function move(store: Store, key: OldKey): Promise<void> {
  let finds: Find[];
  try {
    finds = await key.read();
    // One work that no import would take would spoil every export.
    for (const { label } of finds) v.assert(LabelShape, label);
  } catch (problem) {
    // Nothing is wrong with the value, and the next page will try again.
    if (isLoadFailure(problem)) return;
    await store.bring([writeOf(unreadable(key))]);
    return;
  }
  const areStored = await store.bring(finds.map(writeOf));
  if (areStored) await key.remove();
}

/** Opening a database makes it, unless that is called off. */
function openIfThere(name: string): Promise<IDBPDatabase | undefined> {
  return openDB(name, undefined, {
    upgrade(_database, _from, _to, making): void {
      making.done.catch(() => {});
      making.abort();
    },
  }).catch(() => undefined);
}

async function moveLocalKeys(store: Store): Promise<void> {
  for (const { prefix, read } of LOCAL_KEYS) {
    for (const { key, text } of localEntries(prefix)) {
      await move(store, {
        name: key,
        value: text,
        read: () => read(key.slice(prefix.length), JSON.parse(text)),
        remove: () => withLocal((storage) => storage.removeItem(key)),
      });
    }
  }
}

async function moveTable(
  store: Store,
  { database, table, read }: OldTable,
): Promise<void> {
  const old = await openIfThere(database);
  if (!old) return;
  for (const key of await old.getAllKeys(table)) {
    const value: unknown = await old.get(table, key);
    // Another tab has just moved it.
    if (value === undefined) continue;
    await move(store, {
      name: `${database} ${key}`,
      value,
      read: () => read(key, value),
      remove: () => old.delete(table, key),
    });
  }
  old.close();
}

export async function migrate(store: Store): Promise<void> {
  await moveLocalKeys(store);
  // A table that cannot be read is left for next time, and must not keep the visitor from the rest.
  await Promise.allSettled(TABLES.map((table) => moveTable(store, table)));
}
