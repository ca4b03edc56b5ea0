// Opens a game's folder, zip or disks, and keeps it for next time.

import type * as Agi from "#agi";
import { type Context, one } from "../extra.ts";
import { listWorks } from "../keeping/list.ts";
import { freeName, type Label, newestOf } from "../store/work.ts";
import { unpacker } from "../unpacking.ts";

/** The core's limits, checked here before anything is read. */
const MAX_FILES = 20_000;
const MAX_BYTES = 16 << 20;

type Found = [path: string, file: File];

const tandy = (context: Context): Context<typeof Agi> =>
  context as unknown as Context<typeof Agi>;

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
    found.push([entry.fullPath.slice(1), file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const batch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let inner = await batch(); inner.length > 0; inner = await batch()) {
    for (const each of inner) await gather(each, found);
  }
}

async function filesOf(
  entries: (FileSystemEntry | null)[],
  files: File[],
): Promise<Found[]> {
  if (!entries.some((entry) => entry?.isDirectory)) {
    return files.map((file) => [file.webkitRelativePath || file.name, file]);
  }
  const found: Found[] = [];
  for (const entry of entries) if (entry) await gather(entry, found);
  return found;
}

async function packFolder(found: Found[]): Promise<Uint8Array> {
  const { isWanted, fromFiles } = await unpacker();
  const wanted = found.map(([path, file]) =>
    isWanted(path, file.size) ? file : new Blob(),
  );
  if (found.length > MAX_FILES || new Blob(wanted).size > MAX_BYTES)
    throw tooBig();
  const contents = await Promise.all(
    wanted.map(async (file) => new Uint8Array(await file.arrayBuffer())),
  );
  const paths = found.map(([path]) => path);
  return fromFiles(paths, contents);
}

/** Recordings, moments and saves all begin so, and so does a game that the museum has packed. */
async function isGame(file: File): Promise<boolean> {
  const magic = await file.slice(0, 4).text();
  return magic === "AGgm" || !magic.startsWith("AG");
}

function play({ element, root }: Context): void {
  element.play();
  one(root, "canvas").focus();
}

async function keep(
  context: Context,
  bytes: Uint8Array,
  stem: string,
): Promise<void> {
  const store = await context.store();
  const topic = context.machine.sha256(bytes);
  if (store.list({ kind: "game", topic }).length > 0) return;
  const name = freeName(stem, store.list({ kind: "game" }));
  const label: Label = {
    kind: "game",
    exhibit: context.name,
    topic,
    name,
    facts: {},
  };
  await store.write({ label, content: { bytes } }).stored;
}

async function adopt(context: Context, name: string): Promise<void> {
  context.notes.game = name;
  const game = tandy(context).exhibit.game();
  if (!context.remembers || !game) return;
  await keep(context, game, name);
  // Saves from before a game's palettes were packed with it need the game as it then was.
  const earlier = (await unpacker()).earlierEdition(game);
  const topic = earlier && context.machine.sha256(earlier);
  if (
    earlier &&
    (await context.store()).list({ kind: "save", topic }).length > 0
  )
    await keep(context, earlier, `${name} (for its earlier saves)`);
}

export async function open(
  context: Context,
  entries: (FileSystemEntry | null)[],
  files: File[],
): Promise<void> {
  const found = await filesOf(entries, files);
  const [path = "", file] = found[0] ?? [];
  const isOneFile = file && found.length === 1 && !path.includes("/");
  await context.load(isOneFile ? file : await packFolder(found));
  if (isOneFile && !(await isGame(file))) return;
  play(context);
  const name = path.replace(
    /\/.*|[ _-]*(disk *\d+)?\.(zip|afterglow|im[ag]|dsk)$/i,
    "",
  );
  await adopt(context, (name !== path || isOneFile ? name : "") || "A game");
}

/** Starts the game again, as a game of its own, for another version of the interpreter. */
export async function chooseInterpreter(
  context: Context,
  version: string,
): Promise<void> {
  const game = tandy(context).exhibit.game() ?? new Uint8Array();
  const name = `${context.notes.game ?? "A game"}`.replace(
    / \(AGI [\d.]+\)$/,
    "",
  );
  await context.load((await unpacker()).withVersion(game, version));
  play(context);
  await adopt(context, `${name} (AGI ${version})`);
}

export async function showInterpreters(
  context: Context,
  menu: HTMLSelectElement,
): Promise<void> {
  const { versionsFor } = await unpacker();
  if (context.ended.aborted) return;
  const versions = versionsFor(
    tandy(context).exhibit.game() ?? new Uint8Array(),
  );
  menu.replaceChildren(
    ...versions.toSorted().map((version) => new Option(version)),
  );
  menu.value = versions[0] ?? "";
}

export async function list(context: Context): Promise<void> {
  const store = await context.store();
  listWorks(context, store, one(context.root, ".games"), {
    has: ({ kind }) => kind === "game",
    async open(work): Promise<void> {
      await context.load((await store.read(newestOf(work).id)).bytes);
      play(context);
    },
  });
  // So that a link can say which game it needs.
  context.root.addEventListener("loaded", () => {
    const topic = tandy(context).exhibit.gameId() ?? "";
    context.notes.game = store.list({ kind: "game", topic })[0]?.name;
  });
}
