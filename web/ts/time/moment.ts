// A moment: a recording, the instant of it to open at, and notes. docs/formats.md describes it.

import { readBody } from "../files.ts";

const MAGIC = "AGmo";
const VERSION = 1;
/** Browsers take more, but little else does. */
export const MAX_LINK = 32_000;

export interface Moment {
  exhibit: string;
  /** In emulated microseconds. */
  at: number;
  notes: Record<string, unknown>;
  recording: Uint8Array;
}

const damaged = (): Error =>
  new Error("this link or file is cut off or damaged: copy or download it again, whole");

export function toText(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromText(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) =>
      letter.charCodeAt(0),
    );
  } catch {
    throw damaged();
  }
}

export function fromLink(text: string): Uint8Array {
  if (text.length > MAX_LINK)
    throw new Error("this link is over the limit of 32,000 characters: share it as a file");
  return fromText(text);
}

export async function pack({ recording, ...heading }: Moment): Promise<Uint8Array> {
  const body = new Blob([JSON.stringify(heading), "\n", recording as BlobPart]);
  const packed = await new Response(
    body.stream().pipeThrough(new CompressionStream("deflate")),
  ).blob();
  return new Uint8Array(await new Blob([MAGIC, Uint8Array.of(VERSION), packed]).arrayBuffer());
}

export async function unpack(bytes: Uint8Array): Promise<Moment> {
  if (new TextDecoder().decode(bytes.subarray(0, 4)) !== MAGIC || !bytes[4]) throw damaged();
  if (bytes[4] > VERSION)
    throw new Error(
      "this link or file was made by a newer Afterglow: reload, or update the museum",
    );
  try {
    const stream = new Blob([bytes.slice(5)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"));
    const body = new Uint8Array(await (await readBody(new Response(stream))).arrayBuffer());
    const end = body.indexOf(10);
    const { exhibit, at, notes } = JSON.parse(new TextDecoder().decode(body.subarray(0, end)));
    return {
      exhibit: `${exhibit}`,
      at: Number(at),
      notes: { ...notes },
      recording: body.subarray(end + 1),
    };
  } catch (problem) {
    throw problem instanceof RangeError ? problem : damaged();
  }
}
