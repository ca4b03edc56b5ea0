// Finds the tapes and games that a recording names: on the shelf, in the store, or in a release.

import type { Context } from "./extra.ts";
import { damaged } from "./failure.ts";
import { fetchBytes } from "./files.ts";
import { inMuseum } from "./panel.ts";
import { fetchCatalogue } from "./released.ts";
import { newestOf } from "./store/work.ts";
import { forMachine } from "./unpacking.ts";

function notHere(): Error {
  const problem = new Error(
    "this was made with a game or tape that is not in this browser: open that here first, and then this again",
  );
  return Object.assign(problem, { name: "MissingMedium" });
}

/** A game that was deleted will still do, until it is erased. */
async function fromStore(
  context: Context,
  sha256: string,
): Promise<Uint8Array | undefined> {
  if (!context.remembers) return undefined;
  const store = await context.store();
  const work = store
    .everything()
    .find(({ kind, topic }) => kind === "game" && topic === sha256);
  return work && (await store.read(newestOf(work).id)).bytes;
}

/** `address` is where it came from, if it was fetched. */
export async function find(
  context: Context,
  sha256: string,
): Promise<{ bytes: Uint8Array; address?: URL }> {
  const own = await fromStore(context, sha256);
  if (own) return { bytes: own };
  const entry = (await fetchCatalogue()).find((each) => each.sha256 === sha256);
  if (!entry) throw notHere();
  const address = inMuseum(entry.file);
  return {
    bytes: await forMachine(context, await fetchBytes(address)),
    address,
  };
}

export async function supply(
  context: Context,
  recording: Uint8Array,
): Promise<void> {
  const { exhibit, hooks } = context;
  for (
    let id = exhibit.missing(recording);
    id;
    id = exhibit.missing(recording)
  ) {
    if (await hooks.obtain?.(id)) continue;
    const { bytes, address } = await find(context, id);
    exhibit.publish(id, bytes);
    if (exhibit.missing(recording) === id)
      throw address ? damaged(address) : notHere();
  }
}
