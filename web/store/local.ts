// localStorage, which a browser may forbid.

/** Gives nothing if storage is forbidden or full. */
export function withLocal<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

export interface LocalEntry {
  key: string;
  text: string;
}

/** Those whose keys begin with `prefix`. */
export function localEntries(prefix: string): LocalEntry[] {
  const entries = withLocal((storage) => Object.entries<string>(storage)) ?? [];
  return entries
    .map(([key, text]) => ({ key, text }))
    .filter(({ key }) => key.startsWith(prefix));
}
