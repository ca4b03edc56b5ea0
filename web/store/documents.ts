// Contents that are JSON, and the merging of two tabs' changes to them.

import type { KeptProgram } from "./labels.ts";

const VERSION = 1;

export type Fields = Record<string, unknown>;

const CONFLICT = Symbol("both sides changed one value");

function isFields(value: unknown): value is Fields {
  return value instanceof Object && !Array.isArray(value);
}

/** A link or the store may hold anything. */
export function areTexts(files: unknown): files is Record<string, string> {
  return (
    isFields(files) &&
    Object.values(files).every((text) => typeof text === "string")
  );
}

export function writeDocument(fields: object): Uint8Array {
  return new TextEncoder().encode(
    JSON.stringify({ version: VERSION, ...fields }),
  );
}

/** Gives nothing for one that is damaged, or of a newer version. */
export function readDocument<T = Fields>(bytes?: Uint8Array): T | undefined {
  try {
    const { version, ...fields } = JSON.parse(new TextDecoder().decode(bytes));
    return version === VERSION ? fields : undefined;
  } catch {
    return undefined;
  }
}

/** Gives nothing for a document that is no program. */
export function readProgram(bytes?: Uint8Array): KeptProgram | undefined {
  const kept = readDocument<KeptProgram>(bytes);
  if (!areTexts(kept?.files)) return undefined;
  const { model = "", main = "", tape = "", original = "" } = kept;
  return areTexts({ model, main, tape, original }) ? kept : undefined;
}

function areSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A file may be called “constructor”, which every object has. */
export function ownField<T>(
  fields: Record<string, T>,
  name: string,
): T | undefined {
  return Object.hasOwn(fields, name) ? fields[name] : undefined;
}

/** Gives `CONFLICT`, if there is one anywhere within. */
function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (areSame(mine, base) || areSame(mine, theirs)) return theirs;
  if (areSame(theirs, base)) return mine;
  if (!isFields(mine) || !isFields(theirs)) return CONFLICT;

  const before = isFields(base) ? base : {};
  const merged = new Map<string, unknown>();
  for (const name of Object.keys({ ...theirs, ...mine })) {
    const value = mergeValues(
      ownField(before, name),
      ownField(mine, name),
      ownField(theirs, name),
    );
    if (value === CONFLICT) return CONFLICT;
    merged.set(name, value);
  }
  return Object.fromEntries(merged);
}

/** Both sides' changes since `base`; or nothing, if they changed one thing in two ways. */
export function mergeDocuments(
  base: Uint8Array | undefined,
  mine: Uint8Array,
  theirs: Uint8Array | undefined,
): Uint8Array | undefined {
  const myFields = readDocument(mine);
  const theirFields = readDocument(theirs);
  if (!myFields || !theirFields) return undefined;
  const merged = mergeValues(readDocument(base), myFields, theirFields);
  return isFields(merged) ? writeDocument(merged) : undefined;
}
