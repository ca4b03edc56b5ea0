// A zip has a CRC-32 of each file. fflate writes them, and never looks at them.

import { gzipSync } from "fflate";

/** The record that ends a zip. Only a comment may follow it. */
const END = { signature: 0x06054b50, bytes: 22, listAt: 16 };
/** In zip64, that record says this, and a pointer before it leads to a longer one. */
const SEE_ZIP64 = 0xffffffff;
const ZIP64 = { pointerBeforeEnd: 12, listAt: 48 };
/** A file's entry in the list. A name, extra fields and a comment follow it. */
const ENTRY = { bytes: 46, crcAt: 16, lengthsAt: [28, 30, 32] };
/** A gzip stream ends with the same CRC, and then a length. */
const GZIP_TRAILER_BYTES = 8;

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

export function crcOf(bytes: Uint8Array): number {
  const stream = gzipSync(bytes, { level: 0 });
  return viewOf(stream).getUint32(stream.length - GZIP_TRAILER_BYTES, true);
}

function startOfList(zip: DataView): number {
  let end = zip.byteLength - END.bytes;
  while (zip.getUint32(end, true) !== END.signature) end--;
  const start = zip.getUint32(end + END.listAt, true);
  if (start !== SEE_ZIP64) return start;
  const record = zip.getUint32(end - ZIP64.pointerBeforeEnd, true);
  return zip.getUint32(record + ZIP64.listAt, true);
}

/** By name. `names` are all the zip's files, in its own order. It throws if the zip is cut off. */
export function listedCrcs(
  bytes: Uint8Array,
  names: string[],
): Map<string, number> {
  const zip = viewOf(bytes);
  const crcs = new Map<string, number>();
  let next = startOfList(zip);
  for (const name of names) {
    const entry = next;
    crcs.set(name, zip.getUint32(entry + ENTRY.crcAt, true));
    next += ENTRY.bytes;
    for (const at of ENTRY.lengthsAt) next += zip.getUint16(entry + at, true);
  }
  return crcs;
}
