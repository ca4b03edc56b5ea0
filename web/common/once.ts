// Work that is done only once, however many ask for it.

/** Gives the same promise at each call. A failure is forgotten, so that the next call tries again. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work().catch((problem: unknown): never => {
      result = undefined;
      throw problem;
    });
    return result;
  };
}

/** As `once`, for each name. */
export function onceEach<T>(
  work: (name: string) => Promise<T>,
): (name: string) => Promise<T> {
  const results = new Map<string, () => Promise<T>>();
  return (name) => {
    const result = results.get(name) ?? once(() => work(name));
    results.set(name, result);
    return result();
  };
}
