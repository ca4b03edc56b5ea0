// From what a visitor has dropped or picked to the files in it, and from those to one packed game.

import { bytesOf } from "../../common/fetching.ts";
import { loadUnpacker } from "../shared/game.ts";

/** The core's limits, checked here before anything is read. */
const MAX_FILES = 20_000;
const MAX_BYTES = 16 << 20;

export interface Found {
  path: string;
  file: File;
}

/** A browser empties a drop or a picker as soon as its event is over, so this is taken at once. */
export interface Held {
  entries: (FileSystemEntry | null)[];
  files: File[];
}

export function hold(brought: DataTransfer | HTMLInputElement): Held {
  const items = brought instanceof DataTransfer ? [...brought.items] : [];
  return {
    entries: items.map((item) => item.webkitGetAsEntry()),
    files: [...(brought.files ?? [])],
  };
}

function tooBig(): Error {
  return new Error(
    "this holds over 20,000 files, or 16 MiB of game: choose one game's own folder",
  );
}

async function gather(entry: FileSystemEntry, found: Found[]): Promise<void> {
  if (found.length > MAX_FILES) throw tooBig();
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  // A folder gives its entries a batch at a time, and then an empty batch.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  while (true) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    for (const inner of batch) await gather(inner, found);
  }
}

export async function filesOf({ entries, files }: Held): Promise<Found[]> {
  const hasFolder = entries.some((entry) => entry?.isDirectory);
  if (!hasFolder)
    return files.map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
  const found: Found[] = [];
  for (const entry of entries) {
    if (entry) await gather(entry, found);
  }
  return found;
}

/** Only the files that could be a game's are read. */
export async function pack(found: Found[]): Promise<Uint8Array> {
  const { isWanted, fromFiles } = await loadUnpacker();
  const wanted = found.map(({ path, file }) =>
    isWanted(path, file.size) ? file : new Blob(),
  );
  if (found.length > MAX_FILES || new Blob(wanted).size > MAX_BYTES)
    throw tooBig();
  const paths = found.map(({ path }) => path);
  return fromFiles(paths, await Promise.all(wanted.map(bytesOf)));
}
