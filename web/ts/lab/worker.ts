// The solver, off the page's thread.

import { expose, proxy } from "comlink";
import type * as Module from "#lab";
import { fetchOk } from "../files.ts";

/** Takes the addresses of the module's script and wasm, and of the game's zip, survey and symbols. */
async function open([script = "", ...files]: string[]): Promise<Module.Lab> {
  const bytes = async (address: string): Promise<Uint8Array> =>
    new Uint8Array(await (await fetchOk(new URL(address))).arrayBuffer());
  const module: typeof Module = await import(script);
  const [wasm, zip, survey, symbols] = (await Promise.all(files.map(bytes))) as [
    Uint8Array,
    Uint8Array,
    Uint8Array,
    Uint8Array,
  ];
  await module.default({ module_or_path: wasm });
  return proxy(new module.Lab(zip, survey, JSON.parse(new TextDecoder().decode(symbols))));
}

expose(open);
postMessage("listening");
