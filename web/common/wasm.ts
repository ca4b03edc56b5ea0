// Starts a wasm module, with whatever means of fetching its caller has.

import { inMuseum } from "./address.ts";
import type { failure } from "./failure.ts";
import type { fetchOk } from "./fetching.ts";

/** What wasm-bindgen writes beside a wasm file. */
export interface Glue {
  default(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
}

/** The means of fetching. A script that is handed them need carry no copies. */
export interface Fetcher {
  fetchOk: typeof fetchOk;
  /** Imports one of the museum's scripts, by its path there. */
  loadScript<Script>(path: string): Promise<Script>;
  failure: typeof failure;
}

/** Loads and starts `machines/NAME.wasm`. Call it once for each module. */
export async function loadWasmBy<Module extends Glue>(
  { fetchOk, loadScript, failure }: Fetcher,
  name: string,
): Promise<Module> {
  const url = inMuseum(`machines/${name}.wasm`);
  const [module, response] = await Promise.all([
    loadScript<Module>(`machines/${name}.js`),
    fetchOk(url),
  ]);
  // Compiled from bytes, which works whatever type the server gives to .wasm.
  const bytes = await response.arrayBuffer();
  await module
    .default({ module_or_path: bytes })
    .catch((cause: unknown): never => {
      throw failure(url, "it would not run", cause);
    });
  return module;
}
