// Loads code: scripts, and the wasm that they start.

import { type Fault, failed, failure } from "./failure.ts";
import { fetchBytes, fetchOk } from "./files.ts";

const HEAD_START_MS = 10_000;

/** What wasm-bindgen writes beside a wasm file. */
interface Glue {
  default(options: { module_or_path: Uint8Array }): Promise<unknown>;
}

export function importScript<T>(url: URL): Promise<T> {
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
    import(address.href)
      .then(resolve, (cause: unknown) => blame("it would not run", cause))
      .finally(() => {
        clearTimeout(timer);
        download.abort();
      });
  });
}

/** `glue` may still be on its way, so that the two load side by side. */
export async function startWasm<Module extends Glue>(
  glue: Module | Promise<Module>,
  url: URL,
): Promise<Module> {
  // Compiled from bytes, which works whatever type the server gives to .wasm.
  const [module, bytes] = await Promise.all([glue, fetchBytes(url)]);
  await module
    .default({ module_or_path: bytes })
    .catch((cause: unknown): never => {
      throw failure(url, "it would not run", cause);
    });
  return module;
}
