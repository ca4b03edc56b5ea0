// One work as a file, in the form that is most use outside the store.

import { strToU8, zipSync } from "fflate";
import { download } from "../files.ts";
import { exportWorks } from "../store/archive.ts";
import { readDocument } from "../store/documents.ts";
import type { KeptProgram } from "../store/labels.ts";
import type { Store } from "../store/store.ts";
import { type Kind, newestOf, type Work } from "../store/work.ts";

/** These open when they are dropped on their exhibit. */
const DROPPABLE: Kind[] = ["visit", "moment", "boxes", "game"];

export async function downloadWork(store: Store, work: Work): Promise<void> {
  const { bytes } = await store.read(newestOf(work).id);
  if (DROPPABLE.includes(work.kind))
    return download(`${work.name}.afterglow`, bytes);
  if (["save", "scores", "keys"].includes(work.kind))
    return download(`${work.name}.zip`, await exportWorks(store, [work]));

  const texts = Object.entries(
    readDocument<Partial<KeptProgram>>(bytes)?.files ?? {},
  );
  const files = texts.map(([name, text]): [string, Uint8Array] => [
    name,
    strToU8(text),
  ]);
  if (files.length > 1)
    return download(`${work.name}.zip`, zipSync(Object.fromEntries(files)));
  download(...(files[0] ?? [`${work.name}.bin`, bytes]));
}
