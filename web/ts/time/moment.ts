// A moment: a state, the recording that led to it, and notes. docs/formats.md describes it.

import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { zlibSync } from "fflate";
import { readBody } from "../files.ts";

const MAGIC = "AGmo";
/** A moment with no state is written as version 1. */
const VERSION = 2;
/** Browsers take more, but little else does. */
export const MAX_LINK = 32_000;

export interface Moment {
  exhibit: string;
  /** In emulated microseconds. */
  at: number;
  notes: Record<string, unknown>;
  recording: Uint8Array;
  /** The machine at `at`, as a recording of no length. It wins, if the recording leads elsewhere. */
  state?: Uint8Array;
}

const damaged = (): Error =>
  new Error(
    "this link or file is cut off or damaged: copy or download it again, whole",
  );

export function toText(bytes: Uint8Array): string {
  const base64 = btoa(
    Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""),
  );
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromText(text: string): Uint8Array {
  try {
    return Uint8Array.from(
      atob(text.replaceAll("-", "+").replaceAll("_", "/")),
      (letter) => letter.charCodeAt(0),
    );
  } catch {
    throw damaged();
  }
}

export function fromLink(text: string): Uint8Array {
  if (text.length > MAX_LINK)
    throw new Error(
      "this link is over the limit of 32,000 characters: share it as a file",
    );
  return fromText(text);
}

export function isMoment(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(0, MAGIC.length)) === MAGIC;
}

/** At once, because a closing tab cannot wait. */
export function pack({ recording, state, ...heading }: Moment): Uint8Array {
  const line = `${JSON.stringify({ ...heading, stateBytes: state?.length })}\n`;
  const body = concatBytes(
    utf8ToBytes(line),
    recording,
    state ?? new Uint8Array(),
  );
  const version = Uint8Array.of(state ? VERSION : 1);
  return concatBytes(utf8ToBytes(MAGIC), version, zlibSync(body, { level: 9 }));
}

export async function unpack(bytes: Uint8Array): Promise<Moment> {
  if (!isMoment(bytes) || !bytes[4]) throw damaged();
  if (bytes[4] > VERSION)
    throw new Error(
      "this link or file was made by a newer Afterglow: reload, or update the museum",
    );
  try {
    const stream = new Blob([bytes.slice(5)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"));
    const body = new Uint8Array(
      await (await readBody(new Response(stream))).arrayBuffer(),
    );
    const end = body.indexOf(10);
    const heading = JSON.parse(new TextDecoder().decode(body.subarray(0, end)));
    const stateAt = body.length - (heading.stateBytes ?? 0);
    if (!(stateAt > end && stateAt <= body.length)) throw damaged();
    return {
      exhibit: `${heading.exhibit}`,
      at: Number(heading.at),
      notes: { ...heading.notes },
      recording: body.subarray(end + 1, stateAt),
      state: stateAt < body.length ? body.subarray(stateAt) : undefined,
    };
  } catch (problem) {
    throw problem instanceof RangeError ? problem : damaged();
  }
}
