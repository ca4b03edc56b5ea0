// Failures to load. docs/loading.md lists them, and element/diagnosis.ts has their cures.

/** What can be told at once, without fetching anything more. */
export type Fault =
  | "you are offline"
  | "it cannot be reached"
  | `the server says ${number}`
  | "it has stalled"
  | "it is cut off, or not the file expected"
  | "it would not run";

/** Not a class, because each bundle would have its own. */
export interface LoadFailure extends Error {
  url: URL;
  fault: Fault;
  /** Where whoever asked for the file knows a better one than the usual. */
  cure?: string;
}

/** The addresses that have failed. The browser may have kept the failure, or a bad copy. */
export const failed = new Set<string>();

export function failure(url: URL, fault: Fault, cause?: unknown): LoadFailure {
  failed.add(url.href);
  return Object.assign(new Error(`could not load ${url}: ${fault}`), {
    url,
    fault,
    cause,
  });
}

export function damaged(url: URL): LoadFailure {
  return failure(url, "it is cut off, or not the file expected");
}

export function isLoadFailure(problem: unknown): problem is LoadFailure {
  return !!(problem as LoadFailure | undefined)?.fault;
}
