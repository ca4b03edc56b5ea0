// The solver, off the page's thread.

import { expose, proxy } from "comlink";
import type * as Module from "#lab";
import { fetchOk } from "../files.ts";
import { inMuseum } from "../panel.ts";

async function open(game: string): Promise<Module.Lab> {
  const bytes = async (path: string): Promise<Uint8Array> =>
    new Uint8Array(await (await fetchOk(inMuseum(path))).arrayBuffer());
  const [module, wasm, zip, survey, symbols] = await Promise.all([
    import(inMuseum("machines/lab.js").href) as Promise<typeof Module>,
    bytes("machines/lab.wasm"),
    bytes(`tapes/${game}.zip`),
    bytes(`tapes/${game}.survey`),
    fetchOk(inMuseum(`tapes/${game}.symbols.json`)).then((response) => response.json()),
  ]);
  await module.default({ module_or_path: wasm });
  return proxy(new module.Lab(zip, survey, symbols));
}

expose(open);
postMessage("listening");
