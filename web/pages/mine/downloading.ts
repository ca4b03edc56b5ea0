// One work as a file, in the form that is most use outside the store.

import { strToU8, zipSync } from "fflate";
import { download } from "../../common/files.ts";
import { exportWorks } from "../../store/archive.ts";
import { readProgram } from "../../store/documents.ts";
import type { Store } from "../../store/store.ts";
import { type Kind, newestOf, type Work } from "../../store/work.ts";

/** These open when they are dropped on their exhibit. */
const DROPPABLE: Kind[] = ["visit", "moment", "boxes", "game"];
/** These mean nothing outside the store, and go as an export that can be imported. */
const EXPORTED: Kind[] = ["save", "scores", "keys", "search"];

/** One file goes as itself, and several as a zip. What is no program goes as its bytes. */
function downloadProgram(name: string, bytes: Uint8Array): void {
  const texts = readProgram(bytes)?.files ?? {};
  const files = Object.entries(texts).map(([path, text]) => ({
    path,
    content: strToU8(text),
  }));
  const [first] = files;
  if (!first) {
    download(`${name}.bin`, bytes);
  } else if (files.length === 1) {
    download(first.path, first.content);
  } else {
    const entries = files.map(({ path, content }) => [path, content]);
    download(`${name}.zip`, zipSync(Object.fromEntries(entries)));
  }
}

export async function downloadWork(store: Store, work: Work): Promise<void> {
  const { bytes } = await store.read(newestOf(work).id);
  if (DROPPABLE.includes(work.kind)) {
    download(`${work.name}.afterglow`, bytes);
  } else if (EXPORTED.includes(work.kind)) {
    download(`${work.name}.zip`, await exportWorks(store, [work]));
  } else {
    downloadProgram(work.name, bytes);
  }
}
