// Contents that are JSON, and the merging of two tabs' changes to them.

const VERSION = 1;

export type Fields = Record<string, unknown>;

const CONFLICT = Symbol("both sides changed one value");

function isFields(value: unknown): value is Fields {
  return value?.constructor === Object;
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

function areSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Gives `CONFLICT`, if there is one anywhere within. */
function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (areSame(mine, base) || areSame(mine, theirs)) return theirs;
  if (areSame(theirs, base)) return mine;
  if (!isFields(mine) || !isFields(theirs)) return CONFLICT;

  const before = isFields(base) ? base : {};
  const merged = new Map<string, unknown>();
  for (const name of Object.keys({ ...theirs, ...mine })) {
    const value = mergeValues(before[name], mine[name], theirs[name]);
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
