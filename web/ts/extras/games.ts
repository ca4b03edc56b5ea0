// A visitor's own AGI games: opens a folder or a zip, and keeps it in the browser for next time.

import { createStore, del, entries, get, set } from "idb-keyval";
import type * as Agi from "#agi";
import { all, type Context, type Hooks } from "../extra.ts";

/** The core's limits, checked here before anything is read. */
const MAX_FILES = 20_000;
const MAX_BYTES = 16 << 20;

type Found = [path: string, file: File];

interface Kept {
  name: string;
  bytes: Blob;
}

function tooBig(): Error {
  return new Error("this holds over 20,000 files, or 16 MiB of game: choose one game's own folder");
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

/** A drop's entries must be taken before anything is awaited. */
async function filesOf(brought: DataTransfer | HTMLInputElement): Promise<Found[]> {
  const dropped =
    brought instanceof DataTransfer
      ? [...brought.items].map((item) => item.webkitGetAsEntry())
      : [];
  if (!dropped.some((entry) => entry?.isDirectory)) {
    return [...(brought.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
  }
  const found: Found[] = [];
  for (const entry of dropped) if (entry) await gather(entry, found);
  return found;
}

export function connect({
  element,
  root,
  machine,
  exhibit,
  hooks,
  report,
}: Context<typeof Agi>): Hooks {
  const store = createStore("afterglow-games", "games");
  const [list, row] = [
    all(root, ".games ul")[0],
    all<HTMLTemplateElement>(root, ".games template")[0],
  ];
  /** Storage may be full or forbidden, and then the game is simply not kept. */
  const ifRemembering = async <T>(action: () => Promise<T>): Promise<T | undefined> =>
    element.hasAttribute("remember") ? (async () => action())().catch(() => undefined) : undefined;

  function play(): void {
    element.play();
    all(root, "canvas")[0]?.focus();
  }

  async function showKept(): Promise<void> {
    const kept = (await ifRemembering(() => entries<string, Kept>(store))) ?? [];
    const rows = kept.map(([id, { name, bytes }]) => {
      const item = row?.content.firstElementChild?.cloneNode(true) as HTMLElement;
      const [start, forget] = all(item, "button");
      start?.append(name);
      start?.addEventListener("click", () => element.load(bytes).then(play, report));
      forget?.setAttribute("aria-label", `Forget ${name}, but keep its saves`);
      forget?.addEventListener("click", () => ifRemembering(() => del(id, store)).then(showKept));
      return item;
    });
    list?.replaceChildren(...rows);
  }
  showKept();

  async function loadFolder(found: Found[]): Promise<void> {
    const wanted = found.map(([path, file]) => (machine.isWanted(path) ? file : new Blob()));
    if (found.length > MAX_FILES || new Blob(wanted).size > MAX_BYTES) throw tooBig();
    const contents = await Promise.all(
      wanted.map(async (file) => new Uint8Array(await file.arrayBuffer())),
    );
    exhibit.loadFolder(
      found.map(([path]) => path),
      contents,
    );
    root.toggleAttribute("data-brought", true);
    await hooks.started?.();
  }

  return {
    async open(brought: DataTransfer | HTMLInputElement): Promise<void> {
      const found = await filesOf(brought);
      const [path = "", file] = found[0] ?? [];
      const isOneFile =
        file && found.length === 1 && !path.includes("/") && !machine.isWanted(path);
      await (isOneFile ? element.load(file) : loadFolder(found));
      play();
      const [id, bytes] = [exhibit.gameId(), exhibit.game()];
      const name = isOneFile || path.includes("/") ? path.replace(/\/.*|\.zip$/i, "") : "A game";
      if (id && bytes)
        await ifRemembering(() => set(id, { name, bytes: new Blob([bytes.slice()]) }, store));
      await showKept();
    },
    async load(bytes: Uint8Array, plainly: () => void): Promise<void> {
      // A recording names its game, and does not hold it.
      const id = exhibit.missingGame(bytes);
      const kept = id && (await ifRemembering(() => get<Kept>(id, store)));
      if (kept) exhibit.load(new Uint8Array(await kept.bytes.arrayBuffer()));
      plainly();
      root.toggleAttribute("data-brought", true);
    },
  };
}
