// What every version of an AGI save begins with: its name, and the build of the game that made it.

import { bytesToHex } from "@noble/hashes/utils.js";

/** After four letters and a version. */
const NAME_AT = 5;
const SHA256_BYTES = 32;

export function describeSave(bytes: Uint8Array): {
  name: string;
  build: string;
} {
  // The length is a varint, and no name is long enough to need a third byte of it.
  const [low = 0, high = 0] = bytes.subarray(NAME_AT);
  const start = NAME_AT + (low < 128 ? 1 : 2);
  const end = start + (low < 128 ? low : low - 128 + high * 128);
  const name = new TextDecoder().decode(bytes.subarray(start, end)).trim();
  // One byte says that there is a game.
  const build = bytesToHex(bytes.subarray(end + 1, end + 1 + SHA256_BYTES));
  return { name: name || "A saved game", build };
}
