// Loads code: scripts, and the wasm that they start.

import { inMuseum } from "./address.ts";
import { type Fault, failed, failure } from "./failure.ts";
import { fetchOk } from "./fetching.ts";
import { type Glue, loadWasmBy } from "./wasm.ts";

/** A script that has not come by then is downloaded too, to see whether it has stalled. */
const HEAD_START_MS = 10_000;

/** Imports one of the museum's scripts, by its path there. */
export function importScript<T>(path: string): Promise<T> {
  const url = inMuseum(path);
  // A browser never asks again for an address that it has failed to import.
  const address = new URL(url);
  if (failed.has(url.href)) address.searchParams.set("retry", `${Date.now()}`);
  return new Promise((resolve, reject) => {
    const download = new AbortController();
    // An import tells neither how far it has come nor why it has failed, but a download does.
    const blame = (fault: Fault, cause?: unknown): unknown =>
      fetchOk(url, { cache: "reload" }, download).then(
        () => reject(failure(url, fault, cause)),
        reject,
      );
    // On a line that is only slow, the script arrives before a download that began so much later.
    const timer = setTimeout(() => blame("it has stalled"), HEAD_START_MS);
    import(/* webpackIgnore: true */ /* @vite-ignore */ address.href)
      .then(resolve, (cause: unknown) => blame("it would not run", cause))
      .finally(() => {
        clearTimeout(timer);
        download.abort();
      });
  });
}

/** Loads and starts `machines/NAME.wasm`. Call it once for each module. */
export function loadWasm<Module extends Glue>(name: string): Promise<Module> {
  return loadWasmBy({ fetchOk, loadScript: importScript, failure }, name);
}
