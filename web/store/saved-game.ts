// What every version of an AGI save begins with: its name, and the build of the game that made it.

import { bytesToHex } from "@noble/hashes/utils.js";

/** After four letters and a version. */
const NAME_AT = 5;
const SHA256_BYTES = 32;

/** A byte of a varint holds seven bits. This one is set if another byte follows. */
const VARINT_MORE = 128;

export interface SaveDescription {
  name: string;
  /** The game's sha256. */
  build: string;
}

export function describeSave(bytes: Uint8Array): SaveDescription {
  // The name's length is a varint, and no name is long enough to need a third byte of it.
  const low = bytes[NAME_AT] ?? 0;
  const high = bytes[NAME_AT + 1] ?? 0;
  const isLong = low >= VARINT_MORE;
  const length = isLong ? low - VARINT_MORE + high * VARINT_MORE : low;
  const nameStart = NAME_AT + (isLong ? 2 : 1);
  const nameEnd = nameStart + length;
  const name = new TextDecoder().decode(bytes.subarray(nameStart, nameEnd));

  // One byte says that there is a game.
  const buildStart = nameEnd + 1;
  const build = bytes.subarray(buildStart, buildStart + SHA256_BYTES);
  return { name: name.trim() || "A saved game", build: bytesToHex(build) };
}
