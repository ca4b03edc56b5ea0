// Loads the wasm module that packs and unpacks moments. docs/formats.md describes them.

import type * as MomentModule from "#moment";
import { once } from "./once.ts";
import { loadWasm } from "./scripts.ts";

/** Once it has loaded it works at once, which matters because a closing tab cannot wait. */
export type MomentFormat = Pick<typeof MomentModule, "pack" | "unpack">;

export const loadMomentFormat: () => Promise<MomentFormat> = once(() =>
  loadWasm<typeof MomentModule>("moment"),
);
