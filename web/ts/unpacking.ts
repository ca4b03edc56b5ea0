// An AGI machine takes only a packed game. The module that packs one is fetched when it is needed.

import type * as Unpacker from "#unpacker";
import type { Context } from "./extra.ts";
import { inMuseum } from "./panel.ts";
import { importScript, startWasm } from "./scripts.ts";

let loading: Promise<typeof Unpacker> | undefined;

export async function unpacker(): Promise<typeof Unpacker> {
  loading ??= startWasm(
    importScript<typeof Unpacker>(inMuseum("machines/unpacker.js")),
    inMuseum("machines/unpacker.wasm"),
  );
  try {
    return await loading;
  } catch (problem) {
    loading = undefined;
    throw problem;
  }
}

/** A file as this exhibit's machine takes it. */
export async function forMachine(
  { exhibit }: Context,
  bytes: Uint8Array,
): Promise<Uint8Array> {
  const isOurs = /^AG(gm|rc)/.test(
    String.fromCharCode(...bytes.subarray(0, 4)),
  );
  return isOurs || !("gameId" in exhibit)
    ? bytes
    : (await unpacker()).fromFile(bytes);
}
